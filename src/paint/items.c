#include "paint/items.h"

#include "paint/crates.h"
#include "paint/locks.h"
#include "paint/stones.h"

#define STALK 0xF3E6D0
#define SPARK 0xFFD93B
#define SPARK_EDGE 0xC01C28

static SnakeColor
get_portal_color (const SnakeFrame *frame, int pair)
{
  static const SnakeColor colors[] = { 0x9B59E0, 0x1E8FE8, 0xEE7A12, 0x12A89D, 0xE0489B };

  return snake_frame_tint (frame, colors[pair % G_N_ELEMENTS (colors)]);
}

static void
paint_food (cairo_t *cr, const SnakeFrame *frame)
{
  if (snake_frame_is_detailed (frame)) {
    frame->look->paint_food (cr, frame->look->colors.food);
  } else {
    cairo_rectangle (cr, -0.5, -0.5, 1, 1);
    snake_fill (cr, frame->look->colors.food);
  }
}

/* It scowls, so that it is never taken for one more kind of food. */
static void
paint_toadstool (cairo_t *cr, const SnakeFrame *frame)
{
  const SnakePalette *colors = &frame->look->colors;
  gboolean is_monochrome = frame->look->theme->monochrome;

  snake_add_rounded (cr, -0.21, -0.05, 0.42, 0.51, 0.14);
  snake_fill (cr, snake_frame_tint (frame, snake_color_mix (STALK, colors->poison, 0.35)));
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, side * 0.13, 0.19);
    cairo_line_to (cr, side * 0.05, 0.25);
  }
  cairo_move_to (cr, -0.06, 0.37);
  cairo_curve_to (cr, -0.03, 0.33, 0.03, 0.33, 0.06, 0.37);
  snake_stroke_round (cr, is_monochrome ? colors->board : snake_color_mix (colors->poison, 0, 0.6),
                      0.05);

  cairo_move_to (cr, -0.47, 0.03);
  cairo_curve_to (cr, -0.47, -0.62, 0.47, -0.62, 0.47, 0.03);
  cairo_curve_to (cr, 0.3, 0.13, -0.3, 0.13, -0.47, 0.03);
  snake_fill (cr, colors->poison);
  snake_add_circle (cr, -0.23, -0.11, 0.075);
  snake_add_circle (cr, 0.01, -0.29, 0.07);
  snake_add_circle (cr, 0.22, -0.09, 0.08);
  snake_fill (cr, colors->board);
}

static void
paint_bonus (cairo_t *cr, const SnakeFrame *frame)
{
  const SnakeItems *items = &frame->game->items;
  const SnakePalette *colors = &frame->look->colors;
  double left =
      MIN (1, (items->bonus_steps_left + 1 - frame->progress) / MAX (1, items->bonus_steps));

  snake_add_star (cr, (SnakePoint){ 0, 0 }, 5, 0.33, 0.16, 0);
  snake_fill_with_edge (cr, colors->bonus,
                        snake_frame_tint (frame, snake_color_mix (colors->bonus, 0, 0.25)), 0.09);
  cairo_arc (cr, 0, 0, 0.45, -G_PI_2, -G_PI_2 + 2 * G_PI * left);
  snake_stroke_round (cr, colors->text, 0.08);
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
  snake_stroke (cr, get_portal_color (frame, pair), 0.15);
}

static void
paint_portal (cairo_t *cr, const SnakeFrame *frame, int pair)
{
  paint_ring (cr, frame, pair);
  for (int i = 0; i < 2; i++) {
    snake_add_circle (cr, 0, 0, 0.28 - 0.13 * i);
    snake_fill (cr, snake_color_mix (get_portal_color (frame, pair),
                                     i == 0 ? frame->look->colors.board : 0, 0.5));
  }
}

SnakeColor
snake_get_item_color (const SnakeFrame *frame, SnakeCell item)
{
  const SnakePalette *colors = &frame->look->colors;

  switch (item.kind) {
  case SNAKE_CELL_FOOD:
    return colors->food;
  case SNAKE_CELL_POISON:
    return colors->poison;
  case SNAKE_CELL_BONUS:
    return colors->bonus;
  case SNAKE_CELL_PORTAL:
    return get_portal_color (frame, item.tag);
  case SNAKE_CELL_BODY:
    return colors->seats[snake_frame_get_owner (frame, item.tag)];
  case SNAKE_CELL_STONE:
    return snake_get_stone_color (frame);
  case SNAKE_CELL_LOCK:
  case SNAKE_CELL_KEY:
    return snake_get_pair_color (frame, item.tag);
  case SNAKE_CELL_CRATE:
  case SNAKE_CELL_MARK:
    return snake_get_wood_color (frame);
  case SNAKE_CELL_CRACK:
  case SNAKE_CELL_WALL:
    return colors->wall;
  case SNAKE_CELL_EMPTY:
  case SNAKE_N_CELL_KINDS:
    break;
  }
  return colors->text;
}

void
snake_paint_item (
    cairo_t *cr, const SnakeFrame *frame, SnakePoint center, SnakeCell item, double size)
{
  if (size < 0.05)
    return;

  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_scale (cr, size, size);
  switch (item.kind) {
  case SNAKE_CELL_FOOD:
    if (frame->game->twists.pairs_food) {
      paint_ring (cr, frame, item.tag);
      cairo_scale (cr, 0.66, 0.66);
    }
    paint_food (cr, frame);
    break;
  case SNAKE_CELL_STONE:
    snake_paint_stone (cr, frame, item.tag);
    break;
  case SNAKE_CELL_LOCK:
    snake_paint_lock (cr, frame, item.tag);
    break;
  case SNAKE_CELL_KEY:
    snake_paint_key (cr, frame, item.tag);
    break;
  case SNAKE_CELL_CRATE:
    snake_paint_crate (cr, frame);
    break;
  case SNAKE_CELL_MARK:
    snake_paint_crate_mark (cr, frame);
    break;
  case SNAKE_CELL_CRACK:
    snake_paint_cracked_ground (cr, frame, (int) center.x + 3 * (int) center.y);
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
snake_paint_jump (cairo_t *cr, const SnakeFrame *frame, SnakePoint center, SnakeDirection side)
{
  cairo_save (cr);
  cairo_translate (cr, center.x, center.y);
  cairo_rotate (cr, side * G_PI_2);
  snake_add_rounded (cr, -0.5, -0.5, 1, 0.2, 0.1);
  snake_fill (cr, get_portal_color (frame, 0));
  cairo_restore (cr);
}

void
snake_paint_crash (cairo_t *cr, const SnakeFrame *frame, SnakePoint center, double size)
{
  double radius = size * MAX (0.5, 7 * frame->scale / frame->cell_size);

  snake_add_star (cr, center, 8, radius, radius * 0.58, G_PI / 8);
  snake_fill (cr, snake_frame_tint (frame, SPARK_EDGE));
  snake_add_star (cr, center, 8, radius * 0.72, radius * 0.4, G_PI / 8);
  snake_fill (cr, frame->look->theme->monochrome ? frame->look->colors.board : SPARK);
}
