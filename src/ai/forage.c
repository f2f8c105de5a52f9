#include "ai/forage.h"

/* After enough steps without food to cover the board this often, any way to food will do. A game
 * that ends is better than one that circles for ever. */
#define PATIENCE_IN_BOARDS 4

void
snake_forager_init (SnakeForager *forager, const SnakeGame *game, int seat, guint64 seed)
{
  *forager = (SnakeForager){
    .seat = seat,
    .flood = snake_flood_new (&game->board),
    .route.moves = g_new (SnakeDirection, game->board.n_cells),
    .random = { snake_hash (seed, seat) },
    .eaten = game->players[seat].eaten,
    .fed_at = game->steps,
  };
}

void
snake_forager_clear (SnakeForager *forager)
{
  snake_flood_free (forager->flood);
  g_free (forager->route.moves);
}

static gboolean
gets_clear (SnakeForager *forager, const SnakeGame *game, const SnakeRoute *route)
{
  return snake_flood_find (forager->flood, game, forager->seat, route, SNAKE_GOAL_TRAIL) !=
         SNAKE_NO_CELL;
}

/* Any move that gets clear beats any that does not; of those, the roomiest buys the most time. */
static int
rate_move (SnakeForager *forager, const SnakeGame *game, SnakeDirection direction)
{
  const SnakeBoard *board = &game->board;
  int target = board->next[snake_body_head (&game->players[forager->seat].body)][direction];

  if (!gets_clear (forager, game, &(SnakeRoute){ &direction, 1 }))
    return snake_flood_count_reached (forager->flood);
  return board->n_cells + (snake_board_kind (board, target) == SNAKE_CELL_POISON ? 1 : 2);
}

static SnakeDirection
play_for_room (SnakeForager *forager, const SnakeGame *game)
{
  SnakeDirection best = snake_game_get_course (game, forager->seat);
  SnakeDirection back = snake_direction_opposite (best);
  int best_rating = 0;
  int n_tied = 0;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int rating = 0;

    if (direction == back || snake_game_is_blocked (game, forager->seat, direction))
      continue;

    rating = rate_move (forager, game, direction);
    if (rating > best_rating) {
      best_rating = rating;
      n_tied = 0;
    }
    /* Drawing lots reshapes the body, until a safe way to the food opens. */
    if (rating == best_rating && snake_random_below (&forager->random, ++n_tied) == 0)
      best = direction;
  }
  return best;
}

SnakeDirection
snake_forager_choose (SnakeForager *forager, const SnakeGame *game)
{
  int food = snake_flood_find (forager->flood, game, forager->seat, NULL, SNAKE_GOAL_FOOD);

  if (forager->eaten != game->players[forager->seat].eaten) {
    forager->eaten = game->players[forager->seat].eaten;
    forager->fed_at = game->steps;
  }

  if (food != SNAKE_NO_CELL) {
    gboolean starving = game->steps - forager->fed_at > PATIENCE_IN_BOARDS * game->board.n_cells;

    snake_flood_trace (forager->flood, food, &forager->route);
    if (starving || gets_clear (forager, game, &forager->route))
      return forager->route.moves[0];
  }
  return play_for_room (forager, game);
}
