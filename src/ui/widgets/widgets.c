#include "ui/widgets/widgets.h"

#include "ui/widgets/format.h"

void
snake_name_button (GtkWidget *button, const char *name)
{
  gtk_widget_set_tooltip_text (button, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
snake_name_drop_down (GtkDropDown *drop_down, const char *name)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  snake_name_button (gtk_widget_get_first_child (GTK_WIDGET (drop_down)), name);
}

void
snake_show_number (GtkLabel *label, gint64 number)
{
  g_autofree char *text = snake_format_number (number);

  gtk_label_set_label (label, text);
}

void
snake_empty_box (GtkBox *box)
{
  GtkWidget *child = NULL;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL)
    gtk_box_remove (box, child);
}

GtkWidget *
snake_find_descendant (GtkWidget *widget, GType type) // NOLINT(misc-no-recursion): it is a tree
{
  GtkWidget *found = NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      found =
          G_TYPE_CHECK_INSTANCE_TYPE (child, type) ? child : snake_find_descendant (child, type);
  return found;
}

gboolean
snake_has_open_menu (GtkWidget *widget)
{
  return snake_find_descendant (widget, GTK_TYPE_POPOVER) != NULL;
}

void
snake_repeat_focus (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && !snake_has_open_menu (GTK_WIDGET (window))) {
    gtk_window_set_focus (window, NULL);
    gtk_window_set_focus (window, focus);
  }
}

AdwToast *
snake_toast_new (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}
