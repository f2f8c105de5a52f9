#include "engine/changes.h"

static void
tell (SnakeGame *game, SnakeEventKind kind, int cell)
{
  SnakeEvent *event = snake_events_add (&game->events, kind, SNAKE_NO_SEAT, cell, SNAKE_NO_CELL);

  event->content = game->board.cells[cell];
}

void
snake_game_place (SnakeGame *game, int cell, SnakeCellKind kind, int tag)
{
  snake_board_set (&game->board, cell,
                   (SnakeCell){ .kind = kind, .tag = tag, .serial = game->steps });
  tell (game, SNAKE_EVENT_APPEARED, cell);
}

void
snake_game_remove (SnakeGame *game, int cell)
{
  tell (game, SNAKE_EVENT_VANISHED, cell);
  snake_board_empty (&game->board, cell);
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
