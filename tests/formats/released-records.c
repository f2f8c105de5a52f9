/* Players keep files like these. If one fails here, mend the engine: never the file. */
#include "storage/file-io.h"
#include "support.h"

static const char *const released[][2] = {
  { "v1-borderless.snake", "self 2388 88 1040" },
  { "v1-bricks.snake", "self 1516 66 770" },
  { "v1-classic.snake", "self 1872 85 1000" },
  { "v1-custom.snake", "wall 377 71 2080" },
  { "v1-daily.snake", "self 1228 225 2750" },
  { "v1-feast.snake", "won 807 90 1070" },
  { "v1-level-file.snake", "won 57 13 120" },
  { "v1-maze.snake", "won 453 27 290" },
  { "v1-peaceful.snake", "unfinished 900 7 1130" },
  { "v1-poison.snake", "self 2348 89 1050" },
  { "v1-portals.snake", "wall 365 58 670" },
  { "v1-rush.snake", "won 1488 90 2140" },
  { "v1-versus.snake", "lost 56 12 90" },
  { "rule-closing-walls.snake", "rival 231 15 130" },
  { "rule-crates.snake", "unfinished 2500 113 1350" },
  { "rule-deadly-poison.snake", "poison 157 2 0" },
  { "rule-fair-start.snake", "rival 64 12 90" },
  { "rule-keys.snake", "unfinished 2500 139 1680" },
  { "rule-placed-crates.snake", "won 278 16 150" },
  { "rule-placed-food.snake", "won 485 39 440" },
  { "rule-placed-keys.snake", "won 379 25 270" },
  { "rule-mirror.snake", "unfinished 2500 82 970" },
  { "rule-remains.snake", "won 100 16 140" },
  { "rule-statues.snake", "unfinished 2500 124 1490" },
  { "rule-together.snake", "self 244 27 280" },
  { "rule-twin.snake", "unfinished 2500 110 1320" },
  { "rule-versus-twists.snake", "won 156 16 140" },
  { "rule-wings.snake", "unfinished 2500 109 1300" },
};

static void
test_replay_identically (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (released); i++) {
    g_autoptr (GFile) file =
        g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "records", released[i][0], NULL));
    g_autoptr (GError) error = NULL;
    g_autoptr (SnakeGame) end = NULL;
    g_autoptr (SnakeRecord) record = snake_load_record (file, &end, NULL, &error);
    g_autofree char *result = NULL;

    g_assert_no_error (error);
    result = g_strdup_printf ("%s %d %d %d", snake_outcome_to_word (end->players[0].outcome),
                              end->steps, end->players[0].body.length, end->players[0].score);
    g_assert_cmpstr (result, ==, released[i][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/released-records/replay-identically", test_replay_identically);
  return g_test_run ();
}
