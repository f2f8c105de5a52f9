#include "paint/editing.h"

#include "paint/items.h"
#include "paint/painter.h"
#include "paint/walls.h"

#define FAULT 0xC01C28
#define WARNING 0xF6D32D
#define INK 0x241F31

#define SMALLEST_FRAME_PIXELS 12
#define SMALLEST_SIGN_PIXELS 6.5

static const SnakeGame lone = { .rules.seats = 1 };

static void
paint_lone_wall (cairo_t *cr, const SnakeFrame *frame)
{
  SnakeCell cells[3 * 3] = { [4].kind = SNAKE_CELL_WALL };
  g_autofree SnakeGame *game = g_new0 (SnakeGame, 1);
  SnakeFrame own = *frame;

  game->board = (SnakeBoard){ .columns = 3, .rows = 3, .n_cells = 3 * 3, .cells = cells };
  own.game = game;
  cairo_translate (cr, -1.5, -1.5);
  snake_paint_walls (cr, &own, (const int[]){ 4 }, 1);
}

void
snake_paint_cell_sample (
    cairo_t *cr, const SnakeLook *look, SnakeCellKind kind, int size, int scale)
{
  int cell = size - 2 * (size / (kind == SNAKE_CELL_WALL || kind == SNAKE_CELL_BODY ? 6 : 10));
  SnakeFrame frame = { &lone, look, 1, cell * scale, scale };

  cairo_save (cr);
  snake_add_rounded (cr, 0, 0, size, size, size / 5.0);
  cairo_clip (cr);
  snake_set_color (cr, look->colors.board);
  cairo_paint (cr);
  cairo_translate (cr, size / 2.0, size / 2.0);
  cairo_scale (cr, cell, cell);

  if (kind == SNAKE_CELL_WALL) {
    paint_lone_wall (cr, &frame);
  } else if (kind == SNAKE_CELL_BODY) {
    cairo_translate (cr, 0.2, 0);
    snake_paint_starting_snake (cr, &frame, SNAKE_RIGHT);
  } else if (kind == SNAKE_CELL_EMPTY) {
    cairo_rectangle (cr, -0.36, -0.36, 0.72, 0.72);
    cairo_set_dash (cr, (const double[]){ 0.24, 0.12 }, 2, 0.12);
    snake_stroke (cr, snake_color_mix (look->colors.board, look->colors.text, 0.6), 0.08);
  } else {
    snake_paint_item (cr, &frame, (SnakePoint){ 0, 0 }, (SnakeCell){ .kind = kind }, 1);
  }
  cairo_restore (cr);
}

/* It comes from a game of its own, so that each theme builds it as in play. */
void
snake_paint_starting_snake (cairo_t *cr, const SnakeFrame *frame, SnakeDirection heading)
{
  g_autofree char *floor = g_strnfill ((gsize) SNAKE_MIN_SIDE * SNAKE_MIN_SIDE, SNAKE_LEVEL_FLOOR);
  SnakeLevel level = { .columns = SNAKE_MIN_SIDE,
                       .rows = SNAKE_MIN_SIDE,
                       .tiles = floor,
                       .start = SNAKE_MIN_SIDE / 2 * (SNAKE_MIN_SIDE + 1),
                       .heading = heading };
  SnakeRules rules = lone.rules;
  g_autoptr (SnakeGame) game = NULL;
  SnakeFrame own = { NULL, frame->look, 1, frame->cell_size, frame->scale };
  int cells[SNAKE_LEVEL_START_LENGTH];
  SnakePoint head;

  snake_level_apply (&level, &rules);
  game = snake_game_new (&rules, &level, 0, NULL);
  own.game = game;
  own.poses[0].face =
      (SnakeFace){ .angle = heading * G_PI_2, .gaze = snake_polar (heading * G_PI_2, 1) };
  head = snake_frame_center (&own, level.start);
  for (int i = 0; i < SNAKE_LEVEL_START_LENGTH; i++)
    cells[i] = snake_body_at (&game->players[0].body, i);

  cairo_save (cr);
  cairo_translate (cr, -head.x, -head.y);
  cairo_scale (cr, 1.0 / own.cell_size, 1.0 / own.cell_size);
  snake_paint_cells (cr, &own, cells, SNAKE_LEVEL_START_LENGTH, TRUE);
  snake_paint_placed_head (cr, &own, 0);
  cairo_restore (cr);
}

/* One of GTK's pixels, in cells. */
static double
get_pixel (const SnakeFrame *frame)
{
  return frame->scale / frame->cell_size;
}

static double
get_frame_radius (const SnakeFrame *frame)
{
  return MAX (0.5, SMALLEST_FRAME_PIXELS * get_pixel (frame) / 2);
}

static double
get_sign_radius (const SnakeFrame *frame)
{
  return MAX (0.24, SMALLEST_SIGN_PIXELS * get_pixel (frame));
}

double
snake_get_problem_reach (const SnakeFrame *frame)
{
  return get_frame_radius (frame) + 1.6 * get_sign_radius (frame);
}

static void
paint_fault_sign (cairo_t *cr)
{
  snake_add_circle (cr, 0, 0, 1.15);
  snake_fill (cr, SNAKE_WHITE);
  snake_add_circle (cr, 0, 0, 1);
  snake_fill (cr, FAULT);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, -0.38 * side, -0.38);
    cairo_line_to (cr, 0.38 * side, 0.38);
  }
  snake_stroke_round (cr, SNAKE_WHITE, 0.28);
}

static void
paint_warning_sign (cairo_t *cr)
{
  snake_add_star (cr, (SnakePoint){ 0, 0.15 }, 3, 1.25, 0.625, 0);
  snake_fill_with_edge (cr, WARNING, INK, 0.32);
  cairo_move_to (cr, 0, -0.42);
  cairo_line_to (cr, 0, 0.1);
  cairo_move_to (cr, 0, 0.49);
  cairo_close_path (cr);
  snake_stroke_round (cr, INK, 0.24);
}

void
snake_paint_problem_frame (cairo_t *cr, const SnakeFrame *frame, gboolean is_fault)
{
  double pixel = get_pixel (frame);
  double radius = get_frame_radius (frame) - pixel;

  cairo_save (cr);
  cairo_rectangle (cr, -radius, -radius, 2 * radius, 2 * radius);
  snake_stroke (cr, is_fault ? SNAKE_WHITE : INK, 4 * pixel);
  cairo_rectangle (cr, -radius, -radius, 2 * radius, 2 * radius);
  cairo_set_dash (cr, (const double[]){ radius * 2 / 3, radius / 3 }, is_fault ? 0 : 2, radius / 3);
  snake_stroke (cr, is_fault ? FAULT : WARNING, 2 * pixel);
  cairo_restore (cr);
}

void
snake_paint_problem_sign (cairo_t *cr, const SnakeFrame *frame, gboolean is_fault)
{
  double radius = get_frame_radius (frame) - get_pixel (frame);

  cairo_save (cr);
  cairo_translate (cr, radius, -radius);
  cairo_scale (cr, get_sign_radius (frame), get_sign_radius (frame));
  (is_fault ? paint_fault_sign : paint_warning_sign) (cr);
  cairo_restore (cr);
}
