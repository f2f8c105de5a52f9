#include "ui/effects/effects.h"

#include "paint/figure.h"
#include "ui/effects/expression.h"

#define LAST_GLIDE_SECONDS 0.1
#define JOLT_SECONDS 0.24
#define WINGBEATS_A_SECOND 2.5

/* Any faster, and they would be a blur. */
#define FASTEST_WITH_EFFECTS 2

struct SnakeEffects {
  SnakeSchedule schedule;
  SnakeExpression expressions[SNAKE_MAX_SEATS];
  double ended;
};

SnakeEffects *
snake_effects_new (guint64 seed)
{
  SnakeEffects *effects = g_new (SnakeEffects, 1);

  *effects = (SnakeEffects){ .schedule = { .random = { seed }, .animate = TRUE } };
  return effects;
}

void
snake_effects_free (SnakeEffects *effects)
{
  g_free (effects);
}

void
snake_effects_set_animated (SnakeEffects *effects, gboolean animate)
{
  effects->schedule.animate = animate;
}

void
snake_effects_reset (SnakeEffects *effects, const SnakeGame *game)
{
  *effects = (SnakeEffects){ .schedule = { effects->schedule.random, effects->schedule.animate } };
  for (int seat = 0; seat < game->n_snakes; seat++)
    effects->expressions[seat] = (SnakeExpression){ .length = game->players[seat].body.length,
                                                    .heading = game->players[seat].heading };
}

void
snake_effects_celebrate (SnakeEffects *effects, const SnakeGame *game, int seat, double now)
{
  snake_schedule_celebrate (&effects->schedule, game, seat, now);
}

void
snake_effects_add_step (SnakeEffects *effects, const SnakeGame *game, double now)
{
  for (int i = 0; i < game->events.length; i++) {
    const SnakeEvent *event = &game->events.list[i];

    if (event->seat != SNAKE_NO_SEAT)
      snake_expression_note (&effects->expressions[event->seat], game, event, now);
    snake_schedule_add_event (&effects->schedule, game, event, now);
  }
  if (game->over && effects->schedule.animate) {
    effects->ended = now;
    snake_schedule_extend_finale (&effects->schedule, now + LAST_GLIDE_SECONDS);
  }
  snake_effects_skip_step (effects, game, now);
}

gboolean
snake_step_is_worth_showing (const SnakeGame *game, double speed)
{
  return speed <= FASTEST_WITH_EFFECTS || game->over ||
         snake_events_find (&game->events, SNAKE_EVENT_CRASHED, SNAKE_ANY_SEAT) != NULL;
}

void
snake_effects_skip_step (SnakeEffects *effects, const SnakeGame *game, double now)
{
  for (int seat = 0; seat < game->n_snakes; seat++)
    snake_expression_plan (&effects->expressions[seat], &game->players[seat],
                           &effects->schedule.random, now);
}

static void
apply_burst (const SnakeEffects *effects,
             const SnakeTimedBurst *timed,
             double now,
             SnakeFrame *frame,
             SnakeOverlay *overlay)
{
  SnakeBurst burst = timed->burst;
  const SnakeBurstType *type = &snake_burst_types[burst.kind];

  if (timed->start == 0 || now < timed->start || now >= timed->start + type->seconds)
    return;

  burst.age = effects->schedule.animate ? (now - timed->start) / type->seconds : type->still_age;
  if (type->stands_in) {
    /* It may be gone again already. */
    if (frame->game->board.cells[burst.cell].kind != burst.content.kind ||
        frame->n_hidden == SNAKE_MAX_HIDDEN_CELLS)
      return;
    frame->hidden[frame->n_hidden++] = burst.cell;
  }
  overlay->bursts[overlay->n_bursts++] = burst;
}

static double
get_crash_mark (const SnakeEffects *effects, const SnakeFrame *frame, int seat, double now)
{
  const SnakePlayer *player = &frame->game->players[seat];
  double since = now - effects->expressions[seat].crashed - SNAKE_IMPACT_SECONDS;

  if (!snake_player_has_crashed (player) || player->outcome == SNAKE_OUTCOME_POISON ||
      (player->body.length == 0 && frame->poses[seat].remains == 0))
    return 0;
  if (!effects->schedule.animate)
    return 1;
  return since < 0 ? 0 : 1 + 0.7 * snake_pulse (since, -0.04, 0.2);
}

static void
apply_pose (
    const SnakeEffects *effects, const SnakeCues *cues, double now, SnakeFrame *frame, int seat)
{
  const SnakeSchedule *schedule = &effects->schedule;
  const SnakePlayer *player = &frame->game->players[seat];
  SnakePose *pose = &frame->poses[seat];
  double lag = player->body.head_serial - snake_figure_get (frame, seat).head;

  *pose = snake_pose_at_rest (frame->game, seat, frame->progress, cues->aims[seat]);
  if (cues->alarmed[seat])
    pose->face = (SnakeFace){ .angle = pose->face.angle,
                              .gaze = snake_polar (cues->aims[seat] * G_PI_2, 0.6),
                              .mood = SNAKE_MOOD_ALARMED };
  snake_expression_apply (&effects->expressions[seat], player, lag, now, schedule->animate, pose);
  /* A mirror image has no lumps and only looks ahead: that is cheaper, and draws the eye less. */
  if (snake_frame_is_image (frame, seat)) {
    memset (pose->lumps, 0, sizeof pose->lumps);
    pose->face.gaze = snake_polar (pose->face.angle, 0.6);
  } else if (schedule->animate && cues->is_moving) {
    snake_expression_fidget (&effects->expressions[seat], now, &pose->face);
  }
}

void
snake_effects_apply (const SnakeEffects *effects,
                     const SnakeCues *cues,
                     double now,
                     SnakeFrame *frame,
                     SnakeOverlay *overlay)
{
  const SnakeSchedule *schedule = &effects->schedule;
  double jolt = snake_ramp (now, schedule->jolted, schedule->jolted + JOLT_SECONDS);

  /* A match stops its own clock with the last step, which would make the snakes jump. */
  frame->progress =
      MIN (frame->progress, snake_ramp (now, effects->ended, effects->ended + LAST_GLIDE_SECONDS));
  frame->n_hidden = 0;
  frame->items_snap = !schedule->animate;
  /* In a few poses, each of which is drawn once and kept. */
  frame->wingbeat = schedule->animate && cues->is_moving
                        ? round (1.5 + 1.5 * sin (2 * G_PI * WINGBEATS_A_SECOND * now)) / 3
                        : 0;
  overlay->n_bursts = 0;
  overlay->jolt = snake_polar (schedule->jolt_direction * G_PI_2,
                               schedule->animate ? sin (3 * G_PI * jolt) * (1 - jolt) : 0);
  for (int seat = 0; seat < frame->game->n_snakes; seat++) {
    apply_pose (effects, cues, now, frame, seat);
    overlay->crash_marks[seat] = get_crash_mark (effects, frame, seat, now);
  }
  for (guint i = 0; i < SNAKE_MAX_BURSTS; i++)
    apply_burst (effects, &schedule->bursts[(schedule->n_added + i) % SNAKE_MAX_BURSTS], now, frame,
                 overlay);
}

double
snake_effects_get_next_end (const SnakeEffects *effects, double now)
{
  const SnakeSchedule *schedule = &effects->schedule;
  double next = G_MAXDOUBLE;

  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++) {
    double end = snake_expression_get_end (&effects->expressions[seat], schedule->animate);

    next = end > now ? MIN (next, end) : next;
  }
  for (const SnakeTimedBurst *timed = schedule->bursts; timed < schedule->bursts + SNAKE_MAX_BURSTS;
       timed++) {
    double end = timed->start + snake_burst_types[timed->burst.kind].seconds;

    next = end > now ? MIN (next, end) : next;
  }
  return next;
}

double
snake_effects_get_finale_end (const SnakeEffects *effects)
{
  return effects->schedule.finale_end;
}
