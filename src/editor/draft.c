#include "editor/draft.h"

#define BLANK_COLUMNS 18
#define BLANK_ROWS 16
#define BLANK_QUOTA 10

SnakeLevel *
snake_level_new_blank (void)
{
  SnakeLevel *level = snake_level_new ();

  level->columns = BLANK_COLUMNS;
  level->rows = BLANK_ROWS;
  level->quota = BLANK_QUOTA;
  level->tiles = g_strnfill (BLANK_COLUMNS * BLANK_ROWS, SNAKE_LEVEL_WALL);
  for (int y = 1; y < BLANK_ROWS - 1; y++)
    memset (level->tiles + y * BLANK_COLUMNS + 1, SNAKE_LEVEL_FLOOR, BLANK_COLUMNS - 2);
  level->start = BLANK_ROWS / 2 * BLANK_COLUMNS + SNAKE_LEVEL_START_LENGTH + 1;
  level->heading = SNAKE_RIGHT;
  return level;
}
