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
is_in_the_way (const SnakeBoard *board, int head, int cell)
{
  SnakeDirection heading = board->cells[head].entry;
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
snake_placement_suits_hazard (const SnakeGame *game, int cell)
{
  return snake_placement_is_open (&game->board, cell) &&
         !is_in_the_way (&game->board, snake_body_head (&game->players[0].body), cell);
}
