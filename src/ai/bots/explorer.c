#include "ai/bots/explorer.h"

#include "ai/progress.h"
#include "ai/search/board-queries.h"

#define SEAT 0
/* The cells that one step may look at for a way to food, and again for a way to stay alive. */
#define EFFORT 12000
#define LEAST_COST 24
#define DETOUR_SIGHT 1024
#define MOST_LEGS 3
#define ESCAPES_TRIED 4
/* In steps with no safe way to food. */
#define LEAST_PATIENCE 100
#define PATIENCE_IN_LENGTHS 10
/* A detour and a way to food, then a detour and a way to the trail. */
#define LEGS_IN_A_PLAN (2 * (MOST_LEGS + 1))

struct SnakeExplorer {
  SnakeFlood *far;
  SnakeFlood *near;
  SnakeForager *forager;
  SnakeProgress progress;
  int n_waits; /* since it last got to a goal */
  int effort;  /* what is left of it */

  SnakeRoute draft;
  SnakeRoute plan;
  int n_made;       /* of the plan's moves */
  int n_to_goal;    /* the rest of them are the escape */
  guint64 expected; /* hash_position() at the next step, if all goes to plan */
};

SnakeExplorer *
snake_explorer_new (const SnakeGame *game, SnakeForager *forager)
{
  SnakeExplorer *explorer = g_new0 (SnakeExplorer, 1);
  gsize capacity = (gsize) LEGS_IN_A_PLAN * game->board.n_cells;

  explorer->forager = forager;
  explorer->far = snake_flood_new (&game->board, G_MAXINT);
  explorer->near = snake_flood_new (&game->board, DETOUR_SIGHT);
  explorer->draft.moves = g_new (SnakeDirection, capacity);
  explorer->plan.moves = g_new (SnakeDirection, capacity);
  return explorer;
}

void
snake_explorer_free (SnakeExplorer *explorer)
{
  snake_flood_free (explorer->far);
  snake_flood_free (explorer->near);
  g_free (explorer->draft.moves);
  g_free (explorer->plan.moves);
  g_free (explorer);
}

static int
search (SnakeExplorer *explorer, SnakeFlood *flood, const SnakeGame *game, SnakeGoal goal)
{
  int found = snake_flood_find (flood, game, SEAT, &explorer->draft, goal);

  explorer->effort -= LEAST_COST + explorer->draft.length + snake_flood_count_reached (flood);
  return found;
}

static void
add_way (SnakeExplorer *explorer, const SnakeFlood *flood, int cell)
{
  SnakeRoute leg = { explorer->draft.moves + explorer->draft.length };

  snake_flood_trace (flood, cell, &leg);
  explorer->draft.length += leg.length;
}

/* Each leg goes straight to some place, or coils up where it is. */
static void
add_detour (SnakeExplorer *explorer, const SnakeGame *game)
{
  SnakeRandom *random = &explorer->forager->random;

  for (int legs = 1 + snake_random_below (random, MOST_LEGS); legs > 0; legs--) {
    if (snake_random_below (random, 2) == 0) {
      /* The way to a bonus is the one that leaves food and crates alone. */
      search (explorer, explorer->near, game, SNAKE_GOAL_BONUS);
      add_way (explorer, explorer->near, snake_flood_pick_reached (explorer->near, random));
    } else {
      snake_flood_coil (explorer->near, game, SEAT, &explorer->draft,
                        1 + snake_random_below (random, game->players[SEAT].body.length), random);
      explorer->effort -= explorer->draft.length;
    }
  }
}

/* A search does not see where a mirror image goes meanwhile. */
static gboolean
is_sound (SnakeExplorer *explorer, const SnakeGame *game)
{
  return !game->twists.has_image ||
         snake_flood_can_follow (explorer->near, game, SEAT, &explorer->draft);
}

static gboolean
add_way_to_trail (SnakeExplorer *explorer, const SnakeGame *game)
{
  SnakeFlood *flood = explorer->forager->flood;
  int trail = search (explorer, flood, game, SNAKE_GOAL_TRAIL);

  if (trail != SNAKE_NO_CELL)
    add_way (explorer, flood, trail);
  return (trail != SNAKE_NO_CELL || snake_flood_has_room (flood, game, SEAT)) &&
         is_sound (explorer, game);
}

static gboolean
add_escape (SnakeExplorer *explorer, const SnakeGame *game)
{
  int length = explorer->draft.length;

  for (int i = 0; i < ESCAPES_TRIED; i++) {
    explorer->draft.length = length;
    if (i > 0)
      add_detour (explorer, game);
    if (add_way_to_trail (explorer, game))
      return TRUE;
  }
  return FALSE;
}

static void
adopt_draft (SnakeExplorer *explorer, int n_to_goal)
{
  SnakeRoute spare = explorer->plan;

  explorer->plan = explorer->draft;
  explorer->draft = spare;
  explorer->n_made = 0;
  explorer->n_to_goal = n_to_goal;
}

static gboolean
needs_escape (const SnakeExplorer *explorer, const SnakeGame *game, int goal)
{
  const SnakePlayer *player = &game->players[SEAT];

  if (snake_board_traits (&game->board, goal)->is_bite &&
      (player->eaten + 1 == game->rules.quota ||
       (game->board.n_free == 0 && game->items.n_foods == 1)))
    return FALSE;
  /* One more bite is better than none, even if it is the last. */
  return explorer->n_waits < MIN (LEAST_PATIENCE + PATIENCE_IN_LENGTHS * player->body.length,
                                  snake_progress_get_limit (game) / 2);
}

static gboolean
plan_meal (SnakeExplorer *explorer, const SnakeGame *game)
{
  explorer->effort = EFFORT;
  for (int i = 0; explorer->effort > 0; i++) {
    int goal = SNAKE_NO_CELL;
    int n_to_goal = 0;

    explorer->draft.length = 0;
    if (i > 0)
      add_detour (explorer, game);
    goal = search (explorer, explorer->far, game, SNAKE_GOAL_FOOD);
    if (goal == SNAKE_NO_CELL)
      continue;

    add_way (explorer, explorer->far, goal);
    n_to_goal = explorer->draft.length;
    if (needs_escape (explorer, game, goal) ? add_escape (explorer, game)
                                            : is_sound (explorer, game)) {
      adopt_draft (explorer, n_to_goal);
      return TRUE;
    }
  }
  return FALSE;
}

/* A new detour each time reshapes the body, until a way to food opens. */
static gboolean
plan_wait (SnakeExplorer *explorer, const SnakeGame *game)
{
  explorer->effort = EFFORT;
  for (int i = 0; explorer->effort > 0; i++) {
    explorer->draft.length = 0;
    if (i != 1)
      add_detour (explorer, game);
    if (add_way_to_trail (explorer, game) && explorer->draft.length > 0) {
      adopt_draft (explorer, 0);
      return TRUE;
    }
  }
  return FALSE;
}

/* All that a plan relies on, were the head at @head after @steps. */
static guint64
hash_position (const SnakeGame *game, int steps, int head)
{
  int lures[SNAKE_MAX_LURES];
  int n_lures = snake_items_list_lures (&game->items, lures);
  guint64 hash = snake_hash (snake_hash (steps, head), game->items.n_eaten);

  for (int i = 0; i < n_lures; i++)
    hash = snake_hash (hash, lures[i]);
  return hash;
}

static gboolean
can_go_on (const SnakeExplorer *explorer, const SnakeGame *game)
{
  return explorer->n_made < explorer->plan.length &&
         snake_query_is_open (game, SEAT, explorer->plan.moves[explorer->n_made]);
}

SnakeDirection
snake_explorer_choose (SnakeExplorer *explorer, const SnakeGame *game)
{
  int head = snake_body_head (&game->players[SEAT].body);
  SnakeDirection move = SNAKE_NO_DIRECTION;
  gboolean is_on_its_way = explorer->n_made < explorer->n_to_goal && can_go_on (explorer, game) &&
                           explorer->expected == hash_position (game, game->steps, head);

  /* The forager sees to it that the game ends. */
  if (snake_progress_has_stalled (&explorer->progress, game))
    return snake_forager_choose (explorer->forager, game);

  if (!is_on_its_way && !plan_meal (explorer, game) && !plan_wait (explorer, game)) {
    /* What is left of the last plan still ends in an escape. */
    explorer->n_to_goal = 0;
    if (!can_go_on (explorer, game)) {
      explorer->plan.length = 0;
      return snake_forager_choose (explorer->forager, game);
    }
  }

  move = explorer->plan.moves[explorer->n_made++];
  explorer->n_waits += explorer->n_to_goal == 0;
  if (explorer->n_made == explorer->n_to_goal)
    explorer->n_waits = 0;
  explorer->expected = hash_position (game, game->steps + 1, game->board.next[head][move]);
  return move;
}
