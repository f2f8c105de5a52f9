/* Nothing about a crate is fatal. One that cannot give way breaks, one that can no longer get to a
 * mark is taken away, and another comes in the place of either. Any mark opens any crate. */
#include "engine/twists/crates.h"

#include "engine/changes.h"
#include "engine/food.h"
#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

#define NEAREST_MARK 2
#define FARTHEST_MARK 4

static gboolean
is_fixed (const SnakeBoard *board, int cell)
{
  return snake_board_kind (board, cell) == SNAKE_CELL_WALL || !board->fertile[cell];
}

/* The serving whose mark is at @cell, even under a snake; or -1. */
static int
find_mark (const SnakeGame *game, int cell)
{
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++)
    if (game->items.boxes[serving].cell != SNAKE_NO_CELL &&
        game->items.boxes[serving].opener == cell)
      return serving;
  return -1;
}

int
snake_crates_count_pushes (const SnakeGame *game, int cell)
{
  const SnakeBoard *board = &game->board;
  g_autofree guint8 *is_seen = g_new0 (guint8, board->n_cells);
  g_autofree int *queue = g_new (int, board->n_cells);
  int n_queued = 1;
  int n_pushes = 0;
  int first_further = 1;

  queue[0] = cell;
  is_seen[cell] = TRUE;
  for (int i = 0; i < n_queued; i++) {
    if (i == first_further) {
      n_pushes++;
      first_further = n_queued;
    }
    if (find_mark (game, queue[i]) >= 0)
      return n_pushes;

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int beyond = board->next[queue[i]][direction];
      int behind = board->next[queue[i]][snake_direction_opposite (direction)];

      if (!is_fixed (board, beyond) && !is_fixed (board, behind) && !is_seen[beyond]) {
        is_seen[beyond] = TRUE;
        queue[n_queued++] = beyond;
      }
    }
  }
  return SNAKE_CRATE_STUCK;
}

/* A crate that goes takes its mark along, which may be the one that another was bound for. */
static void
withdraw_stuck (SnakeGame *game)
{
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++) {
    int crate = game->items.boxes[serving].cell;

    if (crate != SNAKE_NO_CELL && snake_crates_count_pushes (game, crate) == SNAKE_CRATE_STUCK) {
      snake_food_withdraw (game, crate);
      serving = -1;
    }
  }
}

static int
pick_mark (const SnakeGame *game, int crate, SnakeRandom *random)
{
  int dx = snake_random_below (random, 2 * FARTHEST_MARK + 1) - FARTHEST_MARK;
  int dy = snake_random_below (random, 2 * FARTHEST_MARK + 1) - FARTHEST_MARK;
  int mark = snake_board_offset (&game->board, crate, dx, dy);

  if (mark == SNAKE_NO_CELL || MAX (ABS (dx), ABS (dy)) < NEAREST_MARK ||
      !snake_placement_is_open (&game->board, mark) || find_mark (game, mark) >= 0)
    return SNAKE_NO_CELL;
  return mark;
}

/* With no room to push a crate in, the food lies in the open. */
static gboolean
pack (SnakeGame *game, int serving, SnakeRandom *random)
{
  SnakeBox *box = &game->items.boxes[serving];

  for (int i = 0; i < SNAKE_PLACEMENT_TRIES; i++) {
    int crate = snake_placement_pick_for_hazard (game, random);
    int mark = crate != SNAKE_NO_CELL ? pick_mark (game, crate, random) : SNAKE_NO_CELL;

    if (crate == SNAKE_NO_CELL)
      break;
    if (mark == SNAKE_NO_CELL)
      continue;

    *box = (SnakeBox){ crate, mark };
    if (snake_crates_count_pushes (game, crate) != SNAKE_CRATE_STUCK) {
      snake_game_place (game, crate, SNAKE_CELL_CRATE, serving);
      snake_game_place (game, mark, SNAKE_CELL_MARK, serving);
      return TRUE;
    }
    *box = SNAKE_NO_BOX;
  }
  return FALSE;
}

static void
deliver (SnakeGame *game, int seat, int serving, int mark)
{
  SnakeBox *boxes = game->items.boxes;

  /* The crate whose mark this was gets the one that is left over. */
  boxes[find_mark (game, mark)].opener = boxes[serving].opener;
  snake_food_unbox (game, serving, mark, seat);
}

static void
push (SnakeGame *game, int seat, int cell)
{
  SnakeCell crate = game->board.cells[cell];
  int beyond = game->board.next[cell][game->players[seat].heading];

  if (crate.kind != SNAKE_CELL_CRATE)
    return;

  if (snake_crates_fit (&game->board, beyond)) {
    snake_game_shift (game, cell, beyond, crate);
    game->items.boxes[crate.tag].cell = beyond;
    if (find_mark (game, beyond) >= 0)
      deliver (game, seat, crate.tag, beyond);
  } else {
    snake_food_withdraw (game, cell);
  }
  withdraw_stuck (game);
}

/* A mark is painted on the ground, and outlasts whatever passes over it. */
static void
uncover_marks (SnakeGame *game)
{
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++) {
    SnakeBox box = game->items.boxes[serving];

    if (box.cell != SNAKE_NO_CELL && game->board.cells[box.opener].kind == SNAKE_CELL_EMPTY)
      snake_board_set (&game->board, box.opener, (SnakeCell){ .kind = SNAKE_CELL_MARK });
  }
}

const SnakeTwistRule snake_crates_rule = {
  .box_food = pack,
  .before_entering = push,
  .after_move = uncover_marks,
  .before_serving = uncover_marks,
  .after_serving = withdraw_stuck,
};
