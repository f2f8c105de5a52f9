/* tests/released has what version 1.0 wrote. It is never regenerated. */
#include "storage/file-io.h"
#include "storage/progress.h"
#include "storage/recent-games.h"
#include "support.h"

#define CLASSIC "mode=classic,columns=20,rows=20,step-ms=150,start-length=4"
#define N_SCORES 10

/* Puts the sample's key file in place, with @old changed to @new. */
static void
install (const char *old, const char *new)
{
  g_autofree char *sample =
      g_test_build_filename (G_TEST_DIST, "released/1.0/config/glib-2.0/settings/keyfile", NULL);
  g_autofree char *path = get_key_file_path ();
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *contents = NULL;
  g_autoptr (GString) text = NULL;

  g_assert_true (g_file_get_contents (sample, &contents, NULL, NULL));
  text = g_string_new (contents);
  if (old != NULL)
    g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);
  snake_make_parent_folder (file);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
}

static void
assert_whole (guint n_scores, guint notices)
{
  g_autoptr (GSettings) settings = open_key_file ();
  SnakeModel *model = launch (settings, NULL);
  g_autoptr (GArray) table = snake_score_store_get_table (scores_of (model), CLASSIC);
  SnakeScore best = { 1798907065633739, 50, 9, 9600, 1798907076 };

  g_assert_cmpuint (count_scores (model), ==, n_scores);
  g_assert_cmpmem (table->data, sizeof best, &best, sizeof best);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).time_ms, ==, 77208);
  g_assert_true (snake_progress_has_cleared (store_of (model), 2));
  g_assert_cmpstr (snake_settings_get_theme (snake_model_get_settings (model)), ==, "ink");
  g_assert_cmpuint (notices_of (model), ==, notices);
  quit (model);
}

static void
test_all_is_there (void)
{
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (GVariant) old_scores = NULL;
  g_auto (GStrv) tables = NULL;

  install (NULL, NULL);
  assert_whole (N_SCORES, 0);
  assert_whole (N_SCORES, 0);

  settings = open_key_file ();
  old_scores = g_settings_get_value (settings, "scores");
  tables = g_settings_get_strv (settings, "score-tables");
  g_assert_cmpuint (g_variant_n_children (old_scores), ==, 0);
  g_assert_cmpuint (g_strv_length (tables), ==, 7);
  g_assert_cmpstr (tables[0], ==, CLASSIC);
}

static void
test_the_overview_is_filled (void)
{
  static const int expected[] = { 50, 30, 40, 30 };
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (GArray) recent = NULL;
  g_autofree char *category = NULL;
  SnakeModel *model = NULL;
  SnakeScore best;

  install (NULL, NULL);
  settings = open_key_file ();
  model = launch (settings, NULL);
  recent = snake_recent_games_get_scores (store_of (model), snake_mode_find ("classic"));
  category = snake_score_store_find_best (scores_of (model), snake_mode_find ("daily"), &best);

  g_assert_cmpmem (recent->data, recent->len * sizeof (int), expected, sizeof expected);
  g_assert_true (g_str_has_suffix (category, "day=739981"));
  g_assert_cmpint (best.score, ==, 50);
  quit (model);
}

/* Each turn of the main loop takes the writing one file further. */
static void
test_killed_at_any_point (void)
{
  gboolean is_done = FALSE;

  for (int turns = 0; !is_done; turns++) {
    g_autoptr (GFile) copy = snake_get_data_file ("settings-copy");
    g_autoptr (GFile) journal = snake_get_data_file ("settings-journal");
    g_autoptr (GSettings) settings = NULL;
    g_autoptr (SnakeStorage) storage = NULL;

    g_file_delete (copy, NULL, NULL);
    g_file_delete (journal, NULL, NULL);
    install (NULL, NULL);
    settings = open_key_file ();
    storage = snake_storage_new (settings);
    snake_storage_open (storage, TRUE);
    for (int turn = 0; turn < turns && g_settings_get_uint64 (settings, "revision") == 0; turn++)
      g_main_context_iteration (NULL, TRUE);

    is_done = g_settings_get_uint64 (settings, "revision") > 0;
    snake_store_stop_writing (snake_storage_get_store (storage));
    wait_for_writes (storage);
    g_clear_object (&storage);
    if (is_done)
      g_file_delete (copy, NULL, NULL);
    assert_whole (N_SCORES, 0);
  }
}

static void
test_a_list_without_its_end (void)
{
  g_autoptr (GFile) folder = snake_get_data_file (".");
  g_autoptr (GDir) files = NULL;
  const char *name = NULL;

  install ("}]\n", "}\n");
  assert_whole (N_SCORES, SNAKE_NOTICE_REPAIRED);
  assert_whole (N_SCORES, 0);

  files = g_dir_open (g_file_peek_path (folder), 0, NULL);
  while ((name = g_dir_read_name (files)) != NULL && !g_str_has_prefix (name, "damaged-"))
    continue;
  g_assert_nonnull (name);
}

static void
test_a_damaged_entry_costs_no_other (void)
{
  install ("'score': <90>", "'score': <9");
  assert_whole (N_SCORES - 1, SNAKE_NOTICE_REPAIRED);
}

static void
test_an_unknown_entry_stays (void)
{
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (GVariant) left = NULL;
  g_autofree char *text = NULL;

  install ("scores=[", "scores=[{'score': <'lots'>}, ");
  assert_whole (N_SCORES, 0);
  settings = open_key_file ();
  left = g_settings_get_value (settings, "scores");
  text = g_variant_print (left, FALSE);
  g_assert_cmpstr (text, ==, "[{'score': <'lots'>}]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/upgrade/all-is-there", test_all_is_there);
  g_test_add_func ("/upgrade/the-overview-is-filled", test_the_overview_is_filled);
  g_test_add_func ("/upgrade/killed-at-any-point", test_killed_at_any_point);
  g_test_add_func ("/upgrade/a-list-without-its-end", test_a_list_without_its_end);
  g_test_add_func ("/upgrade/a-damaged-entry-costs-no-other", test_a_damaged_entry_costs_no_other);
  g_test_add_func ("/upgrade/an-unknown-entry-stays", test_an_unknown_entry_stays);
  return g_test_run ();
}
