#include "paint/locks.h"

#include "paint/materials.h"

typedef struct {
  SnakeColor color;
  int points;   /* of a star; 0 for a circle */
  double outer; /* these even out how large the shapes look */
  double inner;
  double angle;
  double drop;
} Pair;

/* The first three are the most unlike, as most games have no more. */
static const Pair pairs[] = {
  { 0xE8860C, 0, 0.95 },
  { 0x3584E4, 3, 1.25, 0.625, 0, 0.28 },
  { 0xDB4F9B, 4, 1.15, 0.813, G_PI_4 },
  { 0x12A89D, 5, 1.22, 0.55, 0, 0.1 },
  { 0x9B59E0, 4, 1.15, 0.62 },
};

G_STATIC_ASSERT (G_N_ELEMENTS (pairs) == SNAKE_MAX_SERVINGS);

SnakeColor
snake_get_pair_color (const SnakeFrame *frame, int pair)
{
  return snake_frame_tint (frame, pairs[pair].color);
}

void
snake_add_pair_shape (cairo_t *cr, int pair, SnakePoint center, double radius)
{
  const Pair *shape = &pairs[pair];

  center.y += shape->drop * radius;
  if (shape->points == 0)
    snake_add_circle (cr, center.x, center.y, shape->outer * radius);
  else
    snake_add_star (cr, center, shape->points, shape->outer * radius, shape->inner * radius,
                    shape->angle);
}

/* A padlock, with the food caught under its shackle. */
void
snake_paint_lock (cairo_t *cr, const SnakeFrame *frame, int pair)
{
  const SnakeLook *look = frame->look;
  SnakeColor color = snake_get_pair_color (frame, pair);

  cairo_save (cr);
  cairo_translate (cr, 0, -0.2);
  cairo_scale (cr, 0.52, 0.52);
  look->paint_food (cr, look->colors.food);
  cairo_restore (cr);

  cairo_move_to (cr, -0.33, 0);
  cairo_arc (cr, -0.11, -0.225, 0.22, G_PI, 3 * G_PI_2);
  cairo_arc (cr, 0.11, -0.225, 0.22, 3 * G_PI_2, 2 * G_PI);
  cairo_line_to (cr, 0.33, 0);
  snake_stroke (cr, snake_frame_tint (frame, snake_color_mix (color, look->colors.text, 0.45)),
                0.1);

  snake_paint_slab (cr, frame, -0.12, color);
  snake_add_pair_shape (cr, pair, (SnakePoint){ 0, look->theme->shade > 0 ? 0.145 : 0.17 }, 0.2);
  snake_fill (cr, look->theme->monochrome ? look->colors.board : SNAKE_WHITE);
}

/* The shape is its bow, and stands upright as it does on the lock. */
void
snake_paint_key (cairo_t *cr, const SnakeFrame *frame, int pair)
{
  const SnakeLook *look = frame->look;
  SnakePoint bow = { -0.14, -0.14 };

  cairo_save (cr);
  cairo_rotate (cr, G_PI_4);
  cairo_rectangle (cr, -0.1, -0.04, 0.66, 0.08);
  cairo_rectangle (cr, 0.44, 0, 0.06, 0.15);
  cairo_rectangle (cr, 0.27, 0, 0.06, 0.15);
  cairo_restore (cr);
  snake_add_pair_shape (cr, pair, bow, 0.265);
  snake_fill_outlined (cr, frame, snake_get_pair_color (frame, pair));
  snake_add_pair_shape (cr, pair, (SnakePoint){ bow.x, bow.y + 0.14 * pairs[pair].drop }, 0.13);
  snake_fill (cr, look->theme->monochrome ? look->colors.board : SNAKE_WHITE);
}
