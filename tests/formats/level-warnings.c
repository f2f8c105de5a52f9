/* On random drafts, the engine itself bears out every fault and every warning. */
#include "engine/longest-snake.h"
#include "formats/level-faults.h"
#include "formats/level-problems.h"
#include "support-levels.h"

#define N_DRAFTS (g_test_thorough () ? 20000 : 2500)
#define N_SEEDS 3
#define MOST_CELLS_SEARCHED 22
#define LONGEST_DOOM 100
#define BOT_STEPS 200

static void
scatter (SnakeLevel *level, const char *tiles, SnakeRandom *random)
{
  int n_cells = level->columns * level->rows;

  for (const char *tile = tiles; *tile != '\0'; tile++) {
    const SnakeThing *thing = snake_thing_of_tile (*tile);
    int cell = snake_random_below (random, n_cells);

    for (int i = 0; i < n_cells && level->tiles[cell] != SNAKE_LEVEL_FLOOR; i++)
      cell = snake_random_below (random, n_cells);
    level->tiles[cell] = *tile;
    if (thing != NULL && thing->twist != NULL)
      level->twists |= snake_twists_find_bit (thing->twist);
  }
}

/* Passages dug from both ends of the snake, across the edges too. */
static void
dig (SnakeLevel *level, int cell, SnakeRandom *random)
{
  SnakeBoard shape = { .columns = level->columns, .rows = level->rows, .wraps = TRUE };
  SnakeDirection direction = snake_random_below (random, SNAKE_N_DIRECTIONS);

  for (int left = snake_random_below (random, 24); left > 0; left--) {
    if (snake_random_below (random, 2) == 0)
      direction = snake_random_below (random, SNAKE_N_DIRECTIONS);
    cell = snake_board_adjacent (&shape, cell, direction);
    level->tiles[cell] = SNAKE_LEVEL_FLOOR;
  }
}

static SnakeLevel *
draw_draft (guint64 seed)
{
  static const char *const extras[] = { "", "", "", "11", "1122", "*", "***", "ap", "$m", "1ap*" };
  SnakeRandom random = { snake_hash (seed, 17) };
  SnakeLevel *level = snake_level_new ();
  int last = 0;

  level->columns = SNAKE_MIN_SIDE + snake_random_below (&random, 2);
  level->rows = SNAKE_MIN_SIDE + snake_random_below (&random, 2);
  last = level->columns * level->rows - 1;
  level->tiles = g_strnfill (last + 1, SNAKE_LEVEL_WALL);
  level->start = (2 + snake_random_below (&random, 4)) * level->columns + 2;
  level->heading = snake_random_below (&random, SNAKE_N_DIRECTIONS);
  level->quota = snake_random_below (&random, 2) * snake_random_below (&random, 16);
  if (snake_random_below (&random, 2) == 0)
    level->twists = 1 << snake_random_below (&random, g_bit_storage (snake_twists_get_all ()));
  if (snake_random_below (&random, 8) == 0)
    level->twists = draw_twists (&random, 1);

  dig (level, snake_level_get_cell_ahead (level, 1), &random);
  dig (level, snake_level_get_cell_ahead (level, -2), &random);
  scatter (level, extras[snake_random_below (&random, G_N_ELEMENTS (extras))], &random);
  for (int ahead = -2; ahead <= 1; ahead++)
    level->tiles[snake_level_get_cell_ahead (level, ahead)] = SNAKE_LEVEL_FLOOR;
  for (int cell = 0; cell <= last && (level->twists & TWIST_MIRROR); cell++)
    if (level->tiles[cell] == SNAKE_LEVEL_WALL && level->tiles[last - cell] != SNAKE_LEVEL_WALL)
      level->tiles[cell] = SNAKE_LEVEL_FLOOR;
  return level;
}

/* Counts through every sequence of moves, as an odometer does. */
static void
assert_must_die (const SnakeLevel *level, guint64 seed)
{
  SnakeDirection moves[LONGEST_DOOM] = { 0 };

  for (int last = 0; last >= 0;) {
    g_autoptr (SnakeGame) game = new_game_on (level, 1, seed);

    while (!game->over) {
      g_assert_cmpint (game->steps, <, LONGEST_DOOM);
      snake_game_step (game, &moves[game->steps]);
      /* Reversing is going straight on, which is tried anyway. */
      if (moves[game->steps - 1] != game->players[0].heading)
        break;
    }
    g_assert_cmpint (game->players[0].outcome, !=, SNAKE_OUTCOME_WON);
    for (last = game->steps - 1; last >= 0 && ++moves[last] == SNAKE_N_DIRECTIONS; last--)
      moves[last] = 0;
  }
}

static int
find_longest_from (const SnakeBoard *board, int first)
{
  guint8 is_taken[(SNAKE_MIN_SIDE + 1) * (SNAKE_MIN_SIDE + 1)] = { 0 };
  int way[MOST_CELLS_SEARCHED] = { first };
  int untried[MOST_CELLS_SEARCHED] = { 0 };
  int longest = 1;

  is_taken[first] = TRUE;
  for (int last = 0; last >= 0 && longest < board->n_free;) {
    int next = SNAKE_NO_CELL;

    if (untried[last] == SNAKE_N_DIRECTIONS) {
      is_taken[way[last--]] = FALSE;
      continue;
    }
    next = board->next[way[last]][untried[last]++];
    if (snake_board_is_free (board, next) && !is_taken[next]) {
      way[++last] = next;
      untried[last] = 0;
      is_taken[next] = TRUE;
      longest = MAX (longest, last + 1);
    }
  }
  return longest;
}

static void
assert_bound_holds (const SnakeLevel *level)
{
  g_autoptr (GArray) doors = g_array_new (FALSE, FALSE, sizeof (int));
  SnakeRules rules = { .columns = level->columns, .rows = level->rows };
  SnakeBoard board;
  int bound = 0;

  snake_board_init (&board, &rules, level, TRUE);
  bound = snake_board_bound_length (&board, doors);
  g_assert_cmpint (bound, <=, board.n_free);
  for (int i = 0; i < board.n_free && board.n_free <= MOST_CELLS_SEARCHED && bound < board.n_free;
       i++)
    g_assert_cmpint (find_longest_from (&board, board.free_cells[i]), <=, bound);
  snake_board_clear (&board);
}

static gboolean
has_problem (const SnakeLevel *level, SnakeProblemKind kind)
{
  g_autoptr (GPtrArray) problems = snake_level_find_problems (level);

  for (guint i = 0; i < problems->len; i++)
    if (((SnakeProblem *) problems->pdata[i])->kind == kind)
      return TRUE;
  return FALSE;
}

/* Whatever a bot has done was possible. */
static void
assert_bot_is_believed (SnakeLevel *level, guint64 seed)
{
  g_autoptr (SnakeGame) game = NULL;

  level->quota = 0;
  game = new_game_on (level, 1, seed);
  run_bots (game, SNAKE_DRIVER_CLEVER, BOT_STEPS, NULL, NULL);
  if (game->players[0].outcome == SNAKE_OUTCOME_WON) {
    g_assert_false (has_problem (level, SNAKE_PROBLEM_UNFILLABLE));
    g_assert_false (has_problem (level, SNAKE_PROBLEM_DOOMED));
  }
  level->quota = game->players[0].eaten;
  if (level->quota > 0) {
    g_assert_false (has_problem (level, SNAKE_PROBLEM_QUOTA));
    g_assert_false (has_problem (level, SNAKE_PROBLEM_DOOMED));
  }
}

static void
test_never_false (void)
{
  int counts[SNAKE_PROBLEM_UNFILLABLE + 1] = { 0 };

  for (int draft = 0; draft < N_DRAFTS; draft++) {
    g_autoptr (SnakeLevel) level = draw_draft (draft);
    g_autoptr (GPtrArray) problems = snake_level_find_problems (level);
    int cell = 0;
    g_autofree char *fault = snake_level_find_fault (level, &cell);
    gboolean is_playable = fault == NULL && snake_level_seats (level, 1, NULL);

    g_assert_cmpint (is_playable, ==,
                     problems->len == 0 || !snake_problem_is_fault (problems->pdata[0]));
    for (guint i = 0; i < problems->len; i++)
      counts[((SnakeProblem *) problems->pdata[i])->kind]++;
    if (!is_playable)
      continue;

    for (int seed = 0; seed < N_SEEDS && has_problem (level, SNAKE_PROBLEM_DOOMED); seed++)
      assert_must_die (level, seed);
    assert_bound_holds (level);
    assert_bot_is_believed (level, draft);
  }

  for (int kind = SNAKE_PROBLEM_NO_ROOM; kind <= SNAKE_PROBLEM_UNFILLABLE; kind++) {
    g_test_message ("Problem %d: %d times", kind, counts[kind]);
    g_assert_cmpint (counts[kind], >, N_DRAFTS / 200);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/level-warnings/never-false", test_never_false);
  return g_test_run ();
}
