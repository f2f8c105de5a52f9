#include "ai/search/flood.h"

#include "ai/search/pushes.h"
#include "engine/food.h"

#define NEVER G_MAXINT
#define ROOM_AMONG_STATUES_IN_LENGTHS 3
/* Chance can outweigh one more way on, though seldom. */
#define COIL_WEIGHT 4
#define COIL_CHANCE 7

/* Notes count only if they bear the number of the current search, so none needs clearing. */
typedef struct {
  guint64 reached_in;
  int distance;
  int meals; /* on the way here; each holds the tail back for a step */
  int previous;
  SnakeDirection entry;

  guint64 walked_in;
  int walked_at; /* the move of the opening that entered this cell, from 1 */
} Note;

struct SnakeFlood {
  Note *notes;
  int *queue;
  int n_reached;
  int sight;
  guint64 search;
};

/* Where the snake stands after the opening. */
typedef struct {
  const SnakeGame *game;
  int seat;
  int head;
  SnakeDirection course;
  int moves;
  int growth;
} Origin;

SnakeFlood *
snake_flood_new (const SnakeBoard *board, int sight)
{
  SnakeFlood *flood = g_new0 (SnakeFlood, 1);

  flood->notes = g_new0 (Note, board->n_cells);
  flood->queue = g_new (int, board->n_cells);
  flood->sight = sight;
  return flood;
}

void
snake_flood_free (SnakeFlood *flood)
{
  g_free (flood->notes);
  g_free (flood->queue);
  g_free (flood);
}

static gboolean
was_walked (const SnakeFlood *flood, int cell)
{
  return flood->notes[cell].walked_in == flood->search;
}

static gboolean
has_food (const SnakeFlood *flood, const SnakeGame *game, int cell)
{
  return (snake_board_traits (&game->board, cell)->is_bite ||
          snake_board_traits (&game->board, snake_game_get_image (game, cell))->is_bite) &&
         !was_walked (flood, cell);
}

static int
find_landing (const SnakeFlood *flood, const SnakeGame *game, int cell, SnakeDirection direction)
{
  int next = game->board.next[cell][direction];
  int landing = next;

  if (has_food (flood, game, next))
    landing = snake_food_find_exit (game, next);

  /* A pair of foods is gone once the opening has come out of either. */
  return landing != next && was_walked (flood, landing) ? next : landing;
}

static void
mark_walked (SnakeFlood *flood, int cell, int move)
{
  flood->notes[cell].walked_in = flood->search;
  flood->notes[cell].walked_at = move;
}

static gboolean
is_own (const Origin *origin, const SnakeCell *segment)
{
  return segment->tag == origin->seat || origin->game->twists.has_image;
}

static void
advance (SnakeFlood *flood, Origin *origin, SnakeDirection direction)
{
  origin->course = direction;
  origin->head = find_landing (flood, origin->game, origin->head, origin->course);
  origin->growth += has_food (flood, origin->game, origin->head);
  origin->moves++;
  mark_walked (flood, origin->head, origin->moves);
  mark_walked (flood, snake_game_get_image (origin->game, origin->head), origin->moves);
}

static void
walk (SnakeFlood *flood, Origin *origin, const SnakeRoute *opening)
{
  for (int i = 0; i < opening->length; i++)
    advance (flood, origin, opening->moves[i]);

  /* A meal brings new food, which may appear in the only way out. */
  if (origin->growth > 0)
    origin->growth++;
}

/* The first move after the opening that may enter @cell; 0 or less if nothing lies there. */
static int
get_vacancy (const SnakeFlood *flood, const Origin *origin, int cell)
{
  const SnakeGame *game = origin->game;
  SnakeCellKind kind = snake_board_kind (&game->board, cell);
  const SnakeCell *segment = NULL;
  const SnakeBody *body = &game->players[origin->seat].body;

  if (kind != SNAKE_CELL_BODY && snake_cell_traits[kind].is_solid)
    return NEVER;
  if (was_walked (flood, cell))
    return flood->notes[cell].walked_at + body->length + origin->growth - origin->moves;
  if (kind != SNAKE_CELL_BODY)
    return snake_game_is_harmful (game, cell) ? NEVER : 0;

  /* A meal casts a new statue, and the rules see to it that there is room then. */
  segment = &game->board.cells[cell];
  if (segment->turns_to_stone && origin->growth == 0)
    return NEVER;

  /* Another snake may eat at any moment, which holds its tail back for a step. */
  return snake_game_steps_occupied (game, segment) - origin->moves +
         (is_own (origin, segment) ? origin->growth : 1);
}

static gboolean
is_goal (const SnakeFlood *flood, const Origin *origin, int cell, SnakeGoal goal)
{
  const SnakeCell *content = &origin->game->board.cells[cell];

  if (goal == SNAKE_GOAL_FOOD)
    return has_food (flood, origin->game, cell) || content->kind == SNAKE_CELL_KEY ||
           content->kind == SNAKE_CELL_CRATE;
  if (goal == SNAKE_GOAL_BONUS)
    return content->kind == SNAKE_CELL_BONUS;
  return get_vacancy (flood, origin, cell) > 0 &&
         (was_walked (flood, cell) || is_own (origin, content));
}

static void
reach (SnakeFlood *flood, int cell, int previous, SnakeDirection entry)
{
  Note *note = &flood->notes[cell];

  note->reached_in = flood->search;
  note->distance = previous == SNAKE_NO_CELL ? 0 : flood->notes[previous].distance + 1;
  note->meals = 0;
  note->previous = previous;
  note->entry = entry;
  flood->queue[flood->n_reached++] = cell;
}

static Origin
begin (SnakeFlood *flood, const SnakeGame *game, int seat, const SnakeRoute *opening)
{
  Origin origin = {
    .game = game,
    .seat = seat,
    .head = snake_body_head (&game->players[seat].body),
    .course = snake_game_get_course (game, seat),
  };

  flood->search++;
  flood->n_reached = 0;
  if (opening != NULL)
    walk (flood, &origin, opening);
  return origin;
}

int
snake_flood_find (
    SnakeFlood *flood, const SnakeGame *game, int seat, const SnakeRoute *opening, SnakeGoal goal)
{
  Origin origin = begin (flood, game, seat, opening);

  reach (flood, origin.head, SNAKE_NO_CELL, origin.course);

  for (int i = 0; i < flood->n_reached && !snake_flood_gave_up (flood); i++) {
    int cell = flood->queue[i];
    const Note *note = &flood->notes[cell];

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = find_landing (flood, game, cell, direction);

      /* A cell that is still taken stays unmarked: a longer way may come to it in time. */
      if (direction == snake_direction_opposite (note->entry) || next == SNAKE_NO_CELL ||
          flood->notes[next].reached_in == flood->search ||
          get_vacancy (flood, &origin, next) > note->distance + 1 - note->meals)
        continue;

      /* A route that went through one pair of foods twice could not be followed. */
      if (goal == SNAKE_GOAL_BONUS && has_food (flood, game, next))
        continue;

      if (goal != SNAKE_GOAL_TRAIL && game->board.cells[next].kind == SNAKE_CELL_CRATE &&
          (goal == SNAKE_GOAL_BONUS || !snake_push_is_useful (game, next, direction)))
        continue;

      reach (flood, next, cell, direction);
      flood->notes[next].meals = note->meals + has_food (flood, game, next);
      if (is_goal (flood, &origin, next, goal))
        return next;
    }
  }
  return SNAKE_NO_CELL;
}

gboolean
snake_flood_can_follow (SnakeFlood *flood, const SnakeGame *game, int seat, const SnakeRoute *route)
{
  Origin origin = begin (flood, game, seat, NULL);

  for (int i = 0; i < route->length; i++) {
    if (get_vacancy (flood, &origin, game->board.next[origin.head][route->moves[i]]) > 1)
      return FALSE;
    advance (flood, &origin, route->moves[i]);
  }
  return TRUE;
}

/* Whether a snake that only passes the time may enter @cell with this @move from the origin. */
static gboolean
is_idle_ground (const SnakeFlood *flood, const Origin *origin, int cell, int move)
{
  return get_vacancy (flood, origin, cell) <= move && !has_food (flood, origin->game, cell) &&
         origin->game->board.cells[cell].kind != SNAKE_CELL_CRATE;
}

/* The fewer ways lead on from a cell, the less room is wasted by taking it. Lower is better. */
static int
rate_coil (const SnakeFlood *flood, const Origin *origin, int cell)
{
  int n_ways = 0;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    n_ways += get_vacancy (flood, origin, origin->game->board.next[cell][direction]) <= 2;
  return n_ways > 0 ? n_ways : 2 * SNAKE_N_DIRECTIONS;
}

void
snake_flood_coil (SnakeFlood *flood,
                  const SnakeGame *game,
                  int seat,
                  SnakeRoute *route,
                  int n_moves,
                  SnakeRandom *random)
{
  Origin origin = begin (flood, game, seat, route);

  for (int i = 0; i < n_moves; i++) {
    SnakeDirection best = SNAKE_NO_DIRECTION;
    int least = G_MAXINT;

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = game->board.next[origin.head][direction];
      int rating = G_MAXINT;

      if (direction != snake_direction_opposite (origin.course) &&
          is_idle_ground (flood, &origin, next, 1))
        rating = COIL_WEIGHT * rate_coil (flood, &origin, next) +
                 snake_random_below (random, COIL_CHANCE);
      if (rating < least) {
        least = rating;
        best = direction;
      }
    }
    if (best == SNAKE_NO_DIRECTION)
      return;

    route->moves[route->length++] = best;
    advance (flood, &origin, best);
  }
}

int
snake_flood_pick_reached (const SnakeFlood *flood, SnakeRandom *random)
{
  return flood->queue[snake_random_below (random, flood->n_reached)];
}

int
snake_flood_count_reached (const SnakeFlood *flood)
{
  return flood->n_reached;
}

gboolean
snake_flood_gave_up (const SnakeFlood *flood)
{
  return flood->n_reached >= flood->sight;
}

int
snake_flood_find_nearest_to_food (const SnakeFlood *flood, const SnakeFoodDistances *to_food)
{
  int nearest = SNAKE_NO_CELL;

  for (int i = 1; i < flood->n_reached; i++)
    if (nearest == SNAKE_NO_CELL || to_food->steps[flood->queue[i]] < to_food->steps[nearest])
      nearest = flood->queue[i];
  return nearest;
}

gboolean
snake_flood_has_room (const SnakeFlood *flood, const SnakeGame *game, int seat)
{
  const SnakeBody *body = &game->players[seat].body;

  if (snake_flood_gave_up (flood))
    return TRUE;

  /* A trail that turns to stone cannot be followed, so room has to do. */
  return game->board.cells[snake_body_tail (body)].turns_to_stone &&
         flood->n_reached >= ROOM_AMONG_STATUES_IN_LENGTHS * body->length;
}

gboolean
snake_flood_gets_clear (SnakeFlood *flood,
                        const SnakeGame *game,
                        int seat,
                        const SnakeRoute *opening)
{
  return snake_flood_find (flood, game, seat, opening, SNAKE_GOAL_TRAIL) != SNAKE_NO_CELL ||
         snake_flood_has_room (flood, game, seat);
}

void
snake_flood_trace (const SnakeFlood *flood, int cell, SnakeRoute *route)
{
  g_assert (flood->notes[cell].reached_in == flood->search);

  route->length = flood->notes[cell].distance;
  for (int i = route->length - 1; i >= 0; i--) {
    route->moves[i] = flood->notes[cell].entry;
    cell = flood->notes[cell].previous;
  }
}
