#include "formats/level-text.h"
#include "storage/score-category.h"
#include "support.h"

#define NARROW "mode=classic,columns=20"
#define WIDE "mode=classic,columns=40"

typedef struct {
  SnakeStorage *storage;
  SnakeScoreStore *scores;
  GString *dropped;
} Fixture;

static void
note_dropped (GString *dropped, guint64 id)
{
  g_string_append_printf (dropped, "%d ", (int) id);
}

static Fixture
set_up (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  Fixture fixture = { snake_storage_new (settings), NULL, g_string_new (NULL) };

  snake_storage_open (fixture.storage, TRUE);
  fixture.scores = snake_storage_get_scores (fixture.storage);
  g_signal_connect_swapped (fixture.scores, "dropped", G_CALLBACK (note_dropped), fixture.dropped);
  return fixture;
}

static void
tear_down (Fixture *fixture)
{
  snake_storage_close (fixture->storage);
  g_object_unref (fixture->storage);
  g_string_free (fixture->dropped, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Fixture, tear_down)

static gboolean
add (const Fixture *fixture, const char *category, guint64 id, int points)
{
  return snake_score_store_add (fixture->scores,
                                &(SnakeResult){ category, { id, points, 5, 1000, 1800000000 } });
}

static guint
count (const Fixture *fixture, const char *category)
{
  g_autoptr (GArray) table = snake_score_store_get_table (fixture->scores, category);

  return table->len;
}

static void
test_top_ten (void)
{
  g_auto (Fixture) fixture = set_up ();

  for (int i = 1; i <= 10; i++)
    g_assert_true (add (&fixture, NARROW, i, 10 * i));
  g_assert_false (add (&fixture, NARROW, 11, 10));
  g_assert_true (add (&fixture, NARROW, 12, 100));
  g_assert_cmpuint (count (&fixture, NARROW), ==, 10);
  g_assert_cmpint (snake_score_store_get_rank (fixture.scores, NARROW, 10), ==, 1);
  g_assert_cmpint (snake_score_store_get_rank (fixture.scores, NARROW, 12), ==, 2);
  g_assert_cmpint (snake_score_store_get_rank (fixture.scores, NARROW, 1), ==, 0);
  wait_for_writes (fixture.storage);
  g_assert_cmpstr (fixture.dropped->str, ==, "1 ");
}

static void
test_the_quicker_leads (void)
{
  g_auto (Fixture) fixture = set_up ();

  add (&fixture, NARROW, 1, 50);
  snake_score_store_add (fixture.scores, &(SnakeResult){ NARROW, { 2, 50, 5, 999, 1800000000 } });
  g_assert_cmpint (snake_score_store_get_rank (fixture.scores, NARROW, 2), ==, 1);
}

static void
test_one_entry_a_game (void)
{
  g_auto (Fixture) fixture = set_up ();

  add (&fixture, NARROW, 1, 10);
  add (&fixture, NARROW, 1, 30);
  g_assert_false (add (&fixture, NARROW, 1, 20));
  g_assert_false (add (&fixture, NARROW, 2, 0));
  g_assert_cmpuint (count (&fixture, NARROW), ==, 1);
  g_assert_cmpint (snake_score_store_get_best (fixture.scores, NARROW, 0), ==, 30);
  g_assert_cmpint (snake_score_store_get_best (fixture.scores, NARROW, 1), ==, 0);
}

static void
test_an_unfinished_best_costs_nobody_a_place (void)
{
  g_auto (Fixture) fixture = set_up ();

  for (int i = 1; i <= 10; i++)
    add (&fixture, NARROW, i, 10);
  snake_score_store_set_unfinished (fixture.scores,
                                    &(SnakeResult){ NARROW, { 11, 20, 5, 1000, 1800000000 } });
  g_assert_cmpint (snake_score_store_get_best (fixture.scores, NARROW, 0), ==, 20);
  g_assert_cmpuint (count (&fixture, NARROW), ==, 10);
  add (&fixture, NARROW, 11, 0);
  g_assert_cmpint (snake_score_store_get_rank (fixture.scores, NARROW, 10), ==, 10);
}

static void
test_categories_are_apart (void)
{
  g_auto (Fixture) fixture = set_up ();
  g_auto (GStrv) both = NULL;
  g_auto (GStrv) left = NULL;

  add (&fixture, NARROW, 1, 10);
  add (&fixture, WIDE, 2, 50);
  both = snake_score_store_list_categories (fixture.scores);
  g_assert_cmpstrv (both, ((const char *[]){ WIDE, NARROW, NULL }));
  g_assert_cmpint (snake_score_store_get_best (fixture.scores, NARROW, 0), ==, 10);

  snake_score_store_clear (fixture.scores, NARROW);
  left = snake_score_store_list_categories (fixture.scores);
  g_assert_cmpstrv (left, ((const char *[]){ WIDE, NULL }));
  g_assert_cmpuint (count (&fixture, NARROW), ==, 0);
  g_assert_cmpuint (count (&fixture, WIDE), ==, 1);
}

/* Names are stored, so these must never change. */
static void
test_names (void)
{
  static const char text[] = "name: [a/b], 100% ü\n........\n..>.....\n........\n........\n"
                             "........\n........\n........\n........\n";
  g_autoptr (SnakeLevel) level = snake_level_parse (text, strlen (text), NULL);
  g_autoptr (SnakeRecord) plain = wander_record (classic_rules (20, 15), NULL, 1, 0);
  g_autoptr (SnakeRecord) drawn = wander_record (classic_rules (8, 8), NULL, 1, 0);
  g_autofree char *plain_name = snake_category_name_record (plain);
  g_autofree char *drawn_name = NULL;
  g_auto (SnakeCategory) category = { 0 };

  g_assert_cmpstr (plain_name, ==, "mode=classic,columns=20,rows=15,step-ms=100,start-length=4");

  drawn->level = snake_level_ref (level);
  drawn_name = snake_category_name_record (drawn);
  g_assert_true (g_str_has_suffix (drawn_name, ",level-name=%5Ba%2Fb%5D%2C%20100%25%20%C3%BC"));
  g_assert_true (snake_category_parse (&category, drawn_name));
  g_assert_cmpstr (category.level_name, ==, level->name);
  g_assert_cmpuint (category.level_hash, ==, g_str_hash (text));
}

static void
test_names_of_later_versions_are_not_shown (void)
{
  static const char *const names[] = { "mode=hexagons", "mode=classic,gravity=3",
                                       "mode=custom,twists=1073741824", "mode=classic,rows=%", "" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_auto (SnakeCategory) category = { 0 };

    g_assert_false (snake_category_parse (&category, names[i]));
  }
}

static void
test_any_stored_name_will_do (void)
{
  static const char *const names[] = { "", "/", NARROW ",level-name=a//b", "[a]\n" };
  g_autoptr (GSettings) settings = open_key_file ();

  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    SnakeModel *model = NULL;

    g_settings_set_value (
        settings, "unfinished-games",
        g_variant_new_parsed ("[(%s, (@t 1, 30, 5, @x 1000, @x 1), 3)]", names[i]));
    quit (launch (settings, NULL));
    model = launch (settings, NULL);
    g_assert_cmpuint (count_scores (model), ==, i + 1);
    quit (model);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/scores/top-ten", test_top_ten);
  g_test_add_func ("/scores/the-quicker-leads", test_the_quicker_leads);
  g_test_add_func ("/scores/one-entry-a-game", test_one_entry_a_game);
  g_test_add_func ("/scores/an-unfinished-best-costs-nobody-a-place",
                   test_an_unfinished_best_costs_nobody_a_place);
  g_test_add_func ("/scores/categories-are-apart", test_categories_are_apart);
  g_test_add_func ("/scores/names", test_names);
  g_test_add_func ("/scores/names-of-later-versions-are-not-shown",
                   test_names_of_later_versions_are_not_shown);
  g_test_add_func ("/scores/any-stored-name-will-do", test_any_stored_name_will_do);
  return g_test_run ();
}
