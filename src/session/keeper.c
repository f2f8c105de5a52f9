#include "session/keeper.h"

#include <glib/gi18n.h>

#include "storage/file-io.h"
#include "storage/progress.h"

#include "storage/record-writer.h"
#include "storage/score-store.h"

#define AUTOSAVE_MS 1000
#define WARD_KEY "snake-ward"

struct _SnakeKeeper {
  GObject parent_instance;

  GSettings *settings;
  SnakeStore *store;
  SnakeTrouble troubles_told;
  gboolean must_not_save; /* a damaged save could not be set aside */
};

G_DEFINE_FINAL_TYPE (SnakeKeeper, snake_keeper, G_TYPE_OBJECT)

static guint trouble_signal;

/* What the keeper knows of one match. It lives as long as the match does. */
typedef struct {
  SnakeKeeper *keeper;
  SnakeMatch *match;
  const char *save_name;
  guint autosave_id;

} Ward;

void
snake_keeper_report (SnakeKeeper *self, SnakeTrouble trouble)
{
  if (self->troubles_told & trouble)
    return;

  self->troubles_told |= trouble;
  g_signal_emit (self, trouble_signal, 0,
                 trouble == SNAKE_TROUBLE_SETTINGS ? _ ("Scores and preferences cannot be saved")
                                                   : _ ("Games and replays cannot be saved"));
}

static void
on_store_failed (SnakeKeeper *self)
{
  snake_keeper_report (self, SNAKE_TROUBLE_FILES);
}

static void
save (Ward *ward)
{
  g_clear_handle_id (&ward->autosave_id, g_source_remove);
  if (ward->save_name != NULL)
    snake_store_write (ward->keeper->store, snake_store_get_save_file (ward->save_name),
                       snake_match_copy_record (ward->match));
}

static void
on_autosave (gpointer data)
{
  Ward *ward = data;

  ward->autosave_id = 0;
  save (ward);
}

/* Returns whether the game is in its table. Until its score @is_final, it pushes no other out. */
static gboolean
enter_score (SnakeKeeper *self, SnakeMatch *match, gboolean is_final)
{
  const SnakeRecord *record = snake_match_get_record (match);
  const SnakeGame *game = snake_match_get_game (match);
  g_autoptr (GVariant) setup = snake_setup_of (record);
  SnakeScore score = { record->info.id, game->players[0].score, game->players[0].body.length,
                       game->elapsed_ms, g_get_real_time () / G_USEC_PER_SEC };
  guint64 dropped = 0;

  if (!snake_match_is_ranked (match))
    return FALSE;
  if (!snake_scores_enter (self->settings, setup, &score, is_final ? &dropped : NULL))
    snake_keeper_report (self, SNAKE_TROUBLE_SETTINGS);
  /* Scores that are not stored must not cost the stored ones their replays. */
  if (self->troubles_told & SNAKE_TROUBLE_SETTINGS)
    return FALSE;

  if (dropped != 0)
    snake_store_remove (self->store, snake_store_get_replay_file (dropped));
  return dropped != score.id;
}

static void
conclude (Ward *ward)
{
  SnakeKeeper *self = ward->keeper;
  const SnakeRecord *record = snake_match_get_record (ward->match);

  g_clear_handle_id (&ward->autosave_id, g_source_remove);
  if (enter_score (self, ward->match, TRUE))
    snake_store_write (self->store, snake_store_get_replay_file (record->info.id),
                       snake_match_copy_record (ward->match));
  if (snake_match_is_ranked (ward->match)) {
    g_settings_set_uint64 (self->settings, "latest-game", record->info.id);
    snake_progress_note (self->settings, record, snake_match_get_game (ward->match));
  }
  if (ward->save_name != NULL)
    snake_store_remove (self->store, snake_store_get_save_file (ward->save_name));
}

static gboolean
has_beaten_the_best (const Ward *ward)
{
  const SnakePlayer *player = &snake_match_get_game (ward->match)->players[0];
  g_autoptr (GVariant) setup = NULL;

  if (snake_events_find (&snake_match_get_game (ward->match)->events, SNAKE_EVENT_ATE, 0) == NULL ||
      !snake_match_is_ranked (ward->match))
    return FALSE;
  setup = snake_setup_of (snake_match_get_record (ward->match));
  return player->score > snake_scores_get_best (ward->keeper->settings, setup, 0);
}

static void
on_stepped (Ward *ward)
{
  if (snake_match_get_game (ward->match)->over)
    return;

  /* The save goes with the score, or a resumed game could end with less than its own entry. */
  if (has_beaten_the_best (ward) && enter_score (ward->keeper, ward->match, FALSE))
    save (ward);
  if (ward->autosave_id == 0 && ward->save_name != NULL)
    ward->autosave_id = g_timeout_add_once (AUTOSAVE_MS, on_autosave, ward);
}

static void
on_phase_changed (Ward *ward)
{
  if (!snake_match_is_under_way (ward->match)) {
    if (snake_match_get_phase (ward->match) == SNAKE_PHASE_ENDED)
      conclude (ward);
  } else if (snake_match_get_phase (ward->match) != SNAKE_PHASE_RUNNING) {
    save (ward);
  }
}

static void
free_ward (gpointer data)
{
  Ward *ward = data;

  g_clear_handle_id (&ward->autosave_id, g_source_remove);
  g_object_unref (ward->keeper);
  g_free (ward);
}

void
snake_keeper_watch (SnakeKeeper *self, SnakeMatch *match, const char *save_name)
{
  Ward *ward = g_new (Ward, 1);

  *ward = (Ward){ g_object_ref (self), match, self->must_not_save ? NULL : save_name };
  g_object_set_data_full (G_OBJECT (match), WARD_KEY, ward, free_ward);
  g_signal_connect_swapped (match, "stepped", G_CALLBACK (on_stepped), ward);
  g_signal_connect_swapped (match, "phase-changed", G_CALLBACK (on_phase_changed), ward);
}

static Ward *
get_ward_under_way (SnakeMatch *match)
{
  return snake_match_is_under_way (match) ? g_object_get_data (G_OBJECT (match), WARD_KEY) : NULL;
}

void
snake_keeper_abandon (SnakeKeeper *self, SnakeMatch *match)
{
  Ward *ward = get_ward_under_way (match);

  if (ward != NULL)
    conclude (ward);
}

void
snake_keeper_put_away (SnakeKeeper *self, SnakeMatch *match)
{
  Ward *ward = get_ward_under_way (match);

  if (ward != NULL) {
    save (ward);
    if (!snake_store_flush (self->store) || ward->save_name == NULL) {
      ward->save_name = NULL; /* An older save is still better than none. */
      conclude (ward);
    }
  }
  snake_store_flush (self->store);
}

static void
set_aside (SnakeKeeper *self, GFile *file, const GError *cause, GError **error)
{
  g_autofree char *name =
      g_strdup_printf ("damaged-%" G_GINT64_FORMAT ".snake", g_get_real_time ());
  g_autoptr (GFile) aside = snake_store_get_save_file (name);
  g_autofree char *place = NULL;

  self->must_not_save |= !g_file_move (file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
  place = g_file_get_parse_name (self->must_not_save ? file : aside);
  /* Translators: the first %s says what is wrong with a saved game */
  g_set_error (error, cause->domain, cause->code, _ ("%s. The file is kept as “%s”."),
               cause->message, place);
}

SnakeMatch *
snake_keeper_restore (SnakeKeeper *self, const char *save_name, GError **error)
{
  g_autoptr (GFile) file = snake_store_get_save_file (save_name);
  g_autoptr (GFile) ghost_file = NULL;
  g_autoptr (GError) cause = NULL;
  SnakeRecord *record = NULL;
  SnakeRecord *ghost = NULL;
  SnakeGame *end = NULL;

  if (!g_file_query_exists (file, NULL))
    return NULL;

  record = snake_load_record (file, &end, NULL, &cause);
  if (record == NULL) {
    set_aside (self, file, cause, error);
    return NULL;
  }

  if (record->info.ghost != 0) {
    ghost_file = snake_store_get_replay_file (record->info.ghost);
    ghost = snake_load_record (ghost_file, NULL, NULL, NULL);
  }
  return snake_match_new_at_end (record, end, ghost);
}

GFile *
snake_keeper_get_replay (SnakeKeeper *self, guint64 id)
{
  snake_store_flush (self->store);
  return snake_store_get_replay_file (id);
}

void
snake_keeper_clear_table (SnakeKeeper *self, GVariant *setup)
{
  g_autoptr (GArray) table = snake_scores_get_table (self->settings, setup);

  if (!snake_scores_clear (self->settings, setup))
    snake_keeper_report (self, SNAKE_TROUBLE_SETTINGS);
  for (guint i = 0; i < table->len && !(self->troubles_told & SNAKE_TROUBLE_SETTINGS); i++)
    snake_store_remove (self->store,
                        snake_store_get_replay_file (g_array_index (table, SnakeScore, i).id));
}

static void
snake_keeper_finalize (GObject *object)
{
  SnakeKeeper *self = SNAKE_KEEPER (object);

  g_object_unref (self->store);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (snake_keeper_parent_class)->finalize (object);
}

static void
snake_keeper_class_init (SnakeKeeperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_keeper_finalize;

  trouble_signal = g_signal_new ("trouble", SNAKE_TYPE_KEEPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
snake_keeper_init (SnakeKeeper *self)
{
  self->store = snake_store_new ();
  g_signal_connect_object (self->store, "failed", G_CALLBACK (on_store_failed), self,
                           G_CONNECT_SWAPPED);
}

SnakeKeeper *
snake_keeper_new (GSettings *settings)
{
  SnakeKeeper *self = g_object_new (SNAKE_TYPE_KEEPER, NULL);

  self->settings = g_object_ref (settings);
  return self;
}
