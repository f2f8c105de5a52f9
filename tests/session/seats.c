#include "support.h"

static void
beat (SnakeMatch *match, gint64 *now)
{
  *now = snake_match_get_deadline (match);
  snake_match_beat (match);
}

static void
test_a_pause_forgets_waiting_turns (void)
{
  SnakeRules rules = classic_rules (20, 20);
  g_autoptr (SnakeMatch) match = snake_match_new (snake_record_new (&rules, NULL, 1), NULL);
  const SnakeGame *game = snake_match_get_game (match);
  gint64 now = 0;

  snake_match_use_clock (match, &now);
  snake_match_play (match);
  while (game->steps < 1)
    beat (match, &now);
  snake_match_steer (match, 0, SNAKE_UP);
  g_assert_cmpint (snake_match_get_aim (match, 0), ==, SNAKE_UP);

  snake_match_pause (match);
  snake_match_play (match);
  while (game->steps < 2)
    beat (match, &now);
  g_assert_cmpint (game->players[0].heading, ==, SNAKE_RIGHT);
}

static void
test_computers_hurry_once_the_people_are_out (void)
{
  SnakeRules rules = classic_rules (30, 30);
  SnakeRecord *record = NULL;
  g_autoptr (SnakeMatch) match = NULL;
  const SnakeGame *game = NULL;
  gint64 now = 0;

  rules.seats = 3;
  record = snake_record_new (&rules, NULL, 1);
  record->info.drivers[1] = record->info.drivers[2] = SNAKE_DRIVER_CLEVER;
  match = snake_match_new (record, NULL);
  game = snake_match_get_game (match);
  snake_match_use_clock (match, &now);

  /* Nobody steers, so the person goes straight into something. */
  snake_match_play (match);
  while (game->players[0].outcome == SNAKE_OUTCOME_UNFINISHED) {
    g_assert_cmpfloat (snake_match_get_speed (match), ==, 1);
    beat (match, &now);
  }
  g_assert_false (game->over);

  beat (match, &now);
  g_assert_cmpint (snake_match_get_deadline (match) - now, ==,
                   rules.step_ms * G_TIME_SPAN_MILLISECOND / 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/seats/a-pause-forgets-waiting-turns", test_a_pause_forgets_waiting_turns);
  g_test_add_func ("/seats/computers-hurry-once-the-people-are-out",
                   test_computers_hurry_once_the_people_are_out);
  return g_test_run ();
}
