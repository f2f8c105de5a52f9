/* Tries every way from the start. A snake that comes back to a cell can go round for ever, so only
 * ways that never cross themselves are followed. Food that is served at random is taken at its
 * kindest: it counts toward a win wherever it could lie, and never makes the snake grow. */
#include "engine/doom.h"

#include "engine/things.h"

/* Beyond one move for each cell. A search that runs out has proved nothing. */
#define SPARE_MOVES 4096

/* With any other twist, a bite or an item may change the snake or the board in its favor. */
static const char *const plain_twists[] = { "borderless", "feast", "rush", "keys", NULL };

typedef struct {
  int cell;
  int bites;       /* of what the level placed */
  int lucky_bites; /* of what may have been served since */
  SnakeDirection untried;
} Step;

typedef struct {
  const SnakeLevel *level;
  const SnakeBoard *board;
  gboolean is_plain;
  gboolean has_image;
  int n_placed; /* bites */
  Step *way;    /* from the first tail on */
  int length;
  /* Of each cell, from 1; 0 if it was never entered, and -1 if it is not on this way. */
  int *place_in_way;
  SnakeDoom doom;
} Search;

static gboolean
is_placed_bite (const SnakeLevel *level, int cell)
{
  SnakeCellKind kind = snake_cell_of_tile (level->tiles[cell]).kind;

  return kind == SNAKE_CELL_FOOD || kind == SNAKE_CELL_LOCK;
}

static void
push (Search *search, Step step)
{
  search->way[search->length++] = step;
  search->place_in_way[step.cell] = search->length;
}

static gboolean
is_fatal (Search *search, const Step *head, int cell)
{
  int place = 0;

  if (snake_board_is_built_on (search->board, cell))
    return TRUE;
  if (snake_cell_of_tile (search->level->tiles[cell]).kind == SNAKE_CELL_LOCK &&
      search->place_in_way[snake_things_find_match (search->level, cell)] <= 0) {
    search->doom = SNAKE_DOOM_LOCK;
    return TRUE;
  }

  /* The tail moves on in time. */
  place = search->place_in_way[cell];
  if (place <= 0 || search->length - place >= SNAKE_LEVEL_START_LENGTH + head->bites - 1)
    return FALSE;
  if (search->length - place >= SNAKE_LEVEL_START_LENGTH - 1)
    search->doom = MAX (search->doom, SNAKE_DOOM_GROWTH);
  return TRUE;
}

/* Returns whether the snake may be safe there, or have won. */
static gboolean
enter (Search *search, const Step *head, int cell)
{
  const SnakeBoard *board = search->board;
  Step step = { cell, head->bites + is_placed_bite (search->level, cell), head->lucky_bites };
  int bites = 0;

  if (search->place_in_way[cell] > 0)
    return TRUE;
  if (!search->is_plain &&
      (board->fertile[cell] || (search->has_image && board->fertile[board->n_cells - 1 - cell])))
    return TRUE;

  step.lucky_bites += head->bites == search->n_placed && board->fertile[cell];
  bites = step.bites + step.lucky_bites;
  push (search, step);
  return bites > 0 && ((search->level->quota > 0 && bites >= search->level->quota) ||
                       SNAKE_LEVEL_START_LENGTH + bites >= board->n_free);
}

static gboolean
may_escape (Search *search)
{
  for (int moves = search->board->n_cells + SPARE_MOVES; moves > 0;) {
    Step *head = &search->way[search->length - 1];
    int cell = SNAKE_NO_CELL;

    if (head->untried == SNAKE_N_DIRECTIONS) {
      search->place_in_way[head->cell] = -1;
      if (--search->length < SNAKE_LEVEL_START_LENGTH)
        return FALSE;
      continue;
    }

    cell = search->board->next[head->cell][head->untried++];
    if (is_fatal (search, head, cell))
      continue;
    if (enter (search, head, cell))
      return TRUE;
    moves--;
  }
  return TRUE;
}

SnakeDoom
snake_level_find_doom (const SnakeLevel *level, const SnakeBoard *board, GArray *cells)
{
  g_autofree Step *way = g_new (Step, board->n_cells);
  g_autofree int *place_in_way = g_new0 (int, board->n_cells);
  Search search = {
    .level = level,
    .board = board,
    .is_plain = (level->twists & ~snake_twists_find_bits (plain_twists)) == 0,
    .has_image = (level->twists & snake_twists_find_bit ("mirror")) != 0,
    .way = way,
    .place_in_way = place_in_way,
    .doom = SNAKE_DOOM_DEAD_END,
  };

  if (level->twists & snake_twists_find_bit ("peaceful"))
    return SNAKE_DOOM_NONE;

  for (int cell = 0; cell < board->n_cells; cell++)
    search.n_placed += is_placed_bite (level, cell);
  for (int ahead = 1 - SNAKE_LEVEL_START_LENGTH; ahead <= 0; ahead++)
    push (&search, (Step){ snake_level_get_cell_ahead (level, ahead) });
  if (may_escape (&search))
    return SNAKE_DOOM_NONE;

  g_array_append_val (cells, level->start);
  for (int cell = 0; cell < board->n_cells; cell++)
    if (place_in_way[cell] < 0 && cell != level->start)
      g_array_append_val (cells, cell);
  return search.doom;
}
