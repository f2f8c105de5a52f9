#include "paint/walls.h"

#define GLASS 0xA8DCF5

static gboolean
is_wall (const SnakeBoard *board, int x, int y)
{
  return x >= 0 && x < board->columns && y >= 0 && y < board->rows &&
         board->cells[y * board->columns + x].kind == SNAKE_CELL_WALL;
}

/* Walls join up: only corners that stick out are rounded, and only a bottom side has a lip. */
static void
add_wall (cairo_t *cr, const SnakeFrame *frame, int cell, double lip)
{
  const SnakeBoard *board = &frame->game->board;
  int x = cell % board->columns;
  int y = cell / board->columns;
  double radius = snake_frame_is_detailed (frame) ? frame->look->theme->rounding : 0;
  gboolean above = is_wall (board, x, y - 1);
  gboolean below = is_wall (board, x, y + 1);
  gboolean left = is_wall (board, x - 1, y);
  gboolean right = is_wall (board, x + 1, y);
  double radii[] = { above || left ? 0 : radius, above || right ? 0 : radius,
                     below || right ? 0 : radius, below || left ? 0 : radius };

  snake_add_box (cr, x, y, 1, below ? 1 : 1 - lip, radii);
}

/* Joints make a wall a wall, even where it has the colour of a snake or of food. */
static void
add_joints (cairo_t *cr, const SnakeFrame *frame, int cell)
{
  SnakePoint center = snake_frame_center (frame, cell);
  double width = snake_frame_snap (frame, 0.05);
  double course = snake_frame_snap (frame, 0.44);

  cairo_rectangle (cr, center.x - 0.5, center.y - 0.5 + course, 1, width);
  cairo_rectangle (cr, center.x - 0.5 + snake_frame_snap (frame, 0.3), center.y - 0.5, width,
                   course);
  cairo_rectangle (cr, center.x - 0.5 + snake_frame_snap (frame, 0.66), center.y - 0.5 + course,
                   width, course);
}

/* With one colour for all things, only texture tells a wall from a body: this one is a mesh. */
static void
add_mesh (cairo_t *cr, const SnakeFrame *frame, int cell)
{
  SnakePoint center = snake_frame_center (frame, cell);
  int size = frame->cell_size;
  int n = size >= 24 ? 6 : 4;

  for (int i = 0; i < n * n; i++) {
    int column = i % n;
    int row = i / n;
    double left = round ((double) column * size / n) / size;
    double top = round ((double) row * size / n) / size;

    if ((column + row) % 2 == 0)
      cairo_rectangle (cr, center.x - 0.5 + left, center.y - 0.5 + top,
                       round ((column + 1.0) * size / n) / size - left,
                       round ((row + 1.0) * size / n) / size - top);
  }
}

static void
fill_walls (cairo_t *cr,
            const SnakeFrame *frame,
            const int *walls,
            int n_walls,
            double lip,
            SnakeColor color)
{
  for (int i = 0; i < n_walls; i++)
    add_wall (cr, frame, walls[i], lip);
  snake_fill (cr, color);
}

static void
paint_meshes (cairo_t *cr, const SnakeFrame *frame, const int *walls, int n_walls)
{
  const SnakePalette *colors = &frame->look->colors;

  if (!snake_frame_is_detailed (frame)) {
    fill_walls (cr, frame, walls, n_walls, 0, snake_color_mix (colors->wall, colors->board, 0.55));
    return;
  }
  for (int i = 0; i < n_walls; i++)
    add_mesh (cr, frame, walls[i]);
  snake_fill (cr, snake_color_mix (colors->wall, colors->board, 0.1));
}

static void
paint_bricks (cairo_t *cr, const SnakeFrame *frame, const int *walls, int n_walls)
{
  const SnakePalette *colors = &frame->look->colors;
  double shade = frame->look->theme->shade;

  if (shade > 0)
    fill_walls (cr, frame, walls, n_walls, 0, snake_color_mix (0, colors->wall, shade));
  fill_walls (cr, frame, walls, n_walls, shade > 0 ? snake_frame_snap (frame, 0.14) : 0,
              colors->wall);

  for (int i = 0; i < n_walls && frame->cell_size >= SNAKE_TEXTURE_PIXELS; i++)
    add_joints (cr, frame, walls[i]);
  snake_fill (cr, snake_color_mix (colors->wall, colors->board, 0.25));
}

static void
paint_terrain_wall (cairo_t *cr, const SnakeFrame *frame, int cell)
{
  const SnakeBoard *board = &frame->game->board;
  const SnakeTerrain *terrain = frame->look->terrain;
  SnakePatch patch = { frame->look->terrain_colors, cell % board->columns, cell / board->columns,
                       frame->cell_size };
  cairo_path_t *shape = NULL;

  for (SnakeDirection side = 0; side < SNAKE_N_DIRECTIONS; side++)
    patch.is_open[side] =
        !is_wall (board, patch.x + snake_direction_dx (side), patch.y + snake_direction_dy (side));

  cairo_save (cr);
  cairo_translate (cr, patch.x, patch.y);
  if (patch.is_open[SNAKE_DOWN]) {
    terrain->add_outline (cr, &patch, 1);
    snake_fill (cr, patch.colors->shadow);
  }
  terrain->add_outline (cr, &patch, 1 - snake_frame_snap (frame, 0.14 * patch.is_open[SNAKE_DOWN]));
  /* A shaped clip would be worked out anew for each stroke, so a group fills the shape. */
  shape = cairo_copy_path (cr);
  cairo_new_path (cr);
  cairo_rectangle (cr, 0, 0, 1, 1);
  cairo_clip (cr);
  cairo_push_group (cr);
  snake_set_color (cr, patch.colors->wall);
  cairo_paint (cr);
  terrain->paint_wall (cr, &patch);
  cairo_pop_group_to_source (cr);
  cairo_append_path (cr, shape);
  cairo_fill (cr);
  cairo_restore (cr);
  cairo_path_destroy (shape);
}

/* The post through which a snake is mirrored bears a looking glass. */
static void
paint_glass (cairo_t *cr, const SnakeFrame *frame, SnakePoint center)
{
  const SnakeLook *look = frame->look;

  center.y -= look->theme->shade > 0 ? 0.06 : 0;
  snake_add_circle (cr, center.x, center.y, 0.38);
  snake_fill (cr, snake_frame_tint (frame, snake_color_mix (look->colors.wall, 0, 0.45)));
  snake_add_circle (cr, center.x, center.y, 0.31);
  snake_fill (cr, look->theme->monochrome ? look->colors.board : GLASS);
  cairo_move_to (cr, center.x - 0.17, center.y + 0.05);
  cairo_rel_line_to (cr, 0.22, -0.22);
  cairo_move_to (cr, center.x + 0.01, center.y + 0.13);
  cairo_rel_line_to (cr, 0.12, -0.12);
  snake_stroke_round (cr, snake_frame_tint (frame, SNAKE_WHITE), 0.07);
}

void
snake_paint_walls (cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells)
{
  const SnakeGame *game = frame->game;
  g_autofree int *walls = g_new (int, n_cells);
  int n_walls = 0;

  for (int i = 0; i < n_cells; i++)
    if (game->board.cells[cells[i]].kind == SNAKE_CELL_WALL)
      walls[n_walls++] = cells[i];
  if (n_walls == 0)
    return;

  if (frame->look->theme->monochrome)
    paint_meshes (cr, frame, walls, n_walls);
  else if (!snake_frame_shows_terrain (frame))
    paint_bricks (cr, frame, walls, n_walls);
  else
    for (int i = 0; i < n_walls; i++)
      paint_terrain_wall (cr, frame, walls[i]);

  for (int i = 0; i < n_walls && game->twists.has_image; i++)
    if (snake_game_get_image (game, walls[i]) == walls[i])
      paint_glass (cr, frame, snake_frame_center (frame, walls[i]));
}
