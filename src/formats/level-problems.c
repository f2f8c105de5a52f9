#include "formats/level-problems.h"

#include <glib/gi18n.h>

#include "engine/doom.h"
#include "engine/game.h"
#include "engine/longest-snake.h"
#include "formats/level-faults.h"

/* With these the snake can shrink, and so eat any number of bites. */
static const char *const shrinking_twists[] = { "poison", "peaceful", NULL };
/* With these the body is in pieces, or there are two. */
static const char *const parting_twists[] = { "portals", "mirror", NULL };
/* With these something other than the snake can take up the last of the floor. */
static const char *const cluttering_twists[] = { "bricks", "statues", "crates", NULL };

static const char *const dooms[] = {
  [SNAKE_DOOM_DEAD_END] = N_ ("Every way from the start is a dead end, so the snake must crash. "
                              "Turn it around, or open a way out."),
  [SNAKE_DOOM_GROWTH] = N_ ("The snake has to eat until it is too long to turn around, so it must "
                            "crash. Give it more room, or move the food."),
  [SNAKE_DOOM_LOCK] = N_ ("The snake comes to a lock before it can get the key, so it must crash. "
                          "Move the key, or give it room to turn around."),
};

static gboolean
has_any (const SnakeLevel *level, const char *const *twists)
{
  return (level->twists & snake_twists_find_bits (twists)) != 0;
}

static int
count_fertile_segments (const SnakeLevel *level, const SnakeBoard *board)
{
  int count = 0;

  for (int behind = 0; behind < SNAKE_LEVEL_START_LENGTH; behind++)
    count += board->fertile[snake_level_get_cell_ahead (level, -behind)];
  return count;
}

/* Without a loop the floor that the snake can get to is a tree, whose leaves are the dead ends. */
static void
list_dead_ends (const SnakeLevel *level, const SnakeBoard *board, GArray *cells)
{
  g_autofree guint8 *is_seen = g_new0 (guint8, board->n_cells);
  g_autofree int *queue = g_new (int, board->n_cells);
  int length = 1;

  queue[0] = level->start;
  is_seen[level->start] = TRUE;
  for (int i = 0; i < length; i++) {
    int length_before = length;

    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int next = board->next[queue[i]][direction];

      if (!snake_board_is_built_on (board, next) && !is_seen[next]) {
        is_seen[next] = TRUE;
        queue[length++] = next;
      }
    }
    if (length == length_before)
      g_array_append_val (cells, queue[i]);
  }
}

static gboolean
is_under_snake (const SnakeLevel *level, int cell)
{
  for (int behind = 0; behind < SNAKE_LEVEL_START_LENGTH; behind++)
    if (snake_level_get_cell_ahead (level, -behind) == cell)
      return TRUE;
  return FALSE;
}

/* The engine has refused the level; this finds the words. */
static void
explain_mirror (const SnakeLevel *level,
                const SnakeBoard *board,
                GPtrArray *problems,
                GArray *cells)
{
  int last = board->n_cells - 1;
  int middle = last / 2;

  for (int cell = 0; cell <= last && board->has_portals; cell++)
    if (!snake_board_links_like_image (board, cell))
      g_array_append_val (cells, cell);
  snake_problems_add_marked (
      problems, SNAKE_PROBLEM_NO_ROOM,
      /* Translators: “mirror” is a keyword of the file format; keep it in English. “Upside down”
         is turned by half a turn, not flipped. */
      _ ("with the twist “mirror”, the portals must be the same upside down"),
      /* Translators: Mirror is a twist. “Upside down” is turned by half a turn, not flipped. */
      _ ("With Mirror, the portals must be the same upside down. Match them, or remove them."),
      cells);

  for (int behind = 0; behind < SNAKE_LEVEL_START_LENGTH; behind++) {
    int image = last - snake_level_get_cell_ahead (level, -behind);

    if (level->tiles[image] != SNAKE_LEVEL_FLOOR || is_under_snake (level, image))
      g_array_append_val (cells, image);
  }
  snake_problems_add_marked (
      problems, SNAKE_PROBLEM_NO_ROOM, _ ("the mirror image has no room to start here"),
      _ ("The mirror image has no room to start here. Clear these cells, or move the start."),
      cells);

  if (problems->len == 0 && last % 2 == 0 && !snake_board_is_built_on (board, middle))
    g_array_append_val (cells, middle);
  snake_problems_add_marked (
      problems, SNAKE_PROBLEM_NO_ROOM,
      /* Translators: “mirror” is a keyword of the file format; keep it in English */
      _ ("with the twist “mirror”, the middle cell must be a wall, or empty with floor all around"),
      _ ("With Mirror, a post stands in the middle. Clear the floor around it, or make it a wall."),
      cells);
}

static void
check_room (const SnakeLevel *level, const SnakeBoard *board, GPtrArray *problems, GArray *cells)
{
  if (board->n_free == 0) {
    list_dead_ends (level, board, cells);
    snake_problems_add_marked (
        problems, SNAKE_PROBLEM_NO_ROOM,
        _ ("every passage is a dead end, so food has nowhere to lie; join two into a loop"),
        _ ("Every passage is a dead end, so food has nowhere to lie. Join two into a loop."),
        cells);
    return;
  }

  if (level->twists & snake_twists_find_bit ("mirror")) {
    if (snake_level_seats (level, 1, NULL))
      return;
    explain_mirror (level, board, problems, cells);
  } else if (board->n_free > count_fertile_segments (level, board)) {
    return;
  }

  if (problems->len == 0)
    g_array_append_vals (cells, board->free_cells, board->n_free);
  snake_problems_add_marked (
      problems, SNAKE_PROBLEM_NO_ROOM,
      _ ("the snake fills the only loop, so food has nowhere to lie"),
      _ ("The snake fills the only loop, so food has nowhere to lie. Clear more floor."), cells);
}

static void
check_doom (const SnakeLevel *level, const SnakeBoard *board, GPtrArray *problems, GArray *cells)
{
  SnakeDoom doom = snake_level_find_doom (level, board, cells);

  if (doom != SNAKE_DOOM_NONE)
    snake_problems_add_marked (problems, SNAKE_PROBLEM_DOOMED,
                               _ ("The snake cannot survive its start"), _ (dooms[doom]), cells);
}

static void
check_quota (const SnakeLevel *level, const SnakeBoard *board, GPtrArray *problems, GArray *doors)
{
  char *brief = NULL;
  char *text = NULL;
  int most = 0;

  if (has_any (level, shrinking_twists))
    return;

  /* A tail that starts in a blind alley may still lie there at the last bite. */
  most = has_any (level, parting_twists) ? board->n_free : snake_board_bound_length (board, doors);
  most -= count_fertile_segments (level, board);
  if (level->quota <= most)
    return;

  brief = g_strdup_printf (
      ngettext ("There is no room for %d bite", "There is no room for %d bites", level->quota),
      level->quota);
  text = g_strdup_printf (
      /* Translators: “Bites to Win” is the name of a field in the editor */
      ngettext ("The snake has room for %d bite at most. Lower “Bites to Win”, or open up more "
                "floor.",
                "The snake has room for %d bites at most. Lower “Bites to Win”, or open up more "
                "floor.",
                most),
      most);
  g_array_append_vals (snake_problems_add (problems, SNAKE_PROBLEM_QUOTA, brief, text), doors->data,
                       doors->len);
}

static void
check_filling (const SnakeLevel *level, const SnakeBoard *board, GPtrArray *problems, GArray *doors)
{
  const char *text = NULL;

  if (has_any (level, parting_twists) || has_any (level, cluttering_twists) ||
      snake_board_bound_length (board, doors) == board->n_free)
    return;

  if (doors->len > 0)
    /* Translators: “Bites to Win” is the name of a field in the editor */
    text = _ ("No snake can fill all the rooms through these narrow doors, so the level cannot be "
              "won. Set “Bites to Win”, or widen the doors.");
  else
    /* Translators: “Bites to Win” is the name of a field in the editor */
    text = _ ("No snake can cover every cell of this floor, so the level cannot be won. Set “Bites "
              "to Win”.");
  g_array_append_vals (snake_problems_add (problems, SNAKE_PROBLEM_UNFILLABLE,
                                           g_strdup (_ ("This board cannot be filled")),
                                           g_strdup (text)),
                       doors->data, doors->len);
}

GPtrArray *
snake_level_find_problems (const SnakeLevel *level)
{
  GPtrArray *problems = snake_problems_new ();
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  SnakeBoard board = { 0 };

  snake_level_list_faults (level, &board, problems);
  if (problems->len == 0)
    check_room (level, &board, problems, cells);
  if (problems->len == 0) {
    check_doom (level, &board, problems, cells);
    if (level->quota > 0)
      check_quota (level, &board, problems, cells);
    else
      check_filling (level, &board, problems, cells);
  }
  snake_board_clear (&board);
  return problems;
}

const char *
snake_level_find_versus_obstacle (const SnakeLevel *level, int seats)
{
  int cell = SNAKE_NO_CELL;
  g_autofree char *fault = snake_level_find_fault (level, &cell);

  if (snake_level_has_things (level))
    return _ ("Versus needs a level without placed food, keys or crates");
  if (level->twists != 0)
    return _ ("Versus needs a level without twists");
  if (!snake_level_is_symmetric (level))
    return _ ("Versus needs a level that is symmetric from left to right and from top to bottom");
  if (fault != NULL || !snake_level_seats (level, 1, NULL))
    return _ ("Versus needs a level that can be played");
  if (!snake_level_seats (level, seats, NULL))
    return _ ("Versus needs a start away from the middle lines, with room for a snake in each "
              "corner");
  return NULL;
}
