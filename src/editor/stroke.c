#include "editor/stroke.h"

const char *const snake_shape_ids[] = { "free", "line", "box", "block", NULL };
const char *const snake_symmetry_ids[] = { "none", "left-right", "top-bottom", "both", NULL };

int
snake_spot_get_cell (SnakeSpot spot, const SnakeLevel *level)
{
  if (spot.x < 0 || spot.x >= level->columns || spot.y < 0 || spot.y >= level->rows)
    return SNAKE_NO_CELL;
  return spot.y * level->columns + spot.x;
}

SnakeSpot
snake_spot_of_cell (int cell, const SnakeLevel *level)
{
  return (SnakeSpot){ cell % level->columns, cell / level->columns };
}

SnakeSpot
snake_spot_clamp (SnakeSpot spot, const SnakeLevel *level)
{
  return (SnakeSpot){ CLAMP (spot.x, 0, level->columns - 1), CLAMP (spot.y, 0, level->rows - 1) };
}

int
snake_list_images (const SnakeLevel *level,
                   SnakeSymmetry symmetry,
                   int cell,
                   int images[SNAKE_MAX_IMAGES])
{
  SnakeSpot spot = snake_spot_of_cell (cell, level);
  int x = symmetry & SNAKE_SYMMETRY_LEFT_RIGHT ? level->columns - 1 - spot.x : spot.x;
  int y = symmetry & SNAKE_SYMMETRY_TOP_BOTTOM ? level->rows - 1 - spot.y : spot.y;
  int n_images = 0;

  images[n_images++] = cell;
  if (x != spot.x || y != spot.y)
    images[n_images++] = y * level->columns + x;
  if (x != spot.x && y != spot.y) {
    images[n_images++] = spot.y * level->columns + x;
    images[n_images++] = y * level->columns + spot.x;
  }
  return n_images;
}

static void
paint_spot (SnakeStroke *stroke, SnakeLevel *level, SnakeSpot spot)
{
  int cell = snake_spot_get_cell (spot, level);
  int images[SNAKE_MAX_IMAGES];
  const char *refusal = NULL;

  if (cell != SNAKE_NO_CELL)
    refusal = snake_brush_paint (stroke->tool.brush, level, images,
                                 snake_list_images (level, stroke->tool.symmetry, cell, images));
  if (refusal != NULL)
    stroke->refusal = refusal;
}

/* @step / @n_steps of @distance, to the nearest cell. */
static int
interpolate (int distance, int step, int n_steps)
{
  return (2 * distance * step + (distance < 0 ? -n_steps : n_steps)) / (2 * n_steps);
}

/* Cells that touch at a corner are enough: no snake gets between them. */
static void
paint_line (SnakeStroke *stroke, SnakeLevel *level, SnakeSpot from, SnakeSpot to)
{
  int n_steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y));

  paint_spot (stroke, level, from);
  for (int step = 1; step <= n_steps; step++)
    paint_spot (stroke, level,
                (SnakeSpot){ from.x + interpolate (to.x - from.x, step, n_steps),
                             from.y + interpolate (to.y - from.y, step, n_steps) });
}

static void
paint_box (SnakeStroke *stroke, SnakeLevel *level, SnakeSpot from, SnakeSpot to)
{
  for (int y = MIN (from.y, to.y); y <= MAX (from.y, to.y); y++) {
    if (y == from.y || y == to.y || stroke->tool.shape == SNAKE_SHAPE_BLOCK) {
      paint_line (stroke, level, (SnakeSpot){ from.x, y }, (SnakeSpot){ to.x, y });
    } else {
      paint_spot (stroke, level, (SnakeSpot){ from.x, y });
      paint_spot (stroke, level, (SnakeSpot){ to.x, y });
    }
  }
}

static void
place_start (SnakeStroke *stroke, SnakeLevel *level)
{
  int dx = stroke->to.x - stroke->from.x;
  int dy = stroke->to.y - stroke->from.y;

  if (dx != 0 || dy != 0)
    level->heading = snake_direction_from_vector (dx, dy);
  else if (snake_spot_get_cell (stroke->from, level) == level->start)
    level->heading = (level->heading + 1) % SNAKE_N_DIRECTIONS;
  paint_spot (stroke, level, stroke->from);
}

void
snake_stroke_move (SnakeStroke *stroke, SnakeSpot spot)
{
  SnakeLevel *level = snake_draft_get_sketch (stroke->draft);
  const SnakeBrush *brush = stroke->tool.brush;
  SnakeSpot last = stroke->to;
  SnakeSpot from = snake_spot_clamp (stroke->from, level);
  SnakeSpot to = snake_spot_clamp (spot, level);

  stroke->to = spot;
  if (brush->has_shapes && stroke->tool.shape == SNAKE_SHAPE_FREE) {
    paint_line (stroke, level, last, spot);
    return;
  }

  snake_draft_wipe_sketch (stroke->draft);
  stroke->refusal = NULL;
  if (brush->kind == SNAKE_CELL_BODY)
    place_start (stroke, level);
  else if (!brush->has_shapes)
    paint_spot (stroke, level, spot);
  else if (stroke->tool.shape == SNAKE_SHAPE_LINE)
    paint_line (stroke, level, from, to);
  else
    paint_box (stroke, level, from, to);
}

SnakeStroke
snake_stroke_begin (SnakeDraft *draft, SnakeTool tool, SnakeSpot spot)
{
  SnakeStroke stroke = { draft, tool, spot, spot };

  snake_stroke_move (&stroke, spot);
  return stroke;
}
