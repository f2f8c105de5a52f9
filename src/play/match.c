#include "play/match.h"

#include "play/metronome.h"
#include "play/turn-queue.h"

struct _SnakeMatch {
  GObject parent_instance;

  SnakePhase phase;
  SnakeRecord *record;
  SnakeGame *game;
  SnakeMetronome metronome;
  SnakeTurnQueue queues[SNAKE_MAX_SEATS];
  gboolean in_grace;
};

G_DEFINE_FINAL_TYPE (SnakeMatch, snake_match, G_TYPE_OBJECT)

enum {
  PHASE_CHANGED,
  STEPPED,
  STEERED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
set_phase (SnakeMatch *self, SnakePhase phase)
{
  self->phase = phase;
  g_signal_emit (self, signals[PHASE_CHANGED], 0);
}

static gint64
get_interval (SnakeMatch *self)
{
  return snake_game_get_step_ms (self->game) * G_TIME_SPAN_MILLISECOND;
}

static gboolean
is_steerable (SnakeMatch *self, int seat)
{
  return seat < self->game->rules.seats &&
         self->game->players[seat].outcome == SNAKE_OUTCOME_UNFINISHED;
}

static gboolean
is_about_to_crash (SnakeMatch *self, int seat)
{
  return is_steerable (self, seat) &&
         snake_game_is_blocked (self->game, seat, snake_match_get_aim (self, seat));
}

static gboolean
needs_grace (SnakeMatch *self)
{
  for (int seat = 0; seat < self->game->rules.seats; seat++)
    if (is_about_to_crash (self, seat))
      return TRUE;
  return FALSE;
}

static guint
take_step (SnakeMatch *self)
{
  SnakeDirection directions[SNAKE_MAX_SEATS];

  for (int seat = 0; seat < self->game->rules.seats; seat++)
    directions[seat] = snake_turn_queue_pop (&self->queues[seat]);
  return snake_record_step (self->record, self->game, directions);
}

static void
step (SnakeMatch *self)
{
  /* A handler may replace this match with another. */
  g_autoptr (SnakeMatch) alive = g_object_ref (self);
  guint events = take_step (alive);

  self->in_grace = FALSE;
  if (self->game->over)
    snake_metronome_hold (&self->metronome, 1);
  else
    snake_metronome_advance (&self->metronome, get_interval (self));

  g_signal_emit (self, signals[STEPPED], 0, events);
  if (self->game->over)
    set_phase (self, SNAKE_PHASE_ENDED);
}

/* Steps off the beat, and counts the next one from here. */
static void
step_now (SnakeMatch *self)
{
  snake_metronome_arm (&self->metronome, SNAKE_NEVER);
  step (self);
}

void
snake_match_beat (SnakeMatch *self)
{
  if (!self->in_grace && needs_grace (self)) {
    self->in_grace = TRUE;
    snake_metronome_arm (&self->metronome, snake_metronome_now (&self->metronome) +
                                               SNAKE_GRACE_MS * G_TIME_SPAN_MILLISECOND);
  } else {
    step (self);
  }
}

static gboolean
on_beat (gpointer data)
{
  snake_match_beat (data);
  return G_SOURCE_CONTINUE;
}

void
snake_match_play (SnakeMatch *self)
{
  SnakeMetronome *metronome = &self->metronome;
  gint64 now = snake_metronome_now (metronome);

  if (self->phase == SNAKE_PHASE_READY) {
    set_phase (self, SNAKE_PHASE_RUNNING);
    step_now (self);
  } else if (self->phase == SNAKE_PHASE_PAUSED) {
    /* A whole interval, wherever the pause fell, leaves time for the first turn. */
    snake_metronome_glide (metronome, snake_metronome_get_progress (metronome, now),
                           get_interval (self));
    snake_metronome_arm (metronome, now + get_interval (self));
    set_phase (self, SNAKE_PHASE_RUNNING);
  }
}

void
snake_match_pause (SnakeMatch *self)
{
  if (self->phase != SNAKE_PHASE_RUNNING)
    return;

  snake_metronome_hold (&self->metronome,
                        snake_match_get_progress (self, snake_metronome_now (&self->metronome)));
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    self->queues[seat].length = 0;
  self->in_grace = FALSE;
  set_phase (self, SNAKE_PHASE_PAUSED);
}

/* In the moment of grace, any safe way replaces whatever fatal turn was queued. */
static void
rescue (SnakeMatch *self, int seat, SnakeDirection direction)
{
  if (snake_game_is_blocked (self->game, seat, direction))
    return;

  self->queues[seat] = (SnakeTurnQueue){ { direction }, 1 };
  if (!needs_grace (self))
    step_now (self);
}

void
snake_match_steer (SnakeMatch *self, int seat, SnakeDirection direction)
{
  if (self->phase == SNAKE_PHASE_PAUSED || self->phase == SNAKE_PHASE_ENDED ||
      !is_steerable (self, seat))
    return;

  if (self->in_grace && is_about_to_crash (self, seat))
    rescue (self, seat, direction);
  else if (snake_turn_queue_push (&self->queues[seat], snake_game_get_course (self->game, seat),
                                  direction))
    g_signal_emit (self, signals[STEERED], 0);

  if (self->phase == SNAKE_PHASE_READY)
    snake_match_play (self);
}

SnakeDirection
snake_match_get_aim (SnakeMatch *self, int seat)
{
  SnakeDirection turn = snake_turn_queue_peek (&self->queues[seat]);

  return turn != SNAKE_NO_DIRECTION ? turn : self->game->players[seat].heading;
}

double
snake_match_get_progress (SnakeMatch *self, gint64 now)
{
  return snake_metronome_get_progress (&self->metronome, now);
}

SnakePhase
snake_match_get_phase (SnakeMatch *self)
{
  return self->phase;
}

const SnakeGame *
snake_match_get_game (SnakeMatch *self)
{
  return self->game;
}

const SnakeRecord *
snake_match_get_record (SnakeMatch *self)
{
  return self->record;
}

void
snake_match_use_clock (SnakeMatch *self, const gint64 *clock)
{
  self->metronome.test_clock = clock;
}

gint64
snake_match_get_deadline (SnakeMatch *self)
{
  return self->metronome.deadline;
}

static void
snake_match_finalize (GObject *object)
{
  SnakeMatch *self = SNAKE_MATCH (object);

  snake_metronome_clear (&self->metronome);
  snake_game_free (self->game);
  snake_record_free (self->record);

  G_OBJECT_CLASS (snake_match_parent_class)->finalize (object);
}

static void
snake_match_class_init (SnakeMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_match_finalize;

  signals[PHASE_CHANGED] = g_signal_new ("phase-changed", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[STEPPED] = g_signal_new ("stepped", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[STEERED] = g_signal_new ("steered", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
snake_match_init (SnakeMatch *self)
{
  snake_metronome_init (&self->metronome, on_beat, self);
}

SnakeMatch *
snake_match_new (SnakeRecord *record)
{
  SnakeMatch *self = g_object_new (SNAKE_TYPE_MATCH, NULL);

  self->record = record;
  self->game = snake_record_play (record);
  if (record->steps > 0)
    self->phase = self->game->over ? SNAKE_PHASE_ENDED : SNAKE_PHASE_PAUSED;
  return self;
}
