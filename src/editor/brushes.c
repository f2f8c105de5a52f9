#include "editor/brushes.h"

#include <glib/gi18n.h>

#include "engine/items.h"

#define PORTAL_DIGITS "1234567890"

/* The texts below name these. */
G_STATIC_ASSERT (SNAKE_LEVEL_MAX_FOODS == 16 && SNAKE_MAX_SERVINGS == 5);

const SnakeBrush snake_brushes[] = {
  { "wall", N_ ("Wall"), N_ ("Drag to build walls"), SNAKE_CELL_WALL, TRUE, NULL },
  { "floor", N_ ("Floor"), N_ ("Drag to clear away walls and things"), SNAKE_CELL_EMPTY, TRUE,
    NULL },
  /* Translators: a noun, the place where the snake starts */
  { "start", N_ ("Starting Point"), N_ ("Place the snake, and drag or press again to turn it"),
    SNAKE_CELL_BODY, FALSE, NULL },
  { "portal", N_ ("Portal"), N_ ("Place two, and each leads to the other"), SNAKE_CELL_PORTAL,
    FALSE, N_ ("A level can have up to 10 pairs of portals") },
  { "food", N_ ("Food"), N_ ("Placed food is eaten before any other appears"), SNAKE_CELL_FOOD,
    FALSE, N_ ("A level can have up to 16 pieces of food") },
  { "key", N_ ("Key"), N_ ("Opens the lock of the same shape"), SNAKE_CELL_KEY, FALSE,
    N_ ("A level can have up to 5 keys") },
  { "lock", N_ ("Lock"), N_ ("Blocks the way until its key turns it into food"), SNAKE_CELL_LOCK,
    FALSE, N_ ("A level can have up to 5 locks") },
  { "crate", N_ ("Crate"), N_ ("Opens when it is pushed onto a mark"), SNAKE_CELL_CRATE, FALSE,
    N_ ("A level can have up to 5 crates") },
  /* Translators: a noun, the place to which a crate must be pushed */
  { "mark", N_ ("Mark"), N_ ("Place one for each crate"), SNAKE_CELL_MARK, FALSE,
    N_ ("A level can have up to 5 marks") },
  { 0 },
};

const SnakeBrush *
snake_brush_find (const char *id)
{
  for (const SnakeBrush *brush = snake_brushes; brush->id != NULL; brush++)
    if (g_strcmp0 (brush->id, id) == 0)
      return brush;
  return NULL;
}

const SnakeBrush *
snake_brush_of_tile (char tile)
{
  const SnakeBrush *brush = snake_brushes;

  while (brush->kind != snake_cell_of_tile (tile).kind)
    brush++;
  return brush;
}

/* The first digit that is there @count times, or NUL. */
static char
find_digit (const SnakeLevel *level, int count)
{
  const char *digit = PORTAL_DIGITS;

  while (*digit != '\0' && snake_level_count_tiles (level, *digit) != count)
    digit++;
  return *digit;
}

/* A lone portal gets its other end, but mirror images lead to each other. */
static char
choose_portal (const SnakeLevel *level, const int *cells, int index, int n_cells)
{
  if (index % 2 == 1)
    return level->tiles[cells[index - 1]];
  if (index == n_cells - 1 && find_digit (level, 1) != '\0')
    return find_digit (level, 1);
  return find_digit (level, 0);
}

/* One whose partner waits for it comes first. NUL if there is no room for another. */
static char
choose_thing (const SnakeLevel *level, SnakeCellKind kind)
{
  char first = '\0';

  for (const SnakeThing *thing = snake_things; thing->tile != '\0'; thing++) {
    if (thing->kind != kind || snake_level_count_tiles (level, thing->tile) >= thing->most)
      continue;
    if (thing->partner == '\0' || strchr (level->tiles, thing->partner) != NULL)
      return thing->tile;
    if (first == '\0')
      first = thing->tile;
  }
  return first;
}

static gboolean
place_things (SnakeCellKind kind, SnakeLevel *level, const int *cells, int n_cells)
{
  char before[SNAKE_MAX_IMAGES];
  int wanted[SNAKE_MAX_IMAGES];
  int n_wanted = 0;
  gboolean fits = TRUE;

  for (int i = 0; i < n_cells; i++) {
    if (snake_cell_of_tile (level->tiles[cells[i]]).kind != kind) {
      before[n_wanted] = level->tiles[cells[i]];
      wanted[n_wanted++] = cells[i];
    }
  }
  for (int i = 0; i < n_wanted && fits; i++) {
    int tile = kind == SNAKE_CELL_PORTAL ? choose_portal (level, wanted, i, n_wanted)
                                         : choose_thing (level, kind);

    fits = tile != '\0';
    level->tiles[wanted[i]] = (char) tile;
  }
  for (int i = 0; i < n_wanted && !fits; i++)
    level->tiles[wanted[i]] = before[i];
  return fits;
}

const char *
snake_brush_paint (const SnakeBrush *brush, SnakeLevel *level, const int *cells, int n_cells)
{
  gboolean clears = brush->kind == SNAKE_CELL_EMPTY || brush->kind == SNAKE_CELL_BODY;

  for (int i = 0; i < n_cells && !clears; i++)
    if (cells[i] == level->start)
      return _ ("Nothing can go where the snake starts");

  if (brush->limit != NULL)
    return place_things (brush->kind, level, cells, n_cells) ? NULL : _ (brush->limit);

  for (int i = 0; i < n_cells; i++)
    level->tiles[cells[i]] = clears ? SNAKE_LEVEL_FLOOR : SNAKE_LEVEL_WALL;
  if (brush->kind == SNAKE_CELL_BODY)
    level->start = cells[0];
  return NULL;
}
