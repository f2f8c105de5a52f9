/* Which sounds a step has, and that the build has made each of them. */
#include "engine/changes.h"
#include "support.h"
#include "ui/effects/sound-choice.h"

static void
assert_sounds (SnakeSoundChoice *choice,
               const SnakeGame *game,
               gboolean is_new_best,
               const char *expected)
{
  const char *sounds[SNAKE_MAX_STEP_SOUNDS + 1] = { 0 };
  int n_sounds = snake_choose_sounds (choice, game, 1, is_new_best, sounds);
  g_autofree char *found = g_strjoinv (" ", (char **) sounds);

  g_assert_cmpstr (found, ==, expected);
  for (int i = 0; i < n_sounds; i++) {
    g_autofree char *path = g_strdup_printf ("%s/%s.wav", g_getenv ("SNAKE_SOUND_DIR"), sounds[i]);

    g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
  }
}

/* From no score, so that the bite is never one of those that count double. */
static void
bite (SnakeGame *game)
{
  game->players[0].score = 0;
  feed (game);
  snake_game_step (game, &game->players[0].heading);
}

static void
test_quick_bites_climb (void)
{
  g_autoptr (SnakeGame) game = new_game (classic_rules (60, 30), 1);
  SnakeSoundChoice choice = { 0 };

  for (int i = 1; i <= 10; i++) {
    g_autofree char *name = g_strdup_printf ("eat-%d", MIN (i, 8));

    bite (game);
    assert_sounds (&choice, game, FALSE, name);
  }

  move_food (game, 0);
  play (game, "UUUUUUUUUULLLLLLLLLLLLLLLDDDDD");
  assert_sounds (&choice, game, FALSE, "");
  bite (game);
  assert_sounds (&choice, game, FALSE, "eat-1");
  bite (game);
  assert_sounds (&choice, game, TRUE, "best");
}

static void
test_twists (void)
{
  SnakeRules rules = classic_rules (20, 20);
  g_autoptr (SnakeGame) game = NULL;
  SnakeSoundChoice choice = { 0 };

  rules.twists = TWIST_PORTALS | TWIST_BRICKS | TWIST_POISON | TWIST_RUSH;
  game = new_game (rules, 1);
  remove_poison (game);
  play (game, "R");
  assert_sounds (&choice, game, FALSE, "start");
  play (game, "U");
  assert_sounds (&choice, game, FALSE, "turn");

  snake_game_place (game, head_of (game, 0) + 1, SNAKE_CELL_BONUS, 0);
  game->items.bonus_steps = game->items.bonus_steps_left = 5;
  play (game, "R");
  assert_sounds (&choice, game, FALSE, "bonus");

  game->items.poisons[game->items.n_poisons++] = head_of (game, 0) + 1;
  snake_game_place (game, game->items.poisons[0], SNAKE_CELL_POISON, 0);
  play (game, "R");
  assert_sounds (&choice, game, FALSE, "poison");

  bite (game);
  assert_sounds (&choice, game, FALSE, "eat-1 portal brick");
}

static void
test_endings (void)
{
  SnakeRules short_rules = classic_rules (8, 8);
  g_autoptr (SnakeGame) lost = new_game (short_rules, 1);
  g_autoptr (SnakeGame) filled = new_game (short_rules, 1);
  g_autoptr (SnakeGame) won = NULL;
  SnakeSoundChoice choice = { 0 };

  while (!lost->over)
    play (lost, "U");
  assert_sounds (&choice, lost, FALSE, "crash");

  while (!filled->over)
    snake_game_step (filled, &(SnakeDirection){ sweep (filled) });
  assert_sounds (&choice, filled, FALSE, "full-board");

  short_rules.quota = 1;
  won = new_game (short_rules, 1);
  bite (won);
  assert_sounds (&choice, won, FALSE, "win");
}

static void
test_each_twist_is_heard (void)
{
  static const struct {
    int twists;
    SnakeEvent event;
    const char *sounds;
  } cases[] = {
    { TWIST_TWIN, { SNAKE_EVENT_SWAPPED }, "swap" },
    { TWIST_WINGS, { SNAKE_EVENT_ATE, .content = { SNAKE_CELL_FOOD } }, "eat-1 flutter" },
    { TWIST_WINGS, { SNAKE_EVENT_SHIFTED, .content = { SNAKE_CELL_FOOD } }, "" },
    { TWIST_MIRROR, { SNAKE_EVENT_ATE, 1, .content = { SNAKE_CELL_FOOD } }, "eat-1 echo" },
    { TWIST_STATUES, { SNAKE_EVENT_PETRIFIED }, "petrify" },
    { TWIST_STATUES, { SNAKE_EVENT_APPEARED, .content = { SNAKE_CELL_STONE } }, "" },
    { TWIST_STATUES, { SNAKE_EVENT_VANISHED, .content = { SNAKE_CELL_STONE } }, "crumble" },
    { TWIST_CRATES, { SNAKE_EVENT_SHIFTED, .content = { SNAKE_CELL_CRATE } }, "push" },
    { TWIST_CRATES, { SNAKE_EVENT_UNBOXED, .content = { SNAKE_CELL_CRATE } }, "open" },
    { TWIST_CRATES, { SNAKE_EVENT_VANISHED, .content = { SNAKE_CELL_CRATE } }, "splinter" },
    { 0, { SNAKE_EVENT_RING_CRACKED }, "rumble" },
    { 0, { SNAKE_EVENT_RING_CLOSED }, "close-in" },
    { 0, { SNAKE_EVENT_APPEARED, .content = { SNAKE_CELL_FOOD, SNAKE_MAX_SERVINGS } }, "remains" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (SnakeGame) game = new_game_with (12, cases[i].twists, 1);

    /* However often it happens in a step, it is heard once. */
    game->events = (SnakeEvents){ 2, { cases[i].event, cases[i].event } };
    assert_sounds (&(SnakeSoundChoice){ 0 }, game, FALSE, cases[i].sounds);
  }
}

static void
test_keys_and_deadly_poison (void)
{
  g_autoptr (SnakeGame) game = new_game_with (20, TWIST_KEYS, 1);
  SnakeSoundChoice choice = { 0 };

  move_box (game, 0, head_of (game, 0) + 2);
  play (game, "RR");
  assert_sounds (&choice, game, FALSE, "unlock");

  game->players[0].outcome = SNAKE_OUTCOME_POISON;
  game->events = (SnakeEvents){ 1, { { SNAKE_EVENT_CRASHED } } };
  assert_sounds (&choice, game, FALSE, "poisoned");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sounds/quick-bites-climb", test_quick_bites_climb);
  g_test_add_func ("/sounds/twists", test_twists);
  g_test_add_func ("/sounds/endings", test_endings);
  g_test_add_func ("/sounds/each-twist-is-heard", test_each_twist_is_heard);
  g_test_add_func ("/sounds/keys-and-deadly-poison", test_keys_and_deadly_poison);
  return g_test_run ();
}
