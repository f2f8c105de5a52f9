#include "editor/resize.h"

#define NEW_LINE (-1)

/* The columns, or the rows. */
typedef struct {
  int old_length;
  int length;
  gboolean starts_walled;
  gboolean ends_walled;
} Axis;

static gboolean
is_walled (const char *first, gssize stride, int length)
{
  int n_walls = 0;

  for (int i = 0; i < length; i++)
    n_walls += first[i * stride] == SNAKE_LEVEL_WALL;
  return 2 * n_walls >= length;
}

/* The old line that goes to @line. */
static int
find_source (const Axis *axis, int line)
{
  if (axis->ends_walled && line == axis->length - 1)
    return axis->old_length - 1;
  return line < axis->old_length - axis->ends_walled ? line : NEW_LINE;
}

static gboolean
is_border (const Axis *axis, int line)
{
  return (line == 0 && axis->starts_walled) || (line == axis->length - 1 && axis->ends_walled);
}

static char
choose_tile (const SnakeLevel *source, const Axis *across, const Axis *down, int x, int y)
{
  int old_x = find_source (across, x);
  int old_y = find_source (down, y);

  if (old_x != NEW_LINE && old_y != NEW_LINE)
    return source->tiles[old_y * source->columns + old_x];
  return is_border (across, x) || is_border (down, y) ? SNAKE_LEVEL_WALL : SNAKE_LEVEL_FLOOR;
}

/* Where the head goes, if it faces @step along this axis. */
static int
keep_inside (const Axis *axis, int line, int step)
{
  int reach = step < 0 ? SNAKE_LEVEL_START_LENGTH - 1 : step;

  return axis->length < axis->old_length ? MIN (line, axis->length - 1 - axis->ends_walled - reach)
                                         : line;
}

static void
place_start (SnakeLevel *level, const SnakeLevel *source, const Axis *across, const Axis *down)
{
  int dx = snake_direction_dx (level->heading);
  int dy = snake_direction_dy (level->heading);
  int x = keep_inside (across, source->start % source->columns, dx);
  int y = keep_inside (down, source->start / source->columns, dy);

  level->start = y * level->columns + x;
  level->tiles[level->start] = SNAKE_LEVEL_FLOOR;
  if (y * source->columns + x == source->start)
    return;

  /* A snake that was pushed needs room where it lands. */
  for (int ahead = 1 - SNAKE_LEVEL_START_LENGTH; ahead <= 1; ahead++)
    if (x + ahead * dx >= 0 && x + ahead * dx < level->columns && y + ahead * dy >= 0 &&
        y + ahead * dy < level->rows)
      level->tiles[level->start + ahead * (dy * level->columns + dx)] = SNAKE_LEVEL_FLOOR;
}

void
snake_resize_level (SnakeLevel *level, const SnakeLevel *source, int columns, int rows)
{
  const char *first = source->tiles;
  const char *last = first + strlen (first) - 1;
  Axis across = { source->columns, columns, is_walled (first, source->columns, source->rows),
                  is_walled (last, -source->columns, source->rows) };
  Axis down = { source->rows, rows, is_walled (first, 1, source->columns),
                is_walled (last, -1, source->columns) };

  g_free (level->tiles);
  level->tiles = g_strnfill ((gsize) columns * rows, SNAKE_LEVEL_FLOOR);
  level->columns = columns;
  level->rows = rows;
  for (int cell = 0; cell < columns * rows; cell++)
    level->tiles[cell] = choose_tile (source, &across, &down, cell % columns, cell / columns);
  place_start (level, source, &across, &down);
}
