/* Every built-in level is fair, and can be cleared. */
#include "modes/levels.h"
#include "ai/bot.h"
#include "support-levels.h"

#define N_SEEDS 8
/* The computer plans as if food stood still and no stone were to come. */
#define MOST_LOSSES_WITH_TWISTS 1
#define N_RELEASED_LEVELS 60
#define FREE_CELLS_AHEAD 5
#define MAX_STEPS_PER_FOOD 100
#define MIN_SYMMETRIC_LEVELS 10

static void
assert_clear_start (const SnakeLevel *level, int seats)
{
  g_autoptr (SnakeGame) game = new_game_on (level, seats, 0);
  const SnakeDirection straight_on[SNAKE_MAX_SEATS] = { SNAKE_NO_DIRECTION, SNAKE_NO_DIRECTION,
                                                        SNAKE_NO_DIRECTION, SNAKE_NO_DIRECTION };

  for (int step = 0; step < FREE_CELLS_AHEAD; step++)
    g_assert_null (snake_events_find (snake_game_step (game, straight_on), SNAKE_EVENT_CRASHED, 0));
}

/* A wall may stop a snake only where the player sees it: not across an edge or beyond a portal. */
static void
assert_no_hidden_wall (const SnakeBoard *board, int cell)
{
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int next = board->next[cell][direction];
    int in_view =
        cell + snake_direction_dx (direction) + snake_direction_dy (direction) * board->columns;

    if (snake_board_kind (board, next) == SNAKE_CELL_WALL)
      g_assert_cmpint (next, ==, in_view);
  }
}

static void
test_fair (gconstpointer number)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (GPOINTER_TO_INT (number));
  g_autoptr (SnakeGame) game = new_game_on (level, 1, 0);

  g_assert_cmpint (level->quota, >, 0);
  assert_clear_start (level, 1);
  for (int cell = 0; cell < game->board.n_cells; cell++) {
    if (!snake_board_is_built_on (&game->board, cell)) {
      g_assert_true (game->board.fertile[cell]);
      assert_no_hidden_wall (&game->board, cell);
    }
  }
}

static void
test_clearable (gconstpointer number)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (GPOINTER_TO_INT (number));
  int steps = 0;
  int n_lost = 0;

  for (guint64 seed = 0; seed < N_SEEDS; seed++) {
    g_autoptr (SnakeGame) game = new_game_on (level, 1, seed);
    g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_AUTOPILOT, game, 0, seed);

    while (!game->over && game->steps < level->quota * MAX_STEPS_PER_FOOD)
      snake_game_step (game, (SnakeDirection[]){ snake_bot_choose (bot, game) });

    g_assert_true (game->over);
    n_lost += game->players[0].eaten < level->quota;
    steps += game->steps;
  }
  g_assert_cmpint (n_lost, <=, level->twists != 0 ? MOST_LOSSES_WITH_TWISTS : 0);
  g_test_message ("Over in %d steps on average", steps / N_SEEDS);
}

static void
test_symmetric_levels_seat_four (void)
{
  int n_symmetric = 0;

  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);

    if (snake_level_is_plain (level) && snake_level_is_symmetric (level)) {
      assert_clear_start (level, SNAKE_MAX_SEATS);
      n_symmetric++;
    }
  }
  g_assert_cmpint (n_symmetric, >=, MIN_SYMMETRIC_LEVELS);
}

/* Players have scores on them. */
static void
test_released_never_change (void)
{
  g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

  for (int number = 1; number <= N_RELEASED_LEVELS; number++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);
    g_autofree char *text = snake_level_to_text (level);

    g_checksum_update (sum, (const guchar *) text, -1);
  }
  g_assert_cmpstr (g_checksum_get_string (sum), ==, "9ec100b93cb913e6530fe53d47d1688b");
}

/* Or a new level could lie in the folder, neither offered nor tested. */
static void
test_all_are_counted (void)
{
  g_autoptr (GDir) folder =
      g_dir_open (g_test_get_filename (G_TEST_DIST, "..", "data", "levels", NULL), 0, NULL);
  int n_files = 0;

  g_assert_nonnull (folder);
  for (const char *name = g_dir_read_name (folder); name != NULL; name = g_dir_read_name (folder))
    n_files += g_str_has_suffix (name, ".snakelevel");
  g_assert_cmpint (n_files, ==, SNAKE_N_LEVELS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autofree char *fair = g_strdup_printf ("/levels/%02d/fair", number);
    g_autofree char *clearable = g_strdup_printf ("/levels/%02d/clearable", number);

    g_test_add_data_func (fair, GINT_TO_POINTER (number), test_fair);
    g_test_add_data_func (clearable, GINT_TO_POINTER (number), test_clearable);
  }
  g_test_add_func ("/levels/symmetric-levels-seat-four", test_symmetric_levels_seat_four);
  g_test_add_func ("/levels/released-never-change", test_released_never_change);
  g_test_add_func ("/levels/all-are-counted", test_all_are_counted);
  return g_test_run ();
}
