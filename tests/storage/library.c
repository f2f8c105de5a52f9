/* My Levels, its best results, and its levels as boards. */
#include "formats/level-text.h"
#include "session/new-game.h"
#include "storage/file-io.h"
#include "storage/level-scores.h"
#include "storage/score-category.h"
#include "support.h"

#define FLOOR "........"
#define LOPSIDED ".#......"
#define LONE_PORTAL "...1...."

static SnakeLevel *
make_level (const char *name, const char *middle)
{
  g_autofree char *text = g_strdup_printf ("name: %s\n########\n" FLOOR "\n..>.....\n%s\n" FLOOR
                                           "\n" FLOOR "\n" FLOOR "\n########\n",
                                           name, middle);

  return snake_level_parse_draft (text, strlen (text), NULL);
}

/* Without an @id, as if it were opened. */
static void
save (SnakeStorage *storage, const char *id, const char *name, const char *middle)
{
  g_autoptr (SnakeLevel) level = make_level (name, middle);

  if (id != NULL)
    snake_library_save (snake_storage_get_library (storage), id, level);
  else
    snake_library_add (snake_storage_get_library (storage), level);
}

static SnakeStorage *
new_storage (void)
{
  g_autoptr (GSettings) settings = new_settings ();

  return snake_storage_new (settings);
}

static void
assert_listed (SnakeStorage *storage, SnakeShelf shelf, const char *expected)
{
  g_autoptr (GPtrArray) items = snake_library_list (snake_storage_get_library (storage), shelf);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++) {
    const SnakeLevel *level = snake_library_item_get_level (items->pdata[i]);

    g_string_append (names, level != NULL ? level->name : "?");
  }
  g_assert_cmpstr (names->str, ==, expected);
}

/* Both at once, and after quitting. */
static void
assert_shelves (SnakeStorage *storage, const char *kept, const char *deleted)
{
  g_autoptr (SnakeStorage) next = new_storage ();

  assert_listed (storage, SNAKE_SHELF_KEPT, kept);
  assert_listed (storage, SNAKE_SHELF_DELETED, deleted);
  snake_storage_close (storage);
  assert_listed (next, SNAKE_SHELF_KEPT, kept);
  assert_listed (next, SNAKE_SHELF_DELETED, deleted);
}

static void
test_the_latest_edit_is_kept (void)
{
  g_autoptr (SnakeStorage) storage = new_storage ();

  save (storage, "1", "A", FLOOR);
  save (storage, "2", "B", LONE_PORTAL);
  save (storage, "3", "C", FLOOR);
  snake_library_flush (snake_storage_get_library (storage));
  save (storage, "1", "D", FLOOR);
  assert_shelves (storage, "DCB", "");
  g_assert_null (snake_library_load (snake_storage_get_library (storage), "../levels/1"));
}

static void
test_a_level_opened_twice_is_listed_once (void)
{
  g_autoptr (SnakeStorage) storage = new_storage ();

  save (storage, NULL, "A", FLOOR);
  save (storage, NULL, "A", FLOOR);
  save (storage, NULL, "B", FLOOR);
  assert_shelves (storage, "BA", "");
  save (storage, NULL, "A", FLOOR);
  save (storage, NULL, "B", LOPSIDED);
  assert_shelves (storage, "BAB", "");
}

static void
test_deleting_can_be_undone (void)
{
  g_autoptr (SnakeStorage) storage = new_storage ();
  SnakeLibrary *library = snake_storage_get_library (storage);

  save (storage, "1", "A", FLOOR);
  assert_shelves (storage, "A", "");
  save (storage, "1", "B", FLOOR);
  save (storage, "2", "C", FLOOR);
  snake_library_move (library, "2", SNAKE_SHELF_DELETED);
  snake_library_move (library, "1", SNAKE_SHELF_DELETED);
  assert_shelves (storage, "", "BC");
  snake_library_move (library, "1", SNAKE_SHELF_KEPT);
  assert_shelves (storage, "B", "C");
}

static void
test_two_deleted_files_may_have_one_name (void)
{
  g_autoptr (SnakeStorage) storage = new_storage ();
  g_autoptr (GFile) file = snake_get_data_file ("levels/deleted/mine.snakelevel");
  g_autoptr (SnakeLevel) level = make_level ("A", FLOOR);
  g_autofree char *text = snake_level_to_text (level);
  g_autoptr (GPtrArray) deleted = NULL;

  save (storage, "mine", "B", FLOOR);
  assert_shelves (storage, "B", "");
  snake_make_parent_folder (file);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), text, -1, NULL));
  snake_library_move (snake_storage_get_library (storage), "mine", SNAKE_SHELF_DELETED);
  snake_storage_close (storage);
  deleted = snake_library_list (snake_storage_get_library (storage), SNAKE_SHELF_DELETED);
  g_assert_cmpint (deleted->len, ==, 2);
}

static void
test_an_unreadable_file_is_kept (void)
{
  g_autoptr (SnakeStorage) storage = new_storage ();
  g_autoptr (GFile) file = snake_get_data_file ("levels/1.snakelevel");
  g_autoptr (GFile) folder = snake_get_data_file (NULL);
  g_autoptr (GDir) names = NULL;
  int n_damaged = 0;

  snake_make_parent_folder (file);
  g_assert_true (g_file_set_contents (g_file_peek_path (file), "junk", -1, NULL));
  assert_shelves (storage, "?", "");
  save (storage, "1", "A", FLOOR);
  assert_shelves (storage, "A", "");

  names = g_dir_open (g_file_peek_path (folder), 0, NULL);
  for (const char *name = NULL; (name = g_dir_read_name (names)) != NULL;)
    n_damaged += g_str_has_prefix (name, "damaged-");
  g_assert_cmpint (n_damaged, ==, 1);
}

static void
test_a_failed_write_is_told_and_tried_again (void)
{
  g_autoptr (SnakeStorage) storage = new_storage ();
  g_autoptr (SnakeStorage) other = new_storage ();

  save (storage, "1", "A", FLOOR);
  snake_storage_close (storage);
  set_disk_full (TRUE);
  save (storage, "1", "B", FLOOR);
  snake_storage_close (storage);
  set_disk_full (FALSE);
  g_assert_cmpuint (snake_storage_get_notices (storage), ==, SNAKE_NOTICE_LEVELS_FAILED);
  assert_listed (other, SNAKE_SHELF_KEPT, "A");
  assert_shelves (storage, "B", "");
}

static SnakeRecord *
new_record (SnakeStorage *storage, const char *name, const char *middle)
{
  g_autoptr (SnakeLevel) level = make_level (name, middle);

  return snake_new_game_on_level (snake_storage_get_settings (storage), &(SnakeLaunch){ 0 }, level);
}

static int
find_best (SnakeStorage *storage, const char *name, const char *middle)
{
  SnakeScoreStore *scores = snake_storage_get_scores (storage);
  g_autoptr (SnakeRecord) record = new_record (storage, name, middle);
  g_auto (GStrv) categories = snake_score_store_list_categories (scores);
  g_autofree char *table =
      snake_find_level_table (scores, (const char *const *) categories, record);

  return snake_score_store_get_best (scores, table, 0);
}

static void
test_a_best_outlasts_renaming (void)
{
  g_autoptr (SnakeStorage) storage = new_storage ();
  g_autoptr (SnakeRecord) record = new_record (storage, "Öd, =", FLOOR);
  g_autofree char *category = snake_category_name_record (record);

  snake_score_store_add (snake_storage_get_scores (storage),
                         &(SnakeResult){ category, { 1, 30, 6, 1000, 1 }, 3 });
  g_assert_cmpint (find_best (storage, "Öd, =", FLOOR), ==, 30);
  g_assert_cmpint (find_best (storage, "New", FLOOR), ==, 30);
  g_assert_cmpint (find_best (storage, "Öd, =", LOPSIDED), ==, 0);
  snake_storage_close (storage);
}

static void
assert_board (SnakeModel *model, const char *name)
{
  const SnakeLevel *level = snake_match_get_record (match_of (model))->level;

  g_assert_cmpstr (level != NULL ? level->name : NULL, ==, name);
}

static void
test_versus_follows_its_level (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);
  SnakeStorage *storage = snake_model_get_storage (model);

  save (storage, "1", "A", FLOOR);
  snake_settings_set_board (snake_model_get_settings (model), SNAKE_SOURCE_PLAYERS, 0, "1");
  snake_session_choose_mode (session_of (model), snake_mode_find ("versus"));
  quit (model);

  model = launch (settings, NULL);
  storage = snake_model_get_storage (model);
  assert_board (model, "A");
  save (storage, "1", "A", LOPSIDED);
  assert_board (model, NULL);
  save (storage, "1", "A", LONE_PORTAL);
  assert_board (model, NULL);
  save (storage, "1", "B", FLOOR);
  assert_board (model, "B");
  snake_library_move (snake_storage_get_library (storage), "1", SNAKE_SHELF_DELETED);
  assert_board (model, NULL);
  snake_library_move (snake_storage_get_library (storage), "1", SNAKE_SHELF_KEPT);
  assert_board (model, "B");

  g_object_set (snake_model_get_settings (model), "versus-level", 4, NULL);
  g_assert_cmpint (snake_match_get_record (match_of (model))->info.level_number, ==, 4);
  quit (model);
}

static void
assert_copy_is_named (SnakeStorage *storage, const char *name, const char *expected)
{
  g_autoptr (SnakeLevel) level = make_level (name, LOPSIDED);

  snake_library_name_copy (snake_storage_get_library (storage), level);
  g_assert_cmpstr (level->name, ==, expected);
  snake_library_add (snake_storage_get_library (storage), level);
}

static void
test_a_copy_gets_a_name_of_its_own (void)
{
  g_autoptr (SnakeStorage) storage = new_storage ();
  g_autofree char *longest = g_strnfill (60, 'x');
  g_autofree char *shortened = g_strdup_printf ("%.55s 2", longest);

  assert_copy_is_named (storage, "Öd", "Öd");
  assert_copy_is_named (storage, "Öd", "Öd 2");
  assert_copy_is_named (storage, "Öd 2", "Öd 3");
  assert_copy_is_named (storage, longest, longest);
  assert_copy_is_named (storage, longest, shortened);
  assert_copy_is_named (storage, "", "");
  assert_copy_is_named (storage, "", "");
  snake_storage_close (storage);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/library/the-latest-edit-is-kept", test_the_latest_edit_is_kept);
  g_test_add_func ("/library/a-level-opened-twice-is-listed-once",
                   test_a_level_opened_twice_is_listed_once);
  g_test_add_func ("/library/deleting-can-be-undone", test_deleting_can_be_undone);
  g_test_add_func ("/library/two-deleted-files-may-have-one-name",
                   test_two_deleted_files_may_have_one_name);
  g_test_add_func ("/library/an-unreadable-file-is-kept", test_an_unreadable_file_is_kept);
  g_test_add_func ("/library/a-failed-write-is-told-and-tried-again",
                   test_a_failed_write_is_told_and_tried_again);
  g_test_add_func ("/library/a-best-outlasts-renaming", test_a_best_outlasts_renaming);
  g_test_add_func ("/library/versus-follows-its-level", test_versus_follows_its_level);
  g_test_add_func ("/library/a-copy-gets-a-name-of-its-own", test_a_copy_gets_a_name_of_its_own);
  return g_test_run ();
}
