#include "storage/record-folder.h"

#include "storage/file-io.h"

struct _SnakeRecordFolder {
  GObject parent_instance;

  SnakeWorker *worker;
};

G_DEFINE_FINAL_TYPE (SnakeRecordFolder, snake_record_folder, G_TYPE_OBJECT)

enum {
  WRITTEN,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct {
  GFile *file;
  SnakeRecord *record; /* NULL to remove the file */
} Change;

GFile *
snake_record_folder_get_replay (guint64 id)
{
  g_autofree char *name = g_strdup_printf ("replays/%" G_GUINT64_FORMAT ".snake", id);

  return snake_get_data_file (name);
}

static void
free_change (gpointer data)
{
  Change *change = data;

  g_object_unref (change->file);
  g_clear_pointer (&change->record, snake_record_free);
  g_free (change);
}

static void
change_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Change *change = data;
  GError *error = NULL;

  if (change->record == NULL) {
    g_file_delete (change->file, NULL, NULL);
  } else {
    snake_make_parent_folder (change->file);
    snake_save_record (change->file, change->record, &error);
  }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_changed (GObject *self, GAsyncResult *result, gpointer data)
{
  const Change *change = g_task_get_task_data (G_TASK (result));

  if (g_task_had_error (G_TASK (result)))
    g_signal_emit (self, signals[FAILED], 0);
  else
    g_signal_emit (self, signals[WRITTEN], 0, change->file);
}

static GTask *
start_change (SnakeRecordFolder *self, GFile *file, SnakeRecord *record)
{
  GTask *task = g_task_new (self, NULL, record != NULL ? on_changed : NULL, NULL);
  Change *change = g_new (Change, 1);

  *change = (Change){ g_object_ref (file), record };
  g_task_set_task_data (task, change, free_change);
  snake_worker_run (self->worker, task, change_in_thread);
  return task;
}

void
snake_record_folder_write (SnakeRecordFolder *self, GFile *file, SnakeRecord *record)
{
  g_object_unref (start_change (self, file, record));
}

void
snake_record_folder_remove (SnakeRecordFolder *self, GFile *file)
{
  g_object_unref (start_change (self, file, NULL));
}

gboolean
snake_record_folder_write_and_wait (SnakeRecordFolder *self, GFile *file, SnakeRecord *record)
{
  g_autoptr (GTask) task = start_change (self, file, record);

  snake_worker_wait (self->worker);
  return !g_task_had_error (task);
}

static void
snake_record_folder_finalize (GObject *object)
{
  g_object_unref (SNAKE_RECORD_FOLDER (object)->worker);

  G_OBJECT_CLASS (snake_record_folder_parent_class)->finalize (object);
}

static void
snake_record_folder_class_init (SnakeRecordFolderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_record_folder_finalize;

  signals[WRITTEN] = g_signal_new ("written", SNAKE_TYPE_RECORD_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_FILE);
  signals[FAILED] = g_signal_new ("failed", SNAKE_TYPE_RECORD_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
snake_record_folder_init (SnakeRecordFolder *self)
{
}

SnakeRecordFolder *
snake_record_folder_new (SnakeWorker *worker)
{
  SnakeRecordFolder *self = g_object_new (SNAKE_TYPE_RECORD_FOLDER, NULL);

  self->worker = g_object_ref (worker);
  return self;
}
