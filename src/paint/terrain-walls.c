#include "paint/terrain-walls.h"

/* From -1, the wall's shadow, to 1, its light. */
static SnakeColor
get_tone (const SnakePatch *patch, double amount)
{
  const SnakeTerrainColors *colors = patch->colors;

  return snake_color_mix (colors->wall, amount < 0 ? colors->shadow : colors->light, fabs (amount));
}

/* Whether the wall runs straight through, along the axis of @direction, and is one cell thick. */
static gboolean
runs_along (const SnakePatch *patch, SnakeDirection direction)
{
  return !patch->is_open[direction] && !patch->is_open[snake_direction_opposite (direction)] &&
         (patch->is_open[(direction + 1) % 4] || patch->is_open[(direction + 3) % 4]);
}

static gboolean
is_corner (const SnakePatch *patch)
{
  return (patch->is_open[SNAKE_UP] || patch->is_open[SNAKE_DOWN]) &&
         (patch->is_open[SNAKE_LEFT] || patch->is_open[SNAKE_RIGHT]);
}

static void
add_leaf (cairo_t *cr, SnakePoint center, double angle, double reach)
{
  SnakePoint tip = snake_polar (angle, reach);
  SnakePoint side = snake_polar (angle + G_PI_2, 0.8 * reach);

  cairo_move_to (cr, center.x - tip.x, center.y - tip.y);
  for (int way = 1; way >= -1; way -= 2)
    cairo_rel_curve_to (cr, way * (0.5 * tip.x - side.x), way * (0.5 * tip.y - side.y),
                        way * (1.4 * tip.x - side.x), way * (1.4 * tip.y - side.y), way * 2 * tip.x,
                        way * 2 * tip.y);
}

void
snake_paint_hedge (cairo_t *cr, const SnakePatch *patch)
{
  static const double tones[] = { -0.55, 0.45, 1 };
  SnakePoint flower = snake_patch_pick (patch, 20, 0.3);

  for (int layer = 0; layer < 3; layer++) {
    for (int i = layer; i < 9; i += 3) {
      SnakePoint jitter = snake_patch_pick (patch, i, 0);
      int row = i / 3;
      int column = (i + row + patch->y) % 3;

      add_leaf (cr,
                (SnakePoint){ 0.12 + 0.32 * column + 0.12 * jitter.x,
                              0.12 + 0.32 * row + 0.12 * jitter.y },
                2.6 * snake_patch_roll (patch, i) - 1.3, 0.15);
    }
    snake_fill (cr, get_tone (patch, tones[layer]));
  }

  if (snake_patch_roll (patch, 20) < 0.16) {
    for (int petal = 0; petal < 5; petal++) {
      SnakePoint at = snake_polar (petal * 2 * G_PI / 5, 0.07);

      snake_add_circle (cr, flower.x + at.x, flower.y + at.y, 0.048);
    }
    snake_fill (cr, patch->colors->trim);
    snake_add_circle (cr, flower.x, flower.y, 0.035);
    snake_fill (cr, 0xE8B530);
  }
}

/* Strata follow the place on the board, so that they run on from cell to cell. */
static void
add_stratum (cairo_t *cr, const SnakePatch *patch, double top, double thickness)
{
  const int steps = 4;

  cairo_new_sub_path (cr);
  for (int i = 0; i <= 2 * steps + 1; i++) {
    gboolean is_under = i > steps;
    double x = (double) (is_under ? 2 * steps + 1 - i : i) / steps;
    double y = top + is_under * thickness;

    cairo_line_to (cr, x, y + 0.045 * sin (2.1 * (patch->x + x) + 5 * (patch->y + y)));
  }
}

void
snake_paint_sandstone (cairo_t *cr, const SnakePatch *patch)
{
  double joint = snake_patch_snap (patch, 0.04);
  gboolean is_first = (patch->x + patch->y) % 2 == 0;

  add_stratum (cr, patch, -0.1, 0.42);
  snake_fill (cr, patch->colors->light);
  add_stratum (cr, patch, 0.32, 0.28);
  snake_fill (cr, get_tone (patch, 0.5));
  for (int layer = 0; layer < 2; layer++) {
    for (int i = 0; i < 4; i++) {
      SnakePoint grain = snake_patch_pick (patch, 4 * layer + i, 0.1);

      snake_add_circle (cr, grain.x, grain.y, 0.04 - 0.006 * i);
    }
    snake_fill (cr, layer == 0 ? get_tone (patch, -0.3) : patch->colors->trim);
  }

  /* Great blocks, two cells long, each with a sunlit edge. */
  cairo_rectangle (cr, 0, 0, is_first * joint, 1);
  cairo_rectangle (cr, 0, 0, 1, joint);
  snake_fill (cr, patch->colors->trim);
  cairo_rectangle (cr, 1 - joint, 0, !is_first * joint, 1);
  cairo_rectangle (cr, 0, 1 - joint, 1, joint);
  snake_fill (cr, get_tone (patch, -0.6));
}

static void
paint_crystal (cairo_t *cr, const SnakePatch *patch, SnakePoint root, double angle, double size)
{
  static const SnakePoint whole[] = {
    { -0.13, 0 }, { -0.2, -0.7 }, { 0, -1 }, { 0.2, -0.7 }, { 0.13, 0 }
  };
  static const SnakePoint lit[] = { { -0.13, 0 }, { -0.2, -0.7 }, { 0, -1 }, { 0, 0 } };

  cairo_save (cr);
  cairo_translate (cr, root.x, root.y);
  cairo_rotate (cr, angle);
  cairo_scale (cr, size, size);
  snake_add_lines (cr, whole, G_N_ELEMENTS (whole));
  snake_fill (cr, snake_color_mix (patch->colors->trim, patch->colors->wall, 0.42));
  snake_add_lines (cr, lit, G_N_ELEMENTS (lit));
  snake_fill (cr, patch->colors->trim);
  cairo_restore (cr);
}

void
snake_paint_crystal_rock (cairo_t *cr, const SnakePatch *patch)
{
  static const double tones[] = { 0.75, 0.35, 0, -0.3, -0.55, -0.2, 0.1, 0.45 };
  SnakePoint peak = snake_patch_pick (patch, 0, 0.28);
  SnakePoint cut = snake_patch_pick (patch, 1, 0.25);
  const SnakePoint rim[] = { { 0, 0 }, { cut.x, 0 }, { 1, 0 }, { 1, cut.y },
                             { 1, 1 }, { cut.y, 1 }, { 0, 1 }, { 0, cut.x } };

  for (int i = 0; i < 8; i++) {
    snake_add_lines (cr, (SnakePoint[]){ peak, rim[i], rim[(i + 1) % 8] }, 3);
    snake_fill (cr, get_tone (patch, tones[i] * (0.4 + 0.6 * snake_patch_roll (patch, 10 + i))));
  }
  if (snake_patch_roll (patch, 20) < 0.17) {
    SnakePoint root = { 0.4 + 0.2 * cut.x, 0.72 };
    double lean = cut.y - 0.5;

    paint_crystal (cr, patch, root, lean - 0.7, 0.38);
    paint_crystal (cr, patch, root, lean + 0.7, 0.33);
    paint_crystal (cr, patch, root, lean, 0.56);
  }
}

/* Dressed blocks in two courses, a rope along each straight edge, and a bollard at each corner. */
void
snake_paint_quay (cairo_t *cr, const SnakePatch *patch)
{
  const SnakeTerrainColors *colors = patch->colors;
  double joint = snake_patch_snap (patch, 0.04);
  double half = snake_patch_snap (patch, 0.5);
  double course = snake_patch_snap (patch, 0.46);

  cairo_rectangle (cr, 0, 0, 1, course);
  snake_fill (cr, get_tone (patch, 0.4 * snake_patch_roll (patch, 0)));
  cairo_rectangle (cr, 0, 0, 1, joint);
  cairo_rectangle (cr, 0, course, 1, joint);
  snake_fill (cr, get_tone (patch, 0.7));
  cairo_rectangle (cr, 0, course - joint, 1, joint);
  cairo_rectangle (cr, 0, 1 - joint, 1, joint);
  cairo_rectangle (cr, 1 - joint, 0, joint, course);
  cairo_rectangle (cr, half - joint, course, joint, 1 - course);
  snake_fill (cr, get_tone (patch, -0.75));

  if (is_corner (patch)) {
    snake_add_circle (cr, 0.5, 0.48, 0.27);
    snake_fill (cr, colors->shadow);
    snake_add_circle (cr, 0.5, 0.43, 0.2);
    cairo_save (cr);
    cairo_set_dash (cr, (double[]){ 0.1, 0.0257 }, 2, 0);
    snake_stroke (cr, colors->trim, 0.08);
    cairo_restore (cr);
    snake_add_circle (cr, 0.5, 0.4, 0.14);
    snake_fill (cr, colors->light);
  } else if (runs_along (patch, SNAKE_RIGHT)) {
    cairo_move_to (cr, 0, 0.26);
    cairo_curve_to (cr, 0.25, 0.66, 0.75, 0.66, 1, 0.26);
    snake_stroke (cr, colors->trim, 0.06);
    snake_add_circle (cr, 0, 0.26, 0.08);
    snake_add_circle (cr, 1, 0.26, 0.08);
    snake_fill (cr, colors->light);
  }
}

static void
add_carving (cairo_t *cr, const SnakePatch *patch)
{
  static const SnakePoint meander[] = { { 0, 0.68 },    { 0.16, 0.68 }, { 0.16, 0.2 },
                                        { 0.8, 0.2 },   { 0.8, 0.48 },  { 0.58, 0.48 },
                                        { 0.58, 0.38 }, { 0.38, 0.38 }, { 0.38, 0.68 },
                                        { 1, 0.68 } };

  if (runs_along (patch, SNAKE_RIGHT)) {
    snake_add_lines (cr, meander, G_N_ELEMENTS (meander));
  } else if (runs_along (patch, SNAKE_UP)) {
    for (int flute = 1; flute <= 3; flute++) {
      cairo_move_to (cr, 0.25 * flute, 0);
      cairo_line_to (cr, 0.25 * flute, 1);
    }
  } else if (is_corner (patch)) {
    cairo_rectangle (cr, 0.22, 0.18, 0.56, 0.52);
    snake_add_star (cr, (SnakePoint){ 0.5, 0.44 }, 2, 0.1, 0.1, 0);
  }
}

/* A frieze where it runs across, a column where it runs down. */
void
snake_paint_marble (cairo_t *cr, const SnakePatch *patch)
{
  SnakePoint vein = snake_patch_pick (patch, 0, 0.15);
  SnakePoint moss = snake_patch_pick (patch, 1, 0.3);
  double joint = snake_patch_snap (patch, 0.03);

  cairo_move_to (cr, vein.x - 0.3, 0);
  cairo_curve_to (cr, vein.x, 0.5, vein.y, 0.3, vein.y + 0.3, 1);
  cairo_move_to (cr, 0, vein.y);
  cairo_curve_to (cr, 0.3, vein.y + 0.2, 0.5, vein.x - 0.1, 0.8, vein.x + 0.1);
  snake_stroke (cr, get_tone (patch, 0.3), 0.03);
  cairo_rectangle (cr, 0, 1 - joint, 1, joint);
  cairo_rectangle (cr, 1 - joint, 0, joint, 1);
  snake_fill (cr, get_tone (patch, -0.5));
  add_carving (cr, patch);
  snake_stroke (cr, get_tone (patch, 0.7), 0.065);

  if (snake_patch_roll (patch, 0) > 0.38)
    return;
  for (int layer = 0; layer < 2; layer++) {
    for (int i = 0; i < 5; i++) {
      SnakePoint at = snake_patch_pick (patch, 2 + i, 0);

      snake_add_circle (cr, moss.x + 0.085 * (i - 2),
                        (patch->is_open[SNAKE_UP] ? -0.02 : moss.y - 0.12) + 0.26 * at.y -
                            0.025 * layer,
                        0.09 + 0.05 * at.x - 0.02 * layer);
    }
    snake_fill (cr, snake_color_mix (patch->colors->trim, 0, layer == 0 ? 0.35 : 0));
  }
}

void
snake_paint_ice (cairo_t *cr, const SnakePatch *patch)
{
  static const SnakePoint gleam[] = { { 0, 0 }, { 0.85, 0 }, { 0, 0.85 } };
  double joint = snake_patch_snap (patch, 0.04);
  double shift = 0.2 * snake_patch_roll (patch, 0);

  snake_add_lines (cr, gleam, G_N_ELEMENTS (gleam));
  snake_fill (cr, get_tone (patch, 0.15 + 1.5 * shift));
  cairo_rectangle (cr, 0, 0, 1, joint);
  cairo_rectangle (cr, 0, 0, joint, 1);
  snake_fill (cr, get_tone (patch, 0.7));
  cairo_move_to (cr, 0.2 + shift, 0.68);
  cairo_rel_line_to (cr, 0.3, -0.3);
  cairo_move_to (cr, 0.45 + shift, 0.66);
  cairo_rel_line_to (cr, 0.13, -0.13);
  snake_stroke_round (cr, patch->colors->light, 0.055);

  if (!patch->is_open[SNAKE_UP])
    return;
  /* The snow has a rim, or it would be lost against the snow on the ground. */
  for (int layer = 0; layer < 2; layer++) {
    double rim = layer * joint;

    cairo_rectangle (cr, patch->is_open[SNAKE_LEFT] ? rim : 0, rim,
                     1 - rim * (patch->is_open[SNAKE_LEFT] + patch->is_open[SNAKE_RIGHT]),
                     0.2 - 1.5 * rim);
    for (int i = 0; i < 3; i++)
      snake_add_ellipse (cr, (i + 0.5) / 3, 0.18, 0.165 - rim / 2,
                         0.09 + 0.08 * snake_patch_roll (patch, 1 + i) - rim);
    snake_fill (cr, layer == 0 ? get_tone (patch, 0.15) : patch->colors->trim);
  }
}
