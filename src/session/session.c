#include "session/session.h"

#include "modes/rounds.h"
#include "session/new-game.h"
#include "storage/file-io.h"
#include "storage/score-store.h"

#define REWIND_MS 3000

struct _SnakeSession {
  GObject parent_instance;

  GSettings *settings;
  SnakeKeeper *keeper;
  SnakeLaunch launch;
  gboolean saves;
  SnakeMatch *matches[SNAKE_N_LAYERS];
  int score_to_beat;
  gboolean has_recorded;
  GError *record_error;
};

G_DEFINE_FINAL_TYPE (SnakeSession, snake_session, G_TYPE_OBJECT)

enum {
  CHANGED,
  STEPPED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static const char *const save_names[SNAKE_N_LAYERS] = { "saved.snake", "saved-guest.snake", NULL };

SnakeLayer
snake_session_get_layer (SnakeSession *self)
{
  SnakeLayer layer = SNAKE_LAYER_SHOW;

  while (layer > SNAKE_LAYER_OWN && self->matches[layer] == NULL)
    layer--;
  return layer;
}

SnakeMatch *
snake_session_get_match (SnakeSession *self)
{
  return self->matches[snake_session_get_layer (self)];
}

/* The latest game played, as opposed to watched. */
static SnakeMatch *
get_played_match (SnakeSession *self)
{
  return self
      ->matches[self->matches[SNAKE_LAYER_GUEST] != NULL ? SNAKE_LAYER_GUEST : SNAKE_LAYER_OWN];
}

static void
write_launch_record (SnakeSession *self)
{
  g_autoptr (SnakeRecord) record = NULL;

  if (self->launch.record_file == NULL)
    return;

  record = snake_match_copy_record (get_played_match (self));
  g_clear_error (&self->record_error);
  if (!snake_save_record (self->launch.record_file, record, &self->record_error))
    snake_keeper_report (self->keeper, SNAKE_TROUBLE_FILES);
  self->has_recorded = TRUE;
}

static void
look_up_score_to_beat (SnakeSession *self)
{
  const SnakeRecord *record = snake_match_get_record (snake_session_get_match (self));
  g_autoptr (GVariant) setup = snake_setup_of (record);

  self->score_to_beat = snake_scores_get_best (
      self->settings, setup,
      snake_match_is_ranked (snake_session_get_match (self)) ? record->info.id : 0);
}

static void
on_stepped (SnakeSession *self, const SnakeEvents *events)
{
  g_signal_emit (self, signals[STEPPED], 0, events);
}

static void
on_phase_changed (SnakeSession *self, SnakeMatch *match)
{
  if (match == get_played_match (self) && snake_match_get_phase (match) == SNAKE_PHASE_ENDED) {
    int next_level =
        snake_deal_get_next_level (snake_match_get_record (match), snake_match_get_game (match));

    write_launch_record (self);
    if (next_level != 0)
      g_settings_set_int (self->settings, "level", next_level);
  }
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Takes @match, which may be NULL, and gives up whatever was in its place. */
static void
put (SnakeSession *self, SnakeLayer layer, SnakeMatch *match)
{
  g_autoptr (SnakeMatch) old = self->matches[layer];

  if (old != NULL) {
    g_signal_handlers_disconnect_by_data (old, self);

    snake_keeper_abandon (self->keeper, old);
  }

  self->matches[layer] = match;
  if (match != NULL) {
    if (layer != SNAKE_LAYER_SHOW)
      snake_keeper_watch (self->keeper, match, self->saves ? save_names[layer] : NULL);
    g_signal_connect_swapped (match, "stepped", G_CALLBACK (on_stepped), self);
    g_signal_connect_swapped (match, "phase-changed", G_CALLBACK (on_phase_changed), self);
  }
  look_up_score_to_beat (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* The same, and also clears the way so that @match is on the board. */
static void
show (SnakeSession *self, SnakeLayer layer, SnakeMatch *match)
{
  if (snake_session_get_layer (self) < layer)
    snake_match_pause (snake_session_get_match (self));
  put (self, layer, match);
  while (snake_session_get_layer (self) > layer)
    snake_session_leave (self);
}

void
snake_session_leave (SnakeSession *self)
{
  if (snake_session_get_layer (self) != SNAKE_LAYER_OWN)
    put (self, snake_session_get_layer (self), NULL);
}

static SnakeMatch *
deal_own (SnakeSession *self)
{
  return snake_match_new (snake_deal (self->settings, &self->launch), NULL);
}

static SnakeRecord *
copy_ghost (SnakeMatch *match)
{
  const SnakePlayback *ghost = snake_match_get_ghost (match);

  return ghost != NULL ? snake_record_copy (ghost->record, G_MAXINT) : NULL;
}

/* A race is the same again; a level follows the preferences. */
static SnakeMatch *
deal_guest (SnakeSession *self)
{
  SnakeMatch *match = self->matches[SNAKE_LAYER_GUEST];
  const SnakeRecord *record = snake_match_get_record (match);

  if (record->info.ghost == 0 && record->level != NULL)
    return snake_match_new (snake_deal_level (self->settings, &self->launch, record->level), NULL);
  return snake_match_new (snake_deal_again (record), copy_ghost (match));
}

gboolean
snake_session_has_guest_under_way (SnakeSession *self)
{
  return self->matches[SNAKE_LAYER_GUEST] != NULL &&
         snake_match_is_under_way (self->matches[SNAKE_LAYER_GUEST]);
}

void
snake_session_new_game (SnakeSession *self)
{
  if (snake_session_get_layer (self) == SNAKE_LAYER_SHOW) {
    snake_session_leave (self);
    if (snake_match_is_under_way (snake_session_get_match (self)))
      return;
  }

  if (snake_session_get_layer (self) == SNAKE_LAYER_OWN)
    put (self, SNAKE_LAYER_OWN, deal_own (self));
  else
    put (self, SNAKE_LAYER_GUEST, deal_guest (self));
}

void
snake_session_proceed (SnakeSession *self)
{
  SnakeMatch *match = snake_session_get_match (self);
  const SnakeRecord *record = snake_match_get_record (match);
  const SnakeGame *game = snake_match_get_game (match);
  SnakeLayer layer = snake_session_get_layer (self);

  if (snake_match_get_phase (match) != SNAKE_PHASE_ENDED || snake_match_is_replay (match)) {
    snake_match_play (match);
    return;
  }

  if (snake_rounds_are_open (record, game))
    put (self, layer, snake_match_new (snake_deal_next_round (record, game), NULL));
  else if (layer == SNAKE_LAYER_SHOW && snake_match_is_watched (match))
    put (self, layer, snake_match_new (snake_deal_again (record), NULL));
  else
    snake_session_new_game (self);

  /* A paused game that this has uncovered stays paused. */
  if (snake_match_get_phase (snake_session_get_match (self)) == SNAKE_PHASE_READY)
    snake_match_play (snake_session_get_match (self));
}

gboolean
snake_session_can_rewind (SnakeSession *self)
{
  SnakeMatch *match = snake_session_get_match (self);
  const SnakeGame *game = snake_match_get_game (match);

  return !snake_match_is_watched (match) && game->rules.seats == 1 && game->steps > 1 &&
         snake_player_has_crashed (&game->players[0]);
}

void
snake_session_rewind (SnakeSession *self)
{
  SnakeMatch *match = snake_session_get_match (self);
  const SnakeGame *game = snake_match_get_game (match);
  SnakeRecord *record = NULL;

  g_return_if_fail (snake_session_can_rewind (self));

  record = snake_record_copy (snake_match_get_record (match),
                              MAX (1, game->steps - REWIND_MS / snake_game_get_step_ms (game)));
  record->info.aids |= SNAKE_AID_REWIND;
  put (self, snake_session_get_layer (self), snake_match_new (record, copy_ghost (match)));
}

void
snake_session_watch (SnakeSession *self, SnakeRecord *record)
{
  show (self, SNAKE_LAYER_SHOW, snake_match_new_replay (record));
  snake_session_proceed (self);
}

void
snake_session_watch_computer (SnakeSession *self)
{
  SnakeRecord *record = snake_deal_show (self->settings, &self->launch);

  /* Or it would give away where the day's food appears. */
  if (record->info.day != 0)
    record->seed = g_random_int ();
  show (self, SNAKE_LAYER_SHOW, snake_match_new (record, NULL));
  snake_session_proceed (self);
}

void
snake_session_race (SnakeSession *self, SnakeRecord *ghost)
{
  show (self, SNAKE_LAYER_GUEST, snake_match_new (snake_deal_race (ghost), ghost));
}

void
snake_session_play_level (SnakeSession *self, SnakeLevel *level)
{
  show (self, SNAKE_LAYER_GUEST,
        snake_match_new (snake_deal_level (self->settings, &self->launch, level), NULL));
  if (self->launch.autopilot)
    snake_session_proceed (self);
}

gboolean
snake_session_redeal (SnakeSession *self)
{
  if (self->matches[SNAKE_LAYER_GUEST] != NULL && !snake_session_has_guest_under_way (self))
    put (self, SNAKE_LAYER_GUEST, deal_guest (self));
  if (snake_match_is_under_way (self->matches[SNAKE_LAYER_OWN]))
    return FALSE;
  put (self, SNAKE_LAYER_OWN, deal_own (self));
  return TRUE;
}

void
snake_session_set_mode (SnakeSession *self, const SnakeMode *mode)
{
  self->launch.mode = NULL;
  g_settings_set_string (self->settings, "mode", mode->id);
}

static void
on_setting_changed (SnakeSession *self, const char *key)
{
  if (g_str_equal (key, "scores"))
    look_up_score_to_beat (self);
  if (!snake_deal_depends_on (key))
    return;

  /* A preference that the player changes now outranks the option that stood in for it. */
  for (const SnakeField *field = snake_rules_fields; field->name != NULL; field++)
    if (g_str_equal (field->name, key))
      G_STRUCT_MEMBER (int, &self->launch.rules, field->offset) = 0;
  if (g_str_equal (key, "mode"))
    self->launch.mode = NULL;

  /* Clearing a level moves the setting on, but the result stays in view. */
  if (!g_str_equal (key, "level") ||
      snake_match_get_phase (self->matches[SNAKE_LAYER_OWN]) != SNAKE_PHASE_ENDED)
    snake_session_redeal (self);
}

gboolean
snake_session_resume (SnakeSession *self, GError **error)
{
  gboolean all_sound = TRUE;

  for (SnakeLayer layer = 0; self->saves && save_names[layer] != NULL; layer++) {
    g_autoptr (GError) damage = NULL;
    SnakeMatch *match = snake_keeper_restore (self->keeper, save_names[layer], &damage);

    if (match != NULL) {
      put (self, layer, match);
    } else if (damage != NULL && all_sound) {
      g_propagate_error (error, g_steal_pointer (&damage));
      all_sound = FALSE;
    }
  }
  return all_sound;
}

gboolean
snake_session_shut_down (SnakeSession *self, GError **error)
{
  if (!self->has_recorded || snake_match_is_under_way (get_played_match (self)))
    write_launch_record (self);
  for (SnakeLayer layer = 0; layer < SNAKE_N_LAYERS; layer++)
    if (self->matches[layer] != NULL)
      snake_keeper_put_away (self->keeper, self->matches[layer]);
  g_settings_sync ();

  if (self->record_error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&self->record_error));
  return FALSE;
}

GSettings *
snake_session_get_settings (SnakeSession *self)
{
  return self->settings;
}

SnakeKeeper *
snake_session_get_keeper (SnakeSession *self)
{
  return self->keeper;
}

int
snake_session_get_score_to_beat (SnakeSession *self)
{
  return self->score_to_beat;
}

static void
snake_session_finalize (GObject *object)
{
  SnakeSession *self = SNAKE_SESSION (object);

  for (SnakeLayer layer = 0; layer < SNAKE_N_LAYERS; layer++) {
    if (self->matches[layer] != NULL)
      g_signal_handlers_disconnect_by_data (self->matches[layer], self);
    g_clear_object (&self->matches[layer]);
  }
  g_clear_error (&self->record_error);
  g_object_unref (self->keeper);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (snake_session_parent_class)->finalize (object);
}

static void
snake_session_class_init (SnakeSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_session_finalize;

  signals[CHANGED] = g_signal_new ("changed", SNAKE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[STEPPED] = g_signal_new ("stepped", SNAKE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
snake_session_init (SnakeSession *self)
{
}

SnakeSession *
snake_session_new (GSettings *settings, const SnakeLaunch *launch)
{
  SnakeSession *self = g_object_new (SNAKE_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->keeper = snake_keeper_new (settings);
  self->launch = *launch;
  self->saves = !snake_launch_overrides (launch);
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  put (self, SNAKE_LAYER_OWN, deal_own (self));
  return self;
}
