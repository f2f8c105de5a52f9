#include "storage/record-writer.h"

#include "storage/file-io.h"

struct _SnakeStore {
  GObject parent_instance;

  GThreadPool *worker;
  gboolean latest_failed; /* the worker's, until it has been joined */
};

G_DEFINE_FINAL_TYPE (SnakeStore, snake_store, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct {
  GFile *file;
  SnakeRecord *record; /* NULL to remove the file */
} Job;

GFile *
snake_store_get_save_file (const char *name)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "snake", name, NULL);
}

GFile *
snake_store_get_replay_file (guint64 id)
{
  g_autofree char *name = g_strdup_printf ("replays/%" G_GUINT64_FORMAT ".snake", id);

  return snake_store_get_save_file (name);
}

static gboolean
emit_failed (gpointer self)
{
  g_signal_emit (self, failed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
run_job (gpointer data, gpointer store)
{
  SnakeStore *self = store;
  g_autofree Job *job = data;
  g_autoptr (GFile) file = job->file;
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (SnakeRecord) record = job->record;

  if (record == NULL) {
    g_file_delete (file, NULL, NULL);
    return;
  }

  g_file_make_directory_with_parents (folder, NULL, NULL);
  self->latest_failed = !snake_save_record (file, record, NULL);
  if (self->latest_failed)
    g_idle_add (emit_failed, self);
}

void
snake_store_write (SnakeStore *self, GFile *file, SnakeRecord *record)
{
  /* An exclusive thread sleeps until there is work; shared ones wake later, to retire. */
  if (self->worker == NULL)
    self->worker = g_thread_pool_new (run_job, self, 1, TRUE, NULL);
  g_thread_pool_push (self->worker, g_memdup2 (&(Job){ file, record }, sizeof (Job)), NULL);
}

void
snake_store_remove (SnakeStore *self, GFile *file)
{
  snake_store_write (self, file, NULL);
}

gboolean
snake_store_flush (SnakeStore *self)
{
  if (self->worker != NULL)
    g_thread_pool_free (g_steal_pointer (&self->worker), FALSE, TRUE);
  return !self->latest_failed;
}

static void
snake_store_finalize (GObject *object)
{
  snake_store_flush (SNAKE_STORE (object));
  while (g_idle_remove_by_data (object))
    continue;

  G_OBJECT_CLASS (snake_store_parent_class)->finalize (object);
}

static void
snake_store_class_init (SnakeStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_store_finalize;

  failed_signal = g_signal_new ("failed", SNAKE_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void
snake_store_init (SnakeStore *self)
{
}

SnakeStore *
snake_store_new (void)
{
  return g_object_new (SNAKE_TYPE_STORE, NULL);
}
