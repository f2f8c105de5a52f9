#include "paint/face.h"

#define EYE_RADIUS 0.205
#define SNOUT_LENGTH 0.08
#define PUPIL 0x241F31
#define THROAT 0x5A1228
#define TONGUE 0xF2486B

/* Below this many pixels a cell, small features would only muddy the large ones. */
#define FINE_PIXELS 18

typedef struct {
  cairo_t *cr;
  const SnakeFace *face;
  SnakeColor skin;
  SnakeColor line; /* shows on the skin */
  SnakePoint gaze; /* along the face's own axes */
  double jaw;      /* how far an open mouth reaches beyond a closed one */
  gboolean is_fine;
} Portrait;

static void
paint_tongue (const Portrait *portrait, double length, double sway)
{
  cairo_t *cr = portrait->cr;
  double fork = -0.46 - 0.42 * length;

  cairo_move_to (cr, 0, -0.46);
  cairo_curve_to (cr, 0, -0.46 - 0.2 * length, -sway, fork + 0.15 * length, sway, fork);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (cr, sway, fork);
    cairo_rel_line_to (cr, (side * 0.09 + sway) * length, -0.14 * length);
  }
  snake_stroke_round (cr, TONGUE, portrait->is_fine ? 0.075 : 0.1);
}

/* The upper lip draws back as the jaw comes forward. */
static void
paint_open_mouth (const Portrait *portrait)
{
  cairo_t *cr = portrait->cr;
  double open = portrait->face->mouth;
  double corner = 0.25 + 0.15 * open;
  double lip = -0.46 + 0.22 * open;
  double chin = -0.5 - portrait->jaw * open;
  double corner_y = -0.3 + 0.12 * open;

  cairo_move_to (cr, -corner, corner_y);
  cairo_curve_to (cr, -corner, (4 * chin - corner_y) / 3, corner, (4 * chin - corner_y) / 3, corner,
                  corner_y);
  cairo_curve_to (cr, corner / 2, (4 * lip - corner_y) / 3, -corner / 2, (4 * lip - corner_y) / 3,
                  -corner, corner_y);
  cairo_save (cr);
  cairo_clip (cr);
  snake_set_color (cr, THROAT);
  cairo_paint (cr);
  snake_add_ellipse (cr, 0, chin + 0.02, 0.2, 0.2 * open);
  snake_fill (cr, TONGUE);
  for (int side = -1; side <= 1 && portrait->is_fine; side += 2) {
    cairo_move_to (cr, side * 0.11, lip + 0.05);
    cairo_line_to (cr, side * 0.19, lip - 0.16 * open);
    cairo_line_to (cr, side * 0.28, lip + 0.08);
  }
  snake_fill (cr, SNAKE_WHITE);
  cairo_restore (cr);
}

static void
paint_nostrils (const Portrait *portrait)
{
  if (!portrait->is_fine || portrait->face->mood == SNAKE_MOOD_ALARMED)
    return;
  for (int side = -1; side <= 1; side += 2)
    snake_add_circle (portrait->cr, side * 0.085, -0.24 + 0.1 * portrait->face->mouth, 0.03);
  snake_fill (portrait->cr, portrait->line);
}

static void
paint_smile (const Portrait *portrait)
{
  cairo_move_to (portrait->cr, -0.25, -0.3);
  cairo_curve_to (portrait->cr, -0.14, -0.49, 0.14, -0.49, 0.25, -0.3);
  snake_stroke_round (portrait->cr, portrait->line, 0.055);
}

static void
paint_grimace (const Portrait *portrait)
{
  cairo_move_to (portrait->cr, -0.24, -0.36);
  for (int i = 0; i < 2; i++)
    cairo_rel_curve_to (portrait->cr, 0.1, 0.12, 0.14, -0.16, 0.24, 0);
  snake_stroke_round (portrait->cr, portrait->line, 0.055);
}

static void
paint_mouth (const Portrait *portrait)
{
  const SnakeFace *face = portrait->face;

  switch (face->mood) {
  case SNAKE_MOOD_ALARMED:
    snake_add_ellipse (portrait->cr, 0, -0.36, 0.13, 0.14);
    snake_fill (portrait->cr, THROAT);
    break;
  case SNAKE_MOOD_ASLEEP:
    snake_add_ellipse (portrait->cr, 0, -0.38, 0.08, 0.06);
    snake_fill (portrait->cr, portrait->line);
    break;
  case SNAKE_MOOD_SICK:
  case SNAKE_MOOD_DAZED:
  case SNAKE_MOOD_POISONED:
    snake_add_rounded (portrait->cr, 0.03, -0.6, 0.17, 0.26, 0.08);
    snake_fill (portrait->cr, TONGUE);
    paint_grimace (portrait);
    break;
  case SNAKE_MOOD_CALM:
  case SNAKE_MOOD_HAPPY:
    if (face->mouth > 0.1) {
      paint_open_mouth (portrait);
      break;
    }
    if (face->tongue > 0)
      paint_tongue (portrait, face->tongue, 0.05 * sin (face->tongue * 9));
    paint_smile (portrait);
    break;
  }
}

/* The rest of these draw one eye around the origin. */
static void
paint_white (const Portrait *portrait, double radius)
{
  /* The rim keeps it apart from a pale skin, or from the board. */
  snake_add_circle (portrait->cr, 0, 0, radius + 0.03);
  snake_fill (portrait->cr, snake_color_mix (portrait->skin, 0, 0.25));
  snake_add_circle (portrait->cr, 0, 0, radius);
  snake_fill (portrait->cr, SNAKE_WHITE);
}

static void
paint_open_eye (const Portrait *portrait, double radius, double pupil)
{
  cairo_t *cr = portrait->cr;
  double travel = (radius - pupil) * 0.85;
  SnakePoint at = { portrait->gaze.x * travel, portrait->gaze.y * travel };
  SnakePoint glint = snake_polar (-0.7 - portrait->face->angle, pupil * 0.48);

  paint_white (portrait, radius);
  snake_add_circle (cr, at.x, at.y, pupil);
  snake_fill (cr, PUPIL);
  if (portrait->is_fine) {
    snake_add_circle (cr, at.x + glint.x, at.y + glint.y, pupil * 0.3);
    snake_fill (cr, SNAKE_WHITE);
  }
}

static void
paint_shut_eye (const Portrait *portrait)
{
  cairo_move_to (portrait->cr, -0.15, 0.04);
  cairo_curve_to (portrait->cr, -0.1, -0.14, 0.1, -0.14, 0.15, 0.04);
  snake_stroke_round (portrait->cr, portrait->line, 0.075);
}

static void
paint_happy_eye (const Portrait *portrait)
{
  paint_white (portrait, EYE_RADIUS);
  cairo_move_to (portrait->cr, -0.11, -0.04);
  cairo_curve_to (portrait->cr, -0.08, 0.12, 0.08, 0.12, 0.11, -0.04);
  snake_stroke_round (portrait->cr, PUPIL, 0.08);
}

static void
paint_lid (const Portrait *portrait, double closed)
{
  double edge = asin (1 - 2 * closed);

  cairo_new_sub_path (portrait->cr);
  cairo_arc (portrait->cr, 0, 0, EYE_RADIUS + 0.015, edge, G_PI - edge);
  snake_fill (portrait->cr, snake_color_mix (portrait->skin, 0, 0.14));
}

static void
paint_dazed_eye (const Portrait *portrait, int side)
{
  paint_white (portrait, EYE_RADIUS + 0.015 * side);
  for (int i = 0; i < 2; i++) {
    SnakePoint arm = snake_polar (side * portrait->face->spin + G_PI_4 + i * G_PI_2, 0.125);

    cairo_move_to (portrait->cr, -arm.x, -arm.y);
    cairo_line_to (portrait->cr, arm.x, arm.y);
  }
  snake_stroke_round (portrait->cr, PUPIL, 0.07);
}

static void
paint_eye (const Portrait *portrait, int side)
{
  double blink = portrait->face->blink;

  switch (portrait->face->mood) {
  case SNAKE_MOOD_CALM:
    if (blink > 0.8) {
      paint_shut_eye (portrait);
      break;
    }
    paint_open_eye (portrait, EYE_RADIUS, 0.12);
    if (blink > 0)
      paint_lid (portrait, blink);
    break;
  case SNAKE_MOOD_ALARMED:
    paint_open_eye (portrait, 0.28, 0.07);
    break;
  case SNAKE_MOOD_SICK:
    paint_open_eye (portrait, EYE_RADIUS, 0.09);
    paint_lid (portrait, 0.5 + 0.1 * side);
    break;
  case SNAKE_MOOD_ASLEEP:
    paint_shut_eye (portrait);
    break;
  case SNAKE_MOOD_DAZED:
  case SNAKE_MOOD_POISONED:
    paint_dazed_eye (portrait, side);
    break;
  case SNAKE_MOOD_HAPPY:
    paint_happy_eye (portrait);
    break;
  }
}

/* A screen of one colour has only square holes to make a face of. */
static void
paint_pixel_face (const Portrait *portrait, SnakeColor hole)
{
  const SnakeFace *face = portrait->face;
  cairo_t *cr = portrait->cr;
  gboolean is_narrow = face->blink >= 0.5 || face->mood == SNAKE_MOOD_ASLEEP ||
                       face->mood == SNAKE_MOOD_HAPPY || face->mood == SNAKE_MOOD_SICK;
  double width = face->mood == SNAKE_MOOD_ALARMED ? 0.32 : 0.22;
  double height = is_narrow ? 0.08 : width;

  if (face->tongue > 0.3) {
    cairo_rectangle (cr, -0.05, -0.75, 0.1, 0.35);
    cairo_rectangle (cr, -0.15, -0.85, 0.1, 0.1);
    cairo_rectangle (cr, 0.05, -0.85, 0.1, 0.1);
    snake_fill (cr, portrait->skin);
  }
  for (int side = -1; side <= 1; side += 2) {
    SnakePoint at = { side * 0.2 + 0.05 * round (portrait->gaze.x),
                      0.05 * round (portrait->gaze.y) };

    if (face->mood == SNAKE_MOOD_DAZED || face->mood == SNAKE_MOOD_POISONED)
      snake_add_star (cr, at, 4, 0.22, 0.06, G_PI_4);
    else
      cairo_rectangle (cr, at.x - width / 2, at.y - height / 2, width, height);
  }
  if (face->mouth > 0.3)
    cairo_rectangle (cr, -0.24, -0.45, 0.48, face->mouth > 0.7 ? 0.24 : 0.12);
  snake_fill (cr, hole);
}

void
snake_paint_face (cairo_t *cr, const SnakeFrame *frame, const SnakeFace *face, SnakeColor skin)
{
  const SnakeTheme *theme = frame->look->theme;
  gboolean is_dark = snake_color_is_dark (skin);
  Portrait portrait = {
    .cr = cr,
    .face = face,
    .skin = skin,
    .line = snake_color_mix (skin, is_dark ? SNAKE_WHITE : 0, 0.58),
    .gaze = { face->gaze.x * cos (face->angle) + face->gaze.y * sin (face->angle),
              face->gaze.y * cos (face->angle) - face->gaze.x * sin (face->angle) },
    .jaw = theme->build == SNAKE_BUILD_TUBE ? SNAKE_JAW_REACH : 0.05,
    .is_fine = frame->cell_size >= FINE_PIXELS,
  };

  if (theme->monochrome) {
    const SnakePalette *colors = &frame->look->colors;

    paint_pixel_face (&portrait, skin == colors->wall ? colors->board : colors->wall);
    return;
  }

  /* A block is smaller than a skull. */
  cairo_save (cr);
  if (theme->build != SNAKE_BUILD_TUBE) {
    cairo_translate (cr, 0, 0.04);
    cairo_scale (cr, 0.82, 0.82);
  }
  cairo_save (cr);
  if (theme->build == SNAKE_BUILD_TUBE) {
    cairo_translate (cr, 0, -SNOUT_LENGTH);
    paint_nostrils (&portrait);
  }
  paint_mouth (&portrait);
  cairo_restore (cr);
  for (int side = -1; side <= 1; side += 2) {
    cairo_save (cr);
    cairo_translate (cr, side * SNAKE_EYE_X, SNAKE_EYE_Y);
    paint_eye (&portrait, side);
    cairo_restore (cr);
  }
  cairo_restore (cr);
}
