#include "paint/emblems.h"

void
snake_paint_emblem (cairo_t *cr, const char *id, gboolean is_earned, gboolean is_on_dark, int size)
{
  SnakePoint center = { size / 2.0, size / 2.0 };

  snake_add_circle (cr, center.x, center.y, 0.48 * size);
  snake_fill_translucent (cr, is_earned ? 0xF5B211 : 0x808080, is_earned ? 1 : 0.3);
  if (is_earned) {
    snake_add_star (cr, center, 5, 0.33 * size, 0.16 * size, 0);
    snake_fill (cr, SNAKE_WHITE);
  }
}
