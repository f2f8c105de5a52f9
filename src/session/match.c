#include "session/match.h"

#include "modes/rounds.h"
#include "session/seats.h"
#include "session/step-timer.h"

#define COUNT_FROM 3
#define COUNT_INTERVAL (600 * G_TIME_SPAN_MILLISECOND)
#define LONE_COUNT_INTERVAL (400 * G_TIME_SPAN_MILLISECOND)

#define SKIPPING_SPEED 1024

/* At high speeds one beat takes several steps, but leaves time to draw them. */
#define SHORTEST_BEAT (16 * G_TIME_SPAN_MILLISECOND)
#define BEAT_BUDGET (6 * G_TIME_SPAN_MILLISECOND)
#define STEPS_A_SEEK 250000
#define LONGEST_LONE_GLIDE (150 * G_TIME_SPAN_MILLISECOND)

struct _SnakeMatch {
  GObject parent_instance;

  SnakePhase phase;
  SnakePlayback playback;
  SnakePlayback ghost;
  SnakeStepTimer timer;
  double speed;

  SnakeSeats seats; /* empty in a replay */
  gboolean in_grace;
  int count;

  gboolean is_replay;
  int seek_target;
  guint seek_id;
};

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

enum {
  STEPPED,
  SEEKED,
  STEERED,
  GRACE_BEGAN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* A listener may put another match in this one's place, so whatever goes on afterwards holds a
 * reference. */
static void
notify (SnakeMatch *self, guint first, guint last)
{
  g_autoptr (SnakeMatch) held = g_object_ref (self);

  for (guint id = first; id <= last; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
set_phase (SnakeMatch *self, SnakePhase phase)
{
  self->phase = phase;
  notify (self, PROP_PLAYING, PROP_PHASE);
}

static gint64
get_step_time (SnakeMatch *self)
{
  return (gint64) (snake_game_get_step_ms (self->playback.game) * G_TIME_SPAN_MILLISECOND /
                   snake_match_get_speed (self));
}

static int
get_steps_a_beat (SnakeMatch *self)
{
  return (int) ((SHORTEST_BEAT - 1) / get_step_time (self)) + 1;
}

static gint64
get_interval (SnakeMatch *self)
{
  return get_steps_a_beat (self) * get_step_time (self);
}

static gboolean
is_over (SnakeMatch *self)
{
  return self->is_replay ? !snake_playback_has_next (&self->playback) : self->playback.game->over;
}

/* There is no beat until the player steers. */
static gboolean
awaits_turn (SnakeMatch *self)
{
  return snake_seats_can_steer (&self->seats, 0) && self->seats.queues[0].length == 0 &&
         self->playback.game->interlude == NULL &&
         ((self->playback.record->info.aids & SNAKE_AID_STEP_BY_STEP) ||
          snake_events_find (&self->playback.game->events, SNAKE_EVENT_WAITED, 0) != NULL);
}

static const SnakeEvents *
take_step (SnakeMatch *self)
{
  SnakeDirection directions[SNAKE_MAX_SEATS];

  if (self->is_replay)
    return snake_playback_next (&self->playback);

  if (self->ghost.record != NULL && snake_playback_has_next (&self->ghost))
    snake_playback_next (&self->ghost);

  snake_seats_collect (&self->seats, directions);
  return snake_record_step (self->playback.record, self->playback.game, directions);
}

static void
schedule_next_beat (SnakeMatch *self)
{
  snake_step_timer_advance (&self->timer, get_interval (self));
  if (awaits_turn (self)) {
    snake_step_timer_arm (&self->timer, SNAKE_NEVER);
    snake_step_timer_glide (&self->timer, 0, MIN (get_interval (self), LONGEST_LONE_GLIDE));
  }
}

static void
step (SnakeMatch *self)
{
  g_autoptr (SnakeMatch) held = g_object_ref (self);
  gint64 stop_at = snake_step_timer_now (&self->timer) + BEAT_BUDGET;
  gboolean was_hurried = snake_match_is_hurried (self);
  int steps_left = is_over (self) ? 0 : get_steps_a_beat (self);

  self->in_grace = FALSE;
  while (steps_left > 0 && self->phase == SNAKE_PHASE_RUNNING) {
    const SnakeEvents *events = take_step (self);

    /* Those turns were meant for the other end. */
    if (snake_events_find (events, SNAKE_EVENT_SWAPPED, 0) != NULL)
      snake_seats_forget_turns (&self->seats);
    if (--steps_left == 0 || is_over (self) || snake_step_timer_now (&self->timer) >= stop_at) {
      steps_left = 0;
      schedule_next_beat (self);
    }
    g_signal_emit (self, signals[STEPPED], 0, events);
  }

  if (is_over (self)) {
    snake_step_timer_hold (&self->timer, 1);
    set_phase (self, SNAKE_PHASE_ENDED);
  } else if (snake_match_is_hurried (self) != was_hurried) {
    set_phase (self, self->phase);
  }
}

/* Steps off the beat, and counts the next one from here. */
static void
step_now (SnakeMatch *self)
{
  snake_step_timer_arm (&self->timer, SNAKE_NEVER);
  step (self);
}

static void
run (SnakeMatch *self)
{
  g_autoptr (SnakeMatch) held = g_object_ref (self);
  SnakeStepTimer *timer = &self->timer;
  gint64 now = snake_step_timer_now (timer);

  /* A whole interval, wherever a pause fell, leaves time for the first turn. */
  snake_step_timer_glide (timer, snake_step_timer_get_progress (timer, now), get_interval (self));
  snake_step_timer_arm (timer, awaits_turn (self) ? SNAKE_NEVER : now + get_interval (self));
  set_phase (self, SNAKE_PHASE_RUNNING);
  if (self->playback.game->steps == 0 && !awaits_turn (self))
    step_now (self);
}

static void
count_down (SnakeMatch *self, int count)
{
  gint64 interval = self->playback.game->rules.seats > 1 ? COUNT_INTERVAL : LONE_COUNT_INTERVAL;

  self->count = count;
  if (count > 0) {
    snake_step_timer_arm (&self->timer, snake_step_timer_now (&self->timer) + interval);
    set_phase (self, SNAKE_PHASE_COUNTDOWN);
  } else {
    run (self);
  }
}

void
snake_match_beat (SnakeMatch *self)
{
  if (self->phase == SNAKE_PHASE_COUNTDOWN) {
    count_down (self, self->count - 1);
  } else if (self->seek_id != 0) {
    snake_step_timer_advance (&self->timer, get_interval (self));
  } else if (!self->in_grace && snake_seats_anyone_in_danger (&self->seats)) {
    self->in_grace = TRUE;
    snake_step_timer_arm (&self->timer, snake_step_timer_now (&self->timer) +
                                            SNAKE_GRACE_MS * G_TIME_SPAN_MILLISECOND);
    g_signal_emit (self, signals[GRACE_BEGAN], 0);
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

/* Hands need time to get to the keys, unless they are on them already or nothing will move. */
static gboolean
can_count_down (SnakeMatch *self)
{
  return !snake_match_is_watched (self) && !snake_match_is_hurried (self) && !awaits_turn (self);
}

void
snake_match_play (SnakeMatch *self)
{
  gboolean needs_count = self->playback.game->rules.seats > 1 || self->phase == SNAKE_PHASE_PAUSED;

  if (self->phase == SNAKE_PHASE_ENDED && self->is_replay)
    snake_match_seek (self, 0);
  if (self->phase == SNAKE_PHASE_READY || self->phase == SNAKE_PHASE_PAUSED)
    count_down (self, needs_count && can_count_down (self) ? COUNT_FROM : 0);
}

void
snake_match_count_in (SnakeMatch *self)
{
  count_down (self, can_count_down (self) ? COUNT_FROM : 0);
}

void
snake_match_pause (SnakeMatch *self)
{
  if (!snake_match_is_playing (self))
    return;

  snake_step_timer_hold (&self->timer,
                         snake_match_get_progress (self, snake_step_timer_now (&self->timer)));
  snake_seats_forget_turns (&self->seats);
  self->in_grace = FALSE;
  set_phase (self, self->playback.game->steps == 0 ? SNAKE_PHASE_READY : SNAKE_PHASE_PAUSED);
}

gboolean
snake_match_can_finish (SnakeMatch *self)
{
  return self->playback.game->twists.avert_crash != NULL && !snake_match_is_watched (self) &&
         self->phase != SNAKE_PHASE_READY && self->phase != SNAKE_PHASE_ENDED;
}

void
snake_match_finish (SnakeMatch *self)
{
  g_return_if_fail (snake_match_can_finish (self));

  snake_step_timer_hold (&self->timer, 1);
  set_phase (self, SNAKE_PHASE_ENDED);
}

gboolean
snake_match_is_hurried (SnakeMatch *self)
{
  return snake_seats_people_are_out (&self->seats);
}

void
snake_match_skip (SnakeMatch *self)
{
  if (snake_match_is_hurried (self))
    snake_match_set_speed (self, SKIPPING_SPEED);
}

static gboolean
continue_seeking (gpointer data)
{
  g_autoptr (SnakeMatch) self = g_object_ref (data);

  if (!snake_playback_seek (&self->playback, self->seek_target, STEPS_A_SEEK))
    return G_SOURCE_CONTINUE;

  self->seek_id = 0;
  if (is_over (self) || self->phase != SNAKE_PHASE_RUNNING)
    snake_step_timer_hold (&self->timer, 1);
  g_signal_emit (self, signals[SEEKED], 0);
  if (is_over (self))
    set_phase (self, SNAKE_PHASE_ENDED);
  return G_SOURCE_REMOVE;
}

void
snake_match_seek (SnakeMatch *self, int step)
{
  g_return_if_fail (self->is_replay);

  g_clear_handle_id (&self->seek_id, g_source_remove);
  self->seek_target = step;
  if (continue_seeking (self) == G_SOURCE_CONTINUE)
    self->seek_id = g_idle_add (continue_seeking, self);
  if (!is_over (self) && (self->phase == SNAKE_PHASE_ENDED || self->phase == SNAKE_PHASE_READY))
    set_phase (self, SNAKE_PHASE_PAUSED);
}

int
snake_match_get_position (SnakeMatch *self)
{
  return self->seek_id != 0 ? self->seek_target : self->playback.game->steps;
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
  notify (self, PROP_SPEED, PROP_SPEED);
}

gboolean
snake_match_can_take_over (SnakeMatch *self)
{
  return self->seats.bots[0] != NULL && self->playback.game->rules.seats == 1 &&
         !self->playback.game->over;
}

void
snake_match_take_over (SnakeMatch *self)
{
  g_return_if_fail (snake_match_can_take_over (self));

  snake_seats_clear (&self->seats);
  self->playback.record->info.drivers[0] = SNAKE_DRIVER_PERSON;
  snake_match_set_speed (self, 1);
  set_phase (self, self->phase);
}

void
snake_match_steer (SnakeMatch *self, int seat, SnakeDirection direction)
{
  g_autoptr (SnakeMatch) held = g_object_ref (self);
  SnakeSeats *seats = &self->seats;

  if (self->phase == SNAKE_PHASE_PAUSED || self->phase == SNAKE_PHASE_ENDED)
    return;
  if (snake_match_can_take_over (self)) {
    snake_match_take_over (self);
    seat = 0;
  }
  if (!snake_seats_can_steer (seats, seat))
    return;

  if (awaits_turn (self)) {
    if (snake_seats_insist (seats, seat, direction) && self->phase == SNAKE_PHASE_RUNNING)
      step_now (self);
  } else if (snake_match_is_in_grace (self, seat)) {
    /* Any safe way now replaces whatever fatal turn was queued. */
    if (!snake_game_is_blocked (self->playback.game, seat, direction) &&
        snake_seats_insist (seats, seat, direction) && !snake_seats_anyone_in_danger (seats))
      step_now (self);
  } else if (snake_turn_queue_push (&seats->queues[seat],
                                    snake_game_get_course (self->playback.game, seat), direction)) {
    g_signal_emit (self, signals[STEERED], 0);
  }

  if (self->phase == SNAKE_PHASE_READY)
    snake_match_play (self);
  else if (self->phase == SNAKE_PHASE_COUNTDOWN && self->playback.game->rules.seats == 1)
    run (self);
}

SnakeDirection
snake_match_get_aim (SnakeMatch *self, int seat)
{
  return self->is_replay ? self->playback.game->players[seat].heading
                         : snake_seats_get_aim (&self->seats, seat);
}

gboolean
snake_match_is_in_grace (SnakeMatch *self, int seat)
{
  return self->in_grace && snake_seats_is_in_danger (&self->seats, seat);
}

int
snake_match_get_count (SnakeMatch *self)
{
  return self->count;
}

int
snake_match_find_person (SnakeMatch *self, int n)
{
  return snake_seats_find_person (&self->seats, n);
}

double
snake_match_get_progress (SnakeMatch *self, gint64 now)
{
  return snake_step_timer_get_progress (&self->timer, now);
}

gboolean
snake_match_is_moving (SnakeMatch *self, gint64 now)
{
  return self->phase == SNAKE_PHASE_RUNNING &&
         (!awaits_turn (self) || snake_match_get_progress (self, now) < 1);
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

  signals[STEPPED] = g_signal_new ("stepped", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[SEEKED] = g_signal_new ("seeked", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[STEERED] = g_signal_new ("steered", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[GRACE_BEGAN] = g_signal_new ("grace-began", SNAKE_TYPE_MATCH, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 0);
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
    self->phase = is_over (self) ? SNAKE_PHASE_ENDED : SNAKE_PHASE_PAUSED;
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
