#include "paint/head.h"

#include "paint/blocks.h"
#include "paint/face.h"
#include "paint/figure.h"
#include "paint/items.h"

#define GOLD 0xFFC414
#define GOLD_EDGE 0x9C5F00
#define NAUSEA 0xC98BEA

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

int
snake_locate_head (const SnakeFrame *frame, int seat, SnakeHeadPlace places[2])
{
  const SnakeBody *body = &frame->game->players[seat].body;
  const SnakePose *pose = &frame->poses[seat];
  SnakePoint head = snake_frame_center (frame, snake_body_head (body));
  SnakePoint neck = snake_frame_center (frame, snake_body_at (body, 1));
  SnakePoint lunge = snake_polar (pose->face.angle, pose->lunge);
  SnakeDirection course = frame->game->board.cells[snake_body_head (body)].entry;
  double lag = body->head_serial - snake_figure_get (frame, seat).head;

  if (body->length == 0 && pose->remains == 0)
    return 0;

  places[0] = place_at (head, course, -lag);
  places[0].center.x += lunge.x;
  places[0].center.y += lunge.y;
  if (lag == 0 || (head.x == neck.x + snake_direction_dx (course) &&
                   head.y == neck.y + snake_direction_dy (course)))
    return 1;

  places[1] = place_at (neck, course, 1 - lag);
  cut_at (&places[0], snake_direction_opposite (course));
  cut_at (&places[1], course);
  return 2;
}

double
snake_get_head_reach (const SnakeFace *face)
{
  if (face->meal_size > 0 || face->crown > 0 || face->mood == SNAKE_MOOD_DAZED)
    return 1.5;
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
paint_shape (cairo_t *cr, const SnakeFrame *frame, const SnakeFace *face, SnakeColor color)
{
  const SnakeTheme *theme = frame->look->theme;
  double inset = snake_get_block_outline (frame);
  double underside = 0;

  if (theme->shade > 0 && theme->build == SNAKE_BUILD_TUBE) {
    underside = snake_frame_snap (frame, 0.06) / 2;
    inset = snake_frame_snap (frame, 0.03) + underside / 2;
    add_outline (cr, frame, face, 0, 0.1);
    snake_fill_translucent (cr, 0, 0.13);
  }
  if (theme->shade > 0) {
    add_outline (cr, frame, face, 0, underside / 2);
    snake_fill (cr, snake_color_mix (0, color, theme->shade));
  }
  add_outline (cr, frame, face, inset, -underside / 2);
  snake_fill (cr, color);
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
  cairo_path_t *path = NULL;

  if (face->crown > 0)
    add_crown (cr, face->crown);
  else if (face->mood == SNAKE_MOOD_DAZED)
    add_daze_stars (cr, face->spin);
  else
    return;

  path = cairo_copy_path (cr);
  snake_stroke_round (cr, frame->look->theme->monochrome ? frame->look->colors.board : GOLD_EDGE,
                      0.07);
  cairo_append_path (cr, path);
  snake_fill (cr, snake_frame_tint (frame, GOLD));
  cairo_path_destroy (path);
}

void
snake_paint_head (cairo_t *cr, const SnakeFrame *frame, int seat)
{
  const SnakeLook *look = frame->look;
  SnakeFace face = frame->poses[seat].face;
  SnakeColor color = look->colors.head != 0 && frame->game->rules.seats == 1
                         ? look->colors.head
                         : look->colors.seats[seat];

  if (!snake_frame_is_detailed (frame)) {
    snake_add_block (cr, frame, (SnakePoint){ 0, 0 }, 1, 0);
    snake_fill (cr, look->colors.text);
    return;
  }

  /* A square head cannot lean. */
  if (look->theme->build == SNAKE_BUILD_SQUARES)
    face.angle = round (face.angle / G_PI_2) * G_PI_2;
  if (face.mood == SNAKE_MOOD_SICK)
    color = snake_frame_tint (frame, snake_color_mix (color, NAUSEA, 0.85));

  paint_shape (cr, frame, &face, color);
  cairo_save (cr);
  turn_to_face (cr, &face);
  snake_paint_face (cr, frame, &face, color);
  paint_ornaments (cr, frame, &face);
  cairo_restore (cr);
  snake_paint_item (cr, frame, face.meal_at, face.meal, face.meal_size);
}
