#include "ui/input/menu-navigation.h"

#include "ui/widgets/widgets.h"

static GtkWidget *
find_menu (GtkWindow *window)
{
  return snake_find_descendant (GTK_WIDGET (window), GTK_TYPE_POPOVER);
}

void
snake_menu_move (GtkWindow *window, SnakeDirection direction)
{
  static const GtkDirectionType ways[] = { GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN, GTK_DIR_LEFT };

  gtk_widget_child_focus (find_menu (window), ways[direction]);
  gtk_window_set_focus_visible (window, TRUE);
}

void
snake_menu_activate (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && gtk_widget_is_ancestor (focus, find_menu (window)))
    gtk_widget_activate (focus);
}

void
snake_menu_close (GtkWindow *window)
{
  gtk_popover_popdown (GTK_POPOVER (find_menu (window)));
}
