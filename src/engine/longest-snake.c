/* A door is a cell without which the floor falls apart, and a room is what lies between doors: a
 * biconnected component, found as Hopcroft and Tarjan do. A snake passes each door once, so it lies
 * along one chain of rooms. It also lies on the two colors of a checkerboard by turns, unless a
 * portal or an edge joins two cells of one color. */
#include "engine/longest-snake.h"

typedef struct {
  int depth;  /* in the search, from 1; 0 until it is reached */
  int lowest; /* the least depth that it or a cell after it has a link to */
  int beyond; /* the most cells that a snake can cover behind this door */
  guint8 untried;
  guint8 n_rooms;   /* that the search entered by it */
  guint8 is_uneven; /* whether it has a link back to a cell of its own color */
} Note;

typedef struct {
  Note *notes;
  int *waiting; /* the cells whose room is not complete */
  int n_waiting;
  int longest;
} Survey;

static int
bound_by_colors (const int counts[2], gboolean is_uneven)
{
  int all = counts[0] + counts[1];

  return is_uneven ? all : MIN (all, 2 * MIN (counts[0], counts[1]) + 1);
}

/* The room consists of @door, and the waiting cells from @first on. */
static void
close_room (Survey *survey, Note *door, int first)
{
  int counts[2] = { 0 };
  gboolean is_uneven = FALSE;
  int most = 0;
  int second = 0;
  int inside = 0;

  counts[door->depth % 2]++;
  do {
    const Note *note = &survey->notes[survey->waiting[--survey->n_waiting]];

    counts[note->depth % 2]++;
    is_uneven |= note->is_uneven;
    second = MAX (second, MIN (most, note->beyond));
    most = MAX (most, note->beyond);
  } while (survey->waiting[survey->n_waiting] != first);

  inside = bound_by_colors (counts, is_uneven);
  survey->longest = MAX (survey->longest, inside + most + MAX (second, door->beyond));
  door->beyond = MAX (door->beyond, inside - 1 + most);
  door->n_rooms++;
}

static void
survey_rooms (Survey *survey, const SnakeBoard *board, int root)
{
  g_autofree int *way = g_new (int, board->n_free);
  Note *notes = survey->notes;
  int depth = 1;

  way[0] = root;
  notes[root] = (Note){ 1, 1 };
  while (depth > 1 || notes[root].untried < SNAKE_N_DIRECTIONS) {
    int cell = way[depth - 1];
    Note *note = &notes[cell];
    int next = SNAKE_NO_CELL;

    if (note->untried == SNAKE_N_DIRECTIONS) {
      Note *before = &notes[way[--depth - 1]];

      before->lowest = MIN (before->lowest, note->lowest);
      if (note->lowest >= before->depth)
        close_room (survey, before, cell);
      continue;
    }

    next = board->next[cell][note->untried++];
    if (!snake_board_is_free (board, next))
      continue;
    if (notes[next].depth == 0) {
      way[depth++] = survey->waiting[survey->n_waiting++] = next;
      notes[next] = (Note){ depth, depth };
    } else if (notes[next].depth < depth) {
      note->lowest = MIN (note->lowest, notes[next].depth);
      note->is_uneven |= (depth - notes[next].depth) % 2 == 0;
    }
  }
}

int
snake_board_bound_length (const SnakeBoard *board, GArray *doors)
{
  g_autofree Note *notes = g_new0 (Note, board->n_cells);
  g_autofree int *waiting = g_new (int, board->n_cells);
  Survey survey = { notes, waiting };
  int counts[2] = { 0 };
  gboolean is_uneven = FALSE;

  if (board->n_free == 0)
    return 0;

  survey_rooms (&survey, board, board->free_cells[0]);
  for (int i = 0; i < board->n_free; i++) {
    counts[notes[board->free_cells[i]].depth % 2]++;
    is_uneven |= notes[board->free_cells[i]].is_uneven;
  }
  if (bound_by_colors (counts, is_uneven) <= survey.longest)
    return bound_by_colors (counts, is_uneven);

  /* The search began in one of the first cell's rooms, and came into any other cell from one. */
  for (int i = 0; i < board->n_free; i++)
    if (notes[board->free_cells[i]].n_rooms > (i == 0))
      g_array_append_val (doors, board->free_cells[i]);
  return survey.longest;
}
