#include "ai/search/trial-board.h"

#define NEVER G_MAXINT

void
snake_trial_board_init (SnakeTrialBoard *trial, const SnakeBoard *board)
{
  /* One entry lies before the first cell's, for SNAKE_NO_CELL. */
  *trial = (SnakeTrialBoard){ .free_at = g_new (int, board->n_cells + 1) + 1 };
  trial->free_at[SNAKE_NO_CELL] = NEVER;
}

void
snake_trial_board_clear (SnakeTrialBoard *trial)
{
  g_free (trial->free_at - 1);
}

void
snake_trial_board_copy (SnakeTrialBoard *trial, const SnakeGame *game)
{
  const SnakeCell *cells = game->board.cells;
  int n_cells = game->board.n_cells;

  for (int cell = 0; cell < n_cells; cell++) {
    if (cells[cell].kind == SNAKE_CELL_BODY)
      trial->free_at[cell] = snake_game_steps_occupied (game, &cells[cell]);
    else
      trial->free_at[cell] = snake_cell_traits[cells[cell].kind].is_solid ? NEVER : 0;
  }
  trial->game = game;
  trial->n_changes = 0;
  snake_trial_board_rewind (trial);
}

void
snake_trial_board_rewind (SnakeTrialBoard *trial)
{
  while (trial->n_changes > 0) {
    SnakeTrialChange change = trial->undo[--trial->n_changes];

    trial->free_at[change.cell] = change.free_at;
  }

  trial->step = 0;
  for (int seat = 0; seat < trial->game->rules.seats; seat++) {
    const SnakePlayer *player = &trial->game->players[seat];

    trial->snakes[seat] = (SnakeTrialSnake){
      .head = player->outcome == SNAKE_OUTCOME_UNFINISHED ? snake_body_head (&player->body)
                                                          : SNAKE_NO_CELL,
      .length = player->body.length,
    };
  }
}

void
snake_trial_board_step (SnakeTrialBoard *trial, const int *targets)
{
  g_assert (trial->step < SNAKE_TRIAL_MAX_STEPS);

  trial->step++;
  for (int seat = 0; seat < trial->game->rules.seats; seat++) {
    int cell = targets[seat];

    trial->snakes[seat].head = cell;
    if (cell != SNAKE_NO_CELL) {
      trial->undo[trial->n_changes++] = (SnakeTrialChange){ cell, trial->free_at[cell] };
      trial->free_at[cell] = trial->step + trial->snakes[seat].length;
    }
  }
}
