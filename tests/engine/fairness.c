/* What makes a twist fair, checked after every step without the code that places things. */
#include "engine/food.h"
#include "modes/levels.h"
#include "support.h"

#define HORIZON 6

typedef struct {
  SnakeCell *before;
  int n_hazards;
} Watch;

static gboolean
is_hazard (SnakeCellKind kind)
{
  return kind == SNAKE_CELL_WALL || kind == SNAKE_CELL_STONE || kind == SNAKE_CELL_LOCK ||
         kind == SNAKE_CELL_POISON;
}

static gboolean
is_wall (const SnakeGame *game, int cell)
{
  return snake_board_kind (&game->board, cell) == SNAKE_CELL_WALL;
}

static int
get_gap (int a, int b, int side, gboolean wraps)
{
  return wraps ? MIN (ABS (a - b), side - ABS (a - b)) : ABS (a - b);
}

static int
get_distance (const SnakeBoard *board, int a, int b)
{
  return get_gap (a % board->columns, b % board->columns, board->columns, board->wraps) +
         get_gap (a / board->columns, b / board->columns, board->rows, board->wraps);
}

/* A hazard appears at least three moves from every head, and not in the six cells ahead of one.
 * A stone appears only where a marked body lay, and not beside a head. */
static void
assert_foreseeable (const SnakeGame *game, const Watch *watch, int cell)
{
  gboolean is_stone = game->board.cells[cell].kind == SNAKE_CELL_STONE;

  if (is_stone)
    g_assert_true (watch->before[cell].turns_to_stone);
  for (int snake = 0; snake < game->n_snakes; snake++) {
    int ahead = head_of (game, snake);

    if (game->players[snake].outcome != SNAKE_OUTCOME_UNFINISHED)
      continue;
    g_assert_cmpint (get_distance (&game->board, ahead, cell), >=, is_stone ? 2 : 3);
    for (int i = 0; i < HORIZON && !is_stone && ahead != SNAKE_NO_CELL; i++) {
      ahead = game->board.next[ahead][snake_game_get_course (game, snake)];
      g_assert_cmpint (ahead, !=, cell);
    }
  }
}

/* Whether @path, of @n cells, goes on to the horizon with no hazard in @cells and no body that
 * is still there. */
static gboolean
/* NOLINTNEXTLINE(misc-no-recursion): as deep as the horizon */
has_way (const SnakeGame *game, const SnakeCell *cells, int *path, int n)
{
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS && n <= HORIZON; direction++) {
    int next = game->board.next[path[n - 1]][direction];
    gboolean is_open = next != SNAKE_NO_CELL && !is_hazard (cells[next].kind);

    for (int i = 0; i < n; i++)
      is_open &= path[i] != next;
    if (is_open && game->board.cells[next].kind == SNAKE_CELL_BODY) {
      SnakeCell segment = game->board.cells[next];
      const SnakeBody *body = &game->players[segment.tag].body;

      is_open = !segment.turns_to_stone && body->length - (body->head_serial - segment.serial) <= n;
    }
    path[n] = next;
    if (is_open && has_way (game, cells, path, n + 1))
      return TRUE;
  }
  return n > HORIZON;
}

/* A snake that had six safe moves without the new hazards has six with them. So has one that has
 * just changed ends or cast a statue. */
static void
assert_escape (const SnakeGame *game, const Watch *watch, gboolean has_new_hazard)
{
  /* Cracks and marked bodies gave warning, so a way over them was not a safe one. */
  for (int cell = 0; cell < game->board.n_cells && has_new_hazard; cell++)
    if (watch->before[cell].kind == SNAKE_CELL_CRACK || watch->before[cell].turns_to_stone)
      watch->before[cell].kind = SNAKE_CELL_WALL;

  for (int seat = 0; seat < game->rules.seats; seat++) {
    int path[HORIZON + 1] = { head_of (game, seat) };

    if (game->players[seat].outcome != SNAKE_OUTCOME_UNFINISHED)
      continue;
    if (find_event (game, SNAKE_EVENT_SWAPPED) != NULL)
      g_assert_false (snake_game_is_blocked (game, seat, game->players[seat].heading));
    if (find_event (game, SNAKE_EVENT_SWAPPED) != NULL ||
        find_event (game, SNAKE_EVENT_PETRIFIED) != NULL ||
        (has_new_hazard && has_way (game, watch->before, path, 1)))
      g_assert_true (has_way (game, game->board.cells, path, 1));
  }
}

/* The cells that can be got to from @start, past all but walls and locks. A crate also needs a
 * place to be pushed from. */
static guint8 *
find_reach (const SnakeGame *game, int start, gboolean is_pushed)
{
  guint8 *reach = g_new0 (guint8, game->board.n_cells);
  g_autofree int *stack = g_new (int, game->board.n_cells + 1);
  int n = 0;

  stack[n++] = start;
  while (n > 0) {
    const int *next = game->board.next[stack[--n]];

    for (SnakeDirection way = 0; way < SNAKE_N_DIRECTIONS; way++) {
      if (is_wall (game, next[way]) || reach[next[way]] ||
          game->board.cells[next[way]].kind == SNAKE_CELL_LOCK ||
          (is_pushed && is_wall (game, next[snake_direction_opposite (way)])))
        continue;
      reach[next[way]] = TRUE;
      stack[n++] = next[way];
    }
  }
  return reach;
}

/* Nothing lasting shuts off a food, a key or a mark, and every crate can get to some mark. */
static void
assert_way_to_score (const SnakeGame *game)
{
  g_autofree guint8 *reach = NULL;
  int lures[SNAKE_MAX_LURES];
  int n_lures = snake_items_list_lures (&game->items, lures);
  int seat = 0;

  while (game->players[seat].outcome != SNAKE_OUTCOME_UNFINISHED)
    seat++;
  reach = find_reach (game, head_of (game, seat), FALSE);
  for (int i = 0; i < n_lures; i++)
    g_assert_true (reach[lures[i]]);

  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++) {
    int crate = game->items.boxes[serving].cell;
    g_autofree guint8 *pushes = NULL;
    gboolean gets_there = FALSE;

    if (snake_board_kind (&game->board, crate) != SNAKE_CELL_CRATE)
      continue;
    pushes = find_reach (game, crate, TRUE);
    for (int i = game->items.n_foods; i < n_lures; i++)
      gets_there |= pushes[lures[i]];
    g_assert_true (gets_there);
  }
}

static gboolean
has_changed_items (const SnakeGame *game)
{
  return game->steps == 0 ||
         snake_events_find (&game->events, SNAKE_EVENT_APPEARED, SNAKE_ANY_SEAT) != NULL ||
         snake_events_find (&game->events, SNAKE_EVENT_SHIFTED, SNAKE_ANY_SEAT) != NULL;
}

static gboolean
check_step (const SnakeGame *game, gpointer data)
{
  Watch *watch = data;
  const SnakeBoard *board = &game->board;
  int n_before = watch->n_hazards;

  assert_sound (game);
  if (game->over) {
    /* A lone snake's game ends only in a crash, at the quota or on a full board. */
    g_assert_true (game->rules.seats > 1 || snake_player_has_crashed (&game->players[0]) ||
                   game->rules.quota > 0 || board->n_free == 0);
    return FALSE;
  }

  for (int cell = 0; cell < board->n_cells && game->steps > 0; cell++) {
    SnakeCell now = board->cells[cell];

    if (now.kind == SNAKE_CELL_STONE)
      g_assert_cmpint (game->steps - now.serial, <=, 6 * (board->columns + board->rows));
    if (is_hazard (now.kind) && !is_hazard (watch->before[cell].kind)) {
      assert_foreseeable (game, watch, cell);
      watch->n_hazards++;
    }
  }
  if (game->steps > 0)
    assert_escape (game, watch, watch->n_hazards > n_before);
  /* A level may put things behind a lock on purpose. */
  if (has_changed_items (game) && !game->rules.closing_walls && !game->items.are_placed)
    assert_way_to_score (game);
  memcpy (watch->before, board->cells, board->n_cells * sizeof *board->cells);
  return TRUE;
}

/* Returns the number of hazards that appeared. */
static int
watch_game (SnakeGame *game, int steps)
{
  g_autofree SnakeCell *before = g_new0 (SnakeCell, game->board.n_cells);
  Watch watch = { before };

  g_test_message ("%d×%d, twists %d, %d seats, seed %d", game->board.columns, game->board.rows,
                  game->rules.twists, game->rules.seats, (int) game->items.seed);
  run_bots (game, SNAKE_DRIVER_CLEVER, steps, check_step, &watch);
  return watch.n_hazards;
}

/* Lays the snakes to and fro over all but @spare cells, and serves afresh. */
static void
crowd (SnakeGame *game, int spare)
{
  SnakeBoard *board = &game->board;
  int lures[SNAKE_MAX_LURES];

  remove_poison (game);
  while (snake_items_list_lures (&game->items, lures) > 0)
    snake_food_withdraw (game, lures[0]);
  for (int snake = 0; snake < game->n_snakes; snake++)
    while (game->players[snake].body.length > 0)
      snake_body_drop_tail (&game->players[snake].body, board);

  for (int i = 0; i < (board->n_cells - spare) / game->n_snakes; i++) {
    int y = i / board->columns;
    int x = i % board->columns;
    int cell = cell_at (game, y % 2 == 0 ? x : board->columns - 1 - x, y);
    SnakeDirection way = y % 2 == 0 ? SNAKE_RIGHT : SNAKE_LEFT;

    game->players[0].heading = way = x == 0 ? SNAKE_DOWN : way;
    snake_body_push_head (&game->players[0].body, board, cell, way, FALSE);
    if (game->n_snakes > 1)
      snake_body_push_head (&game->players[1].body, board, board->n_cells - 1 - cell,
                            snake_direction_opposite (way), FALSE);
  }
  snake_food_serve (game);
}

typedef struct {
  const char *path;
  int columns;
  int rows;
  int n_seeds;
  int steps;
  int spare; /* if not 0, the cells that are left free */
} Trial;

static void
test_alone (gconstpointer data)
{
  const Trial *trial = data;
  g_autoptr (GArray) mixes = list_mixes (1, 20);
  int n_hazards = 0;

  for (guint i = 0; i < mixes->len * trial->n_seeds * (g_test_thorough () ? 20 : 1); i++) {
    SnakeRules rules = classic_rules (trial->columns, trial->rows);
    g_autoptr (SnakeGame) game = NULL;

    rules.twists = g_array_index (mixes, int, i % mixes->len);
    rules.deadly_poison = TRUE;
    game = new_game (rules, i);
    if (trial->spare > 0)
      crowd (game, trial->spare);
    n_hazards += watch_game (game, trial->steps);
  }
  g_assert_cmpint (n_hazards, >, 0);
}

static void
test_versus (void)
{
  g_autoptr (GArray) mixes = list_mixes (2, 4);

  for (guint i = 0; i < 9 * mixes->len * (g_test_thorough () ? 20 : 1); i++) {
    static const int sides[] = { 8, 11, 20 };
    int kind = (int) (i / mixes->len);
    SnakeRules rules = classic_rules (sides[kind % 3], sides[kind % 3]);
    g_autoptr (SnakeGame) game = NULL;

    rules.seats = 2 + kind / 3 % 3;
    rules.start_length = 3;
    rules.twists = g_array_index (mixes, int, i % mixes->len);
    rules.fair_start = rules.deadly_poison = TRUE;
    rules.remains = (int) (snake_hash (i, 1) % 2);
    rules.closing_walls = (int) (snake_hash (i, 2) % 2);
    game = new_game (rules, i);
    watch_game (game, 300);
  }
}

static void
test_levels (gconstpointer data)
{
  int seats = GPOINTER_TO_INT (data);
  g_autoptr (GArray) mixes = list_mixes (seats, 0);

  for (guint i = 0; i < 4 * mixes->len * (g_test_thorough () ? 20 : 1); i++) {
    g_autoptr (SnakeLevel) level =
        snake_levels_load (1 + (int) (snake_hash (i, 0) % SNAKE_N_LEVELS));
    SnakeRules rules = classic_rules (0, 0);
    g_autoptr (SnakeGame) game = NULL;

    if (!snake_level_seats (level, seats, NULL))
      continue;
    snake_level_apply (level, &rules);
    rules.seats = seats;
    if (snake_level_is_plain (level))
      rules.twists = g_array_index (mixes, int, i % mixes->len);
    game = snake_game_new (&rules, level, i, NULL);
    if (game != NULL)
      watch_game (game, 150);
    else
      g_assert_true (snake_level_is_plain (level) && (rules.twists & TWIST_MIRROR));
  }
}

int
main (int argc, char **argv)
{
  static const Trial trials[] = {
    { "/fairness/smallest", 8, 8, 4, 400 },
    { "/fairness/odd", 9, 11, 3, 400 },
    { "/fairness/large", 48, 40, 1, 250 },
    { "/fairness/nearly-full", 12, 12, 3, 200, 30 },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (trials); i++)
    g_test_add_data_func (trials[i].path, &trials[i], test_alone);
  g_test_add_func ("/fairness/versus", test_versus);
  g_test_add_data_func ("/fairness/levels", GINT_TO_POINTER (1), test_levels);
  g_test_add_data_func ("/fairness/versus-on-levels", GINT_TO_POINTER (2), test_levels);
  return g_test_run ();
}
