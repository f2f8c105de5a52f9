/* Telling levels from replays, and the names and endings of their files. */

#include "formats/record-text.h"
#include "storage/file-endings.h"
#include "storage/file-io.h"
#include "storage/score-category.h"
#include "support-levels.h"

#define ROW "#......#\n"
#define PICTURE "########\n#..>...#\n" ROW ROW ROW ROW ROW "########\n"

static GFile *
write_file (const char *name, const char *text)
{
  GFile *file = snake_get_data_file (name);

  snake_make_parent_folder (file);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  return file;
}

static SnakeDocument
load (const char *name, const char *text)
{
  g_autoptr (GFile) file = write_file (name, text);
  g_autoptr (GError) error = NULL;
  SnakeDocument document = { 0 };

  snake_load_document (file, &document, NULL, NULL, &error);
  g_assert_no_error (error);
  return document;
}

static SnakeRecord *
play_on (SnakeLevel *level)
{
  return wander_record (level_rules (level), level, 1, 5);
}

static void
test_told_by_content (void)
{
  static const char *const names[] = { "A b", "A b.txt", "A b.snakelevel.TXT", "A b.snake",
                                       "A b.snakelevel" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++) {
    g_auto (SnakeDocument) unnamed = load (names[i], PICTURE);
    g_auto (SnakeDocument) named = load (names[i], "name: [Snake Record]\n" PICTURE);
    g_autoptr (SnakeRecord) record = play_on (named.level);
    g_autofree char *text = snake_record_to_text (record);
    g_auto (SnakeDocument) replay = load (names[i], text);

    g_assert_cmpstr (unnamed.level->name, ==, "A b");
    g_assert_cmpstr (named.level->name, ==, "[Snake Record]");
    g_assert_null (replay.level);
    g_assert_cmpuint (replay.record->checksum, ==, record->checksum);
  }
}

static void
assert_has_released_table (const SnakeRecord *record)
{
  g_autofree char *table = snake_category_name_record (record);
  g_autofree char *end = g_strdup_printf (",level-hash=%u,level-name=", g_str_hash (PICTURE));

  g_assert_cmpstr (record->level->name, ==, "Café 100%");
  g_assert_true (g_str_has_suffix (table, end));
}

static void
test_a_borrowed_name_keeps_the_scores (void)
{
  g_auto (SnakeDocument) opened = load ("Café 100%.snakelevel", PICTURE);
  g_autoptr (SnakeRecord) record = play_on (opened.level);
  g_autofree char *record_text = snake_record_to_text (record);
  g_autofree char *level_text = snake_level_to_text (opened.level);
  g_auto (SnakeDocument) resumed = load ("saved.snake", record_text);
  g_auto (SnakeDocument) kept = load ("other.snakelevel", level_text);
  g_autoptr (SnakeRecord) later = play_on (kept.level);

  assert_has_released_table (record);
  assert_has_released_table (resumed.record);
  assert_has_released_table (later);
  /* Version 1.0 would refuse the heading. */
  g_assert_nonnull (strstr (record_text, "\nlevel=########\\n"));
}

static void
test_endings (void)
{
  g_autoptr (GFile) taken = write_file ("old.snake", "");
  g_autoptr (GFile) beside_taken = snake_get_data_file ("old");
  g_autoptr (GFile) bare = snake_get_data_file ("new #1.5");
  g_autoptr (GFile) expected = snake_get_data_file ("new #1.5.snake");
  g_autoptr (GFile) in_portal =
      g_file_new_build_filename (g_get_user_runtime_dir (), "doc", "1a2b", "new", NULL);
  g_autoptr (GFile) ended = snake_file_add_ending (bare, SNAKE_RECORD_ENDING);
  g_autoptr (GFile) same = snake_file_add_ending (taken, SNAKE_RECORD_ENDING);

  g_assert_true (g_file_equal (ended, expected));
  g_assert_true (g_file_equal (same, taken));
  g_assert_null (snake_file_add_ending (beside_taken, SNAKE_RECORD_ENDING));
  g_assert_null (snake_file_add_ending (in_portal, SNAKE_RECORD_ENDING));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/documents/told-by-content", test_told_by_content);
  g_test_add_func ("/documents/a-borrowed-name-keeps-the-scores",
                   test_a_borrowed_name_keeps_the_scores);
  g_test_add_func ("/documents/endings", test_endings);
  return g_test_run ();
}
