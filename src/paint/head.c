#include "paint/head.h"

#include "paint/blocks.h"
#include "paint/coat.h"
#include "paint/face.h"
#include "paint/figure.h"
#include "paint/items.h"

#define GOLD 0xFFC414
#define GOLD_EDGE 0x9C5F00
#define NAUSEA 0xC98BEA

/* A face on the tail is smaller, so that it is never taken for the head. */
#define TAIL_FACE_SIZE 0.82

/* A head @along cells toward @direction from the middle of a cell, with no clip. */
static SnakeHeadPlace
place_at (SnakePoint cell, SnakeDirection direction, double along)
{
  SnakePoint center = { cell.x + along * snake_direction_dx (direction),
                        cell.y + along * snake_direction_dy (direction) };

  return (SnakeHeadPlace){ center, { cell.x - 3, cell.y - 3, 6, 6 } };
}

/* Hides what lies beyond one side of the cell that the place was made from. */
static void
cut_at (SnakeHeadPlace *place, SnakeDirection side)
{
  place->clip.x -= 2.5 * snake_direction_dx (side);
  place->clip.y -= 2.5 * snake_direction_dy (side);
  place->is_cut = TRUE;
}

/* An end that has yet @lag of the way to go from the cell @left to the cell @reached. */
static int
locate_end (const SnakeFrame *frame, int left, int reached, double lag, SnakeHeadPlace places[2])
{
  SnakePoint from = snake_frame_center (frame, left);
  SnakePoint to = snake_frame_center (frame, reached);
  SnakeDirection course = frame->game->board.cells[reached].entry;

  places[0] = place_at (to, course, -lag);
  if (lag == 0 || (to.x == from.x + snake_direction_dx (course) &&
                   to.y == from.y + snake_direction_dy (course)))
    return 1;

  places[1] = place_at (from, course, 1 - lag);
  cut_at (&places[0], snake_direction_opposite (course));
  cut_at (&places[1], course);
  return 2;
}

int
snake_locate_head (const SnakeFrame *frame, int seat, SnakeHeadPlace places[2])
{
  const SnakeBody *body = &frame->game->players[seat].body;
  const SnakePose *pose = &frame->poses[seat];
  SnakePoint lunge = snake_polar (pose->face.angle, pose->lunge);
  int n_places = 0;

  if (body->length == 0 && pose->remains == 0)
    return 0;

  n_places = locate_end (frame, snake_body_at (body, 1), snake_body_head (body),
                         body->head_serial - snake_figure_get (frame, seat).head, places);
  places[0].center.x += lunge.x;
  places[0].center.y += lunge.y;
  return n_places;
}

int
snake_locate_tail_face (const SnakeFrame *frame, int seat, SnakeHeadPlace places[2])
{
  const SnakeBody *body = &frame->game->players[seat].body;

  if (!frame->poses[seat].tail_face.is_on_tail || !snake_frame_is_detailed (frame))
    return 0;
  return locate_end (frame, snake_body_at (body, body->length), snake_body_tail (body),
                     body->head_serial - body->length + 1 - snake_figure_get (frame, seat).tail,
                     places);
}

double
snake_get_head_reach (const SnakeFace *face)
{
  if (face->meal_size > 0 || face->crown > 0 || face->mood == SNAKE_MOOD_DAZED)
    return 1.5;
  if (face->mood == SNAKE_MOOD_ASLEEP)
    return 1;
  return 0.82 + MAX (SNAKE_JAW_REACH * face->mouth, 0.42 * face->tongue);
}

/* Cheeks, a snout that an open jaw lengthens, and a bump for each eye. Facing up. */
static void
add_skull (cairo_t *cr, const SnakeFace *face, double inset)
{
  double nose = -0.68 - SNAKE_JAW_REACH * face->mouth + inset;
  double cheek = 0.47 + 0.06 * face->mouth - inset;
  double snout = 0.29 + 0.14 * face->mouth - inset / 2;

  cairo_move_to (cr, 0, nose);
  cairo_curve_to (cr, snout, nose, cheek, nose * 0.58, cheek, -0.08);
  cairo_curve_to (cr, cheek, 0.25, 0.26, 0.46 - inset, 0, 0.46 - inset);
  cairo_curve_to (cr, -0.26, 0.46 - inset, -cheek, 0.25, -cheek, -0.08);
  cairo_curve_to (cr, -cheek, nose * 0.58, -snout, nose, 0, nose);
  cairo_close_path (cr);
  for (int side = -1; side <= 1; side += 2)
    snake_add_circle (cr, side * SNAKE_EYE_X, SNAKE_EYE_Y, 0.3 - inset);
}

static void
turn_to_face (cairo_t *cr, const SnakeFace *face)
{
  cairo_rotate (cr, face->angle);
  cairo_scale (cr, 1 + 0.22 * face->squash, 1 - 0.3 * face->squash);
}

/* @drop is away from the light, whichever way the head faces. */
static void
add_outline (cairo_t *cr, const SnakeFrame *frame, const SnakeFace *face, double inset, double drop)
{
  cairo_save (cr);
  cairo_translate (cr, 0, drop);
  turn_to_face (cr, face);
  if (frame->look->theme->build == SNAKE_BUILD_TUBE)
    add_skull (cr, face, inset);
  else
    snake_add_block (cr, frame, (SnakePoint){ 0, 0 }, 1, inset);
  cairo_restore (cr);
}

static void
paint_shape (cairo_t *cr, const SnakeFrame *frame, const SnakeFace *face, SnakeCoat coat)
{
  const SnakeTheme *theme = frame->look->theme;
  double inset = coat.has_edge ? snake_get_block_outline (frame) : 0;
  double underside = 0;

  if (theme->shade > 0 && theme->build == SNAKE_BUILD_TUBE) {
    underside = snake_frame_snap (frame, 0.06) / 2;
    inset = snake_frame_snap (frame, 0.03) + underside / 2;
    add_outline (cr, frame, face, 0, 0.1);
    snake_fill_translucent (cr, 0, 0.13);
  }
  if (coat.has_edge) {
    add_outline (cr, frame, face, 0, underside / 2);
    snake_fill (cr, coat.edge);
  }
  add_outline (cr, frame, face, inset, -underside / 2);
  snake_fill (cr, coat.fill);
}

static void
add_crown (cairo_t *cr, double size)
{
  static const SnakePoint points[] = { { -0.3, 0 },  { -0.4, -0.44 }, { -0.18, -0.26 },
                                       { 0, -0.54 }, { 0.18, -0.26 }, { 0.4, -0.44 },
                                       { 0.3, 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (points); i++)
    cairo_line_to (cr, size * points[i].x, 0.34 - size * points[i].y);
  cairo_close_path (cr);
}

static void
add_daze_stars (cairo_t *cr, double spin)
{
  for (int i = 0; i < 3; i++) {
    SnakePoint at = snake_polar (spin + 0.9 + i * 2 * G_PI / 3, 1);
    double size = 0.17 + 0.04 * at.y;

    snake_add_star (cr, (SnakePoint){ 0.62 * at.x, 0.66 - 0.16 * at.y }, 5, size, size / 2, spin);
  }
}

/* These sit on top of the head, which is the end away from the nose. */
static void
paint_ornaments (cairo_t *cr, const SnakeFrame *frame, const SnakeFace *face)
{
  SnakeColor edge = frame->look->theme->monochrome ? frame->look->colors.board : GOLD_EDGE;

  if (face->crown > 0)
    add_crown (cr, face->crown);
  else if (face->mood == SNAKE_MOOD_DAZED)
    add_daze_stars (cr, face->spin);
  else
    return;

  snake_fill_with_edge (cr, snake_frame_tint (frame, GOLD), edge, 0.07);
}

/* Upright, and off to the side of the body. */
static void
paint_snore (cairo_t *cr, const SnakeFrame *frame, const SnakeFace *face)
{
  gboolean is_upright = fabs (cos (face->angle)) > 0.7;

  for (int i = 0; i < 2; i++) {
    double half = 0.075 + 0.035 * i;
    double aside = 0.6 + 0.2 * i;
    double along = 0.05 + 0.3 * i;

    cairo_move_to (cr, (is_upright ? aside : along) - half, -(is_upright ? along : aside) - half);
    cairo_rel_line_to (cr, 2 * half, 0);
    cairo_rel_line_to (cr, -2 * half, 2 * half);
    cairo_rel_line_to (cr, 2 * half, 0);
  }
  snake_stroke_round (
      cr, snake_color_mix (frame->look->colors.text, frame->look->colors.board, 0.25), 0.055);
}

void
snake_paint_head (cairo_t *cr, const SnakeFrame *frame, int seat, SnakeFace face)
{
  const SnakeLook *look = frame->look;
  SnakeColor color = look->colors.head != 0 && frame->game->rules.seats == 1 && !face.is_on_tail
                         ? look->colors.head
                         : look->colors.seats[snake_frame_get_owner (frame, seat)];
  SnakeCoat coat = { 0 };

  if (!snake_frame_is_detailed (frame)) {
    snake_add_block (cr, frame, (SnakePoint){ 0, 0 }, 1, 0);
    snake_fill (cr, look->colors.text);
    return;
  }

  /* A square head cannot lean. */
  if (look->theme->build == SNAKE_BUILD_SQUARES)
    face.angle = round (face.angle / G_PI_2) * G_PI_2;
  if (face.mood == SNAKE_MOOD_SICK || face.mood == SNAKE_MOOD_POISONED)
    color = snake_frame_tint (frame, snake_color_mix (color, NAUSEA, 0.85));
  coat = snake_coat_get (frame, seat, color, FALSE);

  if (face.mood == SNAKE_MOOD_ASLEEP)
    paint_snore (cr, frame, &face);
  cairo_save (cr);
  if (face.is_on_tail)
    cairo_scale (cr, TAIL_FACE_SIZE, TAIL_FACE_SIZE);
  paint_shape (cr, frame, &face, coat);
  turn_to_face (cr, &face);
  snake_paint_face (cr, frame, &face, coat.fill);
  paint_ornaments (cr, frame, &face);
  cairo_restore (cr);
  snake_paint_item (cr, frame, face.meal_at, face.meal, face.meal_size);
}
