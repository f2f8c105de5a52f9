#include "ui/window/mode-menu.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/widgets/widgets.h"

#define COLUMNS 5
#define TILE_PIXELS 52

struct _SnakeModeMenu {
  GtkBox parent_instance;

  SnakeModel *model;
  GtkWidget *current;
  int n_tiles;

  GtkListBox *list;
  GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE (SnakeModeMenu, snake_mode_menu, GTK_TYPE_BOX)

static gboolean
is_waiting (SnakeModeMenu *self, const SnakeMode *mode)
{
  return snake_session_find_game (snake_model_get_session (self->model), mode) != NULL;
}

static void
mark_if_current (SnakeModeMenu *self, GtkWidget *item, const SnakeMode *mode)
{
  if (g_str_equal (mode->id,
                   snake_match_get_record (snake_model_get_match (self->model))->info.mode)) {
    gtk_widget_add_css_class (item, "current");
    self->current = item;
  }
}

/* The popover closes first, so that the focus can go on to the new game's card. */
static void
choose (GtkWidget *widget, const char *action, GVariant *id)
{
  GtkWidget *popover = gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER);

  gtk_popover_popdown (GTK_POPOVER (popover));
  gtk_widget_activate_action_variant (popover, id != NULL ? "win.mode" : "win.surprise", id);
}

static void
on_row_activated (SnakeModeMenu *self, GtkListBoxRow *row)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "modes.choose", "s",
                              snake_modes_list ()[gtk_list_box_row_get_index (row)].id);
}

static GtkWidget *
create_row (gpointer id, gpointer data)
{
  SnakeModeMenu *self = data;
  const SnakeMode *mode = snake_mode_find (gtk_string_object_get_string (id));
  GtkWidget *row =
      snake_mode_row_new (mode, snake_model_get_settings (self->model), _ (mode->summary));

  if (is_waiting (self, mode)) {
    GtkWidget *mark =
        g_object_new (GTK_TYPE_LABEL, "label", _ ("Paused"), "valign", GTK_ALIGN_CENTER, NULL);

    gtk_widget_add_css_class (mark, "waiting");
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), mark);
  }
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  mark_if_current (self, row, mode);
  return row;
}

static GtkWidget *
add_tile (SnakeModeMenu *self, GtkWidget *picture, const char *name, const char *summary)
{
  GtkWidget *tile = gtk_button_new ();

  snake_picture_button_fill (GTK_BUTTON (tile), picture, name);
  gtk_widget_set_tooltip_text (tile, summary);
  gtk_grid_attach (self->grid, tile, self->n_tiles % COLUMNS, self->n_tiles / COLUMNS, 1, 1);
  self->n_tiles++;
  return tile;
}

static void
add_mode_tile (SnakeModeMenu *self, const SnakeMode *mode)
{
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *tile = add_tile (self, overlay, snake_mode_get_name (mode), _ (mode->summary));

  gtk_widget_set_halign (overlay, GTK_ALIGN_CENTER);
  gtk_overlay_set_child (
      GTK_OVERLAY (overlay),
      snake_picture_new_for_mode (mode, snake_model_get_settings (self->model), NULL, TILE_PIXELS));
  if (is_waiting (self, mode)) {
    GtkWidget *mark = g_object_new (GTK_TYPE_IMAGE, "icon-name", "media-playback-pause-symbolic",
                                    "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

    gtk_widget_add_css_class (mark, "waiting");
    gtk_overlay_add_overlay (GTK_OVERLAY (overlay), mark);
    gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ ("Paused"), -1);
  }
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", mode->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "modes.choose");
  mark_if_current (self, tile, mode);
}

static void
add_surprise_tile (SnakeModeMenu *self)
{
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", "media-playlist-shuffle-symbolic", "pixel-size",
                    TILE_PIXELS / 2, "height-request", TILE_PIXELS, NULL);
  GtkWidget *tile = add_tile (self, icon, _ ("Surprise Me"), _ ("A twist picked at random"));

  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "modes.surprise");
}

static gboolean
snake_mode_menu_grab_focus (GtkWidget *widget)
{
  GtkWidget *current = SNAKE_MODE_MENU (widget)->current;

  return current != NULL && gtk_widget_grab_focus (current);
}

static void
snake_mode_menu_finalize (GObject *object)
{
  g_object_unref (SNAKE_MODE_MENU (object)->model);

  G_OBJECT_CLASS (snake_mode_menu_parent_class)->finalize (object);
}

static void
snake_mode_menu_class_init (SnakeModeMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snake_mode_menu_finalize;
  widget_class->grab_focus = snake_mode_menu_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "mode-menu");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/mode-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeModeMenu, list);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeMenu, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "modes.choose", "s", choose);
  gtk_widget_class_install_action (widget_class, "modes.surprise", NULL, choose);
}

static void
snake_mode_menu_init (SnakeModeMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
snake_mode_menu_new (SnakeModel *model)
{
  SnakeModeMenu *self = g_object_new (SNAKE_TYPE_MODE_MENU, NULL);
  g_autoptr (GtkStringList) main_ids = gtk_string_list_new (NULL);

  self->model = g_object_ref (model);
  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++) {
    if (mode->is_main)
      gtk_string_list_append (main_ids, mode->id);
    else
      add_mode_tile (self, mode);
  }
  add_surprise_tile (self);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (main_ids), create_row, self, NULL);
  return GTK_WIDGET (self);
}
