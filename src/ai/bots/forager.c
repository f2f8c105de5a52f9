#include "ai/bots/forager.h"

#include "ai/search/board-queries.h"

/* After enough steps without food to cover the board this often, any way to food will do; after
 * twice as many, any move. A game that ends is better than one that circles for ever. */
#define PATIENCE_IN_BOARDS 4
/* In Versus the snakes are short and people are waiting. */
#define VERSUS_PATIENCE_IN_CROSSINGS 5

/* From the worst to the best. */
typedef enum {
  PROSPECT_TRAPPED,
  PROSPECT_CONTESTED,
  PROSPECT_POISONED,
  PROSPECT_SAFE,
} Prospect;

void
snake_forager_init (SnakeForager *forager, const SnakeGame *game, int seat, int sight, guint64 seed)
{
  *forager = (SnakeForager){
    .seat = seat,
    .flood = snake_flood_new (&game->board, sight),
    .route.moves = g_new (SnakeDirection, game->board.n_cells),
    .random = { seed },
  };
  snake_food_distances_init (&forager->to_food, &game->board);
}

void
snake_forager_clear (SnakeForager *forager)
{
  snake_flood_free (forager->flood);
  snake_food_distances_clear (&forager->to_food);
  g_free (forager->route.moves);
}

static int
get_patience (const SnakeGame *game)
{
  if (game->rules.seats > 1)
    return VERSUS_PATIENCE_IN_CROSSINGS * snake_query_crossing_steps (game);
  return PATIENCE_IN_BOARDS * game->board.n_cells;
}

static Prospect
get_prospect (SnakeForager *forager, const SnakeGame *game, SnakeDirection direction)
{
  int target = snake_query_target (game, forager->seat, direction);

  if (!snake_flood_gets_clear (forager->flood, game, forager->seat, &(SnakeRoute){ &direction, 1 }))
    return PROSPECT_TRAPPED;
  if (snake_query_is_contested (game, forager->seat, direction))
    return PROSPECT_CONTESTED;
  return snake_game_is_harmful (game, target) ? PROSPECT_POISONED : PROSPECT_SAFE;
}

gboolean
snake_forager_is_safe (SnakeForager *forager, const SnakeGame *game, SnakeDirection direction)
{
  return snake_query_is_open (game, forager->seat, direction) &&
         get_prospect (forager, game, direction) == PROSPECT_SAFE;
}

/* Any move that gets clear beats any that does not; of those, the roomiest buys the most time. */
static int
rate_move (SnakeForager *forager, const SnakeGame *game, SnakeDirection direction)
{
  Prospect prospect = get_prospect (forager, game, direction);

  if (prospect == PROSPECT_TRAPPED)
    return snake_flood_count_reached (forager->flood);
  return game->board.n_cells + (int) prospect;
}

static SnakeDirection
play_for_room (SnakeForager *forager, const SnakeGame *game)
{
  gboolean reckless = snake_query_steps_since_food (game) > 2 * get_patience (game);
  SnakeDirection best = snake_game_get_course (game, forager->seat);
  int best_rating = 0;
  int n_tied = 0;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int rating = 0;

    if (!snake_query_is_open (game, forager->seat, direction))
      continue;

    rating = reckless ? 0 : rate_move (forager, game, direction);
    if (rating > best_rating) {
      best_rating = rating;
      n_tied = 0;
    }
    /* Drawing lots reshapes the body, until a safe way to the food opens. */
    if (rating == best_rating && snake_random_below (&forager->random, ++n_tied) == 0)
      best = direction;
  }

  /* A snake that fills its own loop may have one open move for ever. */
  if (n_tied == 1 && snake_query_steps_since_food (game) > 3 * get_patience (game))
    return snake_game_get_course (game, forager->seat);
  return best;
}

/* Food waits and the bonus does not, so it is worth any way that gets there in time. */
static gboolean
route_to_bonus (SnakeForager *forager, const SnakeGame *game)
{
  if (game->items.bonus == SNAKE_NO_CELL ||
      snake_flood_find (forager->flood, game, forager->seat, NULL, SNAKE_GOAL_BONUS) ==
          SNAKE_NO_CELL)
    return FALSE;

  snake_flood_trace (forager->flood, game->items.bonus, &forager->route);
  return forager->route.length <= game->items.bonus_steps_left;
}

static gboolean
route_to_food (SnakeForager *forager, const SnakeGame *game)
{
  int goal = snake_flood_find (forager->flood, game, forager->seat, NULL, SNAKE_GOAL_FOOD);

  if (goal == SNAKE_NO_CELL && snake_flood_gave_up (forager->flood)) {
    snake_food_distances_update (&forager->to_food, game, SNAKE_FOOD_PATH_THROUGH_SNAKES);
    goal = snake_flood_find_nearest_to_food (forager->flood, &forager->to_food);
  }
  if (goal == SNAKE_NO_CELL)
    return FALSE;

  snake_flood_trace (forager->flood, goal, &forager->route);
  return TRUE;
}

static gboolean
accepts_route (SnakeForager *forager, const SnakeGame *game)
{
  if (snake_query_is_contested (game, forager->seat, forager->route.moves[0]) &&
      !snake_query_takes_risk (game, &forager->random))
    return FALSE;
  return snake_query_steps_since_food (game) > get_patience (game) ||
         snake_flood_gets_clear (forager->flood, game, forager->seat, &forager->route);
}

SnakeDirection
snake_forager_choose (SnakeForager *forager, const SnakeGame *game)
{
  if ((route_to_bonus (forager, game) && accepts_route (forager, game)) ||
      (route_to_food (forager, game) && accepts_route (forager, game)))
    return forager->route.moves[0];
  return play_for_room (forager, game);
}
