#include "formats/level-faults.h"

#include <glib/gi18n.h>

#include "engine/things.h"

typedef char *(*Check) (const SnakeLevel *level, int *cell);

static char *
check_start (const SnakeLevel *level, int *cell)
{
  *cell = level->start;
  for (int ahead = 1 - SNAKE_LEVEL_START_LENGTH; ahead <= 1; ahead++) {
    int x = level->start % level->columns + ahead * snake_direction_dx (level->heading);
    int y = level->start / level->columns + ahead * snake_direction_dy (level->heading);

    if (x < 0 || x >= level->columns || y < 0 || y >= level->rows ||
        level->tiles[y * level->columns + x] != SNAKE_LEVEL_FLOOR)
      return g_strdup (_ ("no room to start; leave two cells free behind the head and one ahead"));
  }
  return NULL;
}

static char *
check_portals (const SnakeLevel *level, int *cell)
{
  for (*cell = 0; level->tiles[*cell] != '\0'; ++*cell) {
    int partner = snake_level_find_partner (level, *cell);

    if (g_ascii_isdigit (level->tiles[*cell]) &&
        (partner < 0 || snake_level_find_partner (level, partner) != *cell))
      return g_strdup (_ ("each portal digit must appear exactly twice"));
  }
  return NULL;
}

/* @count says how many of @thing there are up to this one. */
static char *
check_thing (const SnakeLevel *level, const SnakeThing *thing, int count)
{
  const char *conflict = snake_twists_find_conflict (level->twists, 1);

  if (count > thing->most)
    /* Translators: %c is a character of a level file, such as “*” */
    return g_strdup_printf (_ ("too many “%c”; the limit is %d"), thing->tile, thing->most);
  if (thing->partner != '\0' && count > snake_level_count_tiles (level, thing->partner))
    /* Translators: both are characters of a level file, such as a key and its lock */
    return g_strdup_printf (_ ("this “%c” has no “%c” to go with it"), thing->tile, thing->partner);
  if (thing->kind == SNAKE_CELL_FOOD && (level->twists & snake_twists_find_bit ("portals")))
    /* Translators: “portals” is a keyword of the file format; keep it in English */
    return g_strdup (_ ("food cannot be placed with the twist “portals”"));
  return thing->twist != NULL ? g_strdup (conflict) : NULL;
}

static char *
check_things (const SnakeLevel *level, int *cell)
{
  int counts[G_MAXUINT8 + 1] = { 0 };

  for (*cell = 0; level->tiles[*cell] != '\0'; ++*cell) {
    const SnakeThing *thing = snake_thing_of_tile (level->tiles[*cell]);
    char *fault = thing != NULL ? check_thing (level, thing, ++counts[(guchar) thing->tile]) : NULL;

    if (fault != NULL)
      return fault;
  }
  return NULL;
}

static char *
check_reach (const SnakeLevel *level, int *cell)
{
  *cell = snake_level_has_things (level) ? snake_things_find_stranded (level) : SNAKE_NO_CELL;
  return *cell != SNAKE_NO_CELL ? g_strdup (_ ("the snake cannot get here and away again")) : NULL;
}

static char *
check_mirror (const SnakeLevel *level, int *cell)
{
  int last = level->columns * level->rows - 1;

  if (!(level->twists & snake_twists_find_bit ("mirror")))
    return NULL;
  for (*cell = 0; *cell <= last; ++*cell)
    if (level->tiles[*cell] == SNAKE_LEVEL_WALL && level->tiles[last - *cell] != SNAKE_LEVEL_WALL)
      /* Translators: “mirror” is a keyword of the file format; keep it in English */
      return g_strdup (_ ("with the twist “mirror”, the walls must be the same upside down"));
  return NULL;
}

char *
snake_level_find_fault (const SnakeLevel *level, int *cell)
{
  /* Each relies on those before it. */
  static const Check checks[] = { check_start, check_portals, check_things, check_reach,
                                  check_mirror };
  char *fault = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (checks) && fault == NULL; i++)
    fault = checks[i](level, cell);
  return fault;
}
