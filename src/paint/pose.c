#include "paint/pose.h"

/* The part of a turn that the head makes as soon as the turn is asked for. */
#define LEAN 0.2
#define RECOIL 0.16

/* Food this many cells away is not yet worth opening the mouth for. */
#define APPETITE_REACH 3.2

/* With the head this near to food, a face on the tail stirs, and then is wide awake. */
#define STIRRING_REACH 5.5
#define WAKING_REACH 2.5

double
snake_get_turn (SnakeDirection from, SnakeDirection to)
{
  return ((int) (to - from + 5) % SNAKE_N_DIRECTIONS - 1) * G_PI_2;
}

gboolean
snake_board_is_filled (const SnakeGame *game)
{
  return game->winner != SNAKE_NO_SEAT && !snake_items_have_food (&game->items) &&
         !game->rules.closing_walls;
}

/* Looks at the nearest lure, and opens wide for one that lies ahead and can be eaten. Returns how
 * far away the nearest food is. */
static double
watch_food (SnakeFace *face, const SnakeGame *game, int head, SnakeDirection course, double lag)
{
  int columns = game->board.columns;
  int head_row = head / columns;
  SnakePoint ahead = { snake_direction_dx (course), snake_direction_dy (course) };
  double nearest = G_MAXDOUBLE;
  double nearest_food = G_MAXDOUBLE;
  int lures[SNAKE_MAX_LURES];
  int n_lures = snake_items_list_lures (&game->items, lures);

  for (int i = 0; i < n_lures; i++) {
    int row = lures[i] / columns;
    double dx = lures[i] % columns - head % columns + lag * ahead.x;
    double dy = row - head_row + lag * ahead.y;
    double distance = MAX (sqrt (dx * dx + dy * dy), 0.01);
    double directness = snake_ramp ((dx * ahead.x + dy * ahead.y) / distance, -0.5, 0.9);

    if (snake_board_traits (&game->board, lures[i])->is_bite)
      nearest_food = MIN (nearest_food, distance);
    if (snake_board_traits (&game->board, lures[i])->is_edible)
      face->mouth = MAX (face->mouth, directness * snake_ramp (distance, APPETITE_REACH, 1.4));
    if (distance < nearest) {
      nearest = distance;
      face->gaze = (SnakePoint){ dx / distance, dy / distance };
    }
  }
  return nearest_food;
}

static SnakeFace
get_tail_face (const SnakeGame *game, int seat, double progress, double food_distance)
{
  SnakeCell tail = game->board.cells[snake_body_tail (&game->players[seat].body)];
  SnakeFace face = { .angle = snake_direction_opposite (tail.exit) * G_PI_2, .is_on_tail = TRUE };

  if (snake_events_find (&game->events, SNAKE_EVENT_TAIL_MOVED, seat) != NULL)
    face.angle -= snake_get_turn (tail.entry, tail.exit) * snake_ramp (progress, 1, 0.3);
  /* The swap follows the bite in a step of its own. */
  if (game->interlude != NULL && !game->over)
    food_distance = 0;

  if (food_distance > STIRRING_REACH ||
      snake_events_find (&game->events, SNAKE_EVENT_SWAPPED, seat) != NULL)
    face.mood = SNAKE_MOOD_ASLEEP;
  else if (food_distance > WAKING_REACH)
    face.blink = 0.5;
  else
    face.gaze = snake_polar (face.angle, 1);
  return face;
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

  if (game->twists.swaps_ends && player->body.length > 0)
    pose.tail_face = get_tail_face (game, seat, progress, G_MAXDOUBLE);
  if (snake_player_has_crashed (player)) {
    gboolean is_poisoned = player->outcome == SNAKE_OUTCOME_POISON;

    pose.face.mood = is_poisoned ? SNAKE_MOOD_POISONED : SNAKE_MOOD_DAZED;
    pose.lunge = is_poisoned ? 0 : -RECOIL;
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
    double distance = watch_food (&pose.face, game, snake_body_head (&player->body), course, lag);

    if (game->twists.swaps_ends)
      pose.tail_face = get_tail_face (game, seat, progress, distance);
  }

  /* In a turn it looks where it is going. */
  if (aim != course || fabs (swing) > 0.1 || game->over)
    pose.face.gaze = snake_polar (aim * G_PI_2, 1);
  return pose;
}
