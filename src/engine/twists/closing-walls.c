/* A choice of Versus: in a long round the outer ring of cells cracks, and some steps later is wall.
 * Then the next ring does. No food lies on cracks, so the round ends once the middle cracks. */
#include "engine/changes.h"
#include "engine/food.h"
#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

#define CALM_IN_CROSSINGS 5
#define STEPS_A_RING 40
#define STEPS_OF_WARNING 20

static void
wear (SnakeGame *game, int cell, gboolean is_due)
{
  SnakeCellKind kind = game->board.cells[cell].kind;

  if (kind == SNAKE_CELL_BODY || snake_board_is_built_on (&game->board, cell))
    return;

  if (kind != SNAKE_CELL_EMPTY && kind != SNAKE_CELL_CRACK)
    snake_food_withdraw (game, cell);
  /* A whole ring would be too many events. The board's own log of changes has them. */
  if (is_due && !snake_placement_is_in_the_way (game, cell))
    snake_board_set (&game->board, cell, (SnakeCell){ .kind = SNAKE_CELL_WALL });
  else if (kind != SNAKE_CELL_CRACK)
    snake_board_set (&game->board, cell, (SnakeCell){ .kind = SNAKE_CELL_CRACK });
}

/* Returns whether the ring has no gap left. */
static gboolean
wear_ring (SnakeGame *game, int ring, gboolean is_due)
{
  int columns = game->board.columns;
  int last_x = columns - 1 - ring;
  int last_y = game->board.rows - 1 - ring;
  gboolean is_closed = TRUE;

  for (int y = ring; y <= last_y; y++) {
    int stride = y == ring || y == last_y ? 1 : MAX (1, last_x - ring);

    for (int x = ring; x <= last_x; x += stride) {
      wear (game, y * columns + x, is_due);
      is_closed &= snake_board_is_built_on (&game->board, y * columns + x);
    }
  }
  return is_closed;
}

static void
close_in (SnakeGame *game)
{
  const SnakeBoard *board = &game->board;
  int steps = game->steps - CALM_IN_CROSSINGS * (board->columns + board->rows);
  int last_ring = (MIN (board->columns, board->rows) - 1) / 2;
  int ring = MIN (steps / STEPS_A_RING, last_ring);
  int age = steps - ring * STEPS_A_RING;

  if (steps < 0)
    return;

  /* A snake may have kept parts of earlier rings open. */
  for (int worn = game->rings_closed; worn <= ring; worn++)
    if (wear_ring (game, worn, worn < ring || age >= STEPS_OF_WARNING) &&
        worn == game->rings_closed)
      game->rings_closed++;
  if (age == 0 || age == STEPS_OF_WARNING)
    snake_events_add (&game->events, age == 0 ? SNAKE_EVENT_RING_CRACKED : SNAKE_EVENT_RING_CLOSED,
                      SNAKE_NO_SEAT, ring * board->columns + ring, SNAKE_NO_CELL);
}

const SnakeTwistRule snake_closing_walls_rule = { .after_move = close_in };
