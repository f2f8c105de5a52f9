#include "storage/worker.h"

struct _SnakeWorker {
  GObject parent_instance;

  GThreadPool *pool;
  int n_tasks;
};

G_DEFINE_FINAL_TYPE (SnakeWorker, snake_worker, G_TYPE_OBJECT)

typedef struct {
  GTask *task;
  GTaskThreadFunc function;
} Job;

static void
run_job (gpointer data, gpointer unused)
{
  g_autofree Job *job = data;

  job->function (job->task, g_task_get_source_object (job->task), g_task_get_task_data (job->task),
                 NULL);
}

/* The last reference goes here, so that a task's owner is never finalized on the thread. */
static void
on_completed (GTask *task, GParamSpec *pspec, SnakeWorker *self)
{
  self->n_tasks--;
  g_object_unref (task);
}

void
snake_worker_run (SnakeWorker *self, GTask *task, GTaskThreadFunc function)
{
  Job job = { g_object_ref (task), function };

  /* An exclusive thread sleeps until there is work; shared ones wake later, to retire. */
  if (self->pool == NULL)
    self->pool = g_thread_pool_new (run_job, NULL, 1, TRUE, NULL);

  self->n_tasks++;
  g_signal_connect_object (task, "notify::completed", G_CALLBACK (on_completed), self,
                           G_CONNECT_DEFAULT);
  g_thread_pool_push (self->pool, g_memdup2 (&job, sizeof job), NULL);
}

void
snake_worker_wait (SnakeWorker *self)
{
  while (self->n_tasks > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
snake_worker_finalize (GObject *object)
{
  SnakeWorker *self = SNAKE_WORKER (object);

  if (self->pool != NULL)
    g_thread_pool_free (self->pool, FALSE, TRUE);

  G_OBJECT_CLASS (snake_worker_parent_class)->finalize (object);
}

static void
snake_worker_class_init (SnakeWorkerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_worker_finalize;
}

static void
snake_worker_init (SnakeWorker *self)
{
}

SnakeWorker *
snake_worker_new (void)
{
  return g_object_new (SNAKE_TYPE_WORKER, NULL);
}
