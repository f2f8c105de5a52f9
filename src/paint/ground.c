#include "paint/ground.h"

void
snake_set_ground_source (cairo_t *cr, const SnakeFrame *frame)
{
  const SnakeTheme *theme = frame->theme;
  int size = frame->cell_size * frame->scale;
  cairo_surface_t *swatch = NULL;
  cairo_t *swatch_cr = NULL;

  if (theme->ground == SNAKE_GROUND_PLAIN || !snake_frame_is_detailed (frame)) {
    snake_set_color (cr, theme->board);
    return;
  }

  swatch = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 2 * size, 2 * size);
  swatch_cr = cairo_create (swatch);
  snake_set_color (swatch_cr, theme->board);
  cairo_paint (swatch_cr);
  for (int offset = 0; offset <= size; offset += size) {
    if (theme->ground == SNAKE_GROUND_CHECKS) {
      cairo_rectangle (swatch_cr, offset, offset, size, size);
    } else {
      cairo_rectangle (swatch_cr, offset, 0, frame->scale, 2 * size);
      cairo_rectangle (swatch_cr, 0, offset, 2 * size, frame->scale);
    }
  }
  snake_fill (swatch_cr, theme->pattern);
  cairo_destroy (swatch_cr);

  cairo_surface_set_device_scale (swatch, frame->scale, frame->scale);
  cairo_set_source_surface (cr, swatch, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_surface_destroy (swatch);
}

void
snake_paint_ground (cairo_t *cr, const SnakeFrame *frame, int margin)
{
  const SnakeBoard *board = &frame->game->board;
  double width = board->columns * frame->cell_size;
  double height = board->rows * frame->cell_size;
  double radius = frame->theme->rounding * frame->cell_size;

  /* A solid border is an edge that kills, a dashed one an edge that wraps. A level has neither:
   * its walls show where it is closed. */
  cairo_save (cr);
  if (!board->wraps) {
    snake_add_rounded (cr, -margin, -margin, width + 2 * margin, height + 2 * margin,
                       radius > 0 ? radius + margin : 0);
    snake_fill (cr, frame->theme->border);
  } else if (frame->game->rules.twists & SNAKE_TWIST_WRAP) {
    double inset = margin * 0.65;

    snake_add_rounded (cr, -inset, -inset, width + 2 * inset, height + 2 * inset,
                       radius > 0 ? radius + inset : 0);
    cairo_set_dash (cr, (double[]){ margin * 1.5 }, 1, 0);
    snake_stroke (cr, frame->theme->border, MAX (1, margin * 0.4));
  }

  snake_set_ground_source (cr, frame);
  snake_add_rounded (cr, 0, 0, width, height, radius);
  cairo_fill (cr);
  cairo_restore (cr);
}
