/* Changes that cannot go to GSettings yet. */
#include "storage/file-io.h"
#include "storage/key-file.h"
#include "support.h"

static SnakeStorage *
open_storage (void)
{
  g_autoptr (GSettings) settings = open_key_file ();
  SnakeStorage *storage = snake_storage_new (settings);

  snake_storage_open (storage, TRUE);
  return storage;
}

/* Ends as a killed program does, with the store still held. */
static void
set_columns_in_play (int columns)
{
  g_autoptr (SnakeStorage) storage = open_storage ();

  snake_store_hold (snake_storage_get_store (storage));
  snake_store_set (snake_storage_get_store (storage), "columns", g_variant_new_int32 (columns));
  wait_for_writes (storage);
}

static int
read_columns (void)
{
  g_autoptr (GSettings) settings = open_key_file ();

  return g_settings_get_int (settings, "columns");
}

static void
open_and_close (void)
{
  g_autoptr (SnakeStorage) storage = open_storage ();

  snake_storage_close (storage);
}

static void
test_a_held_change_outlasts_a_kill (void)
{
  set_columns_in_play (33);
  g_assert_cmpint (read_columns (), ==, 20);
  open_and_close ();
  g_assert_cmpint (read_columns (), ==, 33);
}

static void
test_without_a_journal_nothing_is_held (void)
{
  g_autoptr (GFile) journal = snake_get_data_file ("settings-journal");

  /* Unlike a lack of permission, a folder in the way stops root too. */
  g_assert_true (g_file_make_directory_with_parents (journal, NULL, NULL));
  set_columns_in_play (33);
  g_assert_cmpint (read_columns (), ==, 33);
}

/* tests/ui fills a real disk, but only where it may mount one. */
static void
test_room_is_measured (void)
{
  g_autoptr (GSettings) settings = open_key_file ();

  g_assert_true (snake_key_file_has_room (settings, 1));
  if (sizeof (gsize) < sizeof (guint64))
    g_test_skip ("A disk may have more room than can be asked for");
  else
    g_assert_false (snake_key_file_has_room (settings, G_MAXSIZE / 2));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/journal/a-held-change-outlasts-a-kill", test_a_held_change_outlasts_a_kill);
  g_test_add_func ("/journal/without-a-journal-nothing-is-held",
                   test_without_a_journal_nothing_is_held);
  g_test_add_func ("/journal/room-is-measured", test_room_is_measured);
  return g_test_run ();
}
