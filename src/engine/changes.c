#include "engine/changes.h"

void
snake_game_place (SnakeGame *game, int cell, SnakeCellKind kind, int tag)
{
  SnakeCell content = { .kind = kind, .tag = tag, .serial = game->steps };

  snake_board_set (&game->board, cell, content);
  snake_events_add (&game->events,
                    (SnakeEvent){ SNAKE_EVENT_APPEARED, SNAKE_NO_SEAT, cell, .content = content });
}

void
snake_game_remove (SnakeGame *game, int cell)
{
  SnakeCell content = game->board.cells[cell];

  snake_board_empty (&game->board, cell);
  snake_events_add (&game->events,
                    (SnakeEvent){ SNAKE_EVENT_VANISHED, SNAKE_NO_SEAT, cell, .content = content });
}

void
snake_game_shed (SnakeGame *game, int seat, int segments)
{
  for (int i = 0; i < segments && game->players[seat].body.length > SNAKE_MIN_LENGTH; i++)
    snake_game_move_tail (game, seat);
}

void
snake_cells_forget (int *cells, int *n_cells, int cell)
{
  int kept = 0;

  for (int i = 0; i < *n_cells; i++)
    if (cells[i] != cell)
      cells[kept++] = cells[i];
  *n_cells = kept;
}
