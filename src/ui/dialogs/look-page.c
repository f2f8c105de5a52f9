#include "ui/dialogs/look-page.h"

#include <glib/gi18n.h>

#include "paint/theme.h"
#include "ui/board/picture.h"

#define PREVIEW_PIXELS 84

struct _SnakeLookPage {
  AdwPreferencesPage parent_instance;

  GtkFlowBox *themes;
  AdwComboRow *cell_size;
  GtkSwitch *smooth_motion;
};

G_DEFINE_FINAL_TYPE (SnakeLookPage, snake_look_page, ADW_TYPE_PREFERENCES_PAGE)

/* A page is filled when it is first shown, so that the window opens at once. */
static void
add_themes (GtkFlowBox *themes, SnakeSettings *settings)
{
  g_signal_handlers_disconnect_by_func (themes, add_themes, settings);
  for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++) {
    GtkWidget *picture = snake_picture_new_for_mode (snake_mode_find ("classic"), settings,
                                                     theme->id, PREVIEW_PIXELS);

    gtk_flow_box_append (
        themes, snake_picture_button_new (picture, g_dpgettext2 (NULL, "theme", theme->name),
                                          "settings.theme", g_variant_new_string (theme->id)));
  }
}

static void
snake_look_page_class_init (SnakeLookPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/look-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeLookPage, themes);
  gtk_widget_class_bind_template_child (widget_class, SnakeLookPage, cell_size);
  gtk_widget_class_bind_template_child (widget_class, SnakeLookPage, smooth_motion);
}

static void
snake_look_page_init (SnakeLookPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesPage *
snake_look_page_new (SnakeSettings *settings)
{
  SnakeLookPage *self = g_object_new (SNAKE_TYPE_LOOK_PAGE, NULL);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) theme = g_property_action_new ("theme", settings, "theme");

  g_object_bind_property (settings, "cell-size", self->cell_size, "selected", SNAKE_BIND_BOTH_WAYS);
  g_object_bind_property (settings, "smooth-motion", self->smooth_motion, "active",
                          SNAKE_BIND_BOTH_WAYS);

  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (theme));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  g_signal_connect (self->themes, "map", G_CALLBACK (add_themes), settings);
  return ADW_PREFERENCES_PAGE (self);
}
