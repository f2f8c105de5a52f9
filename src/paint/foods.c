#include "paint/foods.h"

#include <glib/gi18n.h>

#define LEAF 0x33AD5C
#define STEM 0x8A5F38
#define SEED 0x33222A
#define PINK 0xF7A3B5

/* Fills the path, darker toward its lower right edge. */
static void
fill_rounded (cairo_t *cr, SnakeColor color)
{
  cairo_path_t *path = cairo_copy_path (cr);

  snake_fill (cr, snake_color_mix (color, 0, 0.24));
  cairo_save (cr);
  cairo_translate (cr, -0.012, -0.025);
  cairo_scale (cr, 0.91, 0.89);
  cairo_append_path (cr, path);
  snake_fill (cr, color);
  cairo_restore (cr);
  cairo_path_destroy (path);
}

static void
paint_shine (cairo_t *cr, double x, double y, double radius, SnakeColor color)
{
  cairo_new_path (cr);
  cairo_arc (cr, x, y, radius, G_PI * 1.02, G_PI * 1.32);
  snake_stroke_round (cr, snake_color_mix (color, SNAKE_WHITE, 0.6), 0.07);
}

/* It grows up and to the right from its base. */
static void
paint_leaf (cairo_t *cr, double x, double y)
{
  cairo_move_to (cr, x, y);
  cairo_rel_curve_to (cr, 0.02, -0.16, 0.17, -0.22, 0.31, -0.18);
  cairo_rel_curve_to (cr, -0.03, 0.15, -0.17, 0.22, -0.31, 0.18);
  snake_fill (cr, LEAF);
}

static void
paint_stem (cairo_t *cr)
{
  cairo_move_to (cr, 0, -0.2);
  cairo_curve_to (cr, 0, -0.3, -0.02, -0.36, -0.07, -0.43);
  snake_stroke_round (cr, STEM, 0.07);
}

static void
add_dots (cairo_t *cr, const SnakePoint *points, gsize n_points, double width, double height)
{
  for (gsize i = 0; i < n_points; i++)
    snake_add_ellipse (cr, points[i].x, points[i].y, width, height);
}

void
snake_paint_apple (cairo_t *cr, SnakeColor color)
{
  paint_stem (cr);
  cairo_move_to (cr, 0, -0.24);
  cairo_curve_to (cr, 0.23, -0.4, 0.46, -0.23, 0.43, 0.06);
  cairo_curve_to (cr, 0.4, 0.35, 0.2, 0.53, 0, 0.44);
  cairo_curve_to (cr, -0.2, 0.53, -0.4, 0.35, -0.43, 0.06);
  cairo_curve_to (cr, -0.46, -0.23, -0.23, -0.4, 0, -0.24);
  fill_rounded (cr, color);
  paint_leaf (cr, 0.02, -0.3);
  paint_shine (cr, -0.11, 0.03, 0.18, color);
}

static void
paint_cherries (cairo_t *cr, SnakeColor color)
{
  cairo_move_to (cr, -0.22, 0);
  cairo_curve_to (cr, -0.18, -0.15, -0.1, -0.28, 0.04, -0.36);
  cairo_curve_to (cr, 0.08, -0.2, 0.16, -0.08, 0.22, 0.05);
  snake_stroke_round (cr, STEM, 0.06);
  paint_leaf (cr, 0.06, -0.3);
  for (int side = -1; side <= 1; side += 2) {
    snake_add_circle (cr, side * 0.225, 0.18 + side * 0.04, 0.255);
    fill_rounded (cr, color);
    paint_shine (cr, side * 0.21, 0.15 + side * 0.04, 0.12, color);
  }
}

static void
paint_strawberry (cairo_t *cr, SnakeColor color)
{
  static const SnakePoint seeds[] = { { -0.22, -0.04 }, { 0, -0.02 },  { 0.21, -0.04 },
                                      { -0.12, 0.13 },  { 0.1, 0.13 }, { -0.01, 0.29 } };

  cairo_move_to (cr, 0, -0.31);
  cairo_curve_to (cr, 0.55, -0.42, 0.48, 0.14, 0.1, 0.44);
  cairo_curve_to (cr, 0.04, 0.49, -0.04, 0.49, -0.1, 0.44);
  cairo_curve_to (cr, -0.48, 0.14, -0.55, -0.42, 0, -0.31);
  fill_rounded (cr, color);
  add_dots (cr, seeds, G_N_ELEMENTS (seeds), 0.026, 0.04);
  snake_fill (cr, 0xFFEBB0);
  cairo_save (cr);
  cairo_scale (cr, 1, 0.55);
  snake_add_star (cr, (SnakePoint){ 0, -0.54 }, 7, 0.34, 0.16, 0);
  cairo_restore (cr);
  snake_fill (cr, LEAF);
}

static void
paint_watermelon (cairo_t *cr, SnakeColor color)
{
  static const SnakePoint seeds[] = { { 0, -0.14 }, { -0.12, 0.07 }, { 0.12, 0.07 } };
  const SnakeColor layers[] = { 0x1F8A4A, 0xE2F7C4, color };

  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++) {
    cairo_move_to (cr, 0, -0.47);
    cairo_arc (cr, 0, -0.47, 0.93 - 0.1 * i + 0.02 * (i == 2), G_PI_2 - 0.54, G_PI_2 + 0.54);
    snake_fill (cr, layers[i]);
  }
  add_dots (cr, seeds, G_N_ELEMENTS (seeds), 0.032, 0.055);
  snake_fill (cr, SEED);
}

static void
paint_pear (cairo_t *cr, SnakeColor color)
{
  paint_stem (cr);
  cairo_move_to (cr, 0, -0.33);
  cairo_curve_to (cr, 0.22, -0.33, 0.16, -0.12, 0.29, 0.02);
  cairo_curve_to (cr, 0.47, 0.24, 0.3, 0.48, 0, 0.48);
  cairo_curve_to (cr, -0.3, 0.48, -0.47, 0.24, -0.29, 0.02);
  cairo_curve_to (cr, -0.16, -0.12, -0.22, -0.33, 0, -0.33);
  fill_rounded (cr, color);
  paint_leaf (cr, 0.03, -0.3);
  paint_shine (cr, -0.04, 0.2, 0.18, color);
}

static void
paint_carrot (cairo_t *cr, SnakeColor color)
{
  for (int i = 0; i < 3; i++) {
    SnakePoint tip = snake_polar (0.1 + 0.68 * i, 0.27);

    cairo_move_to (cr, 0.15, -0.15);
    cairo_rel_line_to (cr, tip.x, tip.y);
  }
  snake_stroke_round (cr, LEAF, 0.12);
  cairo_move_to (cr, -0.08, -0.23);
  cairo_curve_to (cr, 0.08, -0.38, 0.38, -0.08, 0.23, 0.08);
  cairo_curve_to (cr, 0.08, 0.26, -0.36, 0.52, -0.45, 0.45);
  cairo_curve_to (cr, -0.52, 0.36, -0.26, -0.08, -0.08, -0.23);
  fill_rounded (cr, color);
  cairo_move_to (cr, -0.15, -0.08);
  cairo_rel_line_to (cr, 0.1, 0.1);
  cairo_move_to (cr, -0.09, 0.23);
  cairo_rel_line_to (cr, -0.08, -0.08);
  snake_stroke_round (cr, snake_color_mix (color, 0, 0.3), 0.04);
}

static void
paint_doughnut (cairo_t *cr, SnakeColor color)
{
  snake_add_circle (cr, 0, 0.01, 0.29);
  snake_stroke (cr, 0xC98A48, 0.34);
  snake_add_circle (cr, 0, -0.02, 0.275);
  snake_stroke (cr, color, 0.25);
  for (int i = 0; i < 7; i++) {
    SnakePoint at = snake_polar (i * 2 * G_PI / 7, 0.275);
    SnakePoint half = snake_polar (i * 2.3 + 1, 0.035);

    cairo_move_to (cr, at.x - half.x, at.y - half.y - 0.02);
    cairo_rel_line_to (cr, 2 * half.x, 2 * half.y);
  }
  snake_stroke_round (cr, SNAKE_WHITE, 0.05);
}

static void
paint_egg (cairo_t *cr, SnakeColor color)
{
  static const SnakePoint specks[] = {
    { 0.1, -0.18 }, { -0.14, 0.16 }, { 0.16, 0.08 }, { 0.02, 0.27 }, { 0, -0.02 }
  };

  cairo_move_to (cr, 0, -0.46);
  cairo_curve_to (cr, 0.2, -0.46, 0.37, -0.12, 0.37, 0.11);
  cairo_arc (cr, 0, 0.11, 0.37, 0, G_PI);
  cairo_curve_to (cr, -0.37, -0.12, -0.2, -0.46, 0, -0.46);
  fill_rounded (cr, color);
  add_dots (cr, specks, G_N_ELEMENTS (specks), 0.035, 0.035);
  snake_fill (cr, snake_color_mix (color, 0, 0.35));
  paint_shine (cr, 0.06, -0.06, 0.27, color);
}

static void
paint_cookie (cairo_t *cr, SnakeColor color)
{
  static const SnakePoint chips[] = { { -0.18, -0.18 }, { 0.11, -0.23 }, { 0.23, 0.04 },
                                      { -0.03, 0 },     { -0.23, 0.13 }, { 0.06, 0.24 } };

  snake_add_star (cr, (SnakePoint){ 0, 0 }, 9, 0.45, 0.43, 0);
  fill_rounded (cr, color);
  add_dots (cr, chips, G_N_ELEMENTS (chips), 0.065, 0.055);
  snake_fill (cr, 0x4A2A18);
}

static void
paint_mouse (cairo_t *cr, SnakeColor color)
{
  static const SnakePoint ears[] = { { -0.27, -0.21 }, { 0.27, -0.21 } };
  static const SnakePoint eyes[] = { { -0.13, 0.08 }, { 0.12, 0.08 } };

  add_dots (cr, ears, 2, 0.215, 0.215);
  snake_fill (cr, snake_color_mix (color, 0, 0.15));
  add_dots (cr, ears, 2, 0.13, 0.13);
  snake_fill (cr, PINK);
  cairo_move_to (cr, 0, -0.21);
  cairo_curve_to (cr, 0.5, -0.21, 0.4, 0.3, 0, 0.46);
  cairo_curve_to (cr, -0.4, 0.3, -0.5, -0.21, 0, -0.21);
  fill_rounded (cr, color);
  add_dots (cr, eyes, 2, 0.048, 0.06);
  snake_fill (cr, SEED);
  snake_add_ellipse (cr, 0, 0.34, 0.08, 0.065);
  snake_fill (cr, PINK);
}

void
snake_paint_round_food (cairo_t *cr, SnakeColor color)
{
  snake_add_circle (cr, 0, 0, 0.38);
  snake_fill (cr, color);
}

void
snake_paint_diamond_food (cairo_t *cr, SnakeColor color)
{
  snake_add_star (cr, (SnakePoint){ 0, 0 }, 2, 0.48, 0.48, 0);
  snake_fill (cr, color);
}

void
snake_paint_pixel_food (cairo_t *cr, SnakeColor color)
{
  for (int side = 0; side < 4; side++) {
    SnakePoint at = snake_polar (side * G_PI_2, 0.29);

    cairo_rectangle (cr, at.x - 0.145, at.y - 0.145, 0.29, 0.29);
  }
  snake_fill (cr, color);
}

/* tests/paint/colors.c keeps these apart from rivals, poison and stars, for every kind of sight. */
const SnakeFood snake_foods[] = {
  { "apple", NC_ ("food", "Apple"), snake_paint_apple, 0xE01B24, 0xEC403F },
  { "cherries", NC_ ("food", "Cherries"), paint_cherries, 0xC01232, 0xE0263F },
  { "strawberry", NC_ ("food", "Strawberry"), paint_strawberry, 0xEE2F3E, 0xF23A4A },
  { "watermelon", NC_ ("food", "Watermelon"), paint_watermelon, 0xF94A56, 0xF54A5A },
  { "pear", NC_ ("food", "Pear"), paint_pear, 0x6CA63C, 0x86BE58 },
  { "carrot", NC_ ("food", "Carrot"), paint_carrot, 0xE85A14, 0xC83A00 },
  { "doughnut", NC_ ("food", "Doughnut"), paint_doughnut, 0xF5639B, 0xF14F87 },
  { "egg", NC_ ("food", "Egg"), paint_egg, 0x60C0D8, 0x83C4C2 },
  /* Translators: the animal */
  { "mouse", NC_ ("food", "Mouse"), paint_mouse, 0x948C88, 0xA8A09A },
  { "cookie", NC_ ("food", "Cookie"), paint_cookie, 0xAB7E30, 0xDC885C },
  { NULL },
};
