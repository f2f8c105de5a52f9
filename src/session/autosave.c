#include "session/autosave.h"

#include <glib/gi18n.h>

#include "storage/file-io.h"

#define INTERVAL_MS 1000

struct _SnakeAutosave {
  GObject parent_instance;

  SnakeSession *session;
  SnakeRecordFolder *records;
  GFile *files[SNAKE_N_LAYERS]; /* NULL for a layer that is not saved */
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (SnakeAutosave, snake_autosave, G_TYPE_OBJECT)

static void
save (SnakeAutosave *self)
{
  SnakeMatch *match = snake_session_get_match (self->session);
  GFile *file = self->files[snake_session_get_layer (self->session)];
  /* In its last step a match is still running, though it is about to finish. */
  gboolean is_ending = snake_match_is_playing (match) && snake_match_get_game (match)->over;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (file != NULL && snake_match_is_under_way (match) && !is_ending)
    snake_record_folder_write (self->records, file, snake_match_copy_record (match));
}

static void
on_timeout (gpointer data)
{
  SnakeAutosave *self = data;

  self->timeout_id = 0;
  save (self);
}

static void
on_stepped (SnakeAutosave *self)
{
  if (self->timeout_id == 0)
    self->timeout_id = g_timeout_add_once (INTERVAL_MS, on_timeout, self);
}

static void
on_phase_changed (SnakeAutosave *self)
{
  if (snake_match_get_phase (snake_session_get_match (self->session)) != SNAKE_PHASE_RUNNING)
    save (self);
}

static void
on_finished (SnakeAutosave *self, SnakeMatch *match, SnakeLayer layer)
{
  if (self->files[layer] != NULL)
    snake_record_folder_remove (self->records, self->files[layer]);
}

gboolean
snake_autosave_save_and_wait (SnakeAutosave *self, SnakeLayer layer)
{
  SnakeMatch *match = snake_session_get_layer_match (self->session, layer);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  return self->files[layer] != NULL &&
         snake_record_folder_write_and_wait (self->records, self->files[layer],
                                             snake_match_copy_record (match));
}

static void
set_aside (GFile **file, const GError *cause, GError **error)
{
  g_autoptr (GFile) aside = snake_get_damaged_file ("snake");
  gboolean has_moved = g_file_move (*file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
  g_autofree char *place = g_file_get_parse_name (has_moved ? aside : *file);

  /* Translators: the first %s says what is wrong with a saved game */
  g_set_error (error, cause->domain, cause->code, _ ("%s. The file is kept as “%s”."),
               cause->message, place);
  /* The next save would overwrite it. */
  if (!has_moved)
    g_clear_object (file);
}

static SnakeRecord *
load_ghost (const SnakeRecord *record)
{
  g_autoptr (GFile) file = snake_record_folder_get_replay (record->info.ghost);

  return record->info.ghost != 0 ? snake_load_record (file, NULL, NULL, NULL) : NULL;
}

/* Returns NULL, and no error, if nothing is saved. */
static SnakeMatch *
load (GFile **file, GError **error)
{
  g_autoptr (GError) cause = NULL;
  SnakeRecord *record = NULL;
  SnakeGame *end = NULL;

  if (*file == NULL || !g_file_query_exists (*file, NULL))
    return NULL;

  record = snake_load_record (*file, &end, NULL, &cause);
  if (record != NULL)
    return snake_match_new_at_end (record, end, load_ghost (record));
  set_aside (file, cause, error);
  return NULL;
}

gboolean
snake_autosave_restore (SnakeAutosave *self, GError **error)
{
  g_autoptr (GError) damage = NULL;

  /* There is no need to write back what has just been read. */
  g_signal_handlers_block_by_func (self->session, on_phase_changed, self);
  for (SnakeLayer layer = 0; layer < SNAKE_N_LAYERS; layer++) {
    SnakeMatch *match = load (&self->files[layer], damage == NULL ? &damage : NULL);

    if (match != NULL)
      snake_session_restore (self->session, layer, match);
  }
  g_signal_handlers_unblock_by_func (self->session, on_phase_changed, self);

  if (damage == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&damage));
  return FALSE;
}

static void
snake_autosave_finalize (GObject *object)
{
  SnakeAutosave *self = SNAKE_AUTOSAVE (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  for (SnakeLayer layer = 0; layer < SNAKE_N_LAYERS; layer++)
    g_clear_object (&self->files[layer]);
  g_object_unref (self->records);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_autosave_parent_class)->finalize (object);
}

static void
snake_autosave_class_init (SnakeAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_autosave_finalize;
}

static void
snake_autosave_init (SnakeAutosave *self)
{
  self->files[SNAKE_LAYER_OWN] = snake_get_data_file ("saved.snake");
  self->files[SNAKE_LAYER_GUEST] = snake_get_data_file ("saved-guest.snake");
}

SnakeAutosave *
snake_autosave_new (SnakeSession *session, SnakeStorage *storage)
{
  SnakeAutosave *self = g_object_new (SNAKE_TYPE_AUTOSAVE, NULL);

  self->session = g_object_ref (session);
  self->records = g_object_ref (snake_storage_get_records (storage));
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  /* The save goes with a new best, so that a killed game comes back with that score. */
  g_signal_connect_object (snake_storage_get_store (storage), "changed::unfinished-games",
                           G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  return self;
}
