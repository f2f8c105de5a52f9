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

static gboolean
fire_shortcut (GListModel *shortcuts, GtkShortcutTrigger *key, GtkWidget *widget)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++) {
    g_autoptr (GObject) item = g_list_model_get_item (shortcuts, i);
    GtkShortcut *shortcut = GTK_SHORTCUT (item);

    if (gtk_shortcut_trigger_equal (gtk_shortcut_get_trigger (shortcut), key) &&
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, widget,
                                      gtk_shortcut_get_arguments (shortcut)))
      return TRUE;
  }
  return FALSE;
}

static gboolean
offer_key (GtkWidget *widget, GtkShortcutTrigger *key)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

    if (GTK_IS_SHORTCUT_CONTROLLER (controller) &&
        fire_shortcut (G_LIST_MODEL (controller), key, widget))
      return TRUE;
  }
  return FALSE;
}

/* Lists move their focus by key bindings alone, so this does whatever the arrow key is bound to. */
void
snake_navigation_move (GtkWidget *scope, SnakeDirection direction)
{
  static const guint arrows[] = { GDK_KEY_Up, GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left };
  g_autoptr (GObject) key = G_OBJECT (gtk_keyval_trigger_new (arrows[direction], 0));
  GtkRoot *root = gtk_widget_get_root (scope);
  GtkWidget *widget = gtk_root_get_focus (root);

  if (widget == NULL || !gtk_widget_is_ancestor (widget, scope))
    widget = scope;
  while (!offer_key (widget, GTK_SHORTCUT_TRIGGER (key)) && widget != scope)
    widget = gtk_widget_get_parent (widget);
  gtk_window_set_focus_visible (GTK_WINDOW (root), TRUE);
}

static void
turn_page (GtkWidget *stack, gboolean is_forward)
{
  g_autoptr (GtkSelectionModel) pages = ADW_IS_VIEW_STACK (stack)
                                            ? adw_view_stack_get_pages (ADW_VIEW_STACK (stack))
                                            : gtk_stack_get_pages (GTK_STACK (stack));
  g_autoptr (GtkBitset) shown = gtk_selection_model_get_selection (pages);
  guint n_pages = g_list_model_get_n_items (G_LIST_MODEL (pages));

  gtk_selection_model_select_item (
      pages, (gtk_bitset_get_minimum (shown) + (is_forward ? 1 : n_pages - 1)) % n_pages, TRUE);
}

void
snake_navigation_advance (GtkWidget *scope, gboolean is_forward)
{
  GtkWidget *tabs = snake_find_descendant (scope, GTK_TYPE_STACK_SWITCHER);
  GtkWidget *stack = tabs != NULL
                         ? GTK_WIDGET (gtk_stack_switcher_get_stack (GTK_STACK_SWITCHER (tabs)))
                         : snake_find_descendant (scope, ADW_TYPE_VIEW_STACK);

  if (stack != NULL)
    turn_page (stack, is_forward);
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
