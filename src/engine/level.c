#include "engine/level.h"

#include "engine/items.h"
#include "engine/twists.h"

G_STATIC_ASSERT (SNAKE_LEVEL_MAX_FOODS + SNAKE_MAX_SERVINGS <= SNAKE_MAX_FOODS);

const SnakeThing snake_things[] = {
  { '*', '\0', SNAKE_CELL_FOOD, 0, SNAKE_LEVEL_MAX_FOODS, NULL },
  { 'a', 'p', SNAKE_CELL_KEY, 0, 1, "keys" },
  { 'p', 'a', SNAKE_CELL_LOCK, 0, 1, "keys" },
  { 'b', 'q', SNAKE_CELL_KEY, 1, 1, "keys" },
  { 'q', 'b', SNAKE_CELL_LOCK, 1, 1, "keys" },
  { 'c', 'r', SNAKE_CELL_KEY, 2, 1, "keys" },
  { 'r', 'c', SNAKE_CELL_LOCK, 2, 1, "keys" },
  { 'd', 's', SNAKE_CELL_KEY, 3, 1, "keys" },
  { 's', 'd', SNAKE_CELL_LOCK, 3, 1, "keys" },
  { 'e', 't', SNAKE_CELL_KEY, 4, 1, "keys" },
  { 't', 'e', SNAKE_CELL_LOCK, 4, 1, "keys" },
  { '$', 'm', SNAKE_CELL_CRATE, 0, SNAKE_MAX_SERVINGS, "crates" },
  { 'm', '$', SNAKE_CELL_MARK, 0, SNAKE_MAX_SERVINGS, "crates" },
  { 0 },
};

const SnakeThing *
snake_thing_of_tile (char tile)
{
  if (tile == SNAKE_LEVEL_FLOOR || tile == SNAKE_LEVEL_WALL)
    return NULL;
  for (const SnakeThing *thing = snake_things; thing->tile != '\0'; thing++)
    if (thing->tile == tile)
      return thing;
  return NULL;
}

SnakeCell
snake_cell_of_tile (char tile)
{
  const SnakeThing *thing = snake_thing_of_tile (tile);

  if (thing != NULL)
    return (SnakeCell){ thing->kind, thing->shape };
  if (g_ascii_isdigit (tile))
    return (SnakeCell){ SNAKE_CELL_PORTAL, tile - '0' };
  return (SnakeCell){ tile == SNAKE_LEVEL_WALL ? SNAKE_CELL_WALL : SNAKE_CELL_EMPTY };
}

SnakeLevel *
snake_level_new (void)
{
  SnakeLevel *level = g_atomic_rc_box_new0 (SnakeLevel);

  level->name = g_strdup ("");
  level->start = SNAKE_NO_CELL;
  return level;
}

SnakeLevel *
snake_level_ref (SnakeLevel *level)
{
  return g_atomic_rc_box_acquire (level);
}

static void
clear_level (gpointer data)
{
  SnakeLevel *level = data;

  g_free (level->name);
  g_free (level->tiles);
}

void
snake_level_unref (SnakeLevel *level)
{
  g_atomic_rc_box_release_full (level, clear_level);
}

int
snake_level_count_tiles (const SnakeLevel *level, char tile)
{
  int count = 0;

  for (const char *at = strchr (level->tiles, tile); at != NULL; at = strchr (at + 1, tile))
    count++;
  return count;
}

int
snake_level_count_walls (const SnakeLevel *level)
{
  return snake_level_count_tiles (level, SNAKE_LEVEL_WALL);
}

gboolean
snake_level_has_things (const SnakeLevel *level)
{
  for (const SnakeThing *thing = snake_things; thing->tile != '\0'; thing++)
    if (strchr (level->tiles, thing->tile) != NULL)
      return TRUE;
  return FALSE;
}

int
snake_level_get_brought_twists (const SnakeLevel *level)
{
  int twists = 0;

  for (const SnakeThing *thing = snake_things; thing->tile != '\0'; thing++)
    if (thing->twist != NULL && strchr (level->tiles, thing->tile) != NULL)
      twists |= snake_twists_find_bit (thing->twist);
  return twists;
}

gboolean
snake_level_is_plain (const SnakeLevel *level)
{
  return level->twists == 0 && !snake_level_has_things (level);
}

gboolean
snake_level_suits (const SnakeLevel *level, const SnakeRules *rules)
{
  return snake_level_is_plain (level) || (rules->seats == 1 && rules->twists == level->twists);
}

static gboolean
is_floor (const SnakeLevel *level, int x, int y)
{
  return level->tiles[y * level->columns + x] == SNAKE_LEVEL_FLOOR;
}

gboolean
snake_level_is_symmetric (const SnakeLevel *level)
{
  for (int y = 0; y < level->rows; y++)
    for (int x = 0; x < level->columns; x++)
      if (is_floor (level, x, y) != is_floor (level, level->columns - 1 - x, y) ||
          is_floor (level, x, y) != is_floor (level, x, level->rows - 1 - y))
        return FALSE;
  return TRUE;
}

static gboolean
are_open (const SnakeLevel *level, int one, int other)
{
  return level->tiles[one] != SNAKE_LEVEL_WALL && level->tiles[other] != SNAKE_LEVEL_WALL;
}

gboolean
snake_level_has_gaps (const SnakeLevel *level)
{
  for (int x = 0; x < level->columns; x++)
    if (are_open (level, x, (level->rows - 1) * level->columns + x))
      return TRUE;
  for (int y = 0; y < level->rows; y++)
    if (are_open (level, y * level->columns, (y + 1) * level->columns - 1))
      return TRUE;
  return FALSE;
}

int
snake_level_get_cell_ahead (const SnakeLevel *level, int distance)
{
  int x = level->start % level->columns + distance * snake_direction_dx (level->heading);
  int y = level->start / level->columns + distance * snake_direction_dy (level->heading);

  if (x < 0 || x >= level->columns || y < 0 || y >= level->rows)
    return SNAKE_NO_CELL;
  return y * level->columns + x;
}

int
snake_level_find_partner (const SnakeLevel *level, int cell)
{
  char digit = level->tiles[cell];
  const char *partner = NULL;

  if (!g_ascii_isdigit (digit))
    return SNAKE_NO_CELL;

  partner = strchr (level->tiles + cell + 1, digit);
  if (partner == NULL)
    partner = strchr (level->tiles, digit);
  return partner == level->tiles + cell ? SNAKE_NO_CELL : (int) (partner - level->tiles);
}

void
snake_level_apply (const SnakeLevel *level, SnakeRules *rules)
{
  rules->columns = level->columns;
  rules->rows = level->rows;
  rules->start_length = SNAKE_LEVEL_START_LENGTH;
  rules->quota = level->quota;
  rules->twists |= level->twists;
  if (level->twists & snake_twists_find_bit ("poison"))
    rules->deadly_poison = TRUE;
}
