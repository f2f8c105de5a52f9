#include "ui/input/navigation.h"

#include "ui/widgets/widgets.h"

static GtkWindow *
find_active (GtkWindow *window)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *link = windows; link != NULL; link = link->next)
    for (GtkWindow *below = link->data; below != NULL; below = gtk_window_get_transient_for (below))
      if (below == window && gtk_window_is_active (link->data))
        return link->data;
  return NULL;
}

GtkWidget *
snake_navigation_find_scope (GtkWindow *window)
{
  GtkWidget *active = GTK_WIDGET (find_active (window));
  GtkWidget *menu = active != NULL ? snake_find_descendant (active, GTK_TYPE_POPOVER) : NULL;

  return menu != NULL ? menu : active;
}

static void
move_focus (GtkWidget *scope, GtkDirectionType way)
{
  GtkRoot *root = gtk_widget_get_root (scope);
  g_autoptr (GtkWidget) before = NULL;

  g_set_object (&before, gtk_root_get_focus (root));
  /* A window lets go of the focus at its edge. */
  if (!gtk_widget_child_focus (scope, way) && before != NULL)
    gtk_widget_grab_focus (before);
  gtk_window_set_focus_visible (GTK_WINDOW (root), TRUE);
}

void
snake_navigation_move (GtkWidget *scope, SnakeDirection direction)
{
  static const GtkDirectionType ways[] = { GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN, GTK_DIR_LEFT };

  move_focus (scope, ways[direction]);
}

static void
turn_page (AdwViewStack *stack, gboolean is_forward)
{
  g_autoptr (GtkSelectionModel) pages = adw_view_stack_get_pages (stack);
  g_autoptr (GtkBitset) shown = gtk_selection_model_get_selection (pages);
  guint n_pages = g_list_model_get_n_items (G_LIST_MODEL (pages));

  gtk_selection_model_select_item (
      pages, (gtk_bitset_get_minimum (shown) + (is_forward ? 1 : n_pages - 1)) % n_pages, TRUE);
}

void
snake_navigation_advance (GtkWidget *scope, gboolean is_forward)
{
  GtkWidget *stack = snake_find_descendant (scope, ADW_TYPE_VIEW_STACK);

  if (stack != NULL)
    turn_page (ADW_VIEW_STACK (stack), is_forward);
  else
    move_focus (scope, is_forward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD);
}

void
snake_navigation_activate (GtkWidget *scope)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (scope));

  if (focus != NULL && gtk_widget_is_ancestor (focus, scope))
    gtk_widget_activate (focus);
}

void
snake_navigation_close (GtkWidget *scope)
{
  if (GTK_IS_POPOVER (scope))
    gtk_popover_popdown (GTK_POPOVER (scope));
  else
    gtk_window_close (GTK_WINDOW (scope));
}

gboolean
snake_navigation_is_on_control (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  return GTK_IS_BUTTON (focus) && gtk_widget_get_mapped (focus) &&
         !gtk_widget_has_css_class (focus, "primary");
}
