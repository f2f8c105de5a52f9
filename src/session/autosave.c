#include "session/autosave.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "storage/file-io.h"

#define INTERVAL_MS 1000
#define GUEST_NAME "saved-guest.snake"
#define GHOST_NAME "saved-ghost.snake"

struct _SnakeAutosave {
  GObject parent_instance;

  SnakeSession *session;
  SnakeRecordFolder *records;
  GHashTable *off_limits; /* files that hold something unreadable, and could not be moved */
  guint64 saved_ghost;    /* the id of the race whose ghost has been written */
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (SnakeAutosave, snake_autosave, G_TYPE_OBJECT)

/* Classic keeps the name under which version 1.0 saved a game of any mode. */
static GFile *
get_mode_file (const SnakeMode *mode)
{
  g_autofree char *name = g_strdup_printf ("saved-%s.snake", mode->id);

  return snake_get_data_file (g_str_equal (mode->id, "classic") ? "saved.snake" : name);
}

static GFile *
get_own_file (const SnakeRecord *record)
{
  return get_mode_file (snake_mode_find_or_classic (record->info.mode));
}

/* Returns NULL for a match that is not saved. */
static GFile *
get_file (SnakeAutosave *self, SnakeMatch *match)
{
  g_autoptr (GFile) file = NULL;

  if (match == snake_session_get_layer_match (self->session, SNAKE_LAYER_SHOW))
    return NULL;
  if (match == snake_session_get_layer_match (self->session, SNAKE_LAYER_GUEST))
    file = snake_get_data_file (GUEST_NAME);
  else
    file = get_own_file (snake_match_get_record (match));
  return g_hash_table_contains (self->off_limits, file) ? NULL : g_steal_pointer (&file);
}

/* The ghost may be a friend's, or may leave the score table, so the race keeps a copy. */
static void
save_ghost (SnakeAutosave *self, SnakeMatch *match)
{
  g_autoptr (GFile) file = snake_get_data_file (GHOST_NAME);
  guint64 id = snake_match_get_record (match)->info.id;

  if (snake_match_get_ghost (match) != NULL && id != self->saved_ghost) {
    snake_record_folder_write (self->records, file, snake_match_copy_ghost (match));
    self->saved_ghost = id;
  }
}

static void
save (SnakeAutosave *self)
{
  SnakeMatch *match = snake_session_get_match (self->session);
  g_autoptr (GFile) file = get_file (self, match);
  /* In its last step a match is still running, though it is about to finish. */
  gboolean is_ending = snake_match_is_playing (match) && snake_match_get_game (match)->over;

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  if (file != NULL && snake_match_is_under_way (match) && !is_ending) {
    save_ghost (self, match);
    snake_record_folder_write (self->records, file, snake_match_copy_record (match));
  }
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
on_finished (SnakeAutosave *self, SnakeMatch *match)
{
  g_autoptr (GFile) file = get_file (self, match);
  g_autoptr (GFile) ghost_file = snake_get_data_file (GHOST_NAME);

  if (file != NULL)
    snake_record_folder_remove (self->records, file);
  if (snake_match_get_ghost (match) != NULL) {
    snake_record_folder_remove (self->records, ghost_file);
    self->saved_ghost = 0;
  }
}

gboolean
snake_autosave_save_and_wait (SnakeAutosave *self, SnakeMatch *match)
{
  g_autoptr (GFile) file = get_file (self, match);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  return file != NULL &&
         snake_record_folder_write_and_wait (self->records, file, snake_match_copy_record (match));
}

static void
set_aside (SnakeAutosave *self, GFile *file, const GError *cause, GString *report)
{
  g_autoptr (GFile) aside = snake_get_damaged_file ("snake");
  gboolean has_moved = g_file_move (file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
  g_autofree char *place = g_file_get_parse_name (has_moved ? aside : file);

  if (report->len > 0)
    g_string_append (report, "\n\n");
  /* Translators: the first %s says what is wrong with a saved game */
  g_string_append_printf (report, _ ("%s. The file is kept as “%s”."), cause->message, place);

  /* The next save would overwrite it. */
  if (!has_moved)
    g_hash_table_add (self->off_limits, g_object_ref (file));
}

/* Version 1.0 kept no copy, and raced only the replays of scores. */
static SnakeRecord *
load_ghost (const SnakeRecord *race)
{
  g_autoptr (GFile) copy = snake_get_data_file (GHOST_NAME);
  g_autoptr (GFile) replay = snake_record_folder_get_replay (race->info.ghost);
  g_autoptr (SnakeRecord) ghost = snake_load_record (copy, NULL, NULL, NULL);

  if (ghost != NULL && ghost->seed == race->seed)
    return g_steal_pointer (&ghost);
  return snake_load_record (replay, NULL, NULL, NULL);
}

static gboolean
move_to_own_file (GFile *file, const SnakeRecord *record, GError **error)
{
  g_autoptr (GFile) own = get_own_file (record);

  return g_file_equal (file, own) ||
         g_file_move (file, own, G_FILE_COPY_NONE, NULL, NULL, NULL, error);
}

static void
restore (SnakeAutosave *self, SnakeLayer layer, GFile *file, GString *report)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (SnakeRecord) record = NULL;
  g_autoptr (SnakeGame) end = NULL;
  SnakeRecord *ghost = NULL;

  if (!g_file_query_exists (file, NULL))
    return;

  record = snake_load_record (file, &end, NULL, &cause);
  if (record == NULL || (layer == SNAKE_LAYER_OWN && !move_to_own_file (file, record, &cause))) {
    set_aside (self, file, cause, report);
    return;
  }

  ghost = record->info.ghost != 0 ? load_ghost (record) : NULL;
  snake_session_restore (
      self->session, layer,
      snake_match_new_at_end (g_steal_pointer (&record), g_steal_pointer (&end), ghost));
}

gboolean
snake_autosave_restore (SnakeAutosave *self, GError **error)
{
  g_autoptr (GString) report = g_string_new (NULL);
  g_autoptr (GFile) guest = snake_get_data_file (GUEST_NAME);

  /* There is no need to write back what has just been read. */
  g_signal_handlers_block_by_func (self->session, on_phase_changed, self);
  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++) {
    g_autoptr (GFile) file = get_mode_file (mode);

    restore (self, SNAKE_LAYER_OWN, file, report);
  }
  restore (self, SNAKE_LAYER_GUEST, guest, report);
  g_signal_handlers_unblock_by_func (self->session, on_phase_changed, self);

  return report->len == 0 || snake_fail (error, SNAKE_ERROR_INVALID, "%s", report->str);
}

static void
snake_autosave_finalize (GObject *object)
{
  SnakeAutosave *self = SNAKE_AUTOSAVE (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_hash_table_unref (self->off_limits);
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
  self->off_limits =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, NULL);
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
