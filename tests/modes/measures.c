/* What breaks a run, and other near misses, on boards that are set up for them. */
#include "modes/measures.h"
#include "support.h"

typedef struct {
  SnakeGame *game;
  SnakeStepMeasure *measure;
  SnakeMemory memory;
  int value;
} Trial;

static void
clear_trial (Trial *trial)
{
  snake_game_free (trial->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, clear_trial)

static Trial
begin (int twists, SnakeStepMeasure *measure)
{
  return (Trial){ new_game_with (40, twists, 1), measure };
}

static int
ahead (const SnakeGame *game, int cell, char letter)
{
  return game->board.next[cell][snake_direction_from_letter (g_ascii_toupper (letter))];
}

/* As play(), but a small letter finds food. Returns the measure after the last step. */
static int
go (Trial *trial, const char *moves)
{
  SnakeGame *game = trial->game;

  for (; *moves != '\0'; moves++) {
    if (g_ascii_islower (*moves))
      move_food (game, ahead (game, head_of (game, 0), *moves));
    play (game, (char[]){ g_ascii_toupper (*moves), '\0' });
    g_assert_false (game->over);
    trial->value = trial->measure (&(SnakeStep){ .game = game }, &trial->memory);
  }
  return trial->value;
}

static int
repeat (Trial *trial, const char *moves, int times)
{
  for (int i = 0; i < times; i++)
    go (trial, moves);
  return trial->value;
}

static void
test_left_turn (void)
{
  g_auto (Trial) trial = begin (0, snake_measure_bites_without_left_turn);

  g_assert_cmpint (go (&trial, "rrdd"), ==, 4);
  g_assert_cmpint (go (&trial, "r"), ==, 0);
  g_assert_cmpint (go (&trial, "r"), ==, 1);
}

static void
test_detour (void)
{
  g_auto (Trial) trial = begin (0, snake_measure_bites_without_detour);

  g_assert_cmpint (go (&trial, "rr"), ==, 2);
  move_food (trial.game, head_of (trial.game, 0) + 2);
  g_assert_cmpint (go (&trial, "URRD"), ==, 0);
  g_assert_cmpint (trial.game->players[0].eaten, ==, 3);
  g_assert_cmpint (go (&trial, "d"), ==, 1);
}

static void
test_short_tail_chase (void)
{
  g_auto (Trial) trial = begin (0, snake_measure_tail_chase);

  repeat (&trial, "r", 14);
  g_assert_cmpint (go (&trial, "DLLLLLLLLU"), ==, 0);
  g_assert_cmpint (find_event (trial.game, SNAKE_EVENT_TAIL_MOVED)->cell, ==,
                   head_of (trial.game, 0));
}

static void
test_same_corner (void)
{
  g_auto (Trial) trial = begin (0, snake_measure_corners);

  repeat (&trial, "U", head_of (trial.game, 0) / 40);
  repeat (&trial, "L", head_of (trial.game, 0));
  g_assert_cmpint (repeat (&trial, "DDRRUULL", 4), ==, 1);
}

static void
test_edges_and_a_bite (void)
{
  g_auto (Trial) trial = begin (TWIST_WRAP, snake_measure_edges_crossed);

  g_assert_cmpint (repeat (&trial, "R", 80), ==, 1);
  g_assert_cmpint (repeat (&trial, "D", 40), ==, 2);
  g_assert_cmpint (go (&trial, "dD"), ==, 0);
}

static void
test_slow_bites (void)
{
  g_auto (Trial) trial = begin (0, snake_measure_quick_bites);

  g_assert_cmpint (go (&trial, "rRRRRrRRRRrRRRRrRRRRr"), ==, 4);
  g_assert_cmpint (go (&trial, "RRRr"), ==, 5);
}

static void
test_toadstool (void)
{
  g_auto (Trial) trial = begin (TWIST_POISON, snake_measure_bites_without_poison);
  SnakeGame *game = trial.game;

  g_assert_cmpint (go (&trial, "rr"), ==, 2);
  remove_poison (game);
  game->items.poisons[game->items.n_poisons++] = head_of (game, 0) + 1;
  snake_board_set (&game->board, head_of (game, 0) + 1, (SnakeCell){ SNAKE_CELL_POISON });
  g_assert_cmpint (go (&trial, "R"), ==, 0);
}

static void
test_missed_star (void)
{
  g_auto (Trial) trial = begin (TWIST_RUSH | TWIST_WRAP, snake_measure_stars_caught);
  SnakeGame *game = trial.game;

  go (&trial, "rrrr");
  snake_board_empty (&game->board, game->items.bonus);
  game->items.bonus = head_of (game, 0) + 1;
  snake_board_set (&game->board, game->items.bonus, (SnakeCell){ SNAKE_CELL_BONUS });
  g_assert_cmpint (go (&trial, "Rrrrr"), ==, 1);
  g_assert_cmpint (repeat (&trial, "R", 80), ==, 0);
}

static void
test_bump (void)
{
  g_auto (Trial) trial = begin (TWIST_PEACEFUL, snake_measure_bites_without_bump);

  go (&trial, "uu");
  g_assert_cmpint (repeat (&trial, "U", head_of (trial.game, 0) / 40), ==, 2);
  g_assert_cmpint (go (&trial, "U"), ==, 0);
}

static void
test_own_bite_in_mirror (void)
{
  g_auto (Trial) trial = begin (TWIST_MIRROR, snake_measure_bites_of_image);

  move_food (trial.game, snake_game_get_image (trial.game, head_of (trial.game, 0) + 1));
  g_assert_cmpint (go (&trial, "R"), ==, 1);
  g_assert_cmpint (go (&trial, "r"), ==, 0);
}

static void
test_lock_eaten_empty (void)
{
  g_auto (Trial) trial = begin (TWIST_KEYS, snake_measure_open_locks);

  move_box (trial.game, head_of (trial.game, 0) + 2, head_of (trial.game, 0) + 1);
  g_assert_cmpint (go (&trial, "R"), ==, 1);
  g_assert_cmpint (go (&trial, "R"), ==, 0);
}

static void
test_lost_crate (void)
{
  g_auto (Trial) trial = begin (TWIST_CRATES, snake_measure_crates_delivered);
  SnakeGame *game = trial.game;

  move_box (game, head_of (game, 0) + 1, head_of (game, 0) + 2);
  g_assert_cmpint (go (&trial, "RR"), ==, 1);
  move_box (game, head_of (game, 0) - 40, head_of (game, 0) + 80);
  g_assert_cmpint (repeat (&trial, "U", head_of (game, 0) / 40 - 1), ==, 0);
}

/* The bot has two ways to turn, and takes neither. */
static void
test_a_blunder_is_no_trap (void)
{
  SnakeRules rules = classic_rules (20, 20);
  g_autoptr (SnakeRecord) record = NULL;
  g_autoptr (SnakeGame) game = NULL;
  SnakeMemory memory = { 0 };

  rules.seats = 2;
  record = snake_record_new (&rules, NULL, 1);
  record->info.drivers[1] = SNAKE_DRIVER_GENTLE;
  game = snake_record_start (record, NULL);
  while (!game->over) {
    snake_record_step (
        record, game,
        (SnakeDirection[]){ (SNAKE_DOWN + game->steps) % SNAKE_N_DIRECTIONS, SNAKE_UP });
    g_assert_cmpint (snake_measure_trap (&(SnakeStep){ record, game }, &memory), ==, 0);
  }
  g_assert_cmpint (game->winner, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/measures/left-turn", test_left_turn);
  g_test_add_func ("/measures/detour", test_detour);
  g_test_add_func ("/measures/short-tail-chase", test_short_tail_chase);
  g_test_add_func ("/measures/same-corner", test_same_corner);
  g_test_add_func ("/measures/edges-and-a-bite", test_edges_and_a_bite);
  g_test_add_func ("/measures/slow-bites", test_slow_bites);
  g_test_add_func ("/measures/toadstool", test_toadstool);
  g_test_add_func ("/measures/missed-star", test_missed_star);
  g_test_add_func ("/measures/bump", test_bump);
  g_test_add_func ("/measures/own-bite-in-mirror", test_own_bite_in_mirror);
  g_test_add_func ("/measures/lock-eaten-empty", test_lock_eaten_empty);
  g_test_add_func ("/measures/lost-crate", test_lost_crate);
  g_test_add_func ("/measures/a-blunder-is-no-trap", test_a_blunder_is_no_trap);
  return g_test_run ();
}
