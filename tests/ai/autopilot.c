#include "ai/autopilot/autopilot.h"

#include "ai/autopilot/cycle.h"
#include "support.h"

/* Picks where the next food lies, in place of the game's own generator. */
typedef int (*Feeder) (const SnakeGame *game);

static SnakeGame *
new_classic (int columns, int rows, int start_length, guint64 seed)
{
  SnakeRules rules = classic_rules (columns, rows);

  rules.start_length = start_length;
  return new_game (rules, seed);
}

/* Plays until the snake has this @length. @feeder may be NULL. */
static void
grow_to (SnakeGame *game, int length, Feeder feeder)
{
  g_autoptr (SnakeAutopilot) autopilot = snake_autopilot_new (game);
  const SnakePlayer *player = &game->players[0];

  while (player->body.length < length) {
    int deadline = game->steps + game->board.n_cells;

    if (feeder != NULL)
      move_food (game, feeder (game));
    do {
      SnakeDirection direction = snake_autopilot_choose (autopilot, game);

      snake_game_step (game, &direction);
      g_assert_false (snake_player_has_crashed (player));
      g_assert_cmpint (game->steps, <=, deadline);
    } while (find_event (game, SNAKE_EVENT_ATE) == NULL);
  }
}

static void
fill (SnakeGame *game, Feeder feeder)
{
  grow_to (game, game->board.n_cells, feeder);
  g_assert_cmpint (game->players[0].outcome, ==, SNAKE_OUTCOME_WON);
}

/* Four heights, as the parity of the middle row decides which way the lanes run. */
static void
test_fills_every_shape (void)
{
  for (int columns = 8; columns <= 9; columns++)
    for (int rows = 8; rows <= 11; rows++)
      for (int length = 3; length <= 5; length++) {
        g_autoptr (SnakeGame) game = new_classic (columns, rows, length, rows * length + columns);

        fill (game, NULL);
      }
}

static void
test_fills_narrow_boards (void)
{
  g_autoptr (SnakeGame) wide = new_classic (31, 8, 3, 1);
  g_autoptr (SnakeGame) tall = new_classic (9, 27, 5, 2);

  fill (wide, NULL);
  fill (tall, NULL);
}

static gboolean
can_hold_food (const SnakeGame *game, int cell)
{
  return snake_board_kind (&game->board, cell) <= SNAKE_CELL_FOOD;
}

/* On a board with two odd sides, this is the spare corner whenever that is free. */
static int
feed_last_cell (const SnakeGame *game)
{
  int cell = game->board.n_cells - 1;

  while (!can_hold_food (game, cell))
    cell--;
  return cell;
}

/* The tail then hardly moves, so a snake that counts on it is trapped. */
static int
feed_beside_head (const SnakeGame *game)
{
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int cell = game->board.next[head_of (game, 0)][direction];

    if (can_hold_food (game, cell))
      return cell;
  }
  return game->items.foods[0];
}

static void
test_survives_spiteful_food (void)
{
  static const Feeder feeders[] = { feed_last_cell, feed_beside_head };

  for (guint i = 0; i < G_N_ELEMENTS (feeders); i++)
    for (int side = 8; side <= 11; side++) {
      g_autoptr (SnakeGame) game = new_classic (side, side, 4, side);

      fill (game, feeders[i]);
    }
}

static void
test_starts_on_the_largest_boards (void)
{
  for (int side = SNAKE_MAX_SIDE - 1; side <= SNAKE_MAX_SIDE; side++) {
    g_autoptr (SnakeGame) game = new_classic (side, side, 4, side);

    grow_to (game, 10, NULL);
  }
}

/* The step from which the safety argument starts. */
static void
test_a_cycle_runs_through_every_start (void)
{
  for (int size = 0; size < 12 * 12 * 3; size++) {
    g_autoptr (SnakeGame) game = new_classic (8 + size % 12, 8 + size / 12 % 12, 3 + size / 144, 0);
    const SnakeBody *body = &game->players[0].body;
    SnakeLanes lanes;
    SnakeCycle *cycle = NULL;
    int cells[5] = { 0 };
    int cell = snake_body_tail (body);

    snake_lanes_init (&lanes, &game->board, cell / game->board.columns);
    cycle = snake_cycle_new (&lanes);
    for (int i = 0; i < body->length; i++)
      cells[i] = cell + i;
    g_assert_true (snake_cycle_fit (cycle, cells, body->length));

    for (int i = 1; i <= snake_lanes_cycle_length (&lanes); i++) {
      cell = snake_cycle_next (cycle, cell);
      g_assert_cmpint (cell == cells[0], ==, i == snake_lanes_cycle_length (&lanes));
      g_assert_true (i >= body->length || cell == cells[i]);
    }
    snake_cycle_free (cycle);
    snake_lanes_clear (&lanes);
  }
}

static void
test_no_cycle_past_a_fenced_corner (void)
{
  g_autoptr (SnakeGame) game = new_classic (8, 8, 3, 0);
  const int fence[] = { cell_at (game, 0, 1), cell_at (game, 1, 1), cell_at (game, 1, 0),
                        cell_at (game, 2, 0) };
  SnakeLanes lanes;
  SnakeCycle *cycle = NULL;

  snake_lanes_init (&lanes, &game->board, 0);
  cycle = snake_cycle_new (&lanes);
  g_assert_false (snake_cycle_fit (cycle, fence, G_N_ELEMENTS (fence)));
  snake_cycle_free (cycle);
  snake_lanes_clear (&lanes);
}

/* Two games with different seeds are played alike if their food is put in the same places. */
static void
test_sees_only_the_board (void)
{
  g_autoptr (SnakeGame) one = new_classic (12, 12, 4, 1);
  g_autoptr (SnakeGame) other = new_classic (12, 12, 4, 2);
  g_autoptr (SnakeAutopilot) first = snake_autopilot_new (one);
  g_autoptr (SnakeAutopilot) second = snake_autopilot_new (other);

  while (!one->over) {
    SnakeDirection direction = snake_autopilot_choose (first, one);

    move_food (other, one->items.foods[0]);
    g_assert_cmpint (snake_autopilot_choose (second, other), ==, direction);
    snake_game_step (one, &direction);
    snake_game_step (other, &direction);
  }
}

/* Loose enough for any seeds, and far below the 40,000 steps of a fixed cycle. */
static void
test_is_quick (void)
{
  g_autoptr (SnakeGame) game = new_classic (20, 20, 4, 1);

  fill (game, NULL);
  g_assert_cmpint (game->steps, <, 11200);
}

static gboolean
can_play (SnakeRules rules)
{
  g_autoptr (SnakeGame) game = new_game (rules, 1);

  return snake_autopilot_can_play (game);
}

static void
test_plays_only_classic_from_the_start (void)
{
  const SnakeRules classic = classic_rules (20, 20);
  g_autoptr (SnakeGame) begun = new_game (classic, 1);
  SnakeRules rules = classic;

  g_assert_true (can_play (classic));
  play (begun, "R");
  g_assert_false (snake_autopilot_can_play (begun));

  for (int twist = 0; snake_twists[twist].id != NULL; twist++) {
    rules.twists = 1 << twist;
    g_assert_false (can_play (rules));
  }
  rules = classic;
  rules.seats = 2;
  g_assert_false (can_play (rules));
  rules = classic;
  rules.quota = 10;
  g_assert_false (can_play (rules));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/autopilot/fills-every-shape", test_fills_every_shape);
  g_test_add_func ("/autopilot/fills-narrow-boards", test_fills_narrow_boards);
  g_test_add_func ("/autopilot/survives-spiteful-food", test_survives_spiteful_food);
  g_test_add_func ("/autopilot/starts-on-the-largest-boards", test_starts_on_the_largest_boards);
  g_test_add_func ("/autopilot/a-cycle-runs-through-every-start",
                   test_a_cycle_runs_through_every_start);
  g_test_add_func ("/autopilot/no-cycle-past-a-fenced-corner", test_no_cycle_past_a_fenced_corner);
  g_test_add_func ("/autopilot/sees-only-the-board", test_sees_only_the_board);
  g_test_add_func ("/autopilot/is-quick", test_is_quick);
  g_test_add_func ("/autopilot/plays-only-classic-from-the-start",
                   test_plays_only_classic_from_the_start);
  return g_test_run ();
}
