/* What GSettings loses comes back, on the key file backend. tests/ui has dconf and a full disk. */
#include <glib/gstdio.h>

#include "storage/backend.h"
#include "storage/file-io.h"
#include "storage/progress.h"
#include "storage/score-category.h"
#include "support.h"

static SnakeModel *
launch_anew (void)
{
  g_autoptr (GSettings) settings = open_key_file ();

  return launch (settings, NULL);
}

static GString *
read_key_file (void)
{
  g_autofree char *path = get_key_file_path ();
  g_autofree char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return g_string_new (text);
}

static void
write_key_file (const char *text, gssize length)
{
  g_autofree char *path = get_key_file_path ();

  g_assert_true (
      g_file_set_contents_full (path, text, length, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

static void
edit_key_file (const char *old, const char *new)
{
  g_autoptr (GString) text = read_key_file ();

  g_assert_cmpuint (g_string_replace (text, old, new, 0), >, 0);
  write_key_file (text->str, -1);
}

static void
finish_a_game (SnakeModel *model, int foods)
{
  eat (model, foods);
  snake_session_new_game (session_of (model));
}

static void
make_history (void)
{
  SnakeModel *model = launch_anew ();

  g_object_set (snake_model_get_settings (model), "theme", "ink", "rows", 12, NULL);
  finish_a_game (model, 1);
  g_object_set (snake_model_get_settings (model), "columns", 12, NULL);
  finish_a_game (model, 3);
  quit (model);
}

static void
assert_history (SnakeModel *model)
{
  g_assert_cmpint (best_of (model), ==, 30);
  g_assert_cmpuint (count_scores (model), ==, 2);
  g_assert_cmpuint (snake_progress_get_totals (store_of (model)).eaten, ==, 4);
  g_assert_cmpstr (snake_settings_get_theme (snake_model_get_settings (model)), ==, "ink");
}

/* The second launch shows that all is back in GSettings itself. */
static void
assert_restored (void)
{
  for (int is_first = TRUE; is_first >= FALSE; is_first--) {
    SnakeModel *model = launch_anew ();

    assert_history (model);
    g_assert_cmpuint (notices_of (model), ==, is_first ? SNAKE_NOTICE_RESTORED : 0);
    quit (model);
  }
}

static void
test_emptied (void)
{
  make_history ();
  write_key_file ("", 0);
  assert_restored ();
}

static void
test_cut_in_any_line (void)
{
  g_autoptr (GString) whole = NULL;

  make_history ();
  whole = read_key_file ();
  for (const char *end = whole->str; (end = strchr (end + 1, '\n')) != NULL;) {
    /* Just before a line's end, the file is damaged. Just after it, the file is only short. */
    for (int offset = -1; offset <= 1; offset += 2) {
      g_autoptr (GFile) copy = snake_get_data_file ("settings-copy");
      g_autoptr (GBytes) sound_copy = g_file_load_bytes (copy, NULL, NULL, NULL);
      SnakeModel *model = NULL;

      write_key_file (whole->str, end + offset - whole->str);
      model = launch_anew ();
      assert_history (model);
      quit (model);
      snake_save_bytes (copy, sound_copy, NULL);
    }
  }
}

static void
test_a_write_that_was_missed (void)
{
  g_autoptr (GString) before = NULL;
  SnakeModel *model = launch_anew ();

  g_object_set (snake_model_get_settings (model), "theme", "lcd", "rows", 12, "columns", 20, NULL);
  quit (model);
  before = read_key_file ();
  make_history ();
  write_key_file (before->str, -1);
  assert_restored ();
}

static void
test_a_damaged_table (void)
{
  g_autoptr (GString) text = NULL;

  make_history ();
  text = read_key_file ();
  write_key_file (text->str, strrchr (text->str, ']') - text->str);
  assert_restored ();
}

static void
test_a_damaged_preference (void)
{
  make_history ();
  edit_key_file ("'ink'", "'ink");
  assert_restored ();
}

static void
test_emptied_while_running (void)
{
  g_autoptr (GSettings) settings = NULL;
  SnakeModel *model = NULL;

  make_history ();
  settings = open_key_file ();
  /* Crediting ends in a write, which could fill the file again before it was seen to be empty. */
  g_settings_set_int (settings, "credited-version", G_MAXINT);
  model = launch (settings, NULL);
  write_key_file ("", 0);
  while (notices_of (model) == 0)
    g_main_context_iteration (NULL, TRUE);
  assert_history (model);
  quit (model);
}

/* A quota is a full disk that cannot be seen coming. */
static void
test_emptied_by_our_own_write (void)
{
  SnakeModel *model = NULL;

  make_history ();
  model = launch_anew ();
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  set_disk_full (TRUE);
  g_object_set (snake_model_get_settings (model), "sound", FALSE, NULL);
  wait_for_writes (snake_model_get_storage (model));
  g_assert_true (notices_of (model) & SNAKE_NOTICE_SETTINGS_FAILED);
  quit (model);
  set_disk_full (FALSE);
  assert_restored ();
}

static void
test_what_was_cleared_stays_cleared (void)
{
  g_autofree char *category = NULL;
  SnakeModel *model = NULL;

  make_history ();
  edit_key_file ("theme='ink'\n", "");
  model = launch_anew ();
  g_assert_cmpuint (notices_of (model), ==, 0);
  category = snake_category_name_record (snake_match_get_record (match_of (model)));
  snake_score_store_clear (scores_of (model), category);
  quit (model);

  write_key_file ("", 0);
  model = launch_anew ();
  g_assert_cmpint (best_of (model), ==, 0);
  g_assert_cmpuint (count_scores (model), ==, 1);
  g_assert_cmpstr (snake_settings_get_theme (snake_model_get_settings (model)), ==, "garden");
  quit (model);
}

static void
test_resetting_everything_is_meant (void)
{
  g_autoptr (GSettings) settings = NULL;
  g_auto (GStrv) keys = NULL;
  SnakeModel *model = NULL;

  make_history ();
  settings = open_key_file ();
  keys = snake_backend_list_keys (settings);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
  g_clear_object (&settings);

  for (int launches = 0; launches < 2; launches++) {
    model = launch_anew ();
    g_assert_cmpstr (snake_settings_get_theme (snake_model_get_settings (model)), ==, "garden");
    g_object_set (snake_model_get_settings (model), "rows", 12, NULL);
    g_assert_cmpint (best_of (model), ==, 0);
    g_assert_cmpuint (count_scores (model), ==, 0);
    g_assert_cmpuint (notices_of (model), ==, launches == 0 ? 0 : SNAKE_NOTICE_RESTORED);
    quit (model);
    write_key_file ("", 0);
  }
}

static void
test_a_bad_copy_is_made_anew (void)
{
  g_autoptr (GFile) copy = snake_get_data_file ("settings-copy");
  SnakeModel *model = NULL;

  make_history ();
  g_file_set_contents (g_file_peek_path (copy), "Snake safety file 1\0junk", 24, NULL);
  model = launch_anew ();
  g_assert_cmpuint (notices_of (model), ==, 0);
  quit (model);

  write_key_file ("", 0);
  assert_restored ();
}

static void
test_play_leaves_the_key_file_alone (void)
{
  SnakeModel *model = launch_anew ();
  g_autoptr (GString) in_play = NULL;
  g_autoptr (GString) paused = NULL;

  eat (model, 2);
  wait_for_writes (snake_model_get_storage (model));
  in_play = read_key_file ();
  g_assert_cmpstr (in_play->str, ==, "");

  snake_session_pause (session_of (model));
  wait_for_writes (snake_model_get_storage (model));
  paused = read_key_file ();
  g_assert_nonnull (strstr (paused->str, "unfinished-games=[('mode=classic"));
  quit (model);
}

static void
test_two_windows_keep_each_others_scores (void)
{
  SnakeModel *first = launch_anew ();
  g_autoptr (GSettings) settings = open_key_file ();
  SnakeModel *second = launch (settings, &(SnakeLaunch){ .rules = { .columns = 20 } });

  finish_a_game (first, 1);
  while (snake_score_recorder_get_score_to_beat (snake_model_get_score_recorder (second)) == 0)
    g_main_context_iteration (NULL, TRUE);
  finish_a_game (second, 2);
  quit (second);
  quit (first);

  write_key_file ("", 0);
  first = launch_anew ();
  g_assert_cmpuint (count_scores (first), ==, 2);
  g_assert_cmpuint (snake_progress_get_totals (store_of (first)).games, ==, 2);
  quit (first);
}

static void
test_resetting_one_key_costs_no_score (void)
{
  static const char *const keys[] = { "revision", "score-tables", "best-tables" };

  make_history ();
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GSettings) settings = open_key_file ();
    SnakeModel *model = NULL;

    g_settings_reset (settings, keys[i]);
    quit (launch (settings, NULL));
    model = launch (settings, NULL);
    assert_history (model);
    quit (model);
  }
}

static void
test_a_damaged_list_of_tables (void)
{
  SnakeModel *model = NULL;

  make_history ();
  edit_key_file ("score-tables=[", "score-tables=");
  /* A launch that never wants the list must not take its loss into the copy. */
  quit (launch_anew ());
  model = launch_anew ();
  assert_history (model);
  quit (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/safety/emptied", test_emptied);
  g_test_add_func ("/safety/cut-in-any-line", test_cut_in_any_line);
  g_test_add_func ("/safety/a-write-that-was-missed", test_a_write_that_was_missed);
  g_test_add_func ("/safety/a-damaged-table", test_a_damaged_table);
  g_test_add_func ("/safety/a-damaged-preference", test_a_damaged_preference);
  g_test_add_func ("/safety/emptied-while-running", test_emptied_while_running);
  g_test_add_func ("/safety/emptied-by-our-own-write", test_emptied_by_our_own_write);
  g_test_add_func ("/safety/what-was-cleared-stays-cleared", test_what_was_cleared_stays_cleared);
  g_test_add_func ("/safety/resetting-everything-is-meant", test_resetting_everything_is_meant);
  g_test_add_func ("/safety/a-bad-copy-is-made-anew", test_a_bad_copy_is_made_anew);
  g_test_add_func ("/safety/play-leaves-the-key-file-alone", test_play_leaves_the_key_file_alone);
  g_test_add_func ("/safety/two-windows-keep-each-others-scores",
                   test_two_windows_keep_each_others_scores);
  g_test_add_func ("/safety/resetting-one-key-costs-no-score",
                   test_resetting_one_key_costs_no_score);
  g_test_add_func ("/safety/a-damaged-list-of-tables", test_a_damaged_list_of_tables);
  return g_test_run ();
}
