#include "formats/level-faults.h"

#include <glib/gi18n.h>

#include "engine/things.h"

#define N_TILES (G_MAXUINT8 + 1)

typedef struct {
  const SnakeLevel *level;
  GPtrArray *problems;
  GArray *cells; /* of the check under way */
  int totals[N_TILES];
} Checker;

static const char *const too_many_advice[SNAKE_N_CELL_KINDS] = {
  /* Translators: “marked” is highlighted on the editor’s board, and not the mark of a crate */
  [SNAKE_CELL_FOOD] = N_ ("There is more food than a level can hold. Remove what is marked."),
  /* Translators: “marked” is highlighted on the editor’s board, and not the mark of a crate */
  [SNAKE_CELL_KEY] = N_ ("There can be only one key of each shape. Remove the marked ones."),
  /* Translators: “marked” is highlighted on the editor’s board, and not the mark of a crate */
  [SNAKE_CELL_LOCK] = N_ ("There can be only one lock of each shape. Remove the marked ones."),
  [SNAKE_CELL_CRATE] = N_ ("There are more crates than a level can hold. Remove some."),
  /* Translators: a mark is the place to which a crate must be pushed */
  [SNAKE_CELL_MARK] = N_ ("There are more marks than a level can hold. Remove some."),
};

static const char *const unpaired_advice[SNAKE_N_CELL_KINDS] = {
  [SNAKE_CELL_KEY] = N_ ("This key has no lock. Place the lock of the same shape."),
  [SNAKE_CELL_LOCK] = N_ ("This lock has no key. Place the key of the same shape."),
  [SNAKE_CELL_CRATE] = N_ ("There are more crates than marks. Place a mark for each crate."),
  [SNAKE_CELL_MARK] = N_ ("There are more marks than crates. Place a crate for each mark."),
};

static void
check_start (Checker *checker)
{
  const SnakeLevel *level = checker->level;
  gboolean has_room = TRUE;

  g_array_append_val (checker->cells, level->start);
  for (int ahead = 1 - SNAKE_LEVEL_START_LENGTH; ahead <= 1; ahead++) {
    int cell = snake_level_get_cell_ahead (level, ahead);

    if (cell != SNAKE_NO_CELL && level->tiles[cell] == SNAKE_LEVEL_FLOOR)
      continue;
    has_room = FALSE;
    if (cell != SNAKE_NO_CELL && cell != level->start)
      g_array_append_val (checker->cells, cell);
  }
  if (has_room)
    g_array_set_size (checker->cells, 0);
  snake_problems_add_marked (
      checker->problems, SNAKE_PROBLEM_START,
      _ ("no room to start; leave two cells free behind the head and one ahead"),
      _ ("The snake has no room to start. Leave two cells free behind its head and one ahead."),
      checker->cells);
}

/* Returns whether they are all in pairs. */
static gboolean
check_portals (Checker *checker)
{
  const char *tiles = checker->level->tiles;
  gboolean are_paired = FALSE;

  for (int cell = 0; tiles[cell] != '\0'; cell++)
    if (g_ascii_isdigit (tiles[cell]) && checker->totals[(guchar) tiles[cell]] != 2)
      g_array_append_val (checker->cells, cell);
  are_paired = checker->cells->len == 0;
  snake_problems_add_marked (
      checker->problems, SNAKE_PROBLEM_PORTAL, _ ("each portal digit must appear exactly twice"),
      _ ("A portal needs exactly two ends. Add the missing one, or remove the spare one."),
      checker->cells);
  return are_paired;
}

static GArray *
add_too_many (Checker *checker, const SnakeThing *thing)
{
  return snake_problems_add (
      checker->problems, SNAKE_PROBLEM_TOO_MANY,
      /* Translators: %c is a character of a level file, such as “*” */
      g_strdup_printf (_ ("too many “%c”; the limit is %d"), thing->tile, thing->most),
      g_strdup (_ (too_many_advice[thing->kind])));
}

static GArray *
add_unpaired (Checker *checker, const SnakeThing *thing)
{
  return snake_problems_add (
      checker->problems, SNAKE_PROBLEM_UNPAIRED,
      /* Translators: both are characters of a level file, such as a key and its lock */
      g_strdup_printf (_ ("this “%c” has no “%c” to go with it"), thing->tile, thing->partner),
      g_strdup (_ (unpaired_advice[thing->kind])));
}

static void
check_counts (Checker *checker)
{
  const char *tiles = checker->level->tiles;
  int counts[N_TILES] = { 0 };
  GArray *too_many[N_TILES] = { NULL };
  GArray *unpaired[N_TILES] = { NULL };

  for (int cell = 0; tiles[cell] != '\0'; cell++) {
    const SnakeThing *thing = snake_thing_of_tile (tiles[cell]);
    guchar tile = tiles[cell];

    if (thing == NULL)
      continue;
    if (++counts[tile] > thing->most) {
      if (too_many[tile] == NULL)
        too_many[tile] = add_too_many (checker, thing);
      g_array_append_val (too_many[tile], cell);
    } else if (thing->partner != '\0' && counts[tile] > checker->totals[(guchar) thing->partner]) {
      if (unpaired[tile] == NULL)
        unpaired[tile] = add_unpaired (checker, thing);
      g_array_append_val (unpaired[tile], cell);
    }
  }
}

static void
check_food (Checker *checker)
{
  const SnakeLevel *level = checker->level;

  if (!(level->twists & snake_twists_find_bit ("portals")))
    return;
  for (int cell = 0; level->tiles[cell] != '\0'; cell++)
    if (snake_cell_of_tile (level->tiles[cell]).kind == SNAKE_CELL_FOOD)
      g_array_append_val (checker->cells, cell);
  snake_problems_add_marked (
      checker->problems, SNAKE_PROBLEM_TWISTS,
      /* Translators: “portals” is a keyword of the file format; keep it in English */
      _ ("food cannot be placed with the twist “portals”"),
      _ ("The twist Portals serves its own food. Remove the food, or switch the twist off."),
      checker->cells);
}

static void
check_twists (Checker *checker)
{
  const SnakeLevel *level = checker->level;
  int twists = level->twists | snake_level_get_brought_twists (level);
  const char *conflict = snake_twists_find_conflict (twists, 1);
  GArray *cells = NULL;

  if (conflict == NULL)
    return;

  cells = snake_problems_add (
      checker->problems, SNAKE_PROBLEM_TWISTS, g_strdup (conflict),
      g_strdup_printf (
          /* Translators: %s is a whole sentence without its period that says why two twists clash,
             such as “Food is either locked up or crated”. “Both” are those twists. “Marked” is
             highlighted on the editor’s board, and not the mark of a crate. */
          _ ("%s, so a level cannot have both. Remove what is marked, or switch a twist off."),
          conflict));
  for (int cell = 0; level->tiles[cell] != '\0'; cell++) {
    const SnakeThing *thing = snake_thing_of_tile (level->tiles[cell]);

    if (thing != NULL && thing->twist != NULL &&
        snake_twists_find_conflict (twists & ~snake_twists_find_bit (thing->twist), 1) != conflict)
      g_array_append_val (cells, cell);
  }
}

static void
check_reach (Checker *checker, const SnakeBoard *board)
{
  if (snake_level_has_things (checker->level))
    snake_things_list_stranded (checker->level, board, checker->cells);
  snake_problems_add_marked (
      checker->problems, SNAKE_PROBLEM_STRANDED, _ ("the snake cannot get here and away again"),
      _ ("The snake cannot get to this and away again. Move it, or open a way in and a way out."),
      checker->cells);
}

static void
check_mirror (Checker *checker)
{
  const SnakeLevel *level = checker->level;
  int last = level->columns * level->rows - 1;

  if (!(level->twists & snake_twists_find_bit ("mirror")))
    return;
  for (int cell = 0; cell <= last; cell++)
    if (level->tiles[cell] == SNAKE_LEVEL_WALL && level->tiles[last - cell] != SNAKE_LEVEL_WALL)
      g_array_append_val (checker->cells, cell);
  snake_problems_add_marked (
      checker->problems, SNAKE_PROBLEM_MIRROR,
      /* Translators: “mirror” is a keyword of the file format; keep it in English. “Upside down”
         is turned by half a turn, not flipped. */
      _ ("with the twist “mirror”, the walls must be the same upside down"),
      /* Translators: Mirror is a twist. “Upside down” is turned by half a turn, not flipped. */
      _ ("With Mirror, the walls must be the same upside down. Remove these, or match them."),
      checker->cells);
}

void
snake_level_list_faults (const SnakeLevel *level, SnakeBoard *board, GPtrArray *problems)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (int));
  Checker checker = { level, problems, cells };
  SnakeRules rules = { .columns = level->columns, .rows = level->rows };
  gboolean has_board = FALSE;

  for (const char *tile = level->tiles; *tile != '\0'; tile++)
    checker.totals[(guchar) *tile]++;

  check_start (&checker);
  has_board = check_portals (&checker) && level->tiles[level->start] == SNAKE_LEVEL_FLOOR;
  check_counts (&checker);
  check_food (&checker);
  check_twists (&checker);
  if (has_board) {
    snake_board_init (board, &rules, level, TRUE);
    check_reach (&checker, board);
  }
  check_mirror (&checker);
}

char *
snake_level_find_fault (const SnakeLevel *level, int *cell)
{
  g_autoptr (GPtrArray) problems = snake_problems_new ();
  SnakeBoard board = { 0 };
  SnakeProblem *first = NULL;

  snake_level_list_faults (level, &board, problems);
  snake_board_clear (&board);
  if (problems->len == 0)
    return NULL;

  first = problems->pdata[0];
  *cell = first->cells->len > 0 ? g_array_index (first->cells, int, 0) : level->start;
  return g_steal_pointer (&first->brief);
}
