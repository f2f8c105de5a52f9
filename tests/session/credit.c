#include "storage/progress.h"
#include "support.h"

static void
wait_for_credit (SnakeModel *model)
{
  for (;;) {
    g_autoptr (GVariant) version = snake_store_get (store_of (model), "credited-version");

    if (g_variant_get_int32 (version) > 0)
      return;
    g_main_context_iteration (NULL, TRUE);
  }
}

static void
install_release (void)
{
  g_autofree char *config = g_test_build_filename (G_TEST_DIST, "released/1.0/config/.", NULL);
  g_autofree char *data = g_test_build_filename (G_TEST_DIST, "released/1.0/data/.", NULL);
  const char *const commands[][5] = { { "cp", "-r", config, g_get_user_config_dir () },
                                      { "cp", "-r", data, g_get_user_data_dir () } };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autoptr (GSubprocess) copy = g_subprocess_newv (commands[i], G_SUBPROCESS_FLAGS_NONE, NULL);

    g_assert_true (g_subprocess_wait_check (copy, NULL, NULL));
  }
}

static void
test_the_release_is_credited (void)
{
  g_autoptr (GSettings) settings = NULL;
  SnakeModel *model = NULL;

  install_release ();
  settings = open_key_file ();
  model = launch (settings, NULL);
  g_assert_cmpint (progress_of (model, "long-snake").count, ==, 0);
  wait_for_credit (model);

  g_assert_cmpint (progress_of (model, "long-snake").count, ==, 12);
  g_assert_cmpint (progress_of (model, "journey").count, ==, 2);
  g_assert_cmpint (progress_of (model, "streak").count, ==, 3);
  /* Only a replay can tell this. */
  g_assert_cmpint (progress_of (model, "beeline").count, ==, 3);
  quit (model);
}

static void
test_credit_comes_once (void)
{
  g_autoptr (GSettings) settings = open_key_file ();
  SnakeModel *model = launch (settings, NULL);
  const SnakeResult without_replays[] = {
    { "mode=classic,columns=8,rows=8,step-ms=150,start-length=4", { 1, 740, 64, 1, 2000 } },
    { "mode=classic,columns=8,rows=8,step-ms=150,start-length=4", { 2, 740, 64, 2, 1000 } },
    { "mode=bricks,columns=20,rows=20,step-ms=150,start-length=4,twists=4", { 3, 480, 43, 1, 1 } },
    { "mode=classic,columns=20,rows=20,step-ms=60,start-length=4,aids=2", { 4, 9000, 200, 1, 1 } },
    { "mode=later,columns=20,rows=20", { 5, 9000, 200, 1, 1 } },
  };

  g_object_set (snake_model_get_settings (model), "columns", 8, "rows", 8, NULL);
  eat (model, 9);
  snake_score_recorder_record (snake_model_get_score_recorder (model), match_of (model));
  snake_session_race (session_of (model), snake_match_copy_record (match_of (model)));
  eat (model, 10);
  snake_session_leave (session_of (model));
  for (gsize i = 0; i < G_N_ELEMENTS (without_replays); i++)
    snake_score_store_add (scores_of (model), &without_replays[i]);
  snake_store_set (store_of (model), "achievements", g_variant_new ("a{s(ix)}", NULL));
  quit (model);

  model = launch (settings, NULL);
  wait_for_credit (model);
  g_assert_true (progress_of (model, "ghost").is_earned);
  g_assert_true (progress_of (model, "four-corners").is_earned);
  g_assert_cmpint (progress_of (model, "full-board").date, ==, 1000);
  g_assert_cmpint (progress_of (model, "bricks").count, ==, 39);
  g_assert_cmpint (progress_of (model, "long-snake").count, ==, 64);
  snake_store_set (store_of (model), "achievements", g_variant_new ("a{s(ix)}", NULL));
  quit (model);

  /* A later launch has nothing to do when idle. */
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  model = launch (settings, NULL);
  g_assert_false (g_main_context_pending (NULL));
  quit (model);
}

static void
store_scores (SnakeStore *store, int n_tables)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (n_tables, g_free, TRUE);

  for (int i = 1; i <= n_tables; i++) {
    g_autoptr (GArray) table = g_array_new (FALSE, FALSE, sizeof (SnakeScore));
    char *name =
        g_strdup_printf ("mode=classic,columns=20,rows=20,step-ms=%d,start-length=4", 100 + i);

    for (int place = 0; place < SNAKE_TABLE_SIZE; place++)
      g_array_append_vals (
          table, &(SnakeScore){ i * SNAKE_TABLE_SIZE + place, 10, i == n_tables ? 100 : 5 }, 1);
    snake_score_table_save (store, name, table);
    g_ptr_array_add (names, name);
  }
  snake_score_tables_relist (store, (const char *const *) names->pdata, NULL);
}

static void
test_many_scores_are_read_bit_by_bit (void)
{
  g_autoptr (GSettings) settings = new_settings ();
  SnakeModel *model = launch (settings, NULL);

  store_scores (store_of (model), 1000);
  quit (model);

  /* Quitting in the middle loses nothing. */
  model = launch (settings, NULL);
  for (int turn = 0; turn < 100; turn++)
    g_assert_true (g_main_context_iteration (NULL, FALSE));
  g_assert_false (progress_of (model, "long-snake").is_earned);
  quit (model);

  model = launch (settings, NULL);
  wait_for_credit (model);
  g_assert_true (progress_of (model, "long-snake").is_earned);
  quit (model);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/credit/the-release-is-credited", test_the_release_is_credited);
  g_test_add_func ("/credit/credit-comes-once", test_credit_comes_once);
  g_test_add_func ("/credit/many-scores-are-read-bit-by-bit", test_many_scores_are_read_bit_by_bit);
  return g_test_run ();
}
