#include "engine/level.h"

SnakeLevel *
snake_level_new (void)
{
  SnakeLevel *level = g_atomic_rc_box_new0 (SnakeLevel);

  level->name = g_strdup ("");
  level->start = -1;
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
snake_level_count_walls (const SnakeLevel *level)
{
  int walls = 0;

  for (const char *tile = level->tiles; *tile != '\0'; tile++)
    walls += *tile == SNAKE_LEVEL_WALL;
  return walls;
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
snake_level_find_partner (const SnakeLevel *level, int cell)
{
  char digit = level->tiles[cell];
  const char *partner = NULL;

  if (!g_ascii_isdigit (digit))
    return -1;

  partner = strchr (level->tiles + cell + 1, digit);
  if (partner == NULL)
    partner = strchr (level->tiles, digit);
  return partner == level->tiles + cell ? -1 : (int) (partner - level->tiles);
}

void
snake_level_apply (const SnakeLevel *level, SnakeRules *rules)
{
  rules->columns = level->columns;
  rules->rows = level->rows;
  rules->start_length = SNAKE_LEVEL_START_LENGTH;
  rules->quota = level->quota;
}
