#include "engine/start.h"

#include "engine/changes.h"
#include "engine/food.h"
#include "engine/things.h"

#define OPENING_TRIES 200
#define NEAREST_OPENING 3

/* The other seats start at mirror images of the first, so that none has a better place. */
static gboolean
flips_x (int seat)
{
  return seat == 1 || seat == 2;
}

static gboolean
flips_y (int seat)
{
  return seat == 1 || seat == 3;
}

static int
mirror (const SnakeBoard *board, int cell, int seat)
{
  int x = cell % board->columns;
  int y = cell / board->columns;

  return (flips_y (seat) ? board->rows - 1 - y : y) * board->columns +
         (flips_x (seat) ? board->columns - 1 - x : x);
}

static SnakeDirection
mirror_heading (SnakeDirection heading, int seat)
{
  gboolean is_flipped = snake_direction_dx (heading) != 0 ? flips_x (seat) : flips_y (seat);

  return is_flipped ? snake_direction_opposite (heading) : heading;
}

static gboolean
place_snake (SnakeGame *game, int seat, int head, SnakeDirection heading)
{
  SnakeBoard *board = &game->board;
  SnakePlayer *player = &game->players[seat];

  player->heading = heading;
  snake_body_init (&player->body, seat, board->n_cells);
  for (int behind = game->rules.start_length - 1; behind >= 0; behind--) {
    int cell = snake_board_offset (board, head, -behind * snake_direction_dx (heading),
                                   -behind * snake_direction_dy (heading));

    if (snake_board_kind (board, cell) != SNAKE_CELL_EMPTY)
      return FALSE;
    snake_body_push_head (&player->body, board, cell, heading, FALSE);
  }
  return TRUE;
}

static gboolean
place_snakes (SnakeGame *game, const SnakeLevel *level)
{
  const SnakeRules *rules = &game->rules;
  int row = rules->rows / (game->n_snakes == 1 ? 2 : 4);
  int column = MAX (rules->start_length - 1,
                    game->n_snakes == 1 ? rules->columns / 4 + 1 : rules->columns / 6);
  int start = level != NULL ? level->start : row * rules->columns + column;
  SnakeDirection heading = level != NULL ? level->heading : SNAKE_RIGHT;

  /* Whoever has the arrow keys sits on the right. Seat 2's is the image from left to right. */
  if (rules->fair_start && start % rules->columns < rules->columns / 2) {
    start = mirror (&game->board, start, 2);
    heading = mirror_heading (heading, 2);
  }

  for (int seat = 0; seat < game->n_snakes; seat++)
    if (!place_snake (game, seat, mirror (&game->board, start, seat),
                      mirror_heading (heading, seat)))
      return FALSE;
  return TRUE;
}

/* Whether @cell is the first snake's by a clear margin, and its images are free for the others. */
static gboolean
suits_opening (const SnakeGame *game, int cell)
{
  const SnakeBoard *board = &game->board;
  int head = snake_body_head (&game->players[0].body);
  int distance = snake_board_distance (board, head, cell);

  for (int seat = 1; seat < SNAKE_MAX_SEATS; seat++)
    if (!snake_board_is_free (board, mirror (board, cell, seat)) ||
        snake_board_distance (board, mirror (board, head, seat), cell) <= distance)
      return FALSE;
  return distance >= MIN (NEAREST_OPENING, board->rows / 4);
}

/* One food that all were equally far from would only bring their heads together. */
static void
serve_opening (SnakeGame *game)
{
  SnakeItems *items = &game->items;
  /* Three snakes get four, or two of them would be nearer to a spare one. */
  int n_images = game->rules.seats == 2 ? 2 : SNAKE_MAX_SEATS;

  for (int i = 0; i < OPENING_TRIES && items->n_foods == 0 && game->board.n_free > 0; i++) {
    int cell = snake_board_pick_free (&game->board, &items->random);

    if (!suits_opening (game, cell))
      continue;
    for (int seat = 0; seat < n_images; seat++) {
      items->foods[items->n_foods++] = mirror (&game->board, cell, seat);
      snake_game_place (game, items->foods[seat], SNAKE_CELL_FOOD, seat);
    }
  }
}

gboolean
snake_game_populate (SnakeGame *game, const SnakeLevel *level, guint64 seed)
{
  if (!place_snakes (game, level))
    return FALSE;

  game->items =
      (SnakeItems){ .seed = seed, .random = { snake_hash (seed, 0) }, .bonus = SNAKE_NO_CELL };
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++)
    game->items.boxes[serving] = SNAKE_NO_BOX;
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->prepare != NULL && !(*rule)->prepare (game))
      return FALSE;

  if (level != NULL && !snake_things_lay_out (game, level))
    return FALSE;
  if (game->rules.fair_start && !game->items.are_placed)
    serve_opening (game);
  if (game->items.n_foods == 0)
    snake_food_serve (game);
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->start != NULL)
      (*rule)->start (game);

  /* What was there from the start has not happened in any step. */
  game->events.length = 0;
  return snake_items_have_food (&game->items);
}
