#include "paint/items.h"

#define LEAF 0x3BA558
#define STEM 0x7A5230
#define STALK 0xF3E6D0
#define SPARK 0xFFD93B
#define SPARK_EDGE 0xC01C28

static SnakeColor
tint (const SnakeFrame *frame, SnakeColor color)
{
  return frame->theme->monochrome ? frame->theme->wall : color;
}

static SnakeColor
portal_color (const SnakeFrame *frame, int pair)
{
  static const SnakeColor colors[] = { 0x9B59E0, 0x1E8FE8, 0xEE7A12, 0x12A89D, 0xE0489B };

  return tint (frame, colors[pair % G_N_ELEMENTS (colors)]);
}

static void
paint_apple (cairo_t *cr, SnakeColor color)
{
  cairo_move_to (cr, 0, -0.2);
  cairo_curve_to (cr, 0, -0.3, -0.02, -0.36, -0.07, -0.43);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  snake_stroke (cr, STEM, 0.07);

  cairo_move_to (cr, 0, -0.23);
  cairo_curve_to (cr, 0.22, -0.39, 0.44, -0.22, 0.41, 0.06);
  cairo_curve_to (cr, 0.38, 0.34, 0.19, 0.52, 0, 0.43);
  cairo_curve_to (cr, -0.19, 0.52, -0.38, 0.34, -0.41, 0.06);
  cairo_curve_to (cr, -0.44, -0.22, -0.22, -0.39, 0, -0.23);
  snake_fill (cr, color);

  cairo_move_to (cr, 0.02, -0.29);
  cairo_curve_to (cr, 0.04, -0.46, 0.2, -0.52, 0.34, -0.48);
  cairo_curve_to (cr, 0.31, -0.33, 0.17, -0.25, 0.02, -0.29);
  snake_fill (cr, LEAF);

  snake_add_circle (cr, -0.2, -0.05, 0.075);
  snake_fill (cr, snake_color_mix (color, SNAKE_WHITE, 0.55));
}

static void
paint_food (cairo_t *cr, const SnakeFrame *frame)
{
  switch (snake_frame_is_detailed (frame) ? frame->theme->fruit : SNAKE_FRUIT_ROUND) {
  case SNAKE_FRUIT_APPLE:
    paint_apple (cr, frame->theme->food);
    return;
  case SNAKE_FRUIT_ROUND:
    snake_add_circle (cr, 0, 0, snake_frame_is_detailed (frame) ? 0.38 : 0.6);
    break;
  case SNAKE_FRUIT_DIAMOND:
    snake_add_star (cr, 2, 0.48, 0.48);
    break;
  case SNAKE_FRUIT_PIXELS:
    for (SnakeDirection side = 0; side < SNAKE_N_DIRECTIONS; side++)
      cairo_rectangle (cr, snake_direction_dx (side) * 0.29 - 0.145,
                       snake_direction_dy (side) * 0.29 - 0.145, 0.29, 0.29);
    break;
  }
  snake_fill (cr, frame->theme->food);
}

static void
paint_toadstool (cairo_t *cr, const SnakeFrame *frame)
{
  const SnakeTheme *theme = frame->theme;

  snake_add_rounded (cr, -0.14, -0.05, 0.28, 0.5, 0.1);
  snake_fill (cr, tint (frame, snake_color_mix (STALK, theme->poison, 0.45)));
  cairo_move_to (cr, -0.47, 0.06);
  cairo_curve_to (cr, -0.47, -0.6, 0.47, -0.6, 0.47, 0.06);
  cairo_curve_to (cr, 0.3, 0.14, -0.3, 0.14, -0.47, 0.06);
  snake_fill (cr, theme->poison);
  snake_add_circle (cr, -0.22, -0.1, 0.075);
  snake_add_circle (cr, 0.02, -0.26, 0.07);
  snake_add_circle (cr, 0.22, -0.07, 0.08);
  snake_fill (cr, theme->board);
}

static void
paint_bonus (cairo_t *cr, const SnakeFrame *frame)
{
  const SnakeItems *items = &frame->game->items;
  double left = MIN (1, (items->bonus_steps_left + 1 - frame->progress) / items->bonus_steps);

  snake_add_star (cr, 5, 0.38, 0.18);
  snake_fill (cr, frame->theme->bonus);
  cairo_arc (cr, 0, 0, 0.44, -G_PI_2, -G_PI_2 + 2 * G_PI * left);
  snake_stroke (cr, frame->theme->text, 0.11);
}

/* The ends of a pair match in their number of notches as well as in colour. */
static void
paint_ring (cairo_t *cr, const SnakeFrame *frame, int pair)
{
  double notch = pair > 0 ? 0.2 : 0;
  int n_arcs = MAX (pair, 1);

  for (int i = 0; i < n_arcs; i++) {
    cairo_new_sub_path (cr);
    cairo_arc (cr, 0, 0, 0.42, 2 * G_PI * i / n_arcs + notch - G_PI_2,
               2 * G_PI * (i + 1) / n_arcs - notch - G_PI_2);
  }
  snake_stroke (cr, portal_color (frame, pair), 0.15);
}

static void
paint_portal (cairo_t *cr, const SnakeFrame *frame, int pair)
{
  paint_ring (cr, frame, pair);
  for (int i = 0; i < 2; i++) {
    snake_add_circle (cr, 0, 0, 0.28 - 0.13 * i);
    snake_fill (
        cr, snake_color_mix (portal_color (frame, pair), i == 0 ? frame->theme->board : 0, 0.5));
  }
}

void
snake_paint_item (cairo_t *cr, const SnakeFrame *frame, int cell, SnakeCell item, double size)
{
  SnakePoint center = snake_frame_center (frame, cell);

  if (size < 0.05)
    return;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  cairo_clip (cr);
  cairo_scale (cr, size, size);
  switch (item.kind) {
  case SNAKE_CELL_FOOD:
    if (frame->game->twists.pairs_food) {
      paint_ring (cr, frame, item.tag);
      cairo_scale (cr, 0.66, 0.66);
    }
    paint_food (cr, frame);
    break;
  case SNAKE_CELL_POISON:
    paint_toadstool (cr, frame);
    break;
  case SNAKE_CELL_BONUS:
    paint_bonus (cr, frame);
    break;
  case SNAKE_CELL_PORTAL:
    paint_portal (cr, frame, item.tag);
    break;
  case SNAKE_CELL_EMPTY:
  case SNAKE_CELL_BODY:
  case SNAKE_CELL_WALL:
  case SNAKE_N_CELL_KINDS:
    g_assert_not_reached ();
  }
  cairo_restore (cr);
}

void
snake_paint_jump (cairo_t *cr, const SnakeFrame *frame, int cell, SnakeDirection side)
{
  SnakePoint center = snake_frame_center (frame, cell);

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_rotate (cr, side * G_PI_2);
  snake_add_rounded (cr, -0.5, -0.5, 1, 0.2, 0.1);
  snake_fill (cr, portal_color (frame, 0));
  cairo_restore (cr);
}

void
snake_paint_crash (cairo_t *cr, const SnakeFrame *frame, int cell, SnakeDirection side)
{
  SnakePoint center = snake_frame_center (frame, cell);
  double radius = MAX (0.52, 7 * frame->scale / frame->cell_size);

  cairo_save (cr);
  cairo_translate (cr, center.x + 0.62 * snake_direction_dx (side),
                   center.y + 0.62 * snake_direction_dy (side));
  snake_add_star (cr, 8, radius, radius * 0.58);
  snake_fill (cr, tint (frame, SPARK_EDGE));
  snake_add_star (cr, 8, radius * 0.68, radius * 0.38);
  snake_fill (cr, frame->theme->monochrome ? frame->theme->board : SPARK);
  cairo_restore (cr);
}
