/* The computer strengths rank as they should, finish their rounds, and cope with every twist. */
#include "ai/bot.h"
#include "ai/search/board-queries.h"
#include "support.h"

#define QUOTA 12
#define MAX_ROUND_STEPS 2000
#define N_DUELS 20
#define N_STAND_OFFS 20

/* Seats new bots, @even and @odd by turns, and plays until the end or until step @last_step. */
static void
play_bots (SnakeGame *game, SnakeDriver even, SnakeDriver odd, guint64 seed, int last_step)
{
  SnakeBot *bots[SNAKE_MAX_SEATS] = { NULL };
  int seats = game->rules.seats;

  for (int seat = 0; seat < seats; seat++)
    bots[seat] = snake_bot_new (seat % 2 == 0 ? even : odd, game, seat, seed);

  while (!game->over && game->steps < last_step) {
    SnakeDirection directions[SNAKE_MAX_SEATS] = { 0 };

    for (int seat = 0; seat < seats; seat++)
      directions[seat] = snake_bot_choose (bots[seat], game);
    snake_game_step (game, directions);
  }

  for (int seat = 0; seat < seats; seat++)
    snake_bot_free (bots[seat]);
}

static void
play_alone (SnakeGame *game, int last_step)
{
  play_bots (game, SNAKE_DRIVER_RUTHLESS, SNAKE_DRIVER_RUTHLESS, 1, last_step);
}

static SnakeGame *
new_round (int side, int seats, guint64 seed)
{
  SnakeRules rules = classic_rules (side, side);

  rules.seats = seats;
  rules.quota = QUOTA;
  return new_game (rules, seed);
}

/* The sample is small, so the bar is lower than the rates that the benchmark shows. */
static void
test_beats_the_one_below (gconstpointer data)
{
  SnakeDriver stronger = GPOINTER_TO_INT (data);
  int n_won = 0;

  for (int duel = 0; duel < N_DUELS; duel++) {
    g_autoptr (SnakeGame) game = new_round (20, 2, duel / 2);
    int seat = duel % 2;

    play_bots (game, stronger - seat, stronger - 1 + seat, duel / 2, MAX_ROUND_STEPS);
    n_won += game->winner == seat;
  }
  g_assert_cmpint (n_won, >=, N_DUELS * 7 / 10);
}

static void
test_every_pairing_ends (void)
{
  for (SnakeDriver even = SNAKE_DRIVER_GENTLE; even <= SNAKE_DRIVER_RUTHLESS; even++) {
    for (SnakeDriver odd = even; odd <= SNAKE_DRIVER_RUTHLESS; odd++) {
      for (int seats = 2; seats <= SNAKE_MAX_SEATS; seats++) {
        g_autoptr (SnakeGame) game = new_round (10, seats, seats);

        play_bots (game, even, odd, seats, MAX_ROUND_STEPS);
        g_assert_true (game->over);
      }
    }
  }
}

/* On an odd board the middle cell is equally far from both snakes. */
static void
test_stand_off_ends (void)
{
  for (SnakeDriver driver = SNAKE_DRIVER_GENTLE; driver <= SNAKE_DRIVER_RUTHLESS; driver++) {
    int n_decided = 0;

    for (guint64 seed = 0; seed < N_STAND_OFFS; seed++) {
      g_autoptr (SnakeGame) game = new_round (11, 2, seed);

      game->rules.quota = 1;
      move_food (game, cell_at (game, 5, 5));
      play_bots (game, driver, driver, seed, 200);
      g_assert_true (game->over);
      n_decided += game->winner != SNAKE_NO_SEAT;
    }
    g_assert_cmpint (n_decided, >=, N_STAND_OFFS * 7 / 10);
  }
}

static guint64
checksum_of_resumed_round (SnakeDriver driver)
{
  g_autoptr (SnakeGame) game = new_round (14, 3, 5);

  play_bots (game, driver, SNAKE_DRIVER_GENTLE, 5, 30);
  g_assert_false (game->over);
  play_bots (game, driver, SNAKE_DRIVER_GENTLE, 5, MAX_ROUND_STEPS);
  g_assert_true (game->over);
  return snake_game_checksum (game);
}

static void
test_repeatable (void)
{
  g_assert_cmpuint (checksum_of_resumed_round (SNAKE_DRIVER_RUTHLESS), ==,
                    checksum_of_resumed_round (SNAKE_DRIVER_AUTOPILOT));
}

/* A peaceful game may never end, so the measure is that food keeps being eaten. */
static void
test_every_mix_of_early_twists (void)
{
  for (int twists = 0; twists < TWIST_TWIN; twists++) {
    g_autoptr (SnakeGame) game = new_game_with (8, twists, twists);

    play_alone (game, 3000);
    g_assert_cmpint (game->players[0].eaten, >=, 10);
    if (!game->over)
      g_assert_cmpint (snake_query_steps_since_food (game), <, 1000);
  }
}

static void
test_takes_bonus_and_shuns_poison (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_RUSH | TWIST_POISON, 3);
  const SnakeEvent *meal = NULL;
  int n_bonuses = 0;

  while (game->players[0].eaten <= 40) {
    play_alone (game, game->steps + 1);
    meal = find_event (game, SNAKE_EVENT_ATE);
    g_assert_false (snake_player_has_crashed (&game->players[0]));
    g_assert_false (meal != NULL && meal->content.kind == SNAKE_CELL_POISON);
    n_bonuses += meal != NULL && meal->content.kind == SNAKE_CELL_BONUS;
  }
  g_assert_cmpint (n_bonuses, >=, 8);
}

static void
test_finds_food_beyond_its_sight (void)
{
  for (int seats = 1; seats <= 2; seats++) {
    g_autoptr (SnakeGame) game = new_round (SNAKE_MAX_SIDE, seats, 1);

    move_food (game, cell_at (game, seats == 1 ? 170 : 10, 150));
    play_bots (game, SNAKE_DRIVER_RUTHLESS, SNAKE_DRIVER_GENTLE, 1, 200);
    g_assert_cmpint (game->players[0].eaten, >, 0);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/rivals/clever-beats-gentle", GINT_TO_POINTER (SNAKE_DRIVER_CLEVER),
                        test_beats_the_one_below);
  g_test_add_data_func ("/rivals/ruthless-beats-clever", GINT_TO_POINTER (SNAKE_DRIVER_RUTHLESS),
                        test_beats_the_one_below);
  g_test_add_func ("/rivals/every-pairing-ends", test_every_pairing_ends);
  g_test_add_func ("/rivals/stand-off-ends", test_stand_off_ends);
  g_test_add_func ("/rivals/repeatable", test_repeatable);
  g_test_add_func ("/rivals/every-mix-of-early-twists", test_every_mix_of_early_twists);
  g_test_add_func ("/rivals/takes-bonus-and-shuns-poison", test_takes_bonus_and_shuns_poison);
  g_test_add_func ("/rivals/finds-food-beyond-its-sight", test_finds_food_beyond_its_sight);
  return g_test_run ();
}
