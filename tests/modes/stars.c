/* What counts as a detour, and which stars follow from the count. */
#include "modes/stars.h"
#include "ai/bot.h"
#include "modes/levels.h"
#include "modes/ways.h"
#include "support-levels.h"

/* After the free steps "RRR" the head is in column 6 of row 3. */
static const char field[] = "################\n"
                            "#..............#\n"
                            "#..............#\n"
                            "#..>...........#\n"
                            "#..............#\n"
                            "#........*.....#\n"
                            "#..............#\n"
                            "################\n";

static const char behind[] = "################\n"
                             "#####..........#\n"
                             "#####..........#\n"
                             "#..>...........#\n"
                             "#*###..........#\n"
                             "#.###..........#\n"
                             "#..............#\n"
                             "################\n";

static const char gap[] = "######.#########\n"
                          "#..............#\n"
                          "#..>...........#\n"
                          "#..............#\n"
                          "#..............#\n"
                          "#..............#\n"
                          "#..............#\n"
                          "#..............#\n"
                          "#.....*........#\n"
                          "######.#########\n";

static const char wall_and_portal[] = "################\n"
                                      "#.........#....#\n"
                                      "#.....1...#....#\n"
                                      "#.........#..*.#\n"
                                      "#..>......#....#\n"
                                      "#.........#..1.#\n"
                                      "#.........#....#\n"
                                      "#..............#\n"
                                      "################\n";

static const char two_foods[] = "################\n"
                                "#..........*...#\n"
                                "#..............#\n"
                                "#..>...........#\n"
                                "#..............#\n"
                                "#..............#\n"
                                "#..........*...#\n"
                                "################\n";

static const char key[] = "################\n"
                          "#.....a........#\n"
                          "#..............#\n"
                          "#..>...........#\n"
                          "#..............#\n"
                          "#.....p........#\n"
                          "#..............#\n"
                          "################\n";

static const char crate[] = "################\n"
                            "#..............#\n"
                            "#..>...........#\n"
                            "#..............#\n"
                            "#.......$..m...#\n"
                            "#..............#\n"
                            "#..............#\n"
                            "################\n";

static const char mirror[] = "twists: mirror\n"
                             "################\n"
                             "#..............#\n"
                             "#..>...........#\n"
                             "#..............#\n"
                             "#..............#\n"
                             "#..............#\n"
                             "#..............#\n"
                             "#..............#\n"
                             "#.*............#\n"
                             "################\n";

/* The food flies up and to the left. */
static const char wings[] = "twists: wings\n"
                            "####################\n"
                            "#..................#\n"
                            "#..................#\n"
                            "#..>...............#\n"
                            "#..................#\n"
                            "#.................*#\n"
                            "#..................#\n"
                            "####################\n";

static const struct {
  const char *name;
  const char *level;
  const char *moves;
  int detours;
} cases[] = {
  { "one-turn", field, "RRRRRRDD", 0 },
  { "stairs", field, "RRRDRDRR", 0 },
  { "first-steps-are-free", field, "UURRDDDDRRRR", 0 },
  { "fourth-step-counts", field, "RRRU", 1 },
  { "way-back-is-free", field, "RRRUURDDDDRR", 2 },
  { "gliding-is-free", field, "RRRRRRRR", 0 },
  { "gliding-ends", field, "RRRRRRRRRR", 2 },
  { "turning-ends-gliding", field, "RRRDRRRR", 1 },
  { "no-turning-on-the-spot", field, "RRRRRDDDRRUL", 2 },
  { "back-over-own-trail", behind, "RRRULDLLL", 0 },
  { "through-gap", gap, "RRRUUUU", 0 },
  { "gap-missed", gap, "RRRDDDDDD", 1 },
  { "through-portal", wall_and_portal, "RRRUUU", 0 },
  { "portal-missed", wall_and_portal, "RRRD", 1 },
  { "nearer-food", two_foods, "RRRUURRRRR", 0 },
  { "farther-food", two_foods, "RRRDDDRRRRR", 0 },
  { "change-of-mind", two_foods, "RRRURDDDDRRRR", 1 },
  { "key-then-lock", key, "RRRUURDDDDL", 0 },
  { "lock-first", key, "RRRD", 1 },
  { "push", crate, "RRRDDRRRRR", 0 },
  { "wrong-push", crate, "RRRDRRD", 2 },
  { "image-eats", mirror, "RRRURRRRRRR", 0 },
  { "head-eats", mirror, "RRRDL", 0 },
  { "wings-headed-off", wings, "RRRU", 0 },
  { "wings-chased", wings, "RRRD", 0 },
  { "wings-fled", wings, "RRRDL", 1 },
};

static SnakeRecord *
new_record (SnakeLevel *level, int number, int step_ms)
{
  SnakeRules rules = { .step_ms = step_ms, .seats = 1 };
  SnakeRecord *record = NULL;

  snake_level_apply (level, &rules);
  record = snake_record_new (&rules, level, 1);
  record->info = (SnakeRecordInfo){ .mode = "maze", .level_number = number };
  return record;
}

/* A game on this picture, which passes for level 1. */
static SnakeRecord *
record_moves (const char *picture, const char *moves, int step_ms)
{
  g_autofree char *text = g_strconcat ("quota: 1\n", picture, NULL);
  g_autoptr (SnakeLevel) level = parse_level (text);
  SnakeRecord *record = new_record (level, 1, step_ms);
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);

  for (const char *move = moves; *move != '\0'; move++)
    snake_record_step (record, game, (SnakeDirection[]){ snake_direction_from_letter (*move) });
  return record;
}

static SnakeJudge *
judge_moves (const char *picture, const char *moves, int step_ms)
{
  g_autoptr (SnakeRecord) record = record_moves (picture, moves, step_ms);

  return snake_judge_new (record);
}

static void
test_case (gconstpointer data)
{
  gsize i = GPOINTER_TO_SIZE (data);
  g_autoptr (SnakeJudge) slow = judge_moves (cases[i].level, cases[i].moves, SNAKE_MAX_STEP_MS);
  g_autoptr (SnakeJudge) fast = judge_moves (cases[i].level, cases[i].moves, SNAKE_MIN_STEP_MS);

  g_assert_cmphex (snake_judge_get_possible (slow), !=, 0);
  g_assert_cmpint (snake_judge_get_detours (slow), ==, cases[i].detours);
  g_assert_cmpint (snake_judge_get_detours (fast), ==, cases[i].detours);
}

static void
assert_stars (const char *moves, guint possible, guint earned)
{
  g_autoptr (SnakeJudge) judge = judge_moves (field, moves, 150);

  g_assert_cmphex (snake_judge_get_possible (judge), ==, possible);
  g_assert_cmphex (snake_judge_get_earned (judge), ==, earned);
}

static void
test_earning (void)
{
  g_assert_cmpint (snake_stars_get_limit (1, 2), ==, 0);
  g_assert_cmpint (snake_stars_get_limit (1, 1), ==, 4);

  assert_stars ("", 0x7, 0);
  assert_stars ("RRRRRRDD", 0x7, 0x7);
  assert_stars ("RRRU", 0x3, 0);
  assert_stars ("RRRUURRRRRDDDDLL", 0x3, 0x3);
  assert_stars ("RRRUURRRRRRDDDDLLL", 0x1, 0x1);
  assert_stars ("UUU", 0, 0);
}

static void
assert_text (char *text, const char *expected)
{
  g_assert_cmpstr (text, ==, expected);
  g_free (text);
}

static void
test_words (void)
{
  assert_text (snake_stars_describe (1, 0), "6 bites to win");
  assert_text (snake_stars_describe (1, 1), "At most 4 detours");
  assert_text (snake_stars_describe (1, 2), "No detours");
}

static void
test_limits_narrow (void)
{
  for (int number = 1; number <= SNAKE_N_LEVELS; number++)
    for (int star = 1; star < SNAKE_N_STARS; star++)
      g_assert_cmpint (snake_stars_get_limit (number, star), <,
                       snake_stars_get_limit (number, star - 1));
}

static void
test_only_the_journey (void)
{
  static const SnakeRecordInfo others[] = {
    { .mode = "maze" },
    { .mode = "maze", .level_number = 61 },
    { .mode = "custom", .level_number = 1 },
  };
  g_autoptr (SnakeRecord) record = record_moves (field, "R", 150);

  for (gsize i = 0; i < G_N_ELEMENTS (others); i++) {
    record->info = others[i];
    g_assert_null (snake_judge_new (record));
  }
}

static void
test_count_stops (void)
{
  g_autoptr (GString) moves = g_string_new (NULL);
  g_autoptr (SnakeJudge) judge = NULL;

  for (int i = 0; i < 1000; i++)
    g_string_append (moves, "RDLU");
  judge = judge_moves (field, moves->str, 150);
  g_assert_cmpint (snake_judge_get_detours (judge), ==, 999);
}

static void
test_statue_bars_the_way (void)
{
  g_autoptr (SnakeRecord) record = record_moves (behind, "", 150);
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);
  g_autoptr (SnakeWays) ways = snake_ways_new (&game->board);

  play (game, "RRR");
  g_assert_cmpint (g_array_index (snake_ways_find (ways, game), SnakeWay, 0).length, ==, 8);

  game->board.cells[snake_body_tail (&game->players[0].body)].turns_to_stone = TRUE;
  g_assert_cmpint (g_array_index (snake_ways_find (ways, game), SnakeWay, 0).length, ==, 10);
}

/* One judge sees all of the game. The other is made anew now and then, as at a launch. */
static int
compare_with_resumed (int number)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (number);
  g_autoptr (SnakeRecord) record = new_record (level, number, 150);
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);
  g_autoptr (SnakeBot) bot = snake_bot_new (SNAKE_DRIVER_GENTLE, game, 0, 1);
  g_autoptr (SnakeJudge) whole = snake_judge_new (record);
  g_autoptr (SnakeJudge) resumed = snake_judge_new (record);

  while (!game->over && game->steps < 150) {
    snake_record_step (record, game, (SnakeDirection[]){ snake_bot_choose (bot, game) });
    if (game->steps % 37 == 0) {
      snake_judge_free (resumed);
      resumed = snake_judge_new (record);
    }
    snake_judge_see (whole, game);
    snake_judge_see (resumed, game);
    g_assert_cmpint (snake_judge_get_detours (resumed), ==, snake_judge_get_detours (whole));
    g_assert_cmphex (snake_judge_get_possible (resumed), ==, snake_judge_get_possible (whole));
  }
  return snake_judge_get_detours (whole);
}

static void
test_resumed (void)
{
  int detours = 0;

  for (int number = 1; number <= SNAKE_N_LEVELS; number += 2)
    detours += compare_with_resumed (number);
  g_assert_cmpint (detours, >, SNAKE_N_LEVELS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/stars/detours/", cases[i].name, NULL);

    g_test_add_data_func (path, GSIZE_TO_POINTER (i), test_case);
  }
  g_test_add_func ("/stars/earning", test_earning);
  g_test_add_func ("/stars/words", test_words);
  g_test_add_func ("/stars/limits-narrow", test_limits_narrow);
  g_test_add_func ("/stars/only-the-journey", test_only_the_journey);
  g_test_add_func ("/stars/count-stops", test_count_stops);
  g_test_add_func ("/stars/statue-bars-the-way", test_statue_bars_the_way);
  g_test_add_func ("/stars/resumed", test_resumed);
  return g_test_run ();
}
