/* A tube is a few ribbons on top of each other: shadow, underside, back, pattern and sheen. The
 * light comes from the top of the board. A ribbon shifts toward or away from it only across the
 * body, never along it, and so no segment needs to know its neighbours. */
#include "paint/tube.h"

#include "paint/coat.h"

#define TIP_RADIUS 0.11
#define TIP_OVERHANG 0.25     /* beyond the middle of the last cell */
#define TAIL_NECK_RADIUS 0.27 /* behind a face on the tail */
#define TAIL_NECK_SETBACK 0.125
#define MAX_SLICES 16

typedef struct {
  double width; /* as a part of the tube's */
  double inset;
  double drop; /* away from the light */
} Ribbon;

static double
get_tip (const SnakeFigure *figure)
{
  return figure->tail + (snake_figure_has_tail_face (figure) ? TAIL_NECK_SETBACK : -TIP_OVERHANG);
}

static double
get_front (const SnakeFigure *figure, const SnakeSegment *segment)
{
  return snake_figure_is_head (figure, segment) ? figure->head - SNAKE_NECK_SETBACK
                                                : segment->content.serial + 0.5;
}

static double
get_girth (const SnakeFigure *figure)
{
  return 0.5 - snake_frame_snap (figure->frame, figure->frame->look->theme->gap);
}

double
snake_tube_get_radius (const SnakeFigure *figure, double place)
{
  double girth = get_girth (figure);
  double taper = MIN (SNAKE_TAPER_SEGMENTS - 0.5, figure->head - figure->tail) + figure->tail -
                 get_tip (figure);
  double thinness = 1 - snake_ramp (place - get_tip (figure), 0, taper);
  double tip_radius = snake_figure_has_tail_face (figure) ? TAIL_NECK_RADIUS : TIP_RADIUS;
  double radius = girth - (girth - tip_radius) * thinness * thinness;

  return radius + (0.5 - girth) * snake_figure_get_swelling (figure, place);
}

/* Moves @spine to the middle of the ribbon, and returns half of the ribbon's width. */
static double
cut (const SnakeFigure *figure, const Ribbon *ribbon, double place, SnakeSpine *spine)
{
  double radius = snake_tube_get_radius (figure, place);
  double half = MAX (0, radius * ribbon->width - ribbon->inset * MIN (1, radius / 0.25));
  double shift = ribbon->drop * spine->left.y * radius / get_girth (figure);

  spine->point = snake_spine_offset (*spine, CLAMP (shift, half - 0.5, 0.5 - half));
  return half;
}

/* How many straight pieces a curve across this segment takes. */
static int
count_slices (const SnakeFigure *figure, const SnakeSegment *segment)
{
  double place = segment->content.serial;
  int slices = MIN (MAX_SLICES, 2 + (int) sqrt (figure->frame->cell_size));

  if (snake_segment_is_bent (segment) || snake_figure_is_swollen (figure, segment))
    return slices;
  return place < figure->tail + SNAKE_TAPER_SEGMENTS ? slices / 2 : 1;
}

/* Half a circle, clockwise from @spine's left to its right if @side is 1, or back if -1. */
static void
add_cap (cairo_t *cr, SnakeSpine spine, double radius, int side)
{
  double angle = atan2 (side * spine.left.y, side * spine.left.x);

  cairo_arc (cr, spine.point.x, spine.point.y, radius, angle, angle + G_PI);
}

static void
add_ribbon (cairo_t *cr,
            const SnakeFigure *figure,
            const SnakeSegment *segment,
            const Ribbon *ribbon)
{
  double from = MAX (segment->content.serial - 0.5, get_tip (figure));
  double to = get_front (figure, segment);
  int n = count_slices (figure, segment);
  SnakeSpine spines[MAX_SLICES + 1] = { 0 };
  double halves[MAX_SLICES + 1] = { 0 };

  if (from >= to)
    return;

  cairo_new_sub_path (cr);
  for (int i = 0; i <= n; i++) {
    double place = from + (to - from) * i / n;

    spines[i] = snake_segment_locate (segment, place);
    halves[i] = cut (figure, ribbon, place, &spines[i]);
    snake_line_to (cr, snake_spine_offset (spines[i], halves[i]));
  }
  if (snake_figure_is_head (figure, segment))
    add_cap (cr, spines[n], halves[n], 1);
  for (int i = n; i >= 0; i--)
    snake_line_to (cr, snake_spine_offset (spines[i], -halves[i]));
  if (from <= get_tip (figure))
    add_cap (cr, spines[0], halves[0], -1);
  cairo_close_path (cr);
}

static void
add_ribbons (cairo_t *cr,
             const SnakeFigure *figure,
             const SnakeSegment *segments,
             int n_segments,
             Ribbon ribbon)
{
  for (int i = 0; i < n_segments; i++)
    add_ribbon (cr, figure, &segments[i], &ribbon);
}

/* Where a point of a pattern falls on the back. Sets @half to half of the back's width there. */
static SnakePoint
project (const SnakeFigure *figure,
         const SnakeSegment *segment,
         const Ribbon *back,
         SnakePoint point,
         double *half)
{
  double place =
      CLAMP (segment->content.serial + point.x, get_tip (figure), get_front (figure, segment));
  SnakeSpine spine = snake_segment_locate (segment, place);

  *half = cut (figure, back, place, &spine);
  return snake_spine_offset (spine, point.y * *half);
}

static void
add_pattern (cairo_t *cr,
             const SnakeFigure *figure,
             const SnakeSegment *segment,
             const Ribbon *back)
{
  const SnakePattern *pattern = figure->frame->look->skin->pattern;
  int n = count_slices (figure, segment);
  double half = 0;

  cairo_new_sub_path (cr);
  for (int i = 0; i < pattern->n_points; i++) {
    SnakePoint from = pattern->points[i];
    SnakePoint to = pattern->points[(i + 1) % pattern->n_points];
    double place = segment->content.serial + from.x;

    for (int j = 0; j < n && pattern->dot_radius == 0; j++) {
      SnakePoint between = { from.x + (to.x - from.x) * j / n, from.y + (to.y - from.y) * j / n };

      snake_line_to (cr, project (figure, segment, back, between, &half));
    }
    if (pattern->dot_radius > 0 && place > get_tip (figure) &&
        place < get_front (figure, segment)) {
      SnakePoint at = project (figure, segment, back, from, &half);

      /* Dots dwindle before the tip reaches them. */
      snake_add_circle (cr, at.x, at.y,
                        pattern->dot_radius * half * snake_ramp (place - get_tip (figure), 0, 0.5));
    }
  }
}

void
snake_paint_tube (cairo_t *cr,
                  const SnakeFigure *figure,
                  const SnakeSegment *segments,
                  int n_segments)
{
  const SnakeFrame *frame = figure->frame;
  const SnakeLook *look = frame->look;
  int owner = snake_frame_get_owner (frame, figure->seat);
  SnakeCoat coat = snake_coat_get (frame, figure->seat, look->colors.seats[owner],
                                   segments[0].content.turns_to_stone);
  SnakeColor color = coat.fill;
  double underside = snake_frame_snap (frame, 0.08) / 2;
  Ribbon back = { 1, snake_frame_snap (frame, 0.03) + underside, -underside };

  if (look->theme->shade == 0) {
    add_ribbons (cr, figure, segments, n_segments, (Ribbon){ 1 });
    snake_fill (cr, coat.edge);
    if (coat.has_edge) {
      add_ribbons (cr, figure, segments, n_segments, (Ribbon){ 1, snake_frame_snap (frame, 0.09) });
      snake_fill (cr, color);
    }
    return;
  }

  add_ribbons (cr, figure, segments, n_segments, (Ribbon){ 1, 0, snake_frame_snap (frame, 0.09) });
  snake_fill_translucent (cr, 0, 0.13);
  add_ribbons (cr, figure, segments, n_segments, (Ribbon){ 1 });
  snake_fill (cr, coat.edge);
  add_ribbons (cr, figure, segments, n_segments, back);
  snake_fill (cr, color);
  add_ribbons (cr, figure, segments, n_segments, (Ribbon){ 0.42, 0, -0.11 });
  snake_fill (cr, snake_color_mix (color, SNAKE_WHITE, 0.13));

  if (figure->seat == 0 && look->skin != NULL && !segments[0].content.turns_to_stone) {
    for (int i = 0; i < n_segments; i++)
      add_pattern (cr, figure, &segments[i], &back);
    snake_fill (cr, snake_color_mix (color, look->skin->accent, 0.5));
  }
}
