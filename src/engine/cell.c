#include "engine/cell.h"

const SnakeCellTraits snake_cell_traits[] = {
  [SNAKE_CELL_EMPTY] = { 0 },
  [SNAKE_CELL_FOOD] = { .is_edible = TRUE, .is_bite = TRUE },
  [SNAKE_CELL_POISON] = { .is_edible = TRUE, .is_harmful = TRUE },
  [SNAKE_CELL_BONUS] = { .is_edible = TRUE },
  [SNAKE_CELL_BODY] = { .is_solid = TRUE },
  [SNAKE_CELL_WALL] = { .is_solid = TRUE },
  /* No head ever lands here: the board's links lead through it. */
  [SNAKE_CELL_PORTAL] = { 0 },
  [SNAKE_CELL_STONE] = { .is_solid = TRUE },
  [SNAKE_CELL_LOCK] = { .is_solid = TRUE },
  [SNAKE_CELL_KEY] = { .is_edible = TRUE },
  /* It gives way or breaks before a head gets there. */
  [SNAKE_CELL_CRATE] = { 0 },
  [SNAKE_CELL_MARK] = { 0 },
  [SNAKE_CELL_CRACK] = { 0 },
};

G_STATIC_ASSERT (G_N_ELEMENTS (snake_cell_traits) == SNAKE_N_CELL_KINDS);
