#include "paint/walls.h"

#define JOINT_PIXELS 10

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
  double radius = snake_frame_is_detailed (frame) ? frame->theme->rounding : 0;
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

void
snake_paint_walls (cairo_t *cr, const SnakeFrame *frame, const int *cells, int n_cells)
{
  const SnakeTheme *theme = frame->theme;

  for (int is_top = theme->shade > 0 ? FALSE : TRUE; is_top <= TRUE; is_top++) {
    for (int i = 0; i < n_cells; i++)
      if (frame->game->board.cells[cells[i]].kind == SNAKE_CELL_WALL)
        add_wall (cr, frame, cells[i],
                  is_top && theme->shade > 0 ? snake_frame_snap (frame, 0.14) : 0);
    snake_fill (cr, is_top ? theme->wall : snake_color_mix (0, theme->wall, theme->shade));
  }

  for (int i = 0; i < n_cells && frame->cell_size >= JOINT_PIXELS; i++)
    if (frame->game->board.cells[cells[i]].kind == SNAKE_CELL_WALL)
      add_joints (cr, frame, cells[i]);
  snake_fill (cr, snake_color_mix (theme->wall, theme->board, theme->monochrome ? 0.7 : 0.25));
}
