/* How a match goes on in time: the beat, the countdown, pausing and steering. */
#include "session/match-private.h"

#define COUNT_FROM 3
#define COUNT_INTERVAL (600 * G_TIME_SPAN_MILLISECOND)
#define LONE_COUNT_INTERVAL (400 * G_TIME_SPAN_MILLISECOND)

#define SKIPPING_SPEED 1024

/* At high speeds one beat takes several steps, but leaves time to draw them. */
#define SHORTEST_BEAT (16 * G_TIME_SPAN_MILLISECOND)
#define BEAT_BUDGET (6 * G_TIME_SPAN_MILLISECOND)
#define LONGEST_LONE_GLIDE (150 * G_TIME_SPAN_MILLISECOND)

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

/* Pausing, rather than ending, leaves the player to take over or to let it try on. */
static void
pause_if_stalled (SnakeMatch *self)
{
  if (snake_match_can_take_over (self) &&
      snake_progress_has_stalled (&self->progress, self->playback.game)) {
    self->progress = (SnakeProgress){ 0 };
    snake_match_pause (self);
  }
}

static void
step (SnakeMatch *self)
{
  g_autoptr (SnakeMatch) held = g_object_ref (self);
  gint64 stop_at = snake_step_timer_now (&self->timer) + BEAT_BUDGET;
  gboolean was_hurried = snake_match_is_hurried (self);
  int steps_left = snake_match_is_over (self) ? 0 : get_steps_a_beat (self);

  self->in_grace = FALSE;
  while (steps_left > 0 && self->phase == SNAKE_PHASE_RUNNING) {
    const SnakeEvents *events = take_step (self);

    /* Those turns were meant for the other end. */
    if (snake_events_find (events, SNAKE_EVENT_SWAPPED, 0) != NULL)
      snake_seats_forget_turns (&self->seats);
    if (--steps_left == 0 || snake_match_is_over (self) ||
        snake_step_timer_now (&self->timer) >= stop_at) {
      steps_left = 0;
      schedule_next_beat (self);
    }
    g_signal_emit_by_name (self, "stepped", events);
    pause_if_stalled (self);
  }

  if (snake_match_is_over (self)) {
    snake_step_timer_hold (&self->timer, 1);
    snake_match_set_phase (self, SNAKE_PHASE_ENDED);
  } else if (snake_match_is_hurried (self) != was_hurried) {
    snake_match_set_phase (self, self->phase);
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
  snake_match_set_phase (self, SNAKE_PHASE_RUNNING);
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
    snake_match_set_phase (self, SNAKE_PHASE_COUNTDOWN);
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
    g_signal_emit_by_name (self, "grace-began");
  } else {
    step (self);
  }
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
  snake_match_set_phase (self,
                         self->playback.game->steps == 0 ? SNAKE_PHASE_READY : SNAKE_PHASE_PAUSED);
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
  snake_match_set_phase (self, SNAKE_PHASE_ENDED);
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
  snake_match_set_phase (self, self->phase);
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
    g_signal_emit_by_name (self, "steered");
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
