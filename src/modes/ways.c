#include "modes/ways.h"

#include "engine/twists/crates.h"
#include "engine/twists/wings.h"

#define MOST_FLAPS 16

/* The boxes come first. A food has two bits, since it is another goal for a mirror image. */
#define GOAL(n) ((guint64) 1 << (n))
#define FIRST_FOOD SNAKE_MAX_SERVINGS
G_STATIC_ASSERT (FIRST_FOOD + 2 * SNAKE_MAX_FOODS <= 64);

typedef struct {
  int distance;
  guint openings; /* 0 if the cell was not reached */
} Note;

struct SnakeWays {
  Note *notes;
  int *queue;
  GArray *found;
};

SnakeWays *
snake_ways_new (const SnakeBoard *board)
{
  SnakeWays *ways = g_new (SnakeWays, 1);

  ways->notes = g_new (Note, board->n_cells);
  ways->queue = g_new (int, board->n_cells + 1);
  ways->found = g_array_new (FALSE, FALSE, sizeof (SnakeWay));
  return ways;
}

void
snake_ways_free (SnakeWays *ways)
{
  g_free (ways->notes);
  g_free (ways->queue);
  g_array_unref (ways->found);
  g_free (ways);
}

static gboolean
is_open_at (const SnakeGame *game, int cell, int step)
{
  SnakeCellKind kind = snake_board_kind (&game->board, cell);

  if (kind == SNAKE_CELL_BODY) {
    const SnakeCell *segment = &game->board.cells[cell];

    return !segment->turns_to_stone && snake_game_steps_occupied (game, segment) <= step;
  }
  return !snake_cell_traits[kind].is_solid && kind != SNAKE_CELL_CRATE &&
         !snake_game_is_harmful (game, cell);
}

/* Breadth first. A cell inherits the openings of all its neighbors that are one step nearer. */
static void
measure (SnakeWays *ways, const SnakeGame *game)
{
  int n_queued = 1;

  memset (ways->notes, 0, game->board.n_cells * sizeof (Note));
  ways->queue[0] = snake_body_head (&game->players[0].body);
  for (int i = 0; i < n_queued; i++) {
    Note from = ways->notes[ways->queue[i]];

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = game->board.next[ways->queue[i]][direction];

      if (next == SNAKE_NO_CELL)
        continue;
      if (ways->notes[next].distance == 0 && is_open_at (game, next, from.distance + 1)) {
        ways->notes[next].distance = from.distance + 1;
        ways->queue[n_queued++] = next;
      }
      if (ways->notes[next].distance == from.distance + 1)
        ways->notes[next].openings |= i == 0 ? 1U << direction : from.openings;
    }
  }
}

static void
add (SnakeWays *ways, guint64 goal, int cell, int last_step)
{
  Note note = ways->notes[cell];
  SnakeWay way = { goal, note.openings, cell, note.distance, note.distance > last_step };

  if (note.openings != 0)
    g_array_append_val (ways->found, way);
}

/* It is as right to chase flying food as to head it off, so every place on its way counts, up to
 * where the snake can meet it. */
static void
add_food (SnakeWays *ways, const SnakeGame *game, guint64 goal, int food, gboolean is_for_image)
{
  int last_step =
      game->twists.food_flies ? SNAKE_STEPS_A_FLAP - game->steps % SNAKE_STEPS_A_FLAP : G_MAXINT;
  SnakeFlight flight = snake_flight_of (game, food);

  for (int flaps = 0; flaps < MOST_FLAPS; flaps++) {
    int cell = is_for_image ? snake_game_get_image (game, flight.cell) : flight.cell;

    add (ways, goal, cell, last_step);
    if (ways->notes[cell].distance <= last_step)
      break;
    flight = snake_flight_next (game, flight);
    last_step += SNAKE_STEPS_A_FLAP;
  }
}

static void
add_pushes (SnakeWays *ways, const SnakeGame *game, guint64 goal, int crate)
{
  int n_pushes = snake_crates_count_pushes (game, crate);

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int beyond = game->board.next[crate][direction];
    int behind = game->board.next[crate][snake_direction_opposite (direction)];
    SnakeWay push = { goal, 1U << direction, crate, 0, FALSE };

    if (behind == SNAKE_NO_CELL || !snake_crates_fit (&game->board, beyond) ||
        snake_crates_count_pushes (game, beyond) >= n_pushes)
      continue;
    if (behind == snake_body_head (&game->players[0].body))
      g_array_append_val (ways->found, push);
    else
      add (ways, goal, behind, G_MAXINT);
  }
}

const GArray *
snake_ways_find (SnakeWays *ways, const SnakeGame *game)
{
  const SnakeItems *items = &game->items;

  g_array_set_size (ways->found, 0);
  measure (ways, game);

  for (int i = 0; i < items->n_foods; i++) {
    add_food (ways, game, GOAL (FIRST_FOOD + 2 * i), items->foods[i], FALSE);
    if (game->twists.has_image)
      add_food (ways, game, GOAL (FIRST_FOOD + 2 * i + 1), items->foods[i], TRUE);
  }
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++) {
    SnakeBox box = items->boxes[serving];

    if (snake_board_kind (&game->board, box.cell) == SNAKE_CELL_CRATE)
      add_pushes (ways, game, GOAL (serving), box.cell);
    else if (box.cell != SNAKE_NO_CELL)
      add (ways, GOAL (serving), box.opener, G_MAXINT);
  }
  return ways->found;
}

gboolean
snake_ways_have_changed (const SnakeGame *game)
{
  static const SnakeEventKind kinds[] = { SNAKE_EVENT_ATE, SNAKE_EVENT_UNBOXED,
                                          SNAKE_EVENT_SWAPPED };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (snake_events_find (&game->events, kinds[i], SNAKE_ANY_SEAT) != NULL)
      return TRUE;
  return game->steps == 0;
}
