#include "session/model.h"

#include "modes/daily.h"
#include "session/autosave.h"
#include "session/credit.h"
#include "session/daily-recorder.h"
#include "session/launch-recorder.h"

struct _SnakeModel {
  GObject parent_instance;

  SnakeStorage *storage;
  SnakeSession *session;
  SnakeAvailability *availability;
  SnakeScoreboard *scoreboard;
  SnakeDailyRecorder *daily_recorder;
  SnakeScoreRecorder *score_recorder;
  SnakeAchievementRecorder *achievement_recorder;
  SnakeCredit *credit;
  SnakeStarRecorder *star_recorder;
  SnakeAutosave *autosave;              /* NULL for a launch with options */
  SnakeLaunchRecorder *launch_recorder; /* NULL without --record */

  gboolean holds_store;
  guint midnight_id;
};

G_DEFINE_FINAL_TYPE (SnakeModel, snake_model, G_TYPE_OBJECT)

enum {
  PROP_SESSION = 1,
  PROP_SETTINGS,
  PROP_AVAILABILITY,
  PROP_SCOREBOARD,
  PROP_SCORE_RECORDER,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
hold_store_during_play (SnakeModel *self)
{
  gboolean is_playing = snake_match_is_playing (snake_model_get_match (self));

  if (is_playing && !self->holds_store)
    snake_store_hold (snake_storage_get_store (self->storage));
  else if (!is_playing && self->holds_store)
    snake_store_release (snake_storage_get_store (self->storage));
  self->holds_store = is_playing;
}

static void
on_midnight (gpointer data)
{
  SnakeModel *self = data;

  self->midnight_id = 0;
  snake_session_follow_date (self->session);
}

/* This only keeps the start card true. A timeout stands still while the computer sleeps, so the
 * session looks at the date again when the game starts. */
static void
wait_for_midnight (SnakeModel *self)
{
  g_clear_handle_id (&self->midnight_id, g_source_remove);
  if (snake_match_get_record (snake_model_get_match (self))->info.day != 0)
    self->midnight_id = g_timeout_add_once (snake_daily_get_ms_left (), on_midnight, self);
}

gboolean
snake_model_resume (SnakeModel *self, GError **error)
{
  gboolean is_sound = TRUE;

  if (self->autosave != NULL) {
    is_sound = snake_autosave_restore (self->autosave, error);
    snake_daily_recorder_settle (self->daily_recorder);
    snake_score_recorder_settle (self->score_recorder);
  }
  return is_sound;
}

gboolean
snake_model_close (SnakeModel *self, GError **error)
{
  g_autoptr (GPtrArray) games = snake_session_list_games (self->session);

  snake_session_pause (self->session);
  g_clear_object (&self->credit);

  /* A game that cannot be saved is scored as it stands. Any older save of it stays. */
  for (guint i = 0; i < games->len; i++)
    if (self->autosave == NULL || !snake_autosave_save_and_wait (self->autosave, games->pdata[i]))
      snake_score_recorder_record (self->score_recorder, games->pdata[i]);
  snake_storage_close (self->storage);
  return self->launch_recorder == NULL ||
         snake_launch_recorder_write (self->launch_recorder, error);
}

SnakeSession *
snake_model_get_session (SnakeModel *self)
{
  return self->session;
}

SnakeMatch *
snake_model_get_match (SnakeModel *self)
{
  return snake_session_get_match (self->session);
}

SnakeStorage *
snake_model_get_storage (SnakeModel *self)
{
  return self->storage;
}

SnakeSettings *
snake_model_get_settings (SnakeModel *self)
{
  return snake_storage_get_settings (self->storage);
}

SnakeAvailability *
snake_model_get_availability (SnakeModel *self)
{
  return self->availability;
}

SnakeScoreboard *
snake_model_get_scoreboard (SnakeModel *self)
{
  return self->scoreboard;
}

SnakeScoreRecorder *
snake_model_get_score_recorder (SnakeModel *self)
{
  return self->score_recorder;
}

SnakeAchievementRecorder *
snake_model_get_achievement_recorder (SnakeModel *self)
{
  return self->achievement_recorder;
}

SnakeStarRecorder *
snake_model_get_star_recorder (SnakeModel *self)
{
  return self->star_recorder;
}

static void
snake_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnakeModel *self = SNAKE_MODEL (object);

  switch (id) {
  case PROP_SESSION:
    g_value_set_object (value, self->session);
    break;
  case PROP_SETTINGS:
    g_value_set_object (value, snake_model_get_settings (self));
    break;
  case PROP_AVAILABILITY:
    g_value_set_object (value, self->availability);
    break;
  case PROP_SCOREBOARD:
    g_value_set_object (value, self->scoreboard);
    break;
  case PROP_SCORE_RECORDER:
    g_value_set_object (value, self->score_recorder);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
snake_model_finalize (GObject *object)
{
  SnakeModel *self = SNAKE_MODEL (object);

  g_clear_handle_id (&self->midnight_id, g_source_remove);
  g_clear_object (&self->launch_recorder);
  g_clear_object (&self->autosave);
  g_clear_object (&self->credit);
  g_object_unref (self->achievement_recorder);
  g_object_unref (self->score_recorder);
  g_object_unref (self->daily_recorder);
  g_object_unref (self->scoreboard);
  g_object_unref (self->star_recorder);
  g_object_unref (self->availability);
  g_object_unref (self->session);
  g_object_unref (self->storage);

  G_OBJECT_CLASS (snake_model_parent_class)->finalize (object);
}

static void
snake_model_class_init (SnakeModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = snake_model_get_property;
  object_class->finalize = snake_model_finalize;

  properties[PROP_SESSION] = g_param_spec_object ("session", NULL, NULL, SNAKE_TYPE_SESSION, flags);
  properties[PROP_SETTINGS] =
      g_param_spec_object ("settings", NULL, NULL, SNAKE_TYPE_SETTINGS, flags);
  properties[PROP_AVAILABILITY] =
      g_param_spec_object ("availability", NULL, NULL, SNAKE_TYPE_AVAILABILITY, flags);
  properties[PROP_SCOREBOARD] =
      g_param_spec_object ("scoreboard", NULL, NULL, SNAKE_TYPE_SCOREBOARD, flags);
  properties[PROP_SCORE_RECORDER] =
      g_param_spec_object ("score-recorder", NULL, NULL, SNAKE_TYPE_SCORE_RECORDER, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snake_model_init (SnakeModel *self)
{
}

SnakeModel *
snake_model_new (GSettings *settings, const SnakeLaunch *launch, gboolean has_session_bus)
{
  SnakeModel *self = g_object_new (SNAKE_TYPE_MODEL, NULL);

  self->storage = snake_storage_new (settings);
  snake_storage_open (self->storage, has_session_bus);
  self->session = snake_session_new (snake_model_get_settings (self), launch);
  self->availability = snake_availability_new (self->session);
  self->star_recorder = snake_star_recorder_new (self->session, self->storage);
  self->scoreboard = snake_scoreboard_new (self->session);
  self->daily_recorder = snake_daily_recorder_new (self->session, self->storage);

  /* Listeners hear in this order, so a game is scored before its save is removed. */
  self->score_recorder = snake_score_recorder_new (self->session, self->storage);
  self->achievement_recorder = snake_achievement_recorder_new (self->session, self->storage);
  self->credit = snake_credit_new (self->storage);
  if (!snake_launch_overrides (launch))
    self->autosave = snake_autosave_new (self->session, self->storage);
  if (launch->record_file != NULL)
    self->launch_recorder =
        snake_launch_recorder_new (self->session, self->storage, launch->record_file);

  g_signal_connect_object (self->session, "notify::phase", G_CALLBACK (hold_store_during_play),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "notify::match", G_CALLBACK (wait_for_midnight), self,
                           G_CONNECT_SWAPPED);
  wait_for_midnight (self);
  return self;
}
