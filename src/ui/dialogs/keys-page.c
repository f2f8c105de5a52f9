#include "ui/dialogs/keys-page.h"

#include <glib/gi18n.h>

#include "ui/input/keys.h"
#include "ui/input/layout.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

#define N_BUTTONS (SNAKE_MAX_SEATS * SNAKE_N_DIRECTIONS)

struct _SnakeKeysPage {
  AdwPreferencesPage parent_instance;

  SnakeSettings *settings;
  GtkToggleButton *buttons[N_BUTTONS]; /* the active one is waiting for a key */

  AdwPreferencesGroup *players;
};

G_DEFINE_FINAL_TYPE (SnakeKeysPage, snake_keys_page, ADW_TYPE_PREFERENCES_PAGE)

static char *
name_binding (int seat, SnakeDirection direction)
{
  const char *const directions[] = { C_ ("direction", "Up"), C_ ("direction", "Right"),
                                     C_ ("direction", "Down"), C_ ("direction", "Left") };
  GString *name = g_string_new (NULL);

  snake_take_phrase (name, snake_name_seat (seat));
  snake_append_phrase (name, directions[direction]);
  return g_string_free (name, FALSE);
}

static void
show_keys (SnakeKeysPage *self)
{
  SnakeKeys keys = snake_settings_get_keys (self->settings);

  for (int i = 0; i < N_BUTTONS; i++) {
    g_autofree char *key =
        snake_key_get_name (keys.codes[i / SNAKE_N_DIRECTIONS][i % SNAKE_N_DIRECTIONS]);

    gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->buttons[i]))),
                         gtk_toggle_button_get_active (self->buttons[i]) ? "…" : key);
  }
}

static gboolean
is_reserved (guint keyval, guint keycode)
{
  return snake_key_pauses (keyval, keycode) || snake_key_proceeds (keyval) ||
         (keyval >= GDK_KEY_F1 && keyval <= GDK_KEY_F12);
}

/* Returns why the key cannot be used, or NULL once it has been stored. */
static char *
rebind (SnakeKeysPage *self, int index, guint keyval, guint keycode)
{
  SnakeKeys keys = snake_settings_get_keys (self->settings);
  g_autofree char *key = snake_key_get_name (keycode);
  int seat = 0;
  SnakeDirection direction = snake_keys_find (&keys, keycode, &seat);

  if (direction != SNAKE_NO_DIRECTION && seat * SNAKE_N_DIRECTIONS + (int) direction != index) {
    g_autofree char *binding = name_binding (seat, direction);

    /* Translators: a key, then what it does, such as “Player 2 · Up” */
    return g_strdup_printf (_ ("“%s” is taken: %s"), key, binding);
  }
  if (direction == SNAKE_NO_DIRECTION && is_reserved (keyval, keycode))
    /* Translators: %s is a key, such as Space */
    return g_strdup_printf (_ ("“%s” is kept for another use"), key);

  keys.codes[index / SNAKE_N_DIRECTIONS][index % SNAKE_N_DIRECTIONS] = keycode;
  snake_settings_set_keys (self->settings, &keys);
  return NULL;
}

static gboolean
on_key_pressed (SnakeKeysPage *self,
                guint keyval,
                guint keycode,
                GdkModifierType modifiers,
                GtkEventController *controller)
{
  GtkToggleButton *button = GTK_TOGGLE_BUTTON (gtk_event_controller_get_widget (controller));
  g_autofree char *clash = NULL;
  int index = 0;

  if (!gtk_toggle_button_get_active (button) || keyval == GDK_KEY_Tab ||
      keyval == GDK_KEY_ISO_Left_Tab ||
      gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_PROPAGATE;

  while (self->buttons[index] != button)
    index++;
  if (keyval != GDK_KEY_Escape)
    clash = rebind (self, index, keyval, keycode);
  if (clash != NULL)
    adw_preferences_window_add_toast (
        ADW_PREFERENCES_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), snake_toast_new (clash));
  gtk_toggle_button_set_active (button, FALSE);
  return GDK_EVENT_STOP;
}

static void
on_focus_changed (GtkWidget *button)
{
  if (!gtk_widget_has_focus (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), FALSE);
}

static GtkWidget *
new_button (SnakeKeysPage *self, int seat, SnakeDirection direction)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars",
                                   2, "max-width-chars", 5, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, NULL);
  GtkEventController *controller = gtk_event_controller_key_new ();
  g_autofree char *name = name_binding (seat, direction);

  snake_name_button (button, name);
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (button, controller);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (show_keys), self);
  g_signal_connect (button, "clicked", G_CALLBACK (gtk_widget_grab_focus), NULL);
  g_signal_connect (button, "notify::has-focus", G_CALLBACK (on_focus_changed), NULL);
  self->buttons[seat * SNAKE_N_DIRECTIONS + direction] = GTK_TOGGLE_BUTTON (button);
  return button;
}

/* The buttons lie as arrow keys do, and never mirror. */
static void
add_row (SnakeKeysPage *self, int seat)
{
  g_autofree char *name = snake_name_seat (seat);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", name, NULL);
  GtkWidget *grid =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 3, "column-homogeneous",
                    TRUE, "margin-top", 8, "margin-bottom", 8, NULL);

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    gtk_grid_attach (GTK_GRID (grid), new_button (self, seat, direction),
                     1 + snake_direction_dx (direction), direction != SNAKE_UP, 1, 1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), grid);
  adw_preferences_group_add (self->players, row);
}

/* The rows wait until the page is first shown, so that the window opens at once. */
static void
fill (SnakeKeysPage *self)
{
  g_signal_handlers_disconnect_by_func (self, fill, NULL);
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    add_row (self, seat);
  g_signal_connect_object (self->settings, "notify::steering-keys", G_CALLBACK (show_keys), self,
                           G_CONNECT_SWAPPED);
  snake_layout_listen (snake_layout_get_default (),
                       GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  g_signal_connect_object (snake_layout_get_default (), "changed", G_CALLBACK (show_keys), self,
                           G_CONNECT_SWAPPED);
  show_keys (self);
}

static void
on_reset (SnakeKeysPage *self)
{
  SnakeKeys keys = snake_settings_get_default_keys (self->settings);

  snake_settings_set_keys (self->settings, &keys);
}

static void
snake_keys_page_class_init (SnakeKeysPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/keys-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeKeysPage, players);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
snake_keys_page_init (SnakeKeysPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

AdwPreferencesPage *
snake_keys_page_new (SnakeSettings *settings)
{
  SnakeKeysPage *self = g_object_new (SNAKE_TYPE_KEYS_PAGE, NULL);

  self->settings = settings;
  g_signal_connect (self, "map", G_CALLBACK (fill), NULL);
  return ADW_PREFERENCES_PAGE (self);
}
