#include "support.h"

#include "ai/bot.h"

SnakeRules
classic_rules (int columns, int rows)
{
  return (SnakeRules){
    .columns = columns, .rows = rows, .step_ms = 100, .start_length = 4, .seats = 1
  };
}

SnakeGame *
new_game (SnakeRules rules, guint64 seed)
{
  SnakeGame *game = snake_game_new (&rules, NULL, seed, NULL);

  g_assert_nonnull (game);
  return game;
}

SnakeGame *
new_game_with (int side, int twists, guint64 seed)
{
  SnakeRules rules = classic_rules (side, side);

  rules.twists = twists;
  return new_game (rules, seed);
}

int
draw_twists (SnakeRandom *random, int seats)
{
  int twists = 0;

  for (int i = 0; i < 7; i++) {
    int more =
        twists | 1 << snake_random_below (random, (int) g_bit_storage (snake_twists_get_all ()));

    if (snake_twists_find_conflict (more, seats) == NULL)
      twists = more;
  }
  return twists;
}

GArray *
list_mixes (int seats, int n_larger)
{
  GArray *mixes = g_array_new (FALSE, FALSE, sizeof (int));
  SnakeRandom random = { 1 };

  for (int twists = 0; twists <= snake_twists_get_all (); twists++)
    if (__builtin_popcount (twists) <= 2 && snake_twists_find_conflict (twists, seats) == NULL)
      g_array_append_val (mixes, twists);
  for (int i = 0; i < n_larger; i++)
    g_array_append_vals (mixes, &(int){ draw_twists (&random, seats) }, 1);
  return mixes;
}

int
count_cells (const SnakeGame *game, SnakeCellKind kind)
{
  int count = 0;

  for (int cell = 0; cell < game->board.n_cells; cell++)
    count += game->board.cells[cell].kind == kind;
  return count;
}

int
cell_at (const SnakeGame *game, int x, int y)
{
  return y * game->board.columns + x;
}

int
head_of (const SnakeGame *game, int seat)
{
  return snake_body_head (&game->players[seat].body);
}

void
move_food (const SnakeGame *game, int cell)
{
  SnakeGame *rigged = (SnakeGame *) game;
  SnakeCell food = game->board.cells[game->items.foods[0]];

  snake_board_empty (&rigged->board, game->items.foods[0]);
  g_assert_cmpint (game->board.cells[cell].kind, ==, SNAKE_CELL_EMPTY);
  snake_board_set (&rigged->board, cell, food);
  rigged->items.foods[0] = cell;
}

void
feed (const SnakeGame *game)
{
  move_food (game, game->board.next[head_of (game, 0)][game->players[0].heading]);
}

void
move_box (SnakeGame *game, int cell, int opener)
{
  SnakeBox old = game->items.boxes[0];
  const SnakeCell contents[] = { game->board.cells[old.cell], game->board.cells[old.opener] };

  snake_board_empty (&game->board, old.cell);
  snake_board_empty (&game->board, old.opener);
  snake_board_set (&game->board, cell, contents[0]);
  snake_board_set (&game->board, opener, contents[1]);
  game->items.boxes[0] = (SnakeBox){ cell, opener };
  assert_sound (game);
}

void
remove_poison (SnakeGame *game)
{
  while (game->items.n_poisons > 0)
    snake_board_empty (&game->board, game->items.poisons[--game->items.n_poisons]);
}

void
play (SnakeGame *game, const char *moves)
{
  for (; *moves != '\0'; moves++)
    snake_game_step (game, &(SnakeDirection){ snake_direction_from_letter (*moves) });
}

const SnakeEvent *
find_event (const SnakeGame *game, SnakeEventKind kind)
{
  return snake_events_find (&game->events, kind, 0);
}

void
assert_events (const SnakeGame *game, const char *expected)
{
  static const char *const words[] = { "turned",   "moved",     "jumped",       "tail-moved",
                                       "ate",      "waited",    "crashed",      "won",
                                       "appeared", "vanished",  "shifted",      "unboxed",
                                       "swapped",  "petrified", "ring-cracked", "ring-closed" };
  g_autoptr (GString) found = g_string_new (NULL);

  for (int i = 0; i < game->events.length; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? " " : "", words[game->events.list[i].kind]);
  g_assert_cmpstr (found->str, ==, expected);
}

SnakeDirection
wander (const SnakeGame *game, int seat, SnakeRandom *random)
{
  int columns = game->board.columns;
  int head = head_of (game, seat);
  int lures[SNAKE_MAX_LURES];
  int food = snake_items_list_lures (&game->items, lures) > 0 ? lures[0] : head;
  int down = food / columns - head / columns;
  SnakeDirection direction = snake_direction_from_vector (food % columns - head % columns, down);

  if (snake_random_below (random, 8) == 0)
    direction = snake_random_below (random, SNAKE_N_DIRECTIONS);
  for (int tries = 0; tries < 8 && snake_game_is_blocked (game, seat, direction); tries++)
    direction = snake_random_below (random, SNAKE_N_DIRECTIONS);
  return direction;
}

SnakeDirection
sweep (const SnakeGame *game)
{
  int x = head_of (game, 0) % game->board.columns;
  int y = head_of (game, 0) / game->board.columns;

  if (x == 0 && y > 0)
    return SNAKE_UP;
  if (y % 2 == 0)
    return x < game->board.columns - 1 ? SNAKE_RIGHT : SNAKE_DOWN;
  return x > 1 || y == game->board.rows - 1 ? SNAKE_LEFT : SNAKE_DOWN;
}

SnakeRecord *
wander_record (SnakeRules rules, SnakeLevel *level, guint64 seed, int steps)
{
  SnakeRecord *record = snake_record_new (&rules, level, seed);
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);
  SnakeRandom random = { seed };

  g_strlcpy (record->info.mode, "classic", sizeof record->info.mode);
  record->info.id = seed + 1;
  while (!game->over && game->steps < steps) {
    SnakeDirection directions[SNAKE_MAX_SEATS];

    for (int seat = 0; seat < rules.seats; seat++)
      directions[seat] = wander (game, seat, &random);
    snake_record_step (record, game, directions);
  }
  snake_record_set_end (record, game);
  return record;
}

SnakeRecord *
circling_record (int side, int steps)
{
  SnakeRecord *record = wander_record (classic_rules (side, side), NULL, 1, 0);
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);

  while (record->steps < steps)
    snake_record_step (record, game,
                       &(SnakeDirection){ (SNAKE_DOWN + record->steps) % SNAKE_N_DIRECTIONS });
  snake_record_set_end (record, game);
  return record;
}

/* Serials differ, so no cell can stand for two segments. */
static void
assert_body_sound (const SnakeGame *game, int seat)
{
  const SnakeBody *body = &game->players[seat].body;

  for (int i = 0; i < body->length; i++) {
    int cell = snake_body_at (body, i);
    SnakeCell content = game->board.cells[cell];

    g_assert_cmpint (content.kind, ==, SNAKE_CELL_BODY);
    g_assert_cmpint (content.tag, ==, seat);
    g_assert_cmpint (content.serial, ==, body->head_serial - i);
    if (i + 1 < body->length && !content.jumped_in)
      g_assert_cmpint (game->board.next[snake_body_at (body, i + 1)][content.entry], ==, cell);
  }
}

static void
assert_boxes_sound (const SnakeGame *game, const int *counts)
{
  gboolean has_keys = (game->rules.twists & TWIST_KEYS) != 0;
  int n_boxes = 0;
  int n_marks = 0;

  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++) {
    SnakeBox box = game->items.boxes[serving];
    const SnakeCell *cells = game->board.cells;

    if (box.cell == SNAKE_NO_CELL)
      continue;
    n_boxes++;
    n_marks += cells[box.opener].kind == SNAKE_CELL_MARK;
    g_assert_cmpint (cells[box.cell].kind, ==, has_keys ? SNAKE_CELL_LOCK : SNAKE_CELL_CRATE);
    g_assert_cmpint (cells[box.cell].tag, ==, serving);
    if (has_keys)
      g_assert_true (cells[box.opener].kind == SNAKE_CELL_KEY && cells[box.opener].tag == serving);
    else
      g_assert_true (cells[box.opener].kind == SNAKE_CELL_MARK ||
                     cells[box.opener].kind == SNAKE_CELL_BODY ||
                     cells[box.opener].kind == SNAKE_CELL_STONE);
  }
  g_assert_cmpint (counts[SNAKE_CELL_LOCK] + counts[SNAKE_CELL_CRATE], ==, n_boxes);
  g_assert_cmpint (counts[SNAKE_CELL_KEY], ==, counts[SNAKE_CELL_LOCK]);
  g_assert_cmpint (counts[SNAKE_CELL_MARK], ==, n_marks);
}

static void
assert_symmetric (const SnakeGame *game)
{
  const SnakeBoard *board = &game->board;

  g_assert_cmpint (head_of (game, 1), ==, board->n_cells - 1 - head_of (game, 0));
  for (int cell = 0; cell < board->n_cells / 2; cell++)
    g_assert_cmpint (snake_board_traits (board, cell)->is_solid, ==,
                     snake_board_traits (board, board->n_cells - 1 - cell)->is_solid);
}

void
assert_sound (const SnakeGame *game)
{
  const SnakeBoard *board = &game->board;
  const SnakeItems *items = &game->items;
  int counts[SNAKE_N_CELL_KINDS] = { 0 };
  int n_free = 0;

  for (int cell = 0; cell < board->n_cells; cell++) {
    counts[board->cells[cell].kind]++;
    n_free += board->fertile[cell] && board->cells[cell].kind == SNAKE_CELL_EMPTY &&
              board->free_cells[board->free_slot[cell]] == cell;
  }
  g_assert_cmpint (n_free, ==, board->n_free);

  for (int seat = 0; seat < game->n_snakes; seat++) {
    assert_body_sound (game, seat);
    counts[SNAKE_CELL_BODY] -= game->players[seat].body.length;
    g_assert_cmpint (game->players[seat].score, >=, 0);
  }
  g_assert_cmpint (counts[SNAKE_CELL_BODY], ==, 0);

  for (int i = 0; i < items->n_foods; i++)
    g_assert_true (board->cells[items->foods[i]].kind == SNAKE_CELL_FOOD &&
                   board->fertile[items->foods[i]]);
  g_assert_cmpint (counts[SNAKE_CELL_FOOD], ==, items->n_foods);
  g_assert_cmpint (counts[SNAKE_CELL_POISON], ==, items->n_poisons);
  g_assert_cmpint (counts[SNAKE_CELL_BONUS], ==, items->bonus != SNAKE_NO_CELL);
  g_assert_true (snake_items_have_food (items) || game->over);
  assert_boxes_sound (game, counts);
  if (game->twists.has_image)
    assert_symmetric (game);
}

void
run_bots (
    SnakeGame *game, SnakeDriver driver, int last_step, SnakeRecordObserver check, gpointer data)
{
  SnakeBot *bots[SNAKE_MAX_SEATS] = { NULL };
  int seats = game->rules.seats;

  for (int seat = 0; seat < seats; seat++)
    bots[seat] = snake_bot_new (driver, game, seat, 1);
  while ((check == NULL || check (game, data)) && !game->over && game->steps < last_step) {
    SnakeDirection directions[SNAKE_MAX_SEATS] = { 0 };

    for (int seat = 0; seat < seats; seat++)
      directions[seat] = snake_bot_choose (bots[seat], game);
    snake_game_step (game, directions);
  }
  for (int seat = 0; seat < seats; seat++)
    snake_bot_free (bots[seat]);
}

void
run_to_end (SnakeMatch *match)
{
  while (snake_match_is_playing (match))
    snake_match_beat (match);
}
