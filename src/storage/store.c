#include "storage/store.h"

#include "storage/backend.h"
#include "storage/key-file.h"
#include "storage/recovery.h"
#include "storage/safety-copy.h"

/* How much longer a value can be as text than in memory. */
#define TEXT_GROWTH 3

struct _SnakeStore {
  GObject parent_instance;

  GSettings *settings;
  SnakeWorker *worker;
  gboolean has_files;
  gboolean can_persist;
  GVariant *copy;
  GHashTable *sought; /* the missing keys that it has been searched for */
  gboolean has_restored;

  GHashTable *pending; /* the changes that are not known to be in GSettings */
  gboolean journal_is_stale;
  gboolean journal_has_failed;
  gboolean write_is_due;
  gboolean is_writing;
  int n_journal_tasks;
  int n_holds;
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (SnakeStore, snake_store, G_TYPE_OBJECT)

enum {
  CHANGED,
  SAVED,
  FAILED,
  RESTORED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void proceed (SnakeStore *self);

/* Takes @values. */
static void
run (SnakeStore *self, GTaskThreadFunc function, GVariant *values, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, NULL);

  g_task_set_task_data (task, values, (GDestroyNotify) g_variant_unref);
  snake_worker_run (self->worker, task, function);
}

/* Step 3: the safety copy. */

static void
take_copy (SnakeStore *self, GVariant *copy)
{
  g_hash_table_remove_all (self->sought);
  g_variant_unref (self->copy);
  self->copy = copy;
}

static void
copy_in_thread (GTask *task, gpointer source, gpointer values, GCancellable *cancellable)
{
  g_task_return_pointer (task, snake_safety_copy_update (values, FALSE, NULL),
                         (GDestroyNotify) g_variant_unref);
}

static void
complete_copy_in_thread (GTask *task, gpointer source, gpointer values, GCancellable *cancellable)
{
  g_task_return_pointer (task, snake_safety_copy_update (values, TRUE, NULL),
                         (GDestroyNotify) g_variant_unref);
}

/* A copy that could not be written is caught up with later, by its revision. */
static void
on_copied (GObject *source, GAsyncResult *result, gpointer data)
{
  SnakeStore *self = SNAKE_STORE (source);
  GVariant *copy = g_task_propagate_pointer (G_TASK (result), NULL);

  if (copy != NULL) {
    take_copy (self, copy);
  }
}

/* For what was written by other programs, or while the copy could not be. */
static void
catch_copy_up (SnakeStore *self)
{
  GVariant *uncopied = snake_recovery_find_uncopied (self->settings, self->copy);

  if (uncopied != NULL)
    run (self, complete_copy_in_thread, uncopied, on_copied);
}

/* Step 2: GSettings. */

static GVariant *
pack_pending (SnakeStore *self)
{
  guint64 revision =
      MAX (snake_recovery_get_revision (self->settings), snake_values_get_revision (self->copy));

  g_hash_table_insert (self->pending, g_strdup (SNAKE_REVISION_KEY),
                       g_variant_ref_sink (g_variant_new_uint64 (revision + 1)));
  return snake_value_table_pack (self->pending);
}

static void
sync_in_thread (GTask *task, gpointer source, gpointer values, GCancellable *cancellable)
{
  g_settings_sync ();
  g_task_return_boolean (task, !snake_key_file_has_missed (SNAKE_STORE (source)->settings,
                                                           snake_values_get_revision (values)));
}

static void
forget_written (SnakeStore *self, GVariant *values)
{
  GVariantIter iter;
  const char *key = NULL;
  GVariant *value = NULL;

  g_variant_iter_init (&iter, values);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    if (g_variant_equal (g_hash_table_lookup (self->pending, key), value))
      g_hash_table_remove (self->pending, key);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  SnakeStore *self = SNAKE_STORE (source);
  GVariant *values = g_task_get_task_data (G_TASK (result));

  self->is_writing = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), NULL) ||
      snake_recovery_get_revision (self->settings) < snake_values_get_revision (values)) {
    g_signal_emit (self, signals[FAILED], 0);
  } else {
    forget_written (self, values);
    if (self->has_files)
      run (self, copy_in_thread, g_variant_ref (values), on_copied);
    if (g_hash_table_size (self->pending) == 0)
      g_signal_emit (self, signals[SAVED], 0);
  }
  proceed (self);
}

/* After a failure the changes stay pending, and go with the next one. */
static void
write_settings (SnakeStore *self)
{
  g_autoptr (GVariant) values = pack_pending (self);

  self->write_is_due = FALSE;
  if (!self->can_persist ||
      !snake_key_file_has_room (self->settings, TEXT_GROWTH * g_variant_get_size (values))) {
    g_signal_emit (self, signals[FAILED], 0);
    return;
  }

  self->is_writing = TRUE;
  snake_backend_write (self->settings, values);
  run (self, sync_in_thread, g_steal_pointer (&values), on_written);
}

/* Step 1: the journal. */

static void
journal_in_thread (GTask *task, gpointer source, gpointer values, GCancellable *cancellable)
{
  g_task_return_boolean (task, snake_safety_file_save (SNAKE_JOURNAL, values, NULL));
}

static void
on_journaled (GObject *source, GAsyncResult *result, gpointer data)
{
  SnakeStore *self = SNAKE_STORE (source);

  self->n_journal_tasks--;
  self->journal_has_failed = !g_task_propagate_boolean (G_TASK (result), NULL);
  proceed (self);
}

void
snake_store_checkpoint (SnakeStore *self)
{
  if (self->journal_is_stale && self->has_files) {
    self->n_journal_tasks++;
    run (self, journal_in_thread, pack_pending (self), on_journaled);
  }
  self->journal_is_stale = FALSE;
}

static void
proceed (SnakeStore *self)
{
  /* With no journal to wait in, a late step is the lesser harm. */
  gboolean is_held = self->n_holds > 0 && !self->journal_has_failed;

  snake_store_checkpoint (self);
  if (self->write_is_due && !is_held && !self->is_writing && self->n_journal_tasks == 0)
    write_settings (self);
}

static void
on_idle (gpointer data)
{
  SnakeStore *self = data;

  self->idle_id = 0;
  proceed (self);
}

static void
proceed_soon (SnakeStore *self)
{
  if (self->idle_id == 0)
    self->idle_id = g_idle_add_once (on_idle, self);
}

static void
emit_changed (SnakeStore *self, const char *key)
{
  if (!snake_backend_is_table_key (key))
    g_signal_emit (self, signals[CHANGED], g_quark_from_string (key), key);
}

void
snake_store_set (SnakeStore *self, const char *key, GVariant *value)
{
  g_hash_table_insert (self->pending, g_strdup (key), g_variant_ref_sink (value));
  self->journal_is_stale = TRUE;
  self->write_is_due = TRUE;
  proceed_soon (self);
  emit_changed (self, key);
}

/* Sets those of @values that have no newer change pending. */
static void
take_back (SnakeStore *self, GVariant *values)
{
  GVariantIter iter;
  const char *key = NULL;
  GVariant *value = NULL;

  g_variant_iter_init (&iter, values);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value))
    if (!g_hash_table_contains (self->pending, key) &&
        snake_backend_accepts (self->settings, key, value))
      snake_store_set (self, key, value);
}

static void
restore (SnakeStore *self)
{
  g_autoptr (GVariant) lost = snake_recovery_find_lost (self->settings, self->copy);
  gboolean was_due = self->write_is_due;

  take_back (self, lost);
  /* If it is our own write that empties the settings, trying again at once would never end. */
  if (self->has_restored)
    self->write_is_due = was_due;
  self->has_restored = TRUE;
  g_signal_emit (self, signals[RESTORED], 0);
}

/* Returns whether GSettings was out of step with the safety copy. */
static gboolean
recover (SnakeStore *self)
{
  g_autoptr (GVariant) defaults = snake_recovery_find_reset (self->settings, self->copy);

  if (defaults != NULL)
    take_back (self, defaults);
  else if (snake_recovery_is_needed (self->settings, self->copy))
    restore (self);
  else
    return FALSE;
  return TRUE;
}

/* Each is sought once, or every bite of a table's first game would search years of scores. */
static gboolean
is_newly_lost (SnakeStore *self, const char *key)
{
  return snake_recovery_is_checked_late (key) && g_hash_table_add (self->sought, g_strdup (key)) &&
         snake_recovery_has_lost (self->settings, self->copy, key);
}

/* Returns NULL where nothing is stored. */
static GVariant *
read_value (SnakeStore *self, const char *key)
{
  GVariant *pending = g_hash_table_lookup (self->pending, key);

  return pending != NULL ? g_variant_ref (pending) : snake_backend_read (self->settings, key);
}

GVariant *
snake_store_get (SnakeStore *self, const char *key)
{
  GVariant *value = read_value (self, key);

  if (value == NULL && is_newly_lost (self, key)) {
    restore (self);
    value = read_value (self, key);
  }
  return value != NULL ? value : snake_backend_get_default (self->settings, key);
}

GVariant *
snake_store_get_default (SnakeStore *self, const char *key)
{
  return snake_backend_get_default (self->settings, key);
}

/* This comes before ::changed, so that nobody gets to see emptied settings. */
static gboolean
on_change_event (SnakeStore *self)
{
  if (self->has_files && !self->is_writing) {
    /* Another window may have brought the copy on. */
    take_copy (self, snake_safety_file_load (SNAKE_SAFETY_COPY));
    recover (self);
  }
  return FALSE;
}

static void
on_changed (SnakeStore *self, const char *key)
{
  if (!g_hash_table_contains (self->pending, key))
    emit_changed (self, key);
}

void
snake_store_open (SnakeStore *self)
{
  g_autoptr (GVariant) journal = NULL;
  guint64 revision = snake_recovery_get_revision (self->settings);

  self->can_persist = TRUE;
  self->has_files = !snake_backend_is_volatile (self->settings);
  if (!self->has_files)
    return;

  take_copy (self, snake_safety_file_load (SNAKE_SAFETY_COPY));
  journal = snake_safety_file_load (SNAKE_JOURNAL);
  if (snake_values_get_revision (journal) > MAX (revision, snake_values_get_revision (self->copy)))
    take_back (self, journal);

  if (!recover (self))
    catch_copy_up (self);
}

void
snake_store_stop_writing (SnakeStore *self)
{
  self->can_persist = FALSE;
}

void
snake_store_wait (SnakeStore *self)
{
  proceed (self);
  snake_worker_wait (self->worker);
}

void
snake_store_close (SnakeStore *self)
{
  self->n_holds = 0;
  self->write_is_due = g_hash_table_size (self->pending) > 0;
  snake_store_wait (self);

  if (self->has_files && !snake_recovery_is_needed (self->settings, self->copy))
    catch_copy_up (self);
  snake_store_wait (self);
}

void
snake_store_hold (SnakeStore *self)
{
  self->n_holds++;
}

void
snake_store_release (SnakeStore *self)
{
  self->n_holds = MAX (0, self->n_holds - 1);
  if (self->write_is_due)
    proceed_soon (self);
}

static void
snake_store_finalize (GObject *object)
{
  SnakeStore *self = SNAKE_STORE (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_hash_table_unref (self->pending);
  g_hash_table_unref (self->sought);
  g_variant_unref (self->copy);
  g_object_unref (self->worker);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (snake_store_parent_class)->finalize (object);
}

static void
snake_store_class_init (SnakeStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_store_finalize;

  signals[CHANGED] =
      g_signal_new ("changed", SNAKE_TYPE_STORE, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SAVED] = g_signal_new ("saved", SNAKE_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", SNAKE_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[RESTORED] = g_signal_new ("restored", SNAKE_TYPE_STORE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
snake_store_init (SnakeStore *self)
{
  self->pending = snake_value_table_new ();
  self->sought = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->copy = g_variant_ref_sink (g_variant_new ("a{sv}", NULL));
}

SnakeStore *
snake_store_new (GSettings *settings, SnakeWorker *worker)
{
  SnakeStore *self = g_object_new (SNAKE_TYPE_STORE, NULL);

  self->settings = g_object_ref (settings);
  self->worker = g_object_ref (worker);
  g_signal_connect_object (settings, "change-event", G_CALLBACK (on_change_event), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  return self;
}
