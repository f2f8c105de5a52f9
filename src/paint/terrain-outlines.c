#include "paint/terrain-outlines.h"

#define BUSHES 3 /* along a side */

/* Corners and sides both count clockwise, from the top left corner and the top. */
static gboolean
sticks_out (const SnakePatch *patch, int corner)
{
  return patch->is_open[corner % 4] && patch->is_open[(corner + 3) % 4];
}

/* The point @along a side, and @depth inside it. */
static SnakePoint
locate (SnakeDirection side, double along, double depth, double bottom)
{
  const SnakePoint points[] = {
    [SNAKE_UP] = { along, depth },
    [SNAKE_RIGHT] = { 1 - depth, along * bottom },
    [SNAKE_DOWN] = { 1 - along, bottom - depth },
    [SNAKE_LEFT] = { depth, (1 - along) * bottom },
  };

  return points[side];
}

static void
add_rounded (cairo_t *cr, const SnakePatch *patch, double bottom, double radius)
{
  double radii[4];

  for (int corner = 0; corner < 4; corner++)
    radii[corner] = sticks_out (patch, corner) ? radius : 0;
  snake_add_box (cr, 0, 0, 1, bottom, radii);
}

void
snake_add_square_outline (cairo_t *cr, const SnakePatch *patch, double bottom)
{
  add_rounded (cr, patch, bottom, 0.12);
}

void
snake_add_worn_outline (cairo_t *cr, const SnakePatch *patch, double bottom)
{
  add_rounded (cr, patch, bottom, 0.26);
}

void
snake_add_bushy_outline (cairo_t *cr, const SnakePatch *patch, double bottom)
{
  const double radius = 0.5 / BUSHES;
  double insets[SNAKE_N_DIRECTIONS];

  for (SnakeDirection side = 0; side < SNAKE_N_DIRECTIONS; side++) {
    insets[side] = patch->is_open[side] ? 0.08 : 0;
    for (int i = 0; i < BUSHES && patch->is_open[side]; i++) {
      SnakePoint at = locate (side, (i + 0.5) / BUSHES, radius, bottom);

      snake_add_circle (cr, at.x, CLAMP (at.y, radius, bottom - radius), radius);
    }
  }
  cairo_rectangle (cr, insets[SNAKE_LEFT], insets[SNAKE_UP],
                   1 - insets[SNAKE_LEFT] - insets[SNAKE_RIGHT],
                   bottom - insets[SNAKE_UP] - insets[SNAKE_DOWN]);
}

void
snake_add_craggy_outline (cairo_t *cr, const SnakePatch *patch, double bottom)
{
  cairo_new_sub_path (cr);
  for (SnakeDirection side = 0; side < SNAKE_N_DIRECTIONS; side++) {
    double notch = 0.32 + 0.2 * snake_patch_roll (patch, (int) side);

    snake_line_to (cr, locate (side, sticks_out (patch, (int) side) ? 0.18 : 0, 0, bottom));
    if (patch->is_open[side]) {
      snake_line_to (
          cr, locate (side, notch, 0.04 + 0.08 * snake_patch_roll (patch, 4 + (int) side), bottom));
      snake_line_to (cr, locate (side, notch + 0.2, 0, bottom));
    }
    snake_line_to (cr, locate (side, sticks_out (patch, (int) side + 1) ? 0.8 : 1, 0, bottom));
  }
  cairo_close_path (cr);
}
