#pragma once

#include "engine/game.h"

/* The ways in which the step and the twists change a game. Each adds its event. */

void snake_game_place (SnakeGame *game, int cell, SnakeCellKind kind, int tag);
void snake_game_remove (SnakeGame *game, int cell);

/* Moves an item, which is @content when it gets there. */
void snake_game_shift (SnakeGame *game, int from, int to, SnakeCell content);

/* Moves a head into @target, which it can enter, and eats what is there. */
void snake_game_advance (SnakeGame *game, int seat, int target);

static inline void
snake_game_move_tail (SnakeGame *game, int seat)
{
  SnakeBody *body = &game->players[seat].body;
  int cell = snake_body_tail (body);

  snake_events_add (&game->events, SNAKE_EVENT_TAIL_MOVED, seat, cell, SNAKE_NO_CELL)->content =
      game->board.cells[cell];
  snake_body_drop_tail (body, &game->board);
}

/* Stops at the least length. */
void snake_game_shed (SnakeGame *game, int seat, int segments);

/* Takes @cell out of a list, and keeps the order of the rest. */
void snake_cells_forget (int *cells, int *n_cells, int cell);
