#include "ai/sketch.h"

#include "ai/senses.h"

#define NEVER G_MAXINT

void
snake_sketch_init (SnakeSketch *sketch, const SnakeBoard *board)
{
  *sketch = (SnakeSketch){ .free_at = g_new (int, board->n_cells + 1) - SNAKE_NO_CELL };
  sketch->free_at[SNAKE_NO_CELL] = NEVER;
}

void
snake_sketch_clear (SnakeSketch *sketch)
{
  g_free (sketch->free_at + SNAKE_NO_CELL);
}

void
snake_sketch_copy (SnakeSketch *sketch, const SnakeGame *game)
{
  const SnakeCell *cells = game->board.cells;
  int n_cells = game->board.n_cells;

  for (int cell = 0; cell < n_cells; cell++) {
    if (cells[cell].kind == SNAKE_CELL_BODY)
      sketch->free_at[cell] = snake_sense_stay (game, &cells[cell]);
    else
      sketch->free_at[cell] = cells[cell].kind == SNAKE_CELL_WALL ? NEVER : 0;
  }
  sketch->game = game;
  sketch->n_strokes = 0;
  snake_sketch_rewind (sketch);
}

void
snake_sketch_rewind (SnakeSketch *sketch)
{
  while (sketch->n_strokes > 0) {
    SnakeStroke stroke = sketch->undo[--sketch->n_strokes];

    sketch->free_at[stroke.cell] = stroke.free_at;
  }

  sketch->step = 0;
  for (int seat = 0; seat < sketch->game->rules.seats; seat++) {
    const SnakePlayer *player = &sketch->game->players[seat];

    sketch->figures[seat] = (SnakeFigure){
      .head = player->outcome == SNAKE_OUTCOME_UNFINISHED ? snake_body_head (&player->body)
                                                          : SNAKE_NO_CELL,
      .length = player->body.length,
    };
  }
}

void
snake_sketch_step (SnakeSketch *sketch, const int *targets)
{
  g_assert (sketch->step < SNAKE_SKETCH_MAX_STEPS);

  sketch->step++;
  for (int seat = 0; seat < sketch->game->rules.seats; seat++) {
    int cell = targets[seat];

    sketch->figures[seat].head = cell;
    if (cell != SNAKE_NO_CELL) {
      sketch->undo[sketch->n_strokes++] = (SnakeStroke){ cell, sketch->free_at[cell] };
      sketch->free_at[cell] = sketch->step + sketch->figures[seat].length;
    }
  }
}
