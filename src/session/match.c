#include "session/match-private.h"

#include "modes/rounds.h"

G_DEFINE_FINAL_TYPE (SnakeMatch, snake_match, G_TYPE_OBJECT)

G_DEFINE_ENUM_TYPE (SnakePhase,
                    snake_phase,
                    G_DEFINE_ENUM_VALUE (SNAKE_PHASE_READY, "ready"),
                    G_DEFINE_ENUM_VALUE (SNAKE_PHASE_COUNTDOWN, "countdown"),
                    G_DEFINE_ENUM_VALUE (SNAKE_PHASE_RUNNING, "running"),
                    G_DEFINE_ENUM_VALUE (SNAKE_PHASE_PAUSED, "paused"),
                    G_DEFINE_ENUM_VALUE (SNAKE_PHASE_ENDED, "ended"))

enum {
  PROP_PLAYING = 1,
  PROP_WATCHED,
  PROP_PHASE,
  PROP_REPLAY,
  PROP_SPEED,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

void
snake_match_set_phase (SnakeMatch *self, SnakePhase phase)
{
  g_autoptr (SnakeMatch) held = g_object_ref (self);

  self->phase = phase;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WATCHED]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PHASE]);
}

gboolean
snake_match_is_over (SnakeMatch *self)
{
  return self->is_replay ? !snake_playback_has_next (&self->playback) : self->playback.game->over;
}

double
snake_match_get_speed (SnakeMatch *self)
{
  return snake_match_is_hurried (self) ? MAX (self->speed, SNAKE_HURRIED_SPEED) : self->speed;
}

void
snake_match_set_speed (SnakeMatch *self, double speed)
{
  self->speed = speed;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SPEED]);
}

SnakePhase
snake_match_get_phase (SnakeMatch *self)
{
  return self->phase;
}

const SnakeGame *
snake_match_get_game (SnakeMatch *self)
{
  return self->playback.game;
}

const SnakeRecord *
snake_match_get_record (SnakeMatch *self)
{
  return self->playback.record;
}

SnakeRecord *
snake_match_copy_record (SnakeMatch *self)
{
  SnakeRecord *copy = snake_record_copy (self->playback.record, G_MAXINT);

  if (!self->is_replay)
    snake_record_set_end (copy, self->playback.game);
  return copy;
}

SnakeRecord *
snake_match_copy_ghost (SnakeMatch *self)
{
  return self->ghost.record != NULL ? snake_record_copy (self->ghost.record, G_MAXINT) : NULL;
}

const SnakePlayback *
snake_match_get_ghost (SnakeMatch *self)
{
  return self->ghost.record != NULL ? &self->ghost : NULL;
}

gboolean
snake_match_is_replay (SnakeMatch *self)
{
  return self->is_replay;
}

gboolean
snake_match_is_race (SnakeMatch *self)
{
  return !self->is_replay && self->playback.record->info.ghost != 0;
}

gboolean
snake_match_is_ranked (SnakeMatch *self)
{
  return !self->is_replay && snake_record_is_ranked (self->playback.record);
}

gboolean
snake_match_is_under_way (SnakeMatch *self)
{
  return (self->playback.game->steps > 0 && self->phase != SNAKE_PHASE_ENDED) ||
         snake_rounds_are_open (self->playback.record, self->playback.game);
}

gboolean
snake_match_is_watched (SnakeMatch *self)
{
  return snake_match_find_person (self, 0) == SNAKE_NO_SEAT;
}

gboolean
snake_match_is_playing (SnakeMatch *self)
{
  return self->phase == SNAKE_PHASE_RUNNING || self->phase == SNAKE_PHASE_COUNTDOWN;
}

void
snake_match_use_clock (SnakeMatch *self, const gint64 *clock)
{
  self->timer.test_clock = clock;
}

gint64
snake_match_get_deadline (SnakeMatch *self)
{
  return self->timer.deadline;
}

static void
snake_match_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnakeMatch *self = SNAKE_MATCH (object);

  switch (id) {
  case PROP_PLAYING:
    g_value_set_boolean (value, snake_match_is_playing (self));
    break;
  case PROP_WATCHED:
    g_value_set_boolean (value, snake_match_is_watched (self));
    break;
  case PROP_PHASE:
    g_value_set_enum (value, self->phase);
    break;
  case PROP_REPLAY:
    g_value_set_boolean (value, self->is_replay);
    break;
  case PROP_SPEED:
    g_value_set_double (value, self->speed);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
snake_match_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  snake_match_set_speed (SNAKE_MATCH (object), g_value_get_double (value));
}

static void
snake_match_finalize (GObject *object)
{
  SnakeMatch *self = SNAKE_MATCH (object);

  snake_step_timer_clear (&self->timer);
  g_clear_handle_id (&self->seek_id, g_source_remove);
  snake_seats_clear (&self->seats);
  snake_playback_clear (&self->playback);
  snake_playback_clear (&self->ghost);

  G_OBJECT_CLASS (snake_match_parent_class)->finalize (object);
}

static void
snake_match_class_init (SnakeMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = snake_match_get_property;
  object_class->set_property = snake_match_set_property;
  object_class->finalize = snake_match_finalize;

  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags);
  properties[PROP_WATCHED] = g_param_spec_boolean ("watched", NULL, NULL, FALSE, flags);
  properties[PROP_PHASE] = g_param_spec_enum ("phase", NULL, NULL, SNAKE_TYPE_PHASE, 0, flags);
  properties[PROP_REPLAY] = g_param_spec_boolean ("replay", NULL, NULL, FALSE, flags);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0.1, 10000, 1,
                                                flags | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("stepped", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
  g_signal_new ("seeked", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("steered", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("grace-began", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static gboolean
on_beat (gpointer data)
{
  snake_match_beat (data);
  return G_SOURCE_CONTINUE;
}

static void
snake_match_init (SnakeMatch *self)
{
  self->speed = 1;
  snake_step_timer_init (&self->timer, on_beat, self);
}

SnakeMatch *
snake_match_new (SnakeRecord *record, SnakeRecord *ghost)
{
  SnakePlayback playback;

  snake_playback_init (&playback, record);
  snake_playback_seek (&playback, record->steps, G_MAXINT);
  return snake_match_new_at_end (record, playback.game, ghost);
}

SnakeMatch *
snake_match_new_at_end (SnakeRecord *record, SnakeGame *end, SnakeRecord *ghost)
{
  SnakeMatch *self = g_object_new (SNAKE_TYPE_MATCH, NULL);

  self->playback = (SnakePlayback){ record, end };
  snake_seats_init (&self->seats, record, self->playback.game);
  if (record->steps > 0)
    self->phase = snake_match_is_over (self) ? SNAKE_PHASE_ENDED : SNAKE_PHASE_PAUSED;
  if (ghost != NULL) {
    snake_playback_init (&self->ghost, ghost);
    snake_playback_seek (&self->ghost, record->steps, G_MAXINT);
  }
  return self;
}

SnakeMatch *
snake_match_new_replay (SnakeRecord *record)
{
  SnakeMatch *self = g_object_new (SNAKE_TYPE_MATCH, NULL);

  self->is_replay = TRUE;
  snake_playback_init (&self->playback, record);
  return self;
}
