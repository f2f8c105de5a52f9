#include "storage/score-store.h"
#include "support.h"

static GVariant *
new_setup (int columns)
{
  g_autoptr (SnakeRecord) record = wander_record (classic_rules (columns, 20), NULL, 1, 0);

  return snake_setup_of (record);
}

/* Returns the id of the game that is left out. */
static guint64
enter (GSettings *settings, GVariant *setup, guint64 id, int points)
{
  guint64 dropped = 0;

  g_assert_true (snake_scores_enter (settings, setup,
                                     &(SnakeScore){ id, points, 5, 1000, 1800000000 }, &dropped));
  return dropped;
}

static guint
count (GSettings *settings, GVariant *setup)
{
  g_autoptr (GArray) table = snake_scores_get_table (settings, setup);

  return table->len;
}

static void
test_top_ten (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) setup = new_setup (20);

  for (int i = 1; i <= 10; i++)
    g_assert_cmpuint (enter (settings, setup, i, 10 * i), ==, 0);
  g_assert_cmpuint (enter (settings, setup, 11, 10), ==, 11);
  g_assert_cmpuint (enter (settings, setup, 12, 100), ==, 1);
  g_assert_cmpuint (count (settings, setup), ==, 10);
  g_assert_cmpint (snake_scores_get_rank (settings, setup, 10), ==, 1);
  g_assert_cmpint (snake_scores_get_rank (settings, setup, 12), ==, 2);
  g_assert_cmpint (snake_scores_get_rank (settings, setup, 1), ==, 0);
}

static void
test_one_entry_a_game (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) setup = new_setup (20);

  enter (settings, setup, 1, 10);
  enter (settings, setup, 1, 20);
  enter (settings, setup, 2, 0);
  g_assert_cmpuint (count (settings, setup), ==, 1);
  g_assert_cmpint (snake_scores_get_best (settings, setup, 0), ==, 20);
  g_assert_cmpint (snake_scores_get_best (settings, setup, 1), ==, 0);
}

static void
test_provisional_best_costs_nobody_a_place (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) setup = new_setup (20);

  for (int i = 1; i <= 10; i++)
    enter (settings, setup, i, 10);
  snake_scores_enter (settings, setup, &(SnakeScore){ 11, 20, 5, 1000, 1800000000 }, NULL);
  g_assert_cmpint (snake_scores_get_best (settings, setup, 0), ==, 20);
  enter (settings, setup, 11, 0);
  g_assert_cmpint (snake_scores_get_rank (settings, setup, 10), ==, 10);
}

static void
test_setups_are_apart (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) narrow = new_setup (20);
  g_autoptr (GVariant) wide = new_setup (40);

  enter (settings, narrow, 1, 10);
  enter (settings, wide, 2, 50);
  g_assert_cmpint (snake_scores_get_best (settings, narrow, 0), ==, 10);
  snake_scores_clear (settings, narrow);
  g_assert_cmpuint (count (settings, narrow), ==, 0);
  g_assert_cmpuint (count (settings, wide), ==, 1);
}

/* The first entry is in the format of release 1.0, which must always be read. */
static void
test_strange_entries_stay (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  g_autoptr (GVariant) setup = new_setup (20);
  g_autoptr (GVariant) before = g_variant_ref_sink (g_variant_new_parsed (
      "[{'setup': <('classic', 20, 20, 100, 4, 0, 0, 0, 0, '', @u 0)>, 'id': <@t 1>, 'score': <70>,"
      "  'length': <10>, 'time-ms': <@x 9000>, 'date': <@x 1800000000>, 'later': <true>},"
      " {'setup': <('classic', 20, 20, 100, 4, 0, 0, 0, 0, '', @u 0)>, 'score': <'lots'>},"
      " {'setup': <('classic', 20, 20, 100, 4, 0, 0, 0, 0, '', @u 0)>, 'id': <@t 3>, 'score': <90>,"
      "  'length': <10>, 'time-ms': <@x 9000>, 'date': <@x 999999999999999>},"
      " {'setup': <('hexagons', 20, 20, 100, 4, 0, 0, 0, 0, '', @u 0)>, 'id': <@t 2>,"
      "  'score': <70>, 'length': <10>, 'time-ms': <@x 9000>, 'date': <@x 1800000000>}, {}]"));
  g_autoptr (GVariant) after = NULL;
  g_autoptr (GPtrArray) setups = NULL;

  g_settings_set_value (settings, "scores", before);
  setups = snake_scores_list_setups (settings);
  g_assert_cmpuint (setups->len, ==, 1);
  g_assert_cmpint (snake_scores_get_best (settings, setup, 0), ==, 70);

  enter (settings, setup, 9, 10);
  g_assert_cmpuint (count (settings, setup), ==, 2);
  after = g_settings_get_value (settings, "scores");
  for (gsize i = 0; i < g_variant_n_children (before); i++) {
    g_autoptr (GVariant) old = g_variant_get_child_value (before, i);
    g_autoptr (GVariant) kept = g_variant_get_child_value (after, i);

    g_assert_cmpvariant (old, kept);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scores/top-ten", test_top_ten);
  g_test_add_func ("/scores/one-entry-a-game", test_one_entry_a_game);
  g_test_add_func ("/scores/provisional-best-costs-nobody-a-place",
                   test_provisional_best_costs_nobody_a_place);
  g_test_add_func ("/scores/setups-are-apart", test_setups_are_apart);
  g_test_add_func ("/scores/strange-entries-stay", test_strange_entries_stay);
  return g_test_run ();
}
