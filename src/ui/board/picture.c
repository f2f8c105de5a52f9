#include "ui/board/picture.h"

#include "paint/body.h"
#include "paint/close-up.h"
#include "paint/ground.h"
#include "paint/painter.h"
#include "ui/board/canvas.h"
#include "ui/board/current-look.h"

#define BADGE_PIXELS 22
#define LARGEST_CLOSE_UP 64
#define BACKDROP_CELL_PIXELS 32

typedef struct {
  SnakeSettings *settings;
  SnakeLookChoice preview;

  /* What it shows: a game, a sample, or else a seat's badge. */
  SnakeGame *game;
  SnakeSampleFunc paint_sample;
  int seat;
} Picture;

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  g_clear_pointer (&picture->game, snake_game_free);
  g_object_unref (picture->settings);
  g_free (picture);
}

static void
draw (cairo_t *cr, int width, int height, int scale, gpointer data)
{
  const Picture *picture = data;
  SnakeLook look = snake_current_look_get (picture->settings, picture->preview);

  if (picture->game != NULL && picture->preview.world == NULL && width <= LARGEST_CLOSE_UP &&
      snake_game_suits_close_up (picture->game)) {
    snake_paint_close_up (cr, picture->game, &look, width, scale);
  } else if (picture->game != NULL) {
    snake_paint_picture (cr, picture->game, &look, width, height, scale);
  } else if (picture->paint_sample != NULL) {
    picture->paint_sample (cr, &look, width, height, scale);
  } else {
    cairo_translate (cr, width / 2.0, height / 2.0);
    cairo_scale (cr, BADGE_PIXELS, BADGE_PIXELS);
    snake_paint_badge (cr, &look, picture->seat);
  }
}

static GtkWidget *
new_area (Picture picture, int width, int height)
{
  GtkWidget *area =
      snake_canvas_new (width, height, draw, g_memdup2 (&picture, sizeof picture), free_picture);

  g_object_ref (picture.settings);
  snake_current_look_watch (picture.settings, G_CALLBACK (snake_canvas_invalidate), area);
  return area;
}

GtkWidget *
snake_picture_new (
    SnakeGame *game, SnakeSettings *settings, const char *theme_id, int width, int height)
{
  return new_area ((Picture){ settings, { theme_id }, .game = game }, width, height);
}

GtkWidget *
snake_picture_new_in_world (
    SnakeGame *game, SnakeSettings *settings, const char *world_id, int width, int height)
{
  return new_area ((Picture){ settings, { .world = world_id }, .game = game }, width, height);
}

GtkWidget *
snake_backdrop_new (SnakeSettings *settings, const char *world_id)
{
  GtkWidget *area = new_area (
      (Picture){ settings, { .world = world_id }, .paint_sample = snake_paint_ground_sample }, 0,
      0);

  snake_canvas_set_repeat (SNAKE_CANVAS (area), SNAKE_GROUND_PERIOD * BACKDROP_CELL_PIXELS);
  return area;
}

GtkWidget *
snake_sample_new (SnakeSampleFunc paint, SnakeSettings *settings, SnakeLookChoice preview, int size)
{
  return new_area ((Picture){ settings, preview, .paint_sample = paint }, size, size);
}

GtkWidget *
snake_badge_new (SnakeSettings *settings, int seat)
{
  return new_area ((Picture){ settings, .seat = seat }, BADGE_PIXELS, BADGE_PIXELS);
}

GtkLabel *
snake_picture_button_fill (GtkButton *button, GtkWidget *picture, const char *caption)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), label);

  gtk_widget_add_css_class (GTK_WIDGET (button), "flat");
  gtk_widget_add_css_class (GTK_WIDGET (button), "picture-button");
  gtk_button_set_child (button, box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, caption,
                                  -1);
  return GTK_LABEL (label);
}

GtkWidget *
snake_picture_button_new (GtkWidget *picture,
                          const char *caption,
                          const char *action,
                          GVariant *target)
{
  GtkWidget *button = gtk_toggle_button_new ();

  snake_picture_button_fill (GTK_BUTTON (button), picture, caption);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);

  /* Focus belongs to the button, not to the flow box cell around it. */
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

GtkWidget *
snake_picture_new_for_mode (const SnakeMode *mode,
                            SnakeSettings *settings,
                            const char *theme_id,
                            int size)
{
  return snake_picture_new (snake_mode_load_picture (mode), settings, theme_id, size, size);
}
