#include "ui/effects/expression.h"

#define GULP_SECONDS 0.3
#define LUMP_SECONDS 1.0
#define SICK_SECONDS 0.9
#define CHEER_SECONDS 1.1
#define BLINK_SECONDS 0.18
#define FLICK_SECONDS 0.42

/* Limits that keep the cost of a frame the same at any length. */
#define LUMP_SEGMENTS 14
#define MAX_REMAINS 40

void
snake_expression_note (SnakeExpression *expression,
                       const SnakeGame *game,
                       const SnakeEvent *event,
                       double now)
{
  const SnakePlayer *player = &game->players[event->seat];
  const SnakeCellTraits *traits = &snake_cell_traits[event->content.kind];

  if (event->kind == SNAKE_EVENT_ATE) {
    expression->ate = now;
    expression->meal = event->content;
    expression->sickened = traits->is_harmful ? now : 0;
    if (traits->is_bite) {
      memmove (expression->swallowed + 1, expression->swallowed,
               (SNAKE_MAX_LUMPS - 1) * sizeof (double));
      expression->swallowed[0] = now;
    }
  } else if (event->kind == SNAKE_EVENT_CRASHED) {
    expression->crashed = now;
    expression->crash_turn = snake_get_turn (expression->heading, player->heading);
  } else if (event->kind == SNAKE_EVENT_SWAPPED) {
    /* It was the other end that ate. */
    expression->ate = expression->sickened = 0;
    memset (expression->swallowed, 0, sizeof expression->swallowed);
  } else if (event->kind == SNAKE_EVENT_WON) {
    expression->won = now;
  }
}

static double
pick_time (SnakeRandom *random, double now, int least_ms, int most_ms)
{
  return now + (least_ms + snake_random_below (random, most_ms - least_ms)) / 1000.0;
}

void
snake_expression_plan (SnakeExpression *expression,
                       const SnakePlayer *player,
                       SnakeRandom *random,
                       double now)
{
  if (player->body.length > 0)
    expression->length = player->body.length;
  expression->heading = player->heading;
  if (now > expression->next_blink + BLINK_SECONDS)
    expression->next_blink = pick_time (random, now, 1500, 4500);
  if (now > expression->next_flick + FLICK_SECONDS)
    expression->next_flick = pick_time (random, now, 1200, 4000);
}

/* How much of something that began at @start and takes @seconds is over, from 0 to 1. */
static double
get_age (double start, double seconds, double now)
{
  return start > 0 ? snake_ramp (now, start, start + seconds) : 1;
}

/* The mouth is wide until the meal is in, then snaps shut, and the cheeks bulge. */
static void
bite (const SnakeExpression *expression,
      SnakeDirection course,
      double lag,
      double now,
      SnakeFace *face)
{
  double bitten = get_age (expression->ate, SNAKE_BITE_SECONDS, now);
  double gulped = get_age (expression->ate, GULP_SECONDS, now);

  if (gulped >= 1)
    return;

  face->mouth = MAX (snake_ramp (bitten, 1, 0.6), face->mouth * snake_ramp (gulped, 0.7, 1));
  face->squash = 0.4 * snake_pulse (gulped, 0.25, 0.85);
  if (face->mood == SNAKE_MOOD_CALM && gulped > 0.3 && gulped < 0.7)
    face->mood = SNAKE_MOOD_HAPPY;
  if (bitten < 1) {
    /* Even a winner finishes its meal first. */
    if (face->mood == SNAKE_MOOD_HAPPY)
      face->mood = SNAKE_MOOD_CALM;
    face->meal = expression->meal;
    face->meal_size = 1 - 0.85 * bitten;
    face->meal_at = snake_polar (course * G_PI_2, lag + (0.42 - lag) * snake_ease_out (bitten));
  }
}

static void
swallow (const SnakeExpression *expression,
         const SnakeBody *body,
         double lag,
         double now,
         SnakePose *pose)
{
  for (int i = 0; i < SNAKE_MAX_LUMPS; i++) {
    double age = get_age (expression->swallowed[i], LUMP_SECONDS, now);

    if (age < 1)
      pose->lumps[i] =
          (SnakeLump){ body->head_serial - lag - age * MIN (body->length - 1, LUMP_SEGMENTS),
                       snake_ramp (age, 1, 0.7) };
  }
}

/* The head turns into the obstacle, flattens against it, springs back and wobbles to rest. */
static void
crash (const SnakeExpression *expression, double now, SnakePose *pose)
{
  double approach = get_age (expression->crashed, SNAKE_IMPACT_SECONDS, now);
  double after = get_age (expression->crashed + SNAKE_IMPACT_SECONDS,
                          SNAKE_CRASH_SECONDS - SNAKE_IMPACT_SECONDS, now);
  double recoil = snake_ease_out (snake_ramp (after, 0.08, 0.35));

  pose->face.angle -= expression->crash_turn * (1 - snake_ease_out (approach));
  pose->face.angle += 0.4 * sin (4 * G_PI * after) * recoil * (1 - after);
  pose->face.squash = approach * approach * (1 - recoil) - 0.25 * snake_pulse (after, 0.15, 0.45);
  pose->face.spin = -G_PI * 4 / 3 * (1 - after) * (1 - after);
  pose->lunge =
      0.14 * approach * (1 - recoil) + pose->lunge * recoil - 0.18 * snake_pulse (after, 0.1, 0.6);
  if (after < 0.1) {
    pose->face.mood = approach < 1 ? SNAKE_MOOD_ALARMED : SNAKE_MOOD_CALM;
    pose->face.gaze = snake_polar (pose->face.angle, 1);
    pose->face.blink = 1;
  }
}

/* The head takes a nibble, draws back and sways to rest. */
static void
succumb (const SnakeExpression *expression, double age, SnakePose *pose)
{
  pose->face.angle -= expression->crash_turn * (1 - snake_ease_out (snake_ramp (age, 0, 0.1)));
  pose->face.angle += 0.35 * sin (3 * G_PI * age) * snake_pulse (age, 0.2, 1);
  pose->lunge = 0.4 * snake_pulse (age, 0, 0.35);
  if (age < 0.6)
    pose->face.mood = age < 0.15 ? SNAKE_MOOD_CALM : SNAKE_MOOD_SICK;
  pose->face.mouth = snake_pulse (age, -0.1, 0.15);
}

static void
cheer (const SnakeExpression *expression, SnakeDirection heading, double now, SnakeFace *face)
{
  double age = get_age (expression->won, CHEER_SECONDS, now);

  if (age >= 1)
    return;
  face->angle -=
      snake_get_turn (heading, SNAKE_DOWN) * (1 - snake_ease_out (snake_ramp (age, 0.1, 0.35)));
  face->angle += 0.4 * sin (6 * G_PI * age) * snake_pulse (age, 0.2, 1);
  face->crown *= snake_ease_out (snake_ramp (age, 0.15, 0.4)) + 0.3 * snake_pulse (age, 0.25, 0.6);
}

void
snake_expression_apply (const SnakeExpression *expression,
                        const SnakePlayer *player,
                        double lag,
                        double now,
                        gboolean animate,
                        SnakePose *pose)
{
  double crashed = get_age (expression->crashed, SNAKE_CRASH_SECONDS, now);
  double sick = get_age (expression->sickened, SICK_SECONDS, now);

  if (pose->face.mood == SNAKE_MOOD_CALM && sick < 1 && (sick > 0.1 || !animate)) {
    pose->face.mood = SNAKE_MOOD_SICK;
    pose->face.mouth = 0;
  }
  /* It is pale from the start, because it is no longer in anybody's way. */
  if (player->body.length == 0 && crashed < 1) {
    pose->remains = MIN (expression->length, MAX_REMAINS);
    pose->fade = animate ? 0.25 + 0.75 * crashed * crashed : 0.5;
  }
  if (!animate)
    return;

  if (crashed < 1) {
    if (player->outcome == SNAKE_OUTCOME_POISON)
      succumb (expression, crashed, pose);
    else
      crash (expression, now, pose);
    return;
  }
  if (player->body.length == 0)
    return;
  bite (expression, player->heading, lag, now, &pose->face);
  swallow (expression, &player->body, lag, now, pose);
  cheer (expression, player->heading, now, &pose->face);
}

void
snake_expression_fidget (const SnakeExpression *expression, double now, SnakeFace *face)
{
  double flick = get_age (expression->next_flick, FLICK_SECONDS, now);

  face->blink =
      MAX (face->blink, snake_pulse (get_age (expression->next_blink, BLINK_SECONDS, now), 0, 1));
  /* Out, halfway back, and out again. */
  face->tongue = MAX (snake_pulse (flick, 0, 0.6), snake_pulse (flick, 0.4, 1));
}

double
snake_expression_get_end (const SnakeExpression *expression, gboolean animate)
{
  double end = MAX (expression->sickened + SICK_SECONDS, expression->crashed + SNAKE_CRASH_SECONDS);

  if (animate)
    end = MAX (MAX (end, expression->won + CHEER_SECONDS),
               MAX (expression->ate + GULP_SECONDS, expression->swallowed[0] + LUMP_SECONDS));
  return end;
}
