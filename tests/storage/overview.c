/* What the overview in Scores is made from, and which tables its drop-down offers. */
#include "storage/migration.h"
#include "storage/recent-games.h"
#include "storage/table-choice.h"
#include "support.h"

#define NARROW "mode=classic,columns=20"
#define WIDE "mode=classic,columns=40"
#define KNOWN "mode=classic,columns=20,aids=2"
#define FEAST "mode=feast,columns=20,twists=8"
#define TODAY 740000

static SnakeStorage *
open_storage (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeStorage *storage = snake_storage_new (settings);

  snake_storage_open (storage, TRUE);
  return storage;
}

static void
close_storage (SnakeStorage *storage)
{
  snake_storage_close (storage);
  g_object_unref (storage);
}

static SnakeResult
get_result (const char *category, guint64 id, int points)
{
  return (SnakeResult){ category, { id, points, 5, 1000, 1800000000 + (gint64) id } };
}

static void
add (SnakeStorage *storage, const char *category, guint64 id, int points)
{
  SnakeResult result = get_result (category, id, points);

  snake_score_store_add (snake_storage_get_scores (storage), &result);
}

static void
set (SnakeStorage *storage, const char *key, const char *text)
{
  g_autoptr (GVariant) value = g_variant_parse (NULL, text, NULL, NULL, NULL);

  snake_store_set (snake_storage_get_store (storage), key, value);
}

static void
assert_best (SnakeStorage *storage, const char *mode, const char *expected, int points)
{
  SnakeScore best = { 0 };
  g_autofree char *category = snake_score_store_find_best (snake_storage_get_scores (storage),
                                                           snake_mode_find (mode), &best);

  g_assert_cmpstr (category, ==, expected);
  g_assert_cmpint (best.score, ==, points);
}

static void
assert_recent (SnakeStorage *storage, const char *mode, const char *expected)
{
  g_autoptr (GArray) scores =
      snake_recent_games_get_scores (snake_storage_get_store (storage), snake_mode_find (mode));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < scores->len; i++)
    g_string_append_printf (text, "%s%d", i > 0 ? " " : "", g_array_index (scores, int, i));
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_the_best_of_all_tables (void)
{
  SnakeStorage *storage = open_storage ();
  SnakeResult under_way = get_result (NARROW, 6, 60);

  assert_best (storage, "classic", NULL, 0);
  add (storage, KNOWN, 1, 900);
  assert_best (storage, "classic", KNOWN, 900);
  add (storage, NARROW, 2, 30);
  assert_best (storage, "classic", NARROW, 30);
  add (storage, WIDE, 3, 50);
  add (storage, NARROW, 4, 40);
  add (storage, FEAST, 5, 70);
  assert_best (storage, "classic", WIDE, 50);

  snake_score_store_set_unfinished (snake_storage_get_scores (storage), &under_way);
  assert_best (storage, "classic", NARROW, 60);
  assert_best (storage, "feast", FEAST, 70);
  assert_best (storage, "rush", NULL, 0);
  close_storage (storage);
}

static void
test_only_the_latest_are_kept (void)
{
  SnakeStorage *storage = open_storage ();
  g_autoptr (GVariant) modes = NULL;
  g_autoptr (GVariant) stored = NULL;

  add (storage, FEAST, 100, 70);
  for (int id = 1; id <= 20; id++)
    add (storage, NARROW, id, 20 - id);
  assert_recent (storage, "classic", "11 10 9 8 7 6 5 4 3 2 1 0");
  assert_recent (storage, "feast", "70");

  modes = snake_store_get (snake_storage_get_store (storage), "recent-games");
  stored = g_variant_lookup_value (modes, "classic", NULL);
  g_assert_cmpuint (g_variant_n_children (stored), ==, SNAKE_N_RECENT_GAMES);
  close_storage (storage);
}

static void
test_a_game_counts_once (void)
{
  SnakeStorage *storage = open_storage ();

  add (storage, NARROW, 1, 30);
  add (storage, NARROW, 2, 10);
  add (storage, NARROW, 1, 50);
  add (storage, NARROW, 1, 40);
  assert_recent (storage, "classic", "10 50");
  close_storage (storage);
}

static void
test_clearing_leaves_no_trace (void)
{
  SnakeStorage *storage = open_storage ();

  add (storage, WIDE, 1, 50);
  add (storage, NARROW, 2, 30);
  add (storage, KNOWN, 3, 90);
  add (storage, WIDE, 4, 0);
  snake_score_store_clear (snake_storage_get_scores (storage), WIDE);
  assert_best (storage, "classic", NARROW, 30);
  assert_recent (storage, "classic", "30 90");

  snake_score_store_clear (snake_storage_get_scores (storage), KNOWN);
  snake_score_store_clear (snake_storage_get_scores (storage), NARROW);
  assert_best (storage, "classic", NULL, 0);
  assert_recent (storage, "classic", "");
  close_storage (storage);
}

/* A table that changes behind the store's back shows whether it was read. */
static void
test_other_tables_are_not_read (void)
{
  SnakeStorage *storage = open_storage ();

  add (storage, NARROW, 1, 30);
  add (storage, WIDE, 2, 50);
  set (storage, "tables/" NARROW "/entries", "@a(tiixx) [(1, 999, 5, 1000, 0)]");
  add (storage, WIDE, 3, 40);
  snake_migrate_scores (snake_storage_get_store (storage));
  assert_best (storage, "classic", WIDE, 50);

  set (storage, "best-tables", "@a{ss} {}");
  snake_migrate_scores (snake_storage_get_store (storage));
  assert_best (storage, "classic", NARROW, 999);
  assert_recent (storage, "classic", "30 50 40");
  close_storage (storage);
}

static void
test_any_stored_value_will_do (void)
{
  SnakeStorage *storage = open_storage ();
  g_autoptr (GVariant) modes = NULL;

  set (storage, "score-tables", "['', 'mode=classic,level-name=a//b', 'mode=later']");
  snake_migrate_scores (snake_storage_get_store (storage));
  set (storage, "best-tables",
       "{'classic': 'mode=classic,level-name=a//b', 'feast': '" NARROW "'}");
  set (storage, "recent-games",
       "@a{sa(stix)} {'later': [('', 1, 5, 0)], 'classic': [('//', 0, -5, -1)]}");
  assert_best (storage, "classic", NULL, 0);

  add (storage, NARROW, 1, 30);
  assert_best (storage, "classic", NARROW, 30);
  assert_best (storage, "feast", NULL, 0);
  assert_recent (storage, "classic", "0 30");
  modes = snake_store_get (snake_storage_get_store (storage), "recent-games");
  g_assert_true (g_variant_lookup (modes, "later", "a(stix)", NULL));
  close_storage (storage);
}

static void
assert_offered (SnakeStorage *storage, const char *category, const char *expected)
{
  g_auto (GStrv) names =
      snake_list_other_tables (snake_storage_get_scores (storage), category, TODAY);
  g_autofree char *text = g_strjoinv (" ", names);

  g_assert_cmpstr (text, ==, expected);
}

#define OFF_THE_MAPS "mode=maze,level=61 mode=custom,level=2 mode=daily,day=740001"

static void
test_days_and_levels_keep_to_themselves (void)
{
  static const char *const played[] = {
    "mode=daily,day=740000",
    "mode=daily,aids=1,day=740000",
    "mode=daily,day=739999",
    "mode=maze,step-ms=150,level=2",
    "mode=maze,step-ms=60,level=2",
    "mode=maze,level=3",
    "mode=daily,day=7",
    "mode=daily,day=740001",
    "mode=custom,level=2",
    "mode=maze,level=61",
    NARROW,
  };
  SnakeStorage *storage = open_storage ();

  for (gsize i = 0; i < G_N_ELEMENTS (played); i++)
    add (storage, played[i], i + 1, 10);
  assert_offered (storage, NARROW, OFF_THE_MAPS);
  assert_offered (storage, played[0], "mode=daily,aids=1,day=740000 " NARROW " " OFF_THE_MAPS);
  assert_offered (storage, "mode=maze,step-ms=300,level=2",
                  "mode=maze,step-ms=60,level=2 mode=maze,step-ms=150,level=2 " NARROW
                  " " OFF_THE_MAPS);
  close_storage (storage);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/overview/the-best-of-all-tables", test_the_best_of_all_tables);
  g_test_add_func ("/overview/only-the-latest-are-kept", test_only_the_latest_are_kept);
  g_test_add_func ("/overview/a-game-counts-once", test_a_game_counts_once);
  g_test_add_func ("/overview/clearing-leaves-no-trace", test_clearing_leaves_no_trace);
  g_test_add_func ("/overview/other-tables-are-not-read", test_other_tables_are_not_read);
  g_test_add_func ("/overview/any-stored-value-will-do", test_any_stored_value_will_do);
  g_test_add_func ("/overview/days-and-levels-keep-to-themselves",
                   test_days_and_levels_keep_to_themselves);
  return g_test_run ();
}
