#include "pilot.h"

#include "ai/bots/forager.h"
#include "ai/search/board-queries.h"
#include "modes/levels.h"
#include "modes/ways.h"

#define NORMAL_STEP_MS 150
#define PATIENCE_IN_CROSSINGS 3
#define SPARE_ROOM 2
#define MOST_STEPS_A_BITE 200

const Pilot human_pilot = {
  .reaction_ms = 300,
  .slip_percent = 5,
  .save_percent = 80,
  .overlook_percent = 25,
  .haste_percent = 25,
  .sight = 16,
};

const Pilot steady_pilot = { .reaction_ms = 200, .sight = G_MAXINT, .knows_twists = TRUE };

typedef int Links[SNAKE_N_DIRECTIONS];

typedef struct {
  const Pilot *pilot;
  SnakeRandom random;
  SnakeForager forager;
  SnakeWays *ways;
  Links *plain_links; /* the board's, without gaps and portals */
  gint64 notices_at_ms;
  gboolean overlooks;
  gboolean is_hasty;
  gboolean is_wary; /* the shortest way was a trap, so it thinks the rest of this trip through */
  SnakeDirection late_turn;
} Mind;

static gboolean
happens (Mind *mind, int percent)
{
  return snake_random_below (&mind->random, 100) < percent;
}

static Links *
list_plain_links (const SnakeBoard *board)
{
  Links *links = g_new (Links, board->n_cells);

  for (int cell = 0; cell < board->n_cells; cell++) {
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int beside =
          cell + snake_direction_dx (direction) + snake_direction_dy (direction) * board->columns;

      links[cell][direction] = board->next[cell][direction] == beside ? beside : SNAKE_NO_CELL;
    }
  }
  return links;
}

static const GArray *
find_ways (Mind *mind, const SnakeGame *game)
{
  if (mind->overlooks) {
    SnakeGame as_seen = *game;
    const GArray *ways = NULL;

    as_seen.board.next = mind->plain_links;
    ways = snake_ways_find (mind->ways, &as_seen);
    if (ways->len > 0)
      return ways;
    mind->overlooks = FALSE;
  }
  return snake_ways_find (mind->ways, game);
}

/* With no way out in sight, there may still be room to coil up in until one opens. */
static gboolean
seems_safe (Mind *mind, const SnakeGame *game, SnakeDirection direction)
{
  return snake_query_is_open (game, 0, direction) &&
         !snake_game_is_harmful (game, snake_query_target (game, 0, direction)) &&
         (snake_forager_is_safe (&mind->forager, game, direction) ||
          snake_flood_count_reached (mind->forager.flood) >=
              game->n_snakes * game->players[0].body.length + SPARE_ROOM);
}

/* Straight on, if that is one of the @openings; or SNAKE_NO_DIRECTION if none seems safe. */
static SnakeDirection
pick (Mind *mind, const SnakeGame *game, guint openings)
{
  for (int turns = 0; turns < SNAKE_N_DIRECTIONS; turns++) {
    SnakeDirection direction = (game->players[0].heading + turns) % SNAKE_N_DIRECTIONS;

    if (openings & 1U << direction && seems_safe (mind, game, direction))
      return direction;
  }
  return SNAKE_NO_DIRECTION;
}

/* The directions that lead toward @cell as the crow flies, and into no crate. */
static guint
find_bearings (const SnakeGame *game, int cell)
{
  int head = snake_body_head (&game->players[0].body);
  int dx = cell % game->board.columns - head % game->board.columns;
  int dy = cell / game->board.columns - head / game->board.columns;
  guint bearings = 0;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    if (dx * snake_direction_dx (direction) + dy * snake_direction_dy (direction) > 0 &&
        snake_board_kind (&game->board, game->board.next[head][direction]) != SNAKE_CELL_CRATE)
      bearings |= 1U << direction;
  return bearings;
}

/* At a bite the stones that shut the snake in crumble, or the ends change places. A mirror image
 * may shut the tail in too, and then they do not. */
static SnakeDirection
pick_dead_end (Mind *mind, const SnakeGame *game, guint openings)
{
  SnakeGame after_bite = *game;
  g_autofree SnakeCell *cells =
      g_memdup2 (game->board.cells, game->board.n_cells * sizeof (SnakeCell));
  SnakeDirection direction = SNAKE_NO_DIRECTION;

  for (SnakeCell *cell = cells; cell < cells + game->board.n_cells; cell++) {
    cell->turns_to_stone = FALSE;
    if (cell->kind == SNAKE_CELL_STONE)
      cell->kind = SNAKE_CELL_EMPTY;
  }
  after_bite.board.cells = cells;
  direction = pick (mind, &after_bite, openings);
  if (direction == SNAKE_NO_DIRECTION && game->twists.swaps_ends && !game->twists.has_image)
    return g_bit_nth_lsf (openings, -1);
  return direction;
}

/* Makes for the nearest thing that it needs. */
static SnakeDirection
plan (Mind *mind, const SnakeGame *game)
{
  const GArray *ways = find_ways (mind, game);
  const SnakeWay *nearest = NULL;
  SnakeDirection direction = SNAKE_NO_DIRECTION;

  for (guint i = 0; i < ways->len; i++) {
    const SnakeWay *way = &g_array_index (ways, SnakeWay, i);

    if (!way->is_late && (nearest == NULL || way->length < nearest->length))
      nearest = way;
  }
  if (nearest == NULL)
    return snake_forager_choose (&mind->forager, game);

  if (mind->is_hasty)
    direction = pick (mind, game, find_bearings (game, nearest->cell));
  mind->is_hasty = direction != SNAKE_NO_DIRECTION;
  if (!mind->is_hasty)
    direction = pick (mind, game, nearest->openings);
  if (direction == SNAKE_NO_DIRECTION && mind->pilot->knows_twists)
    direction = pick_dead_end (mind, game, nearest->openings);
  mind->is_wary = direction == SNAKE_NO_DIRECTION;
  return mind->is_wary ? snake_forager_choose (&mind->forager, game) : direction;
}

static SnakeDirection
intend (Mind *mind, const SnakeGame *game)
{
  SnakeDirection heading = game->players[0].heading;
  int ahead = snake_query_target (game, 0, heading);

  if (game->elapsed_ms + snake_game_get_step_ms (game) < mind->notices_at_ms &&
      snake_board_kind (&game->board, ahead) != SNAKE_CELL_CRATE &&
      seems_safe (mind, game, heading))
    return heading;

  /* Going step by step may lead in circles, which a whole route does not. */
  if (mind->is_wary || snake_query_steps_since_food (game) >
                           PATIENCE_IN_CROSSINGS * snake_query_crossing_steps (game))
    return snake_forager_choose (&mind->forager, game);
  return plan (mind, game);
}

/* A late key leaves the snake going straight, and then turns it one cell too far on. */
static SnakeDirection
press (Mind *mind, const SnakeGame *game, SnakeDirection intended)
{
  gboolean is_hurried = snake_events_find (&game->events, SNAKE_EVENT_TURNED, 0) != NULL;
  int slip_percent = mind->pilot->slip_percent * (is_hurried ? 2 : 1) * NORMAL_STEP_MS /
                     snake_game_get_step_ms (game);
  SnakeDirection pressed = mind->late_turn != SNAKE_NO_DIRECTION ? mind->late_turn : intended;

  mind->late_turn = SNAKE_NO_DIRECTION;
  if (pressed == intended && intended != game->players[0].heading && happens (mind, slip_percent)) {
    mind->late_turn = intended;
    pressed = game->players[0].heading;
  }

  if (pressed != intended && snake_game_is_blocked (game, 0, pressed) &&
      happens (mind, mind->pilot->save_percent)) {
    mind->late_turn = SNAKE_NO_DIRECTION;
    return intended;
  }
  return pressed;
}

static SnakeDirection
choose (Mind *mind, const SnakeGame *game)
{
  const Pilot *pilot = mind->pilot;

  if (snake_ways_have_changed (game)) {
    mind->notices_at_ms = game->elapsed_ms + pilot->reaction_ms +
                          snake_random_below (&mind->random, pilot->reaction_ms + 1);
    mind->is_wary = FALSE;
    mind->is_hasty = happens (mind, pilot->haste_percent);
    mind->overlooks = happens (mind, pilot->overlook_percent);
  }
  if (game->interlude != NULL) {
    mind->late_turn = SNAKE_NO_DIRECTION;
    return SNAKE_NO_DIRECTION;
  }
  return press (mind, game, intend (mind, game));
}

static SnakeRecord *
set_up (int number, int step_ms, guint64 seed)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (number);
  SnakeRules rules = { .step_ms = step_ms, .seats = 1 };
  SnakeRecord *record = NULL;

  snake_level_apply (level, &rules);
  record = snake_record_new (&rules, level, seed);
  record->info = (SnakeRecordInfo){ .mode = "maze", .level_number = number };
  return record;
}

Attempt
pilot_play (const Pilot *pilot, int number, int step_ms, guint64 seed)
{
  g_autoptr (SnakeRecord) record = set_up (number, step_ms, seed);
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);
  g_autoptr (SnakeJudge) judge = snake_judge_new (record);
  g_autoptr (SnakeWays) ways = snake_ways_new (&game->board);
  g_autofree Links *plain_links = list_plain_links (&game->board);
  Mind mind = {
    .pilot = pilot,
    .random = { snake_hash (seed, number) },
    .ways = ways,
    .plain_links = plain_links,
    .late_turn = SNAKE_NO_DIRECTION,
  };

  snake_forager_init (&mind.forager, game, 0, pilot->sight, seed);
  while (!game->over && game->steps < game->rules.quota * MOST_STEPS_A_BITE) {
    snake_game_step (game, (SnakeDirection[]){ choose (&mind, game) });
    snake_judge_see (judge, game);
  }
  snake_forager_clear (&mind.forager);

  return (Attempt){ snake_judge_get_earned (judge), snake_judge_get_detours (judge), game->steps,
                    game->elapsed_ms };
}
