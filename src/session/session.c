#include "session/session-private.h"

#include "session/late-game.h"
#include "session/new-game.h"
#include "session/next.h"

G_DEFINE_FINAL_TYPE (SnakeSession, snake_session, G_TYPE_OBJECT)

enum {
  PROP_MATCH = 1,
  PROP_PHASE,
  PROP_CAN_UNDO,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  STEPPED,
  FINISHED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

SnakeLayer
snake_session_get_layer (SnakeSession *self)
{
  SnakeLayer layer = SNAKE_LAYER_SHOW;

  while (layer > SNAKE_LAYER_OWN && self->matches[layer] == NULL)
    layer--;
  return layer;
}

SnakeMatch *
snake_session_get_layer_match (SnakeSession *self, SnakeLayer layer)
{
  return self->matches[layer];
}

SnakeSettings *
snake_session_get_settings (SnakeSession *self)
{
  return self->settings;
}

SnakeMatch *
snake_session_get_match (SnakeSession *self)
{
  return self->matches[snake_session_get_layer (self)];
}

static void
on_stepped (SnakeSession *self, const SnakeEvents *events, SnakeMatch *match)
{
  snake_session_expire_undo (self, match);
  g_signal_emit (self, signals[STEPPED], 0, events);
}

static void
on_phase_changed (SnakeSession *self, GParamSpec *pspec, SnakeMatch *match)
{
  if (snake_match_get_phase (match) == SNAKE_PHASE_ENDED && !snake_match_is_under_way (match))
    g_signal_emit (self, signals[FINISHED], 0, match);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

void
snake_session_set_match (SnakeSession *self, SnakeLayer layer, SnakeMatch *match)
{
  g_autoptr (SnakeMatch) old = self->matches[layer];

  self->matches[layer] = match;
  g_signal_group_set_target (self->match_signals, snake_session_get_match (self));
  if (old != NULL)
    snake_match_pause (old);
  for (guint id = 1; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

void
snake_session_replace_match (SnakeSession *self, SnakeLayer layer, SnakeMatch *match)
{
  SnakeMatch *old = self->matches[layer];

  if (old != NULL && snake_match_is_under_way (old))
    g_signal_emit (self, signals[FINISHED], 0, old);
  snake_session_set_match (self, layer, match);
}

SnakeMatch *
snake_session_find_game (SnakeSession *self, const SnakeMode *mode)
{
  SnakeMatch *own = self->matches[SNAKE_LAYER_OWN];

  if (snake_match_get_mode (own) == mode)
    return snake_match_is_under_way (own) ? own : NULL;
  return g_hash_table_lookup (self->waiting, mode);
}

GPtrArray *
snake_session_list_games (SnakeSession *self)
{
  GPtrArray *games = g_ptr_array_new ();

  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++)
    if (snake_session_find_game (self, mode) != NULL)
      g_ptr_array_add (games, snake_session_find_game (self, mode));
  if (snake_session_has_guest_under_way (self))
    g_ptr_array_add (games, self->matches[SNAKE_LAYER_GUEST]);
  return games;
}

void
snake_session_restore (SnakeSession *self, SnakeLayer layer, SnakeMatch *match)
{
  if (layer == SNAKE_LAYER_OWN &&
      snake_match_get_mode (match) != snake_match_get_mode (self->matches[layer]))
    g_hash_table_insert (self->waiting, (gpointer) snake_match_get_mode (match), match);
  else
    snake_session_set_match (self, layer, match);
}

/* Another game for a layer. A race or a past day is the same again; all else follows the
 * preferences. */
static SnakeRecord *
new_record (SnakeSession *self, SnakeLayer layer)
{
  const SnakeRecord *record = NULL;

  if (layer == SNAKE_LAYER_OWN)
    return snake_new_game (self->settings, &self->launch);

  record = snake_match_get_record (self->matches[layer]);
  if (snake_session_is_late (self, self->matches[layer]))
    return snake_late_game_new (self->settings, record->info.day);
  if (layer == SNAKE_LAYER_SHOW && snake_session_is_trial (self))
    return snake_new_trial (self->settings, &self->launch, record->level);
  if (layer == SNAKE_LAYER_GUEST && !snake_match_is_race (self->matches[layer]) &&
      record->level != NULL)
    return snake_new_game_on_level (self->settings, &self->launch, record->level);
  return snake_new_game_like (record);
}

SnakeMatch *
snake_session_new_match (SnakeSession *self, SnakeLayer layer)
{
  SnakeMatch *old = self->matches[layer];

  return snake_match_new (new_record (self, layer),
                          old != NULL ? snake_match_copy_ghost (old) : NULL);
}

SnakeRecord *
snake_session_preview_changes (SnakeSession *self)
{
  g_autoptr (SnakeRecord) next = new_record (self, snake_session_get_layer (self));

  if (snake_games_are_alike (next, snake_match_get_record (snake_session_get_match (self))))
    return NULL;
  return g_steal_pointer (&next);
}

void
snake_session_steer (SnakeSession *self, int seat, SnakeDirection direction)
{
  if (!snake_session_follow_date (self))
    snake_match_steer (snake_session_get_match (self), seat, direction);
}

void
snake_session_pause (SnakeSession *self)
{
  snake_match_pause (snake_session_get_match (self));
}

/* The start card may have hidden what a level has laid out. */
static void
start (SnakeMatch *match)
{
  const SnakeLevel *level = snake_match_get_record (match)->level;

  if (level != NULL && !snake_level_is_plain (level))
    snake_match_count_in (match);
  else
    snake_match_play (match);
}

void
snake_session_proceed (SnakeSession *self)
{
  g_autoptr (SnakeMatch) match = g_object_ref (snake_session_get_match (self));
  SnakeLayer layer = snake_session_get_layer (self);
  SnakeMatch *next = NULL;

  switch (snake_next_for_match (match)) {
  case SNAKE_NEXT_NOTHING:
    return;
  case SNAKE_NEXT_RESUME:
    snake_match_play (match);
    return;
  case SNAKE_NEXT_SKIP:
    snake_match_skip (match);
    return;
  case SNAKE_NEXT_START:
    if (!snake_session_follow_date (self))
      start (match);
    return;
  case SNAKE_NEXT_ROUND:
    snake_session_set_match (
        self, layer,
        snake_match_new (
            snake_new_round (snake_match_get_record (match), snake_match_get_game (match)), NULL));
    break;
  case SNAKE_NEXT_LEVEL:
  case SNAKE_NEXT_PLAY_AGAIN:
    if (layer == SNAKE_LAYER_SHOW && snake_match_is_watched (match))
      snake_session_set_match (self, layer, snake_session_new_match (self, layer));
    else
      snake_session_new_game (self);
    break;
  }

  /* A board that is new to the player waits for a key, as does a game that this has uncovered. */
  next = snake_session_get_match (self);
  if (snake_match_get_phase (next) == SNAKE_PHASE_READY &&
      (snake_match_is_watched (next) ||
       snake_games_are_alike (snake_match_get_record (next), snake_match_get_record (match))))
    snake_match_play (next);
}

static void
snake_session_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnakeSession *self = SNAKE_SESSION (object);
  SnakeMatch *match = snake_session_get_match (self);

  switch (id) {
  case PROP_MATCH:
    g_value_set_object (value, match);
    break;
  case PROP_PHASE:
    g_value_set_enum (value, snake_match_get_phase (match));
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean (value, snake_session_can_undo (self));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
snake_session_finalize (GObject *object)
{
  SnakeSession *self = SNAKE_SESSION (object);

  g_object_unref (self->match_signals);
  for (SnakeLayer layer = 0; layer < SNAKE_N_LAYERS; layer++)
    g_clear_object (&self->matches[layer]);
  g_clear_object (&self->given_up);
  g_hash_table_unref (self->waiting);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (snake_session_parent_class)->finalize (object);
}

static void
snake_session_class_init (SnakeSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = snake_session_get_property;
  object_class->finalize = snake_session_finalize;

  properties[PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, SNAKE_TYPE_MATCH, flags);
  properties[PROP_PHASE] = g_param_spec_enum ("phase", NULL, NULL, SNAKE_TYPE_PHASE, 0, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[STEPPED] = g_signal_new ("stepped", SNAKE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[FINISHED] = g_signal_new ("finished", SNAKE_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, SNAKE_TYPE_MATCH);
}

static void
snake_session_init (SnakeSession *self)
{
  self->waiting = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->match_signals = g_signal_group_new (SNAKE_TYPE_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "stepped", G_CALLBACK (on_stepped), self);
  g_signal_group_connect_swapped (self->match_signals, "notify::phase",
                                  G_CALLBACK (on_phase_changed), self);
}

SnakeSession *
snake_session_new (SnakeSettings *settings, const SnakeLaunch *launch)
{
  SnakeSession *self = g_object_new (SNAKE_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->launch = *launch;
  snake_launch_settle_mode (&self->launch, snake_settings_get_mode (settings));
  g_signal_connect_object (settings, "notify", G_CALLBACK (snake_session_follow_setting), self,
                           G_CONNECT_SWAPPED);
  snake_session_set_match (self, SNAKE_LAYER_OWN, snake_session_new_match (self, SNAKE_LAYER_OWN));
  return self;
}
