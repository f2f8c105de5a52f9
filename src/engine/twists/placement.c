#include "engine/twists/placement.h"

#define CLEARANCE 3

gboolean
snake_placement_is_open (const SnakeBoard *board, int cell)
{
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (!snake_board_is_free (board, snake_board_offset (board, cell, dx, dy)))
        return FALSE;
  return TRUE;
}

static gboolean
is_before (const SnakeBoard *board, int head, SnakeDirection heading, int cell)
{
  int ahead = head;

  for (int i = 0; i < 2 * CLEARANCE && ahead != SNAKE_NO_CELL; i++) {
    ahead = board->next[ahead][heading];
    if (ahead == cell)
      return TRUE;
  }
  for (int dy = 1 - CLEARANCE; dy < CLEARANCE; dy++)
    for (int dx = 1 - CLEARANCE; dx < CLEARANCE; dx++)
      if (snake_board_offset (board, head, dx, dy) == cell)
        return TRUE;
  return FALSE;
}

gboolean
snake_placement_is_in_the_way (const SnakeGame *game, int cell)
{
  const SnakeBoard *board = &game->board;

  for (int snake = 0; snake < game->n_snakes; snake++) {
    const SnakeBody *body = &game->players[snake].body;
    int head = snake_body_head (body);
    int tail = snake_body_tail (body);

    if (body->length == 0)
      continue;
    if (is_before (board, head, board->cells[head].entry, cell) ||
        (game->twists.swaps_ends &&
         is_before (board, tail, snake_direction_opposite (board->cells[tail].exit), cell)))
      return TRUE;
  }
  return FALSE;
}

/* What is in the way of a mirror image is in the player's way too, so the two keep apart. */
static gboolean
is_clear_of_image (const SnakeGame *game, int cell)
{
  int image = snake_game_get_image (game, cell);
  int columns = game->board.columns;

  return image == cell ||
         (snake_placement_is_open (&game->board, image) &&
          MAX (ABS (cell % columns - image % columns), ABS (cell / columns - image / columns)) > 1);
}

gboolean
snake_placement_suits_hazard (const SnakeGame *game, int cell)
{
  return snake_placement_is_open (&game->board, cell) && is_clear_of_image (game, cell) &&
         !snake_placement_is_in_the_way (game, cell);
}

int
snake_placement_pick_for_hazard (const SnakeGame *game, SnakeRandom *random)
{
  for (int i = 0; i < SNAKE_PLACEMENT_TRIES && game->board.n_free > 0; i++) {
    int cell = snake_board_pick_free (&game->board, random);

    if (snake_placement_suits_hazard (game, cell))
      return cell;
  }
  return SNAKE_NO_CELL;
}
