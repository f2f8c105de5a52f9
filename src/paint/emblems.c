#include "paint/emblems.h"

#include "paint/emblem-scenes.h"

#define RADIUS 2.44 /* of the whole badge, in its scene's cells */
#define N_SCALLOPS 16
#define N_DASHES 12

#define GOLD 0xF9C440
#define GOLD_EDGE 0xB97A0C
#define GRAY 0x8A8A8A

static void
paint_scene (cairo_t *cr, const SnakeEmblemScene *scene)
{
  snake_set_color (cr, scene->backdrop);
  cairo_paint (cr);
  for (int i = 0; i < SNAKE_MAX_PROPS && scene->props[i].kind != SNAKE_PROP_NONE; i++)
    snake_paint_prop (cr, &scene->props[i]);
}

static void
add_rosette (cairo_t *cr, double inset)
{
  const double scallop = 0.44;

  for (int i = 0; i < N_SCALLOPS; i++) {
    SnakePoint at = snake_polar (i * 2 * G_PI / N_SCALLOPS, RADIUS - scallop);

    snake_add_circle (cr, at.x, at.y, scallop - inset);
  }
}

static void
paint_earned (cairo_t *cr, cairo_pattern_t *scene)
{
  add_rosette (cr, 0);
  snake_fill (cr, GOLD_EDGE);
  add_rosette (cr, 0.07);
  snake_fill (cr, GOLD);
  snake_add_circle (cr, 0, 0, SNAKE_SCENE_RADIUS + 0.07);
  snake_fill (cr, GOLD_EDGE);
  snake_add_circle (cr, 0, 0, SNAKE_SCENE_RADIUS);
  cairo_set_source (cr, scene);
  cairo_fill (cr);
}

/* A dashed line shows where the rosette will go. */
static void
paint_unearned (cairo_t *cr, cairo_pattern_t *scene)
{
  const double radius = RADIUS - 0.16;

  cairo_set_dash (cr, (double[]){ G_PI * radius / N_DASHES }, 1, 0);
  snake_add_circle (cr, 0, 0, radius);
  snake_stroke_round (cr, GRAY, 0.12);
  snake_add_circle (cr, 0, 0, SNAKE_SCENE_RADIUS);
  cairo_clip (cr);
  cairo_set_source (cr, scene);
  cairo_paint_with_alpha (cr, 0.62);
}

void
snake_paint_emblem (cairo_t *cr, const char *id, gboolean is_earned, int size)
{
  const SnakeEmblemScene *scene = snake_emblem_scenes;
  cairo_pattern_t *picture = NULL;

  while (scene->id != NULL && g_strcmp0 (scene->id, id) != 0)
    scene++;

  cairo_save (cr);
  cairo_scale (cr, size / (2 * RADIUS), size / (2 * RADIUS));
  cairo_translate (cr, RADIUS, RADIUS);

  cairo_push_group (cr);
  paint_scene (cr, scene);
  if (!is_earned) {
    cairo_set_operator (cr, CAIRO_OPERATOR_HSL_SATURATION);
    snake_set_color (cr, GRAY);
    cairo_paint (cr);
    /* Or a pale scene would melt into a light window, and a dark one into a dark. */
    cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
    cairo_paint_with_alpha (cr, 0.2);
  }
  picture = cairo_pop_group (cr);

  if (is_earned)
    paint_earned (cr, picture);
  else
    paint_unearned (cr, picture);
  cairo_pattern_destroy (picture);
  cairo_restore (cr);
}
