#include "paint/pose.h"

/* The part of a turn that the head makes as soon as the turn is asked for. */
#define LEAN 0.2
#define RECOIL 0.16

/* Food this many cells away is not yet worth opening the mouth for. */
#define APPETITE_REACH 3.2

double
snake_get_turn (SnakeDirection from, SnakeDirection to)
{
  return ((int) (to - from + 5) % SNAKE_N_DIRECTIONS - 1) * G_PI_2;
}

gboolean
snake_board_is_filled (const SnakeGame *game)
{
  return game->winner != SNAKE_NO_SEAT && game->items.n_foods == 0;
}

/* Looks at the nearest food, and opens wide for one that lies ahead. */
static void
watch_food (SnakeFace *face, const SnakeGame *game, int head, SnakeDirection course, double lag)
{
  int columns = game->board.columns;
  int head_row = head / columns;
  SnakePoint ahead = { snake_direction_dx (course), snake_direction_dy (course) };
  double nearest = G_MAXDOUBLE;

  for (int i = 0; i < game->items.n_foods; i++) {
    int row = game->items.foods[i] / columns;
    double dx = game->items.foods[i] % columns - head % columns + lag * ahead.x;
    double dy = row - head_row + lag * ahead.y;
    double distance = MAX (sqrt (dx * dx + dy * dy), 0.01);
    double directness = snake_ramp ((dx * ahead.x + dy * ahead.y) / distance, -0.5, 0.9);

    face->mouth = MAX (face->mouth, directness * snake_ramp (distance, APPETITE_REACH, 1.4));
    if (distance < nearest) {
      nearest = distance;
      face->gaze = (SnakePoint){ dx / distance, dy / distance };
    }
  }
}

SnakePose
snake_pose_at_rest (const SnakeGame *game, int seat, double progress, SnakeDirection aim)
{
  const SnakePlayer *player = &game->players[seat];
  SnakePose pose = { .face.angle = player->heading * G_PI_2 };
  SnakeDirection course = SNAKE_NO_DIRECTION;
  double swing = 0;
  double lag =
      snake_events_find (&game->events, SNAKE_EVENT_MOVED, seat) != NULL ? 1 - progress : 0;

  if (snake_player_has_crashed (player)) {
    pose.face.mood = SNAKE_MOOD_DAZED;
    pose.lunge = -RECOIL;
    return pose;
  }

  course = snake_game_get_course (game, seat);
  pose.face.angle = course * G_PI_2 + LEAN * snake_get_turn (course, aim);
  if (lag > 0) {
    SnakeDirection before = game->board.cells[snake_body_at (&player->body, 1)].entry;

    swing = snake_get_turn (before, course) * (1 - LEAN) * (1 - snake_ease_out (1 - lag));
    pose.face.angle -= swing;
  }

  if (player->outcome == SNAKE_OUTCOME_WON) {
    /* A winner turns to face the player. */
    pose.face.angle = G_PI;
    pose.face.mood = SNAKE_MOOD_HAPPY;
    pose.face.mouth = 0.6;
    pose.face.crown = snake_board_is_filled (game);
  } else if (!game->over) {
    watch_food (&pose.face, game, snake_body_head (&player->body), course, lag);
  }

  /* In a turn it looks where it is going. */
  if (aim != course || fabs (swing) > 0.1 || game->over)
    pose.face.gaze = snake_polar (aim * G_PI_2, 1);
  return pose;
}
