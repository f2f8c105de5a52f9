#include "paint/body.h"

#include "paint/blocks.h"
#include "paint/coat.h"
#include "paint/items.h"
#include "paint/stones.h"
#include "paint/tube.h"

/* Places on a body that are closer than one part in this many of a cell look the same. */
#define KEY_STEPS 240

/* Every seat but the first has its own mark, so that colour is never all that tells them apart.
 * A bar lies across the body. */
static void
add_mark (cairo_t *cr, int seat, SnakeSpine spine, double size)
{
  cairo_save (cr);
  cairo_transform (cr, &(cairo_matrix_t){ spine.left.x, spine.left.y, -spine.left.y, spine.left.x,
                                          spine.point.x, spine.point.y });
  if (seat == 1)
    snake_add_circle (cr, 0, 0, size * 0.45);
  if (seat >= 2)
    cairo_rectangle (cr, -0.72 * size, -0.22 * size, 1.44 * size, 0.44 * size);
  if (seat == 3)
    cairo_rectangle (cr, -0.22 * size, -0.72 * size, 0.44 * size, 1.44 * size);
  cairo_restore (cr);
}

/* The two streaks of a looking glass. */
static void
add_glint (cairo_t *cr, SnakePoint center, double size)
{
  cairo_move_to (cr, center.x - 0.6 * size, center.y + 0.2 * size);
  cairo_rel_line_to (cr, 0.8 * size, -0.8 * size);
  cairo_move_to (cr, center.x + 0.05 * size, center.y + 0.5 * size);
  cairo_rel_line_to (cr, 0.45 * size, -0.45 * size);
}

static void
fill_marks (cairo_t *cr, const SnakeLook *look, int seat)
{
  snake_fill (cr, look->theme->monochrome ? look->colors.board
                                          : snake_color_contrast (look->colors.seats[seat]));
}

void
snake_paint_badge (cairo_t *cr, const SnakeLook *look, int seat)
{
  SnakeColor color = look->colors.seats[seat];

  snake_add_circle (cr, 0, 0, 0.5);
  snake_fill (cr, look->theme->monochrome ? look->colors.board : snake_color_mix (0, color, 0.6));
  snake_add_circle (cr, 0, 0, 0.43);
  snake_fill (cr, color);
  add_mark (cr, seat, (SnakeSpine){ .left = { 0, 1 } }, 0.4);
  fill_marks (cr, look, seat);
}

/* Sets @size to that of a mark there. Returns FALSE for a segment that has no room for one. */
static gboolean
locate_mark (const SnakeFigure *figure,
             const SnakeSegment *segment,
             SnakeSpine *spine,
             double *size)
{
  double place = segment->content.serial;

  if (figure->frame->look->theme->build == SNAKE_BUILD_TUBE) {
    *spine = snake_segment_locate (segment, place);
    *size = 0.85 * snake_tube_get_radius (figure, place);
  } else {
    *spine = (SnakeSpine){ segment->center, snake_polar ((segment->content.exit + 1) * G_PI_2, 1) };
    *size = 0.42;
  }
  return place >= figure->tail && !snake_figure_is_head (figure, segment);
}

static void
paint_glints (cairo_t *cr, const SnakeFigure *figure, const SnakeSegment *segments, int n_segments)
{
  const SnakeFrame *frame = figure->frame;
  SnakeCoat coat = snake_coat_get (frame, figure->seat, frame->look->colors.seats[0], FALSE);
  SnakeSpine spine = { 0 };
  double size = 0;

  for (int i = 0; i < n_segments; i++)
    if (locate_mark (figure, &segments[i], &spine, &size))
      add_glint (cr, spine.point, size);
  snake_stroke_round (cr, snake_frame_tint (frame, snake_color_contrast (coat.fill)), 0.07);
}

/* All or none of these turn to stone. */
static void
paint_stretch (cairo_t *cr, const SnakeFigure *figure, const SnakeSegment *segments, int n_segments)
{
  const SnakeFrame *frame = figure->frame;
  gboolean is_detailed = snake_frame_is_detailed (frame);
  int owner = snake_frame_get_owner (frame, figure->seat);
  SnakeSpine spine = { 0 };
  double size = 0;

  if (frame->look->theme->build == SNAKE_BUILD_TUBE && is_detailed)
    snake_paint_tube (cr, figure, segments, n_segments);
  else
    snake_paint_blocks (cr, figure, segments, n_segments);
  if (!is_detailed)
    return;

  if (snake_frame_is_image (frame, figure->seat) && !segments[0].content.turns_to_stone)
    paint_glints (cr, figure, segments, n_segments);
  for (int i = 0; i < n_segments && segments[0].content.turns_to_stone; i++)
    if (locate_mark (figure, &segments[i], &spine, &size))
      snake_paint_grain (cr, frame, spine.point, MIN (1.3 * size, 0.42));
  for (int i = 0; i < n_segments && owner > 0; i++)
    if (locate_mark (figure, &segments[i], &spine, &size))
      add_mark (cr, owner, spine, size);
  fill_marks (cr, frame->look, owner);
}

static void
paint_segments (cairo_t *cr,
                const SnakeFigure *figure,
                const SnakeSegment *segments,
                int n_segments)
{
  const SnakeFrame *frame = figure->frame;

  for (int first = 0, end = 1; end <= n_segments; end++) {
    if (end == n_segments ||
        segments[end].content.turns_to_stone != segments[first].content.turns_to_stone) {
      paint_stretch (cr, figure, segments + first, end - first);
      first = end;
    }
  }

  for (const SnakeSegment *segment = segments; segment < segments + n_segments; segment++) {
    if (segment->content.jumped_in)
      snake_paint_jump (cr, frame, segment->center,
                        snake_direction_opposite (segment->content.entry));
    if (segment->content.jumped_out)
      snake_paint_jump (cr, frame, segment->center, segment->content.exit);
  }
}

/* Stores the segments that show in @cells, of which there may be one more than cells. */
static int
list_segments (const SnakeFigure *figure, const int *cells, int n_cells, SnakeSegment *segments)
{
  const SnakeFrame *frame = figure->frame;
  int length = frame->game->players[figure->seat].body.length;
  int vacated = frame->progress < 1 && length > 0
                    ? snake_find_vacated_cell (frame->game, figure->seat)
                    : SNAKE_NO_CELL;
  int n_segments = 0;

  for (int i = 0; i < n_cells; i++) {
    SnakeCell content = frame->game->board.cells[cells[i]];
    gboolean is_reached = content.serial < figure->head_serial || content.jumped_in ||
                          figure->head - SNAKE_NECK_SETBACK > content.serial - 0.5;

    /* A head may be entering the very cell that the tail is leaving. */
    if (cells[i] == vacated)
      segments[n_segments++] = snake_figure_recall_segment (figure, length);
    if (content.kind == SNAKE_CELL_BODY && content.tag == figure->seat && is_reached)
      segments[n_segments++] = (SnakeSegment){ snake_frame_center (frame, cells[i]), content };
  }
  return n_segments;
}

void
snake_paint_body (cairo_t *cr, const SnakeFrame *frame, int seat, const int *cells, int n_cells)
{
  SnakeFigure figure = snake_figure_get (frame, seat);
  g_autofree SnakeSegment *segments = g_new (SnakeSegment, n_cells + 1);
  int n_segments = list_segments (&figure, cells, n_cells, segments);

  if (n_segments > 0)
    paint_segments (cr, &figure, segments, n_segments);
}

gboolean
snake_add_body_key (GArray *key, const SnakeFrame *frame, int seat, const int *cells, int n_cells)
{
  SnakeFigure figure = snake_figure_get (frame, seat);
  g_autofree SnakeSegment *segments = g_new (SnakeSegment, n_cells + 1);
  int n_segments = list_segments (&figure, cells, n_cells, segments);
  SnakePoint origin = snake_frame_center (frame, cells[0]);

  for (const SnakeSegment *segment = segments; segment < segments + n_segments; segment++) {
    SnakeCell content = segment->content;
    /* An end that is further away than the taper is long makes no difference. */
    const int traits[] = {
      seat,
      (int) (segment->center.x - origin.x),
      (int) (segment->center.y - origin.y),
      content.entry | content.exit << 2 | content.jumped_in << 4 | content.jumped_out << 5 |
          content.turns_to_stone << 6,
      (int) lround (KEY_STEPS * MIN (content.serial - figure.tail, SNAKE_TAPER_SEGMENTS)),
      (int) lround (KEY_STEPS * MIN (figure.head - figure.tail, SNAKE_TAPER_SEGMENTS)),
      snake_figure_is_head (&figure, segment)
          ? (int) lround (KEY_STEPS * (content.serial - figure.head))
          : -1,
    };

    if (frame->look->theme->rainbow || snake_figure_is_swollen (&figure, segment))
      return FALSE;
    g_array_append_vals (key, traits, G_N_ELEMENTS (traits));
  }
  return TRUE;
}

void
snake_paint_remains (cairo_t *cr, const SnakeFrame *frame, int seat)
{
  SnakeFigure figure = snake_figure_get (frame, seat);
  int n_segments = frame->poses[seat].remains;
  g_autofree SnakeSegment *segments = g_new (SnakeSegment, n_segments);

  for (int i = 0; i < n_segments; i++)
    segments[i] = snake_figure_recall_segment (&figure, i);
  paint_segments (cr, &figure, segments, n_segments);
}
