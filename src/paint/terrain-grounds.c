#include "paint/terrain-grounds.h"

void
snake_paint_lawn (cairo_t *cr, const SnakePatch *patch)
{
  SnakePoint root = snake_patch_pick (patch, 0, 0.28);

  if (snake_patch_roll (patch, 0) > 0.36)
    return;
  for (int blade = -1; blade <= 1; blade++) {
    cairo_move_to (cr, root.x + 0.05 * blade, root.y + 0.1);
    cairo_rel_curve_to (cr, 0, -0.06, 0.02 * blade, -0.11, 0.08 * blade,
                        blade == 0 ? -0.22 : -0.16);
  }
  snake_stroke_round (cr, patch->colors->litter, 0.04);
}

void
snake_paint_sand (cairo_t *cr, const SnakePatch *patch)
{
  SnakePoint at = snake_patch_pick (patch, 0, 0.36);
  double roll = snake_patch_roll (patch, 0);

  for (int ripple = 0; ripple < 2 && roll < 0.4; ripple++) {
    double length = 0.56 - 0.2 * ripple;

    cairo_move_to (cr, at.x - 0.3 + 0.22 * ripple, at.y - 0.06 + 0.15 * ripple);
    cairo_rel_curve_to (cr, 0.35 * length, -0.25 * length, 0.6 * length, 0.18 * length, length,
                        -0.05 * length);
  }
  snake_stroke_round (cr, patch->colors->litter, 0.035);
  for (int i = 1; i <= 3 && roll > 0.7; i++) {
    at = snake_patch_pick (patch, i, 0.12);
    snake_add_circle (cr, at.x, at.y, 0.022);
  }
  snake_fill (cr, patch->colors->litter);
}

void
snake_paint_gravel (cairo_t *cr, const SnakePatch *patch)
{
  for (int i = 0; i < 3 && snake_patch_roll (patch, 0) < 0.42; i++) {
    double size = 0.085 - 0.022 * i;

    snake_add_star (cr, snake_patch_pick (patch, i, 0.14), 3, size, 0.75 * size,
                    6 * snake_patch_roll (patch, i + 1));
  }
  snake_fill (cr, patch->colors->litter);
}

/* Two planks to a row. A seam that has to be a whole pixel wide is the fainter for it. */
void
snake_paint_deck (cairo_t *cr, const SnakePatch *patch)
{
  const SnakeTerrainColors *colors = patch->colors;
  double seam = snake_patch_snap (patch, 0.03);

  for (int i = 0; i < 2; i++) {
    SnakePoint at = snake_patch_pick (patch, i, 0.26);

    cairo_move_to (cr, at.x - 0.22, 0.1 + 0.5 * i + 0.32 * at.y);
    cairo_rel_curve_to (cr, 0.15, -0.025, 0.3, 0.025, 0.45, 0);
  }
  snake_stroke_round (cr, snake_color_mix (colors->pattern, colors->litter, 0.45), 0.025);

  for (int plank = 0; plank < 2; plank++) {
    double top = plank * snake_patch_snap (patch, 0.5);
    int part = (patch->x + patch->y + 2 * plank) % 3;

    cairo_rectangle (cr, 0, top, 1, seam);
    if (part == 0)
      cairo_rectangle (cr, 0, top, seam, 0.5);
    if (part != 1)
      snake_add_circle (cr, part == 0 ? 0.14 : 0.89, top + 0.27, 0.026);
  }
  snake_fill_translucent (cr, colors->litter, 0.03 / seam);
}

void
snake_paint_flagstones (cairo_t *cr, const SnakePatch *patch)
{
  const SnakeTerrainColors *colors = patch->colors;
  double joint = snake_patch_snap (patch, 0.03);
  double roll = snake_patch_roll (patch, 0);

  cairo_rectangle (cr, 0, 0, 1, joint);
  cairo_rectangle (cr, 0, 0, joint, 1);
  /* Worn corners, of which four meet in a diamond. */
  for (int corner = 0; corner < 4; corner++)
    snake_add_star (cr, (SnakePoint){ corner % 2 + joint / 2, (corner >= 2) + joint / 2 }, 4, 0.13,
                    0.055, 0);
  snake_fill (cr, snake_color_mix (colors->pattern, colors->litter, 0.6));

  for (int i = 0; i < 4 && roll < 0.22; i++)
    snake_add_circle (cr, 0.12 + 0.11 * i + roll, 0.88 - 0.06 * (i % 2), 0.075 - 0.012 * i);
  snake_fill (cr, colors->litter);
}

void
snake_paint_snow (cairo_t *cr, const SnakePatch *patch)
{
  SnakePoint at = snake_patch_pick (patch, 0, 0.26);
  double roll = snake_patch_roll (patch, 0);

  for (int arm = 0; arm < 3 && roll < 0.2; arm++) {
    SnakePoint tip = snake_polar (arm * G_PI / 3 + 5 * roll, 0.11);

    cairo_move_to (cr, at.x - tip.x, at.y - tip.y);
    cairo_line_to (cr, at.x + tip.x, at.y + tip.y);
  }
  if (roll > 0.78) {
    cairo_move_to (cr, at.x - 0.2, at.y + 0.04);
    cairo_rel_curve_to (cr, 0.1, -0.1, 0.24, -0.1, 0.4, 0);
  }
  snake_stroke_round (cr, patch->colors->litter, 0.032);
}
