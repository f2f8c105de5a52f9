#include "ui/dialogs/level-miniature.h"

#include "session/new-game.h"
#include "ui/board/canvas.h"
#include "ui/board/current-look.h"
#include "ui/board/picture.h"

/* Beyond this, a cell is about a pixel, and the painter's care is wasted. */
#define LARGEST_PAINTED_SIDE 40

typedef struct {
  SnakeLevel *level;
  SnakeSettings *settings;
} Plan;

static void
free_plan (gpointer data)
{
  Plan *plan = data;

  snake_level_unref (plan->level);
  g_object_unref (plan->settings);
  g_free (plan);
}

static SnakeColor
get_color (const SnakeLevel *level, int cell, const SnakePalette *colors)
{
  if (cell == level->start)
    return colors->seats[0];
  if (level->tiles[cell] == SNAKE_LEVEL_FLOOR)
    return colors->board;
  return level->tiles[cell] == SNAKE_LEVEL_WALL ? colors->wall : colors->food;
}

/* One pixel for each cell, scaled to fit. It needs no game, which a draft cannot give. */
static void
draw_plan (cairo_t *cr, int width, int height, int scale, gpointer data)
{
  const Plan *plan = data;
  const SnakeLevel *level = plan->level;
  SnakeLook look = snake_current_look_get (plan->settings, (SnakeLookChoice){ 0 });
  double zoom = (width - 2.0) / MAX (level->columns, level->rows);
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, level->columns, level->rows);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);

  for (int cell = 0; level->tiles[cell] != '\0'; cell++)
    pixels[cell] = get_color (level, cell, &look.colors);
  cairo_surface_mark_dirty (image);

  cairo_translate (cr, (width - zoom * level->columns) / 2, (height - zoom * level->rows) / 2);
  cairo_rectangle (cr, 0, 0, zoom * level->columns, zoom * level->rows);
  snake_set_color (cr, look.colors.border);
  cairo_stroke_preserve (cr);
  cairo_scale (cr, zoom, zoom);
  cairo_set_source_surface (cr, image, 0, 0);
  if (zoom > 1)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_fill (cr);
  cairo_surface_destroy (image);
}

GtkWidget *
snake_level_miniature_new (SnakeLevel *level, SnakeSettings *settings, int size)
{
  SnakeRules rules = { .seats = 1 };
  GtkWidget *canvas = NULL;
  Plan *plan = NULL;

  snake_level_apply (level, &rules);
  /* A world that is unknown is none, but still keeps the picture from being a close-up. */
  if (MAX (level->columns, level->rows) <= LARGEST_PAINTED_SIDE && snake_level_is_playable (level))
    return snake_picture_new_in_world (snake_game_new (&rules, level, 0, NULL), settings, "", size,
                                       size);

  plan = g_new (Plan, 1);
  *plan = (Plan){ snake_level_ref (level), g_object_ref (settings) };
  canvas = snake_canvas_new (size, size, draw_plan, plan, free_plan);
  snake_current_look_watch (settings, G_CALLBACK (snake_canvas_invalidate), canvas);
  return canvas;
}
