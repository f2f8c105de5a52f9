/* Each kind of problem, on a drawing. That no warning is false is in level-warnings.c. */
#include "formats/level-problems.h"
#include "modes/levels.h"
#include "support.h"

#define SIDE 12
#define NONE (-1)

/* Rows are parted by slashes, and wall fills the rest of the board. */
typedef struct {
  const char *name;
  const char *picture;
  int twists;
  int quota;
  int kind;
  const char *words; /* in the first problem's text */
  int n_cells;
  int first_cell;
} Case;

#define AT(x, y) ((y) *SIDE + (x))
#define ROOM "/#....../#..>.../#....../#......"
#define ALLEY "/#.../#.....>../#..."
#define THREE_ROOMS "/#..#..#../#..#..#../##.##.##./#...>..../#........"
#define LONG_FEED "/#..######../#...>.***../"

static const Case cases[] = {
  { "sound", ROOM, 0, 21, NONE },
  { "fillable", ROOM, 0, 0, NONE },
  { "start", "/#..../#.>#./#....", 0, 1, SNAKE_PROBLEM_START, "no room", 3, AT (2, 2) },
  { "lone-portal", ROOM "1", 0, 1, SNAKE_PROBLEM_PORTAL, "two ends", 1, AT (7, 4) },
  { "three-ends", ROOM "111", 0, 1, SNAKE_PROBLEM_PORTAL, "two ends", 3, AT (7, 4) },
  { "two-keys", ROOM "/#apa", 0, 1, SNAKE_PROBLEM_TOO_MANY, "one key", 1, AT (3, 5) },
  { "no-lock", ROOM "/#.a", 0, 1, SNAKE_PROBLEM_UNPAIRED, "no lock", 1, AT (2, 5) },
  { "clash", ROOM, TWIST_TWIN | TWIST_STATUES, 1, SNAKE_PROBLEM_TWISTS, "statue", 0 },
  { "clashing-things", ROOM "/#ap$m", 0, 1, SNAKE_PROBLEM_TWISTS, "crated", 4, AT (1, 5) },
  { "stranded", ROOM "**", 0, 1, SNAKE_PROBLEM_STRANDED, "away again", 2, AT (7, 4) },
  { "lopsided", ROOM, TWIST_MIRROR, 1, SNAKE_PROBLEM_MIRROR, "upside down", 24, AT (5, 7) },
  { "tree", "/#..>.../####.#.", 0, 1, SNAKE_PROBLEM_NO_ROOM, "dead end", 3, AT (4, 2) },
  { "tiny-loop", "/#1..>.1", 0, 1, NONE },
  { "alley", ALLEY, 0, 1, SNAKE_PROBLEM_DOOMED, "dead end", 3, AT (6, 2) },
  { "alley-twin", ALLEY, TWIST_TWIN, 1, SNAKE_PROBLEM_DOOMED, "dead end", 3, AT (6, 2) },
  { "alley-peaceful", ALLEY, TWIST_PEACEFUL, 1, NONE },
  { "alley-to-portal", "/#.../#.....>..1/#.../#1../#...", 0, 1, NONE },
  { "alley-over-edge", "/#.../......>...../#...", 0, 1, NONE },
  { "overfed", LONG_FEED, 0, 9, SNAKE_PROBLEM_DOOMED, "too long", 9, AT (4, 2) },
  { "overfed-but-done", LONG_FEED, 0, 3, NONE },
  { "overfed-but-lucky", LONG_FEED, 0, 4, NONE },
  { "overfed-twin", LONG_FEED, TWIST_TWIN, 9, NONE },
  { "key-behind", "/#..#####../#.a..>.p..", TWIST_KEYS, 2, SNAKE_PROBLEM_DOOMED, "key", 2,
    AT (5, 2) },
  { "key-ahead", "/#..######../#....>.ap..", TWIST_KEYS, 2, NONE },
  { "quota", ROOM, 0, 22, SNAKE_PROBLEM_QUOTA, "21 bites", 0 },
  { "quota-poison", ROOM, TWIST_POISON, 500, NONE },
  { "quota-peaceful", ROOM, TWIST_PEACEFUL, 500, NONE },
  { "quota-rooms", THREE_ROOMS, 0, 27, SNAKE_PROBLEM_QUOTA, "23 bites", 9, AT (2, 2) },
  { "fill-rooms", THREE_ROOMS, 0, 0, SNAKE_PROBLEM_UNFILLABLE, "doors", 9, AT (2, 2) },
  { "fill-by-jumps", THREE_ROOMS, TWIST_PORTALS, 0, NONE },
  { "fill-colors", "/##....#/#..>.../#....../#......", 0, 0, NONE },
  { "fill-one-color", "/##...../#..>.../#....../#.....#", 0, 0, SNAKE_PROBLEM_UNFILLABLE, "every",
    0 },
};

static SnakeLevel *
draw (const char *picture, int twists, int quota)
{
  SnakeLevel *level = snake_level_new ();
  int cell = 0;

  level->columns = level->rows = SIDE;
  level->tiles = g_strnfill ((gsize) SIDE * SIDE, SNAKE_LEVEL_WALL);
  level->twists = twists;
  level->quota = quota;
  level->heading = SNAKE_RIGHT;
  for (int row = 0; *picture != '\0'; picture++) {
    if (*picture == '>')
      level->start = cell;
    if (*picture == '/')
      cell = ++row * SIDE;
    else
      level->tiles[cell++] = (char) (*picture == '>' ? SNAKE_LEVEL_FLOOR : *picture);
  }
  return level;
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (SnakeLevel) level = draw (c->picture, c->twists, c->quota);
  g_autoptr (GPtrArray) problems = snake_level_find_problems (level);
  const SnakeProblem *first = problems->len > 0 ? problems->pdata[0] : NULL;

  g_assert_cmpint (first != NULL ? (int) first->kind : NONE, ==, c->kind);
  if (first == NULL)
    return;
  g_test_message ("%s", first->text);
  g_assert_nonnull (strstr (first->text, c->words));
  g_assert_cmpint (first->cells->len, ==, c->n_cells);
  if (c->n_cells > 0)
    g_assert_cmpint (g_array_index (first->cells, int, 0), ==, c->first_cell);
}

static void
test_all_at_once (void)
{
  g_autoptr (SnakeLevel) level = draw ("/#.>../#.a../#...1", TWIST_TWIN | TWIST_STATUES, 1);
  g_autoptr (GPtrArray) problems = snake_level_find_problems (level);

  g_assert_cmpint (problems->len, ==, 4);
}

static void
test_built_in_have_none (void)
{
  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autoptr (SnakeLevel) level = snake_levels_load (number);
    g_autoptr (GPtrArray) problems = snake_level_find_problems (level);

    g_assert_cmpint (problems->len, ==, 0);
  }
}

static void
assert_obstacle (const SnakeLevel *level, int seats, const char *words)
{
  const char *obstacle = snake_level_find_versus_obstacle (level, seats);

  g_assert_nonnull (obstacle);
  g_assert_nonnull (strstr (obstacle, words));
}

static void
test_versus (void)
{
  g_autoptr (SnakeLevel) level = draw (ROOM, 0, 0);

  assert_obstacle (level, 2, "symmetric");
  memset (level->tiles, SNAKE_LEVEL_FLOOR, (gsize) SIDE * SIDE);
  g_assert_null (snake_level_find_versus_obstacle (level, SNAKE_MAX_SEATS));

  level->start = AT (SIDE / 2, 2);
  g_assert_null (snake_level_find_versus_obstacle (level, 2));
  assert_obstacle (level, SNAKE_MAX_SEATS, "middle");
  level->start = 0;
  assert_obstacle (level, 2, "can be played");
  level->twists = TWIST_FEAST;
  assert_obstacle (level, 2, "twists");
  level->tiles[AT (5, 5)] = '*';
  assert_obstacle (level, 2, "food");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/level-problems/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/level-problems/all-at-once", test_all_at_once);
  g_test_add_func ("/level-problems/built-in-have-none", test_built_in_have_none);
  g_test_add_func ("/level-problems/versus", test_versus);
  return g_test_run ();
}
