#include "ui/window/mode-menu.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"

#define COLUMNS 5
#define TILE_PIXELS 52

struct _SnakeModeMenu {
  GtkBox parent_instance;

  SnakeModel *model;
  GtkWidget *current;
  int n_tiles;

  GtkBox *main_modes;
  GtkGrid *grid;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (SnakeModeMenu, snake_mode_menu, GTK_TYPE_BOX)

static gboolean
is_waiting (SnakeModeMenu *self, const SnakeMode *mode)
{
  return snake_session_find_game (snake_model_get_session (self->model), mode) != NULL;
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
offer (SnakeModeMenu *self, GtkWidget *button, const SnakeMode *mode)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", mode->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "modes.choose");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  snake_mode_get_name (mode), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  is_waiting (self, mode) ? _ ("Paused") : _ (mode->summary), -1);
  if (g_str_equal (mode->id,
                   snake_match_get_record (snake_model_get_match (self->model))->info.mode)) {
    gtk_widget_add_css_class (button, "current");
    self->current = button;
  }
}

/* A button rather than a list's row, so that the arrows lead on from it into the grid. */
static void
add_main_mode (SnakeModeMenu *self, const SnakeMode *mode)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/com/example/Snake/window/main-mode.ui");
  GtkWidget *button = GTK_WIDGET (gtk_builder_get_object (builder, "button"));

  adw_bin_set_child (
      ADW_BIN (gtk_builder_get_object (builder, "picture")),
      snake_picture_new_for_mode (mode, snake_model_get_settings (self->model), NULL, TILE_PIXELS));
  g_object_set (gtk_builder_get_object (builder, "name"), "label", snake_mode_get_name (mode),
                NULL);
  g_object_set (gtk_builder_get_object (builder, "summary"), "label", _ (mode->summary), NULL);
  g_object_set (gtk_builder_get_object (builder, "waiting"), "visible", is_waiting (self, mode),
                NULL);
  offer (self, button, mode);
  gtk_box_append (self->main_modes, button);
}

/* A tooltip would not show for the keyboard or a gamepad. */
static void
show_hint (GtkWidget *tile)
{
  SnakeModeMenu *self = SNAKE_MODE_MENU (gtk_widget_get_ancestor (tile, SNAKE_TYPE_MODE_MENU));

  if (self != NULL &&
      (gtk_widget_get_state_flags (tile) & (GTK_STATE_FLAG_FOCUSED | GTK_STATE_FLAG_PRELIGHT)))
    gtk_label_set_label (self->hint, gtk_widget_get_tooltip_text (tile));
}

static GtkWidget *
add_tile (SnakeModeMenu *self, GtkWidget *picture, const char *name, const char *summary)
{
  GtkWidget *tile = gtk_button_new ();
  GtkLabel *caption = snake_picture_button_fill (GTK_BUTTON (tile), picture, name);

  /* The popover would keep room for lines that are never needed. */
  g_object_set (caption, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  g_signal_connect (tile, "state-flags-changed", G_CALLBACK (show_hint), NULL);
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
  }
  offer (self, tile, mode);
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
  gtk_widget_class_bind_template_child (widget_class, SnakeModeMenu, main_modes);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeMenu, grid);
  gtk_widget_class_bind_template_child (widget_class, SnakeModeMenu, hint);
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

  self->model = g_object_ref (model);
  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++) {
    if (mode->is_main)
      add_main_mode (self, mode);
    else
      add_mode_tile (self, mode);
  }
  add_surprise_tile (self);
  return GTK_WIDGET (self);
}
