#include "ui/widgets/stars-view.h"

#include <glib/gi18n.h>

#include "modes/stars.h"
#include "storage/progress.h"

#define STAR_PIXELS 16

struct _SnakeStarsView {
  GtkWidget parent_instance;

  guint stars;
};

G_DEFINE_FINAL_TYPE (SnakeStarsView, snake_stars_view, GTK_TYPE_WIDGET)

char *
snake_describe_stars (int count, int total)
{
  return g_strdup_printf (ngettext ("%d of %d star", "%d of %d stars", total), count, total);
}

void
snake_show_star_count (GtkLabel *label, SnakeStore *store, int first_level, int n_levels)
{
  int count = snake_progress_count_stars (store, first_level, n_levels);
  /* Translators: the stars that the player has, and all that there are */
  g_autofree char *digits =
      g_strdup_printf (C_ ("stars", "%d/%d"), count, n_levels * SNAKE_N_STARS);
  g_autofree char *words = snake_describe_stars (count, n_levels * SNAKE_N_STARS);

  gtk_label_set_label (label, digits);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
}

void
snake_stars_view_set_stars (SnakeStarsView *self, guint stars)
{
  if (self->stars != stars)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->stars = stars;
}

static void
snake_stars_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (widget));
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  for (int place = 0; place < SNAKE_N_STARS; place++) {
    int star = is_mirrored ? SNAKE_N_STARS - 1 - place : place;
    g_autoptr (GtkIconPaintable) icon = gtk_icon_theme_lookup_icon (
        theme, SNAKE_STARS_VIEW (widget)->stars & 1U << star ? "snake-star" : "snake-star-empty",
        NULL, STAR_PIXELS, gtk_widget_get_scale_factor (widget), GTK_TEXT_DIR_NONE, 0);

    gdk_paintable_snapshot (GDK_PAINTABLE (icon), snapshot, STAR_PIXELS, STAR_PIXELS);
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (STAR_PIXELS, 0));
  }
}

static void
snake_stars_view_class_init (SnakeStarsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = snake_stars_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "stars");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
snake_stars_view_init (SnakeStarsView *self)
{
  g_object_set (self, "width-request", SNAKE_N_STARS * STAR_PIXELS, "height-request", STAR_PIXELS,
                "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}
