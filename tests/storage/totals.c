#include "storage/progress.h"
#include "support.h"

static void
count_game (SnakeStore *store, guint64 id, int eaten, gint64 time_ms)
{
  SnakeScore score = { .id = id, .length = 4 + eaten, .time_ms = time_ms };

  snake_progress_count_game (store, &score, eaten);
}

static void
assert_totals (SnakeStore *store, SnakeTotals expected)
{
  SnakeTotals totals = snake_progress_get_totals (store);

  g_assert_cmpuint (totals.games, ==, expected.games);
  g_assert_cmpuint (totals.eaten, ==, expected.eaten);
  g_assert_cmpuint (totals.longest, ==, expected.longest);
  g_assert_cmpuint (totals.time_ms, ==, expected.time_ms);
}

static void
test_games_add_up (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);
  SnakeStore *store = snake_storage_get_store (storage);

  count_game (store, 1, 9, 5000);
  count_game (store, 2, 2, 700);
  assert_totals (store, (SnakeTotals){ .games = 2, .eaten = 11, .longest = 13, .time_ms = 5700 });
}

/* Undo, or an older save, lets a game end more than once. */
static void
test_a_game_counts_as_far_as_it_ever_got (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (SnakeStorage) storage = snake_storage_new (settings);
  SnakeStore *store = snake_storage_get_store (storage);

  count_game (store, 1, 3, 1000);
  count_game (store, 2, 1, 200);
  count_game (store, 1, 5, 3000);
  count_game (store, 1, 4, 2000);
  assert_totals (store, (SnakeTotals){ .games = 2, .eaten = 6, .longest = 9, .time_ms = 3200 });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/totals/games-add-up", test_games_add_up);
  g_test_add_func ("/totals/a-game-counts-as-far-as-it-ever-got",
                   test_a_game_counts_as_far_as_it_ever_got);
  return g_test_run ();
}
