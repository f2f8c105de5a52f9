#include "ui/dialogs/look-page.h"

#include <glib/gi18n.h>

#include "paint/foods.h"
#include "ui/board/current-look.h"
#include "ui/board/picture.h"

#define THEME_PIXELS 84
#define SKIN_PIXELS 70
#define FOOD_PIXELS 48

struct _SnakeLookPage {
  AdwPreferencesPage parent_instance;

  SnakeSettings *settings;

  GtkFlowBox *themes;
  GtkWidget *skin_group;
  GtkFlowBox *skins;
  GtkWidget *food_group;
  GtkFlowBox *foods;
  AdwComboRow *cell_size;
  GtkSwitch *smooth_motion;
};

G_DEFINE_FINAL_TYPE (SnakeLookPage, snake_look_page, ADW_TYPE_PREFERENCES_PAGE)

static void
add_choice (GtkFlowBox *box, GtkWidget *picture, const char *key, const char *id, const char *name)
{
  g_autofree char *action = g_strconcat ("settings.", key, NULL);

  gtk_flow_box_append (box, snake_picture_button_new (picture, g_dpgettext2 (NULL, key, name),
                                                      action, g_variant_new_string (id)));
}

/* A page is filled when it is first shown, so that the window opens at once. */
static void
add_choices (SnakeLookPage *self, SnakeSettings *settings)
{
  g_signal_handlers_disconnect_by_func (self, add_choices, settings);
  for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++)
    add_choice (
        self->themes,
        snake_picture_new_for_mode (snake_mode_find ("classic"), settings, theme->id, THEME_PIXELS),
        "theme", theme->id, theme->name);
  for (const SnakeSkin *skin = snake_skins; skin->id != NULL; skin++)
    add_choice (self->skins,
                snake_sample_new (snake_paint_skin_sample, settings,
                                  (SnakeLookChoice){ .skin = skin->id }, SKIN_PIXELS),
                "skin", skin->id, skin->name);
  for (const SnakeFood *food = snake_foods; food->id != NULL; food++)
    add_choice (self->foods,
                snake_sample_new (snake_paint_food_sample, settings,
                                  (SnakeLookChoice){ .food = food->id }, FOOD_PIXELS),
                "food", food->id, food->name);
}

static void
show_theme_choices (SnakeLookPage *self)
{
  SnakeLook look = snake_current_look_get (self->settings, (SnakeLookChoice){ 0 });

  gtk_widget_set_visible (self->skin_group, look.theme->has_choices);
  gtk_widget_set_visible (self->food_group, look.theme->has_choices);
}

static void
snake_look_page_class_init (SnakeLookPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/look-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeLookPage, themes);
  gtk_widget_class_bind_template_child (widget_class, SnakeLookPage, skin_group);
  gtk_widget_class_bind_template_child (widget_class, SnakeLookPage, skins);
  gtk_widget_class_bind_template_child (widget_class, SnakeLookPage, food_group);
  gtk_widget_class_bind_template_child (widget_class, SnakeLookPage, foods);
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
  const char *const keys[] = { "theme", "skin", "food" };

  self->settings = settings;
  g_object_bind_property (settings, "cell-size", self->cell_size, "selected", SNAKE_BIND_BOTH_WAYS);
  g_object_bind_property (settings, "smooth-motion", self->smooth_motion, "active",
                          SNAKE_BIND_BOTH_WAYS);

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autoptr (GPropertyAction) action = g_property_action_new (keys[i], settings, keys[i]);

    g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "settings", G_ACTION_GROUP (actions));
  g_signal_connect (self, "map", G_CALLBACK (add_choices), settings);
  snake_current_look_watch (settings, G_CALLBACK (show_theme_choices), self);
  show_theme_choices (self);
  return ADW_PREFERENCES_PAGE (self);
}
