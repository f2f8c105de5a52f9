/* Each achievement of a single game is earned by a real record, and not by its near misses. */
#include "ai/bot.h"
#include "modes/referee.h"
#include "modes/rounds.h"
#include "session/new-game.h"
#include "support.h"

#define N_SEEDS 60
#define LAST_STEP 6000
#define COCKTAIL (TWIST_WRAP | TWIST_FEAST | TWIST_BRICKS | TWIST_RUSH)

typedef SnakeDirection (*Style) (const SnakeGame *game);

static SnakeDirection
head_for (const SnakeGame *game, int goal)
{
  const SnakeBoard *board = &game->board;
  SnakeDirection best = SNAKE_NO_DIRECTION;
  int least = G_MAXINT;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int cell = board->next[head_of (game, 0)][direction];
    int distance = snake_board_distance (board, cell, goal);

    if (!snake_game_is_blocked (game, 0, direction) && distance < least) {
      least = distance;
      best = direction;
    }
  }
  return best;
}

static SnakeDirection
turn_right_if (const SnakeGame *game, gboolean turns)
{
  return (game->players[0].heading + turns) % SNAKE_N_DIRECTIONS;
}

static SnakeDirection
greedy (const SnakeGame *game)
{
  return head_for (game,
                   game->items.bonus != SNAKE_NO_CELL ? game->items.bonus : game->items.foods[0]);
}

static SnakeDirection
for_the_image (const SnakeGame *game)
{
  return head_for (game, snake_game_get_image (game, game->items.foods[0]));
}

static SnakeDirection
keys_first (const SnakeGame *game)
{
  int lures[SNAKE_MAX_LURES];

  return head_for (game, lures[snake_items_list_lures (&game->items, lures) - 1]);
}

static SnakeDirection
own_tail (const SnakeGame *game)
{
  const SnakeBody *body = &game->players[0].body;

  return body->length < 20 ? sweep (game) : head_for (game, snake_body_tail (body));
}

/* With no walls, any food in line is ahead after a right turn. */
static SnakeDirection
only_right (const SnakeGame *game)
{
  int columns = game->board.columns;
  int head = head_of (game, 0);
  int food = game->items.foods[0];

  return turn_right_if (game, snake_direction_dx (game->players[0].heading) != 0
                                  ? head % columns == food % columns
                                  : head / columns == food / columns);
}

static SnakeDirection
round_the_world (const SnakeGame *game)
{
  return turn_right_if (game, game->steps % 15 == 14);
}

typedef struct {
  const char *id;
  const char *mode;
  int side;
  Style style; /* or NULL to play as a bot would */
  int twists;  /* besides the mode's */
  SnakeDriver rival;
} Feat;

static const Feat feats[] = {
  { "four-corners", "classic", 8, sweep },
  { "tail-chase", "classic", 8, own_tail },
  { "no-left-turns", "borderless", 20, only_right },
  { "beeline", "classic", 20, greedy },
  { "expert", "classic", 8, sweep },
  { "long-snake", "classic", 12, sweep },
  { "full-board", "classic", 8, sweep },
  { "borderless", "borderless", 12, round_the_world },
  { "portals", "portals", 20, greedy },
  { "bricks", "bricks", 20 },
  { "feast", "feast", 20 },
  { "poison", "poison", 16 },
  { "rush", "rush", 20, greedy },
  { "peaceful", "peaceful", 8, sweep },
  { "twin", "twin", 16 },
  { "wings", "wings", 16 },
  { "mirror", "mirror", 20, for_the_image },
  { "statues", "statues", 16 },
  { "keys", "keys", 16, keys_first },
  { "crates", "crates", 12 },
  { "cocktail", "custom", 16, NULL, COCKTAIL },
  { "trap", "versus", 10, .rival = SNAKE_DRIVER_GENTLE },
  { "ruthless", "versus", 8, .rival = SNAKE_DRIVER_RUTHLESS },
  { "together", "versus", 16, .rival = SNAKE_DRIVER_PERSON },
};

static int
row_of (const char *id)
{
  return (int) (snake_achievement_find (id) - snake_achievements);
}

static int
measure (const SnakeRecord *record, const char *id)
{
  SnakeReferee referee;

  snake_referee_judge_record (&referee, record, NULL);
  return referee.best[row_of (id)];
}

static SnakeRecord *
set_up (const Feat *feat, guint64 seed)
{
  SnakeRules rules = classic_rules (feat->side, feat->side);
  SnakeRecord *record = NULL;

  rules.step_ms = 60;
  rules.start_length = 3;
  rules.twists = snake_mode_find (feat->mode)->twists | feat->twists;
  if (g_str_equal (feat->mode, "versus")) {
    rules.seats = 2;
    rules.together = feat->rival == SNAKE_DRIVER_PERSON;
    rules.quota = rules.together ? 0 : 12;
  }
  record = snake_record_new (&rules, NULL, seed);
  record->info.drivers[1] = feat->rival;
  g_strlcpy (record->info.mode, feat->mode, sizeof record->info.mode);
  return record;
}

/* Stops at the step that earns it. Sets @next, if that does not come, to any further round. */
static gboolean
attempt (const Feat *feat, SnakeRecord *record, SnakeRecord **next)
{
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);
  gboolean has_rival = snake_rules_have_rounds (&record->rules);
  g_autoptr (SnakeBot) hand =
      snake_bot_new (has_rival ? SNAKE_DRIVER_RUTHLESS : SNAKE_DRIVER_CLEVER, game, 0, 1);
  g_autoptr (SnakeBot) other =
      game->rules.seats > 1
          ? snake_bot_new (has_rival ? feat->rival : SNAKE_DRIVER_CLEVER, game, 1, 2)
          : NULL;
  int row = row_of (feat->id);
  SnakeReferee referee;

  snake_referee_init (&referee, &record->rules, &record->info, FALSE);
  while (!game->over && game->steps < LAST_STEP) {
    const SnakeDirection directions[] = {
      feat->style != NULL ? feat->style (game) : snake_bot_choose (hand, game),
      other != NULL ? snake_bot_choose (other, game) : SNAKE_NO_DIRECTION,
    };

    snake_record_step (record, game, directions);
    snake_referee_judge_step (&referee, &(SnakeStep){ record, game });
    if (referee.best[row] >= snake_achievements[row].goal)
      return TRUE;
  }
  *next = snake_rounds_are_open (record, game) ? snake_new_round (record, game) : NULL;
  return FALSE;
}

static SnakeRecord *
earn (const char *id)
{
  const Feat *feat = feats;

  while (!g_str_equal (feat->id, id))
    feat++;
  for (guint64 seed = 1; seed <= N_SEEDS; seed++) {
    for (SnakeRecord *next = set_up (feat, seed); next != NULL;) {
      g_autoptr (SnakeRecord) record = next;

      if (attempt (feat, record, &next))
        return g_steal_pointer (&record);
    }
  }
  g_assert_not_reached ();
}

static void
test_feat (gconstpointer data)
{
  const int aids[] = { SNAKE_AID_KNOWN_FOOD, SNAKE_AID_REWIND, SNAKE_AID_COMPUTER };
  const char *id = data;
  int goal = snake_achievement_find (id)->goal;
  g_autoptr (SnakeRecord) record = earn (id);
  g_autoptr (SnakeRecord) cut_short = snake_record_copy (record, record->steps - 1);

  g_assert_cmpint (measure (record, id), ==, goal);
  g_assert_cmpint (measure (cut_short, id), <, goal);

  for (gsize i = 0; i < G_N_ELEMENTS (aids); i++) {
    record->info.aids = aids[i];
    g_assert_cmpint (measure (record, id), ==, 0);
  }
  record->info.aids = SNAKE_AID_STEP_BY_STEP;
  g_assert_cmpint (measure (record, id), ==, g_str_equal (id, "expert") ? 0 : goal);
}

/* Those that no single record earns are tested in tests/session/achievements.c. */
static void
test_no_row_is_left_out (void)
{
  const char *const elsewhere[] = { "close-call",  "ghost",   "every-twist", "world",
                                    "world-stars", "journey", "gold-medal",  "streak" };

  g_assert_cmpuint (G_N_ELEMENTS (feats) + G_N_ELEMENTS (elsewhere), ==, SNAKE_N_ACHIEVEMENTS);
  for (int row = 0; row < SNAKE_N_ACHIEVEMENTS; row++) {
    const SnakeAchievement *achievement = &snake_achievements[row];

    g_assert_cmpint (row_of (achievement->id), ==, row);
    g_assert_cmpint ((achievement->measure_step != NULL) + (achievement->measure_summary != NULL) +
                         (achievement->career != SNAKE_CAREER_NONE),
                     ==, 1);
  }
}

static gboolean
can_earn (const char *id, SnakeRules rules, SnakeRecordInfo info, gboolean has_level)
{
  SnakeReferee referee;

  snake_referee_init (&referee, &rules, &info, has_level);
  for (int i = 0; i < referee.n_rows; i++)
    if (referee.rows[i] == row_of (id))
      return TRUE;
  return FALSE;
}

static void
test_easier_games_do_not_count (void)
{
  static const struct {
    const char *id;
    const char *mode;
    int twists;
    int side;
    int step_ms;
  } games[] = {
    { "expert", "classic", 0, 20, 61 },
    { "expert", "peaceful", TWIST_PEACEFUL, 20, 60 },
    { "long-snake", "peaceful", TWIST_PEACEFUL, 20, 60 },
    { "full-board", "peaceful", TWIST_PEACEFUL, 8, 60 },
    { "four-corners", "borderless", TWIST_WRAP, 8, 60 },
    { "feast", "feast", TWIST_FEAST, 19, 60 },
    { "bricks", "custom", TWIST_BRICKS | TWIST_PEACEFUL, 20, 60 },
    { "cocktail", "custom", COCKTAIL & ~TWIST_RUSH, 20, 60 },
    { "every-twist", "custom", COCKTAIL, 20, 60 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    SnakeRules rules = classic_rules (games[i].side, games[i].side);
    SnakeRecordInfo info = { 0 };

    rules.twists = games[i].twists;
    rules.step_ms = games[i].step_ms;
    g_strlcpy (info.mode, games[i].mode, sizeof info.mode);
    g_assert_false (can_earn (games[i].id, rules, info, FALSE));
  }
}

static void
test_no_last_moment_step_by_step (void)
{
  SnakeRules rules = classic_rules (20, 20);

  g_assert_true (can_earn ("close-call", rules, (SnakeRecordInfo){ 0 }, FALSE));
  g_assert_false (
      can_earn ("close-call", rules, (SnakeRecordInfo){ .aids = SNAKE_AID_STEP_BY_STEP }, FALSE));
}

static void
test_only_built_in_levels_count (void)
{
  SnakeRules rules = classic_rules (20, 20);

  g_assert_true (can_earn ("tail-chase", rules, (SnakeRecordInfo){ .level_number = 1 }, TRUE));
  g_assert_true (can_earn ("tail-chase", rules, (SnakeRecordInfo){ .day = 1 }, TRUE));
  g_assert_false (can_earn ("tail-chase", rules, (SnakeRecordInfo){ 0 }, TRUE));
  g_assert_false (can_earn ("full-board", rules, (SnakeRecordInfo){ .level_number = 1 }, TRUE));
}

static void
test_the_seats_matter (void)
{
  g_autoptr (SnakeRecord) trap = earn ("trap");
  g_autoptr (SnakeRecord) together = earn ("together");

  g_assert_cmpint (measure (trap, "ruthless"), ==, 0);
  trap->info.drivers[1] = SNAKE_DRIVER_PERSON;
  g_assert_cmpint (measure (trap, "trap"), ==, 0);
  trap->info.drivers[0] = trap->info.drivers[1] = SNAKE_DRIVER_RUTHLESS;
  g_assert_cmpint (measure (trap, "trap") + measure (trap, "ruthless"), ==, 0);

  together->info.drivers[1] = SNAKE_DRIVER_CLEVER;
  g_assert_cmpint (measure (together, "together"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (feats); i++) {
    g_autofree char *path = g_strconcat ("/achievements/earn/", feats[i].id, NULL);

    g_test_add_data_func (path, feats[i].id, test_feat);
  }
  g_test_add_func ("/achievements/no-row-is-left-out", test_no_row_is_left_out);
  g_test_add_func ("/achievements/easier-games-do-not-count", test_easier_games_do_not_count);
  g_test_add_func ("/achievements/no-last-moment-step-by-step", test_no_last_moment_step_by_step);
  g_test_add_func ("/achievements/only-built-in-levels-count", test_only_built_in_levels_count);
  g_test_add_func ("/achievements/the-seats-matter", test_the_seats_matter);
  return g_test_run ();
}
