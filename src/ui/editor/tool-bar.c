#include "ui/editor/tool-bar.h"

#include <glib/gi18n.h>

#include "editor/brushes.h"
#include "ui/editor/brush-picture.h"

#define PICTURE_PIXELS 30

struct _SnakeToolBar {
  GtkBox parent_instance;

  GtkBox *brushes;
  GtkWidget *symmetry;
};

G_DEFINE_FINAL_TYPE (SnakeToolBar, snake_tool_bar, GTK_TYPE_BOX)

static GtkWidget *
new_brush_button (const SnakeBrush *brush, SnakeSettings *settings)
{
  g_autofree char *digit = g_strdup_printf ("%d", (int) (brush - snake_brushes) + 1);
  /* Translators: a brush of the level editor, and the key that chooses it */
  g_autofree char *tooltip = g_strdup_printf (C_ ("brush", "%s (%s)"), _ (brush->name), digit);
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child",
                    snake_brush_picture_new (brush->id, settings, PICTURE_PIXELS), "has-frame",
                    FALSE, "focus-on-click", FALSE, "tooltip-text", tooltip, "action-target",
                    g_variant_new_string (brush->id), "action-name", "editor.brush", NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (brush->name), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (brush->hint), -1);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (digit),
                                       gtk_named_action_new ("editor.brush"), "s", brush->id));
  gtk_widget_add_controller (button, keys);
  return button;
}

void
snake_tool_bar_add_brushes (SnakeToolBar *self, SnakeSettings *settings)
{
  for (const SnakeBrush *brush = snake_brushes; brush->id != NULL; brush++)
    gtk_box_append (self->brushes, new_brush_button (brush, settings));
}

void
snake_tool_bar_show_symmetry (SnakeToolBar *self, gboolean is_on)
{
  if (is_on)
    gtk_widget_add_css_class (self->symmetry, "on");
  else
    gtk_widget_remove_css_class (self->symmetry, "on");
}

static void
snake_tool_bar_class_init (SnakeToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "tool-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/editor/tool-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeToolBar, brushes);
  gtk_widget_class_bind_template_child (widget_class, SnakeToolBar, symmetry);
}

static void
snake_tool_bar_init (SnakeToolBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
