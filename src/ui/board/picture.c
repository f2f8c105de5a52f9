#include "ui/board/picture.h"

#include "paint/painter.h"
#include "ui/board/current-theme.h"

#define BADGE_PIXELS 22

typedef struct {
  SnakeGame *game; /* NULL for a badge */
  SnakeSettings *settings;
  const char *theme_id;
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
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *picture = data;
  const SnakeTheme *theme = picture->theme_id != NULL
                                ? snake_current_theme_get_form (picture->theme_id)
                                : snake_current_theme_get (picture->settings);

  snake_paint_picture (cr, picture->game, theme, width, height,
                       gtk_widget_get_scale_factor (GTK_WIDGET (area)));
}

static GtkWidget *
new_area (SnakeSettings *settings, int width, int height)
{
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                    "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  snake_current_theme_watch (settings, G_CALLBACK (gtk_widget_queue_draw), area);
  return area;
}

GtkWidget *
snake_picture_new (
    SnakeGame *game, SnakeSettings *settings, const char *theme_id, int width, int height)
{
  GtkWidget *area = new_area (settings, width, height);
  Picture *picture = g_new (Picture, 1);

  *picture = (Picture){ game, g_object_ref (settings), theme_id };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, picture, free_picture);
  return area;
}

static void
draw_badge (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Picture *picture = data;

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, BADGE_PIXELS, BADGE_PIXELS);
  snake_paint_badge (cr, snake_current_theme_get (picture->settings), picture->seat);
}

GtkWidget *
snake_badge_new (SnakeSettings *settings, int seat)
{
  GtkWidget *area = new_area (settings, BADGE_PIXELS, BADGE_PIXELS);
  Picture *picture = g_new (Picture, 1);

  *picture = (Picture){ .settings = g_object_ref (settings), .seat = seat };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_badge, picture, free_picture);
  return area;
}

GtkWidget *
snake_picture_button_new (GtkWidget *picture,
                          const char *caption,
                          const char *action,
                          GVariant *target)
{
  GtkWidget *button = gtk_toggle_button_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), label);

  gtk_widget_add_css_class (button, "flat");
  gtk_widget_add_css_class (button, "picture-button");
  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, caption,
                                  -1);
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
