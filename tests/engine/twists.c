#include "support-levels.h"

/* The head starts at (6, 10). */
static SnakeGame *
new_twisted (int twists)
{
  return new_game_with (20, twists, 1);
}

static SnakeGame *
new_on_level (const char *text, int twists, guint64 seed)
{
  g_autoptr (SnakeLevel) level = parse_level (text);
  SnakeRules rules = level_rules (level);

  rules.twists = twists;
  return snake_game_new (&rules, level, seed, NULL);
}

static void
test_wrap (void)
{
  g_autoptr (SnakeGame) game = new_twisted (TWIST_WRAP);

  play (game, "RRRRRRRRRRRRRR");
  g_assert_cmpint (head_of (game, 0), ==, cell_at (game, 0, 10));
  play (game, "UUUUUUUUUUUL");
  g_assert_cmpint (head_of (game, 0), ==, cell_at (game, 19, 19));
}

static void
test_portals (void)
{
  g_autoptr (SnakeGame) game = new_twisted (TWIST_PORTALS);
  int other = game->items.foods[1];

  feed (game);
  play (game, "R");
  g_assert_cmpint (head_of (game, 0), ==, other);
  g_assert_cmpint (game->players[0].body.length, ==, 5);
  g_assert_cmpint (game->items.n_foods, ==, 2);
  play (game, "R");
  g_assert_cmpint (head_of (game, 0), ==, other + 1);
}

static void
test_feast (void)
{
  g_autoptr (SnakeGame) game = new_twisted (TWIST_FEAST);

  g_assert_cmpint (game->items.n_foods, ==, 5);
  feed (game);
  play (game, "R");
  g_assert_cmpint (game->items.n_foods, ==, 5);
}

static int
count_reachable (const SnakeBoard *board, int cell, guint8 *seen)
{
  g_autofree int *stack = g_new (int, board->n_cells);
  int count = 0;

  seen[cell] = TRUE;
  stack[0] = cell;
  for (int height = 1; height > 0; count++) {
    cell = stack[--height];
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = board->next[cell][direction];

      if (snake_board_kind (board, next) != SNAKE_CELL_WALL && !seen[next]) {
        seen[next] = TRUE;
        stack[height++] = next;
      }
    }
  }
  return count;
}

static void
test_bricks (void)
{
  g_autoptr (SnakeGame) game = new_twisted (TWIST_BRICKS | TWIST_PEACEFUL);
  SnakeRandom random = { 1 };
  guint8 was_wall[20 * 20] = { 0 };
  int walls = 0;

  while (game->players[0].eaten < 150) {
    guint8 seen[20 * 20] = { 0 };

    snake_game_step (game, &(SnakeDirection){ wander (game, 0, &random) });
    if (find_event (game, SNAKE_EVENT_ATE) == NULL)
      continue;

    for (int cell = 0; cell < 20 * 20; cell++) {
      if (game->board.cells[cell].kind == SNAKE_CELL_WALL && !was_wall[cell]) {
        g_assert_cmpint (ABS (cell % 20 - head_of (game, 0) % 20) +
                             ABS (cell / 20 - head_of (game, 0) / 20),
                         >=, 3);
        was_wall[cell] = TRUE;
        walls++;
      }
    }
    g_assert_cmpint (count_reachable (&game->board, head_of (game, 0), seen), ==, 20 * 20 - walls);
  }
  g_assert_cmpint (walls, >, 40);
}

static void
poison (SnakeGame *game)
{
  int ahead = head_of (game, 0) + 1;

  move_food (game, 0);
  remove_poison (game);
  game->items.poisons[game->items.n_poisons++] = ahead;
  snake_board_set (&game->board, ahead, (SnakeCell){ .kind = SNAKE_CELL_POISON });
  play (game, "R");
  g_assert_cmpint (find_event (game, SNAKE_EVENT_ATE)->content.kind, ==, SNAKE_CELL_POISON);
}

static void
test_poison (void)
{
  g_autoptr (SnakeGame) game = new_twisted (TWIST_POISON);
  SnakePlayer *player = &game->players[0];

  g_assert_cmpint (game->items.n_poisons, ==, 3);
  player->score = 30;
  poison (game);
  g_assert_cmpint (player->score, ==, 10);
  g_assert_cmpint (player->body.length, ==, 2);
  poison (game);
  g_assert_cmpint (player->score, ==, 0);
  g_assert_cmpint (player->body.length, ==, 2);
  g_assert_false (game->over);
}

static SnakeGame *
new_game_with_star (void)
{
  SnakeGame *game = new_twisted (TWIST_RUSH | TWIST_WRAP);

  for (int i = 0; i < 4; i++) {
    g_assert_cmpint (game->items.bonus, ==, SNAKE_NO_CELL);
    feed (game);
    play (game, "R");
  }
  move_food (game, 0);
  return game;
}

static int
eat_star_after (int steps)
{
  g_autoptr (SnakeGame) game = new_game_with_star ();
  SnakeCell star = game->board.cells[game->items.bonus];

  for (int i = 0; i < steps; i++)
    play (game, "R");
  snake_board_empty (&game->board, game->items.bonus);
  game->items.bonus = game->board.next[head_of (game, 0)][SNAKE_RIGHT];
  snake_board_set (&game->board, game->items.bonus, star);
  play (game, "R");
  return find_event (game, SNAKE_EVENT_ATE)->points;
}

static void
test_rush (void)
{
  g_autoptr (SnakeGame) game = new_game_with_star ();

  g_assert_cmpint (snake_game_get_step_ms (game), ==, 90);
  g_assert_cmpint (eat_star_after (0), ==, 100);
  for (int steps = 1; steps < 40; steps++)
    g_assert_cmpint (eat_star_after (steps), <=, eat_star_after (steps - 1));
  g_assert_cmpint (eat_star_after (39), ==, 20);

  for (int i = 0; i < 40; i++)
    play (game, "R");
  assert_events (game, "tail-moved moved vanished");
  g_assert_cmpint (game->items.bonus, ==, SNAKE_NO_CELL);
}

static const char rooms[] = "quota: 2\n"
                            "##########\n"
                            "#..>.....#\n"
                            "#...######\n"
                            "#.1.#....#\n"
                            "#...#.1..#\n"
                            "#####....#\n"
                            "#..#######\n"
                            "#..#######\n"
                            "##########\n";

static void
test_peaceful (void)
{
  g_autoptr (SnakeGame) game = new_on_level (rooms, TWIST_PEACEFUL, 1);

  play (game, "U");
  assert_events (game, "turned waited");
  g_assert_cmpint (head_of (game, 0), ==, cell_at (game, 3, 1));

  /* To the end of the blind alley, where it sheds its tail and turns round. */
  play (game, "RRRRRRRL");
  g_assert_cmpint (head_of (game, 0), ==, cell_at (game, 6, 1));
  assert_sound (game);
}

static void
test_level_portal_and_quota (void)
{
  g_autoptr (SnakeGame) game = new_on_level (rooms, 0, 1);

  move_food (game, cell_at (game, 3, 2));
  play (game, "D");
  move_food (game, cell_at (game, 5, 4));
  play (game, "DL");
  g_assert_cmpint (head_of (game, 0), ==, cell_at (game, 5, 4));
  g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_WON);
}

static void
test_food_is_within_reach (void)
{
  gboolean beyond_the_portal = FALSE;

  for (guint64 seed = 0; seed < 500; seed++) {
    g_autoptr (SnakeGame) game = new_on_level (rooms, 0, seed);
    int x = game->items.foods[0] % 10;
    int y = game->items.foods[0] / 10;

    g_assert_cmpint (y, <, 6);        /* not in the sealed room */
    g_assert_false (y == 1 && x > 3); /* nor in the blind alley */
    beyond_the_portal |= x > 4;
  }
  g_assert_true (beyond_the_portal);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twists/wrap", test_wrap);
  g_test_add_func ("/twists/portals", test_portals);
  g_test_add_func ("/twists/feast", test_feast);
  g_test_add_func ("/twists/bricks", test_bricks);
  g_test_add_func ("/twists/poison", test_poison);
  g_test_add_func ("/twists/rush", test_rush);
  g_test_add_func ("/twists/peaceful", test_peaceful);
  g_test_add_func ("/twists/level-portal-and-quota", test_level_portal_and_quota);
  g_test_add_func ("/twists/food-is-within-reach", test_food_is_within_reach);
  return g_test_run ();
}
