#include "ui/dialogs/library-page.h"

#include <glib/gi18n.h>

#include "ui/dialogs/library-row.h"
#include "ui/dialogs/list-bin.h"
#include "ui/widgets/widgets.h"

/* A list view would make 200 rows at once, and read as many levels. */
#define ROWS_AT_A_TIME 8
#define MOST_OFFERED_BACK 20

struct _SnakeLibraryPage {
  AdwBin parent_instance;

  SnakeModel *model;
  GStrv categories;
  GListStore *items;
  GtkSliceListModel *shown;
  guint growth_id;
  AdwToast *toast; /* while it is on show */

  AdwToastOverlay *toasts;
  GtkMenuButton *restore;
  GtkWidget *empty;
  GtkWidget *first;
  GtkScrolledWindow *scroller;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SnakeLibraryPage, snake_library_page, ADW_TYPE_BIN)

static SnakeLibrary *
get_library (SnakeLibraryPage *self)
{
  return snake_storage_get_library (snake_model_get_storage (self->model));
}

static guint
count_items (SnakeLibraryPage *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->items));
}

static GtkWidget *
new_row (gpointer item, gpointer data)
{
  SnakeLibraryPage *self = data;

  return snake_library_row_new (item, self->model, (const char *const *) self->categories);
}

static void
on_row_activated (GtkListBox *list, SnakeLibraryRow *row)
{
  snake_library_row_open (row);
}

static void
show_more (gpointer data)
{
  SnakeLibraryPage *self = data;

  self->growth_id = 0;
  gtk_slice_list_model_set_size (self->shown,
                                 gtk_slice_list_model_get_size (self->shown) + ROWS_AT_A_TIME);
}

/* This may come during layout, when no row can be added. */
static void
on_scrolled (SnakeLibraryPage *self, GtkAdjustment *scroll)
{
  if (self->growth_id == 0 && gtk_slice_list_model_get_size (self->shown) < count_items (self) &&
      gtk_adjustment_get_value (scroll) + 1.5 * gtk_adjustment_get_page_size (scroll) >
          gtk_adjustment_get_upper (scroll))
    self->growth_id = g_idle_add_once (show_more, self);
}

static gboolean
focus_row (SnakeLibraryPage *self, guint position)
{
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->shown));

  if (n_rows == 0)
    return gtk_widget_grab_focus (self->first);
  return gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, (int) MIN (position, n_rows - 1))));
}

static gboolean
snake_library_page_grab_focus (GtkWidget *widget)
{
  return focus_row (SNAKE_LIBRARY_PAGE (widget), 0);
}

static void
update (SnakeLibraryPage *self)
{
  g_autoptr (GPtrArray) deleted = snake_library_list (get_library (self), SNAKE_SHELF_DELETED);

  gtk_widget_set_visible (self->empty, count_items (self) == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->restore), deleted->len > 0);
}

/* Returns the number of items if there is none. */
static guint
find_position (SnakeLibraryPage *self, const char *id)
{
  guint position = 0;

  for (; position < count_items (self); position++) {
    g_autoptr (SnakeLibraryItem) item =
        g_list_model_get_item (G_LIST_MODEL (self->items), position);

    if (g_str_equal (snake_library_item_get_id (item), id))
      break;
  }
  return position;
}

/* The other rows stay as they are, and so does the place in the list. */
static void
on_library_changed (SnakeLibraryPage *self, const char *id)
{
  g_autoptr (SnakeLibraryItem) item = snake_library_find (get_library (self), id, SNAKE_SHELF_KEPT);
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  guint position = find_position (self, id);

  /* GTK would move the focus off a row that goes, but only after we have. */
  if (root != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_root_set_focus (root, NULL);
  if (position < count_items (self))
    g_list_store_remove (self->items, position);
  if (item != NULL)
    g_list_store_insert (self->items, 0, item);
  update (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    focus_row (self, item != NULL ? 0 : position);
  if (item != NULL)
    gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
dismiss_toast (SnakeLibraryPage *self)
{
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
}

static void
on_toast_dismissed (SnakeLibraryPage *self)
{
  self->toast = NULL;
}

static void
delete_level (GtkWidget *widget, const char *action, GVariant *id)
{
  SnakeLibraryPage *self = SNAKE_LIBRARY_PAGE (widget);
  g_autoptr (SnakeLibraryItem) item =
      snake_library_find (get_library (self), g_variant_get_string (id, NULL), SNAKE_SHELF_KEPT);
  g_autofree char *name = item != NULL ? snake_name_library_item (item) : NULL;
  g_autofree char *text = NULL;

  if (item == NULL)
    return;

  /* Translators: %s is the name of a level */
  text = g_strdup_printf (_ ("“%s” deleted"), name);
  dismiss_toast (self);
  self->toast = snake_toast_new (text);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  adw_toast_set_action_name (self->toast, "library.restore");
  adw_toast_set_action_target_value (self->toast, id);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  snake_library_move (get_library (self), snake_library_item_get_id (item), SNAKE_SHELF_DELETED);
}

static void
restore_level (GtkWidget *widget, const char *action, GVariant *id)
{
  snake_library_move (get_library (SNAKE_LIBRARY_PAGE (widget)), g_variant_get_string (id, NULL),
                      SNAKE_SHELF_KEPT);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SnakeLibraryPage *self = SNAKE_LIBRARY_PAGE (widget);
  g_autoptr (GPtrArray) deleted = snake_library_list (get_library (self), SNAKE_SHELF_DELETED);

  dismiss_toast (self);
  if (deleted->len > 0)
    snake_library_move (get_library (self), snake_library_item_get_id (deleted->pdata[0]),
                        SNAKE_SHELF_KEPT);
}

static void
list_deleted (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GPtrArray) deleted = snake_library_list (get_library (self), SNAKE_SHELF_DELETED);
  g_autoptr (GMenu) levels = g_menu_new ();
  g_autoptr (GMenu) menu = g_menu_new ();

  dismiss_toast (self);
  for (guint i = 0; i < MIN (deleted->len, MOST_OFFERED_BACK); i++) {
    g_autofree char *name = snake_name_library_item (deleted->pdata[i]);
    g_autoptr (GString) label = g_string_new (name);
    g_autoptr (GMenuItem) entry = NULL;

    g_string_replace (label, "_", "__", 0);
    entry = g_menu_item_new (label->str, NULL);
    g_menu_item_set_action_and_target (entry, "library.restore", "s",
                                       snake_library_item_get_id (deleted->pdata[i]));
    g_menu_append_item (levels, entry);
  }
  g_menu_append_section (menu, _ ("Deleted Levels"), G_MENU_MODEL (levels));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

/* "library.NAME" becomes the main window's "win.NAME". The dialog stays until something has been
 * opened. */
static void
ask_main_window (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat ("win", strchr (action, '.'), NULL);

  gtk_widget_activate_action (
      GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (gtk_widget_get_root (widget)))), name,
      NULL);
}

static void
snake_library_page_dispose (GObject *object)
{
  SnakeLibraryPage *self = SNAKE_LIBRARY_PAGE (object);

  g_clear_handle_id (&self->growth_id, g_source_remove);
  G_OBJECT_CLASS (snake_library_page_parent_class)->dispose (object);

  g_clear_object (&self->shown);
  g_clear_pointer (&self->categories, g_strfreev);
  g_clear_object (&self->model);
}

static void
snake_library_page_class_init (SnakeLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_library_page_dispose;
  widget_class->grab_focus = snake_library_page_grab_focus;

  g_type_ensure (SNAKE_TYPE_LIST_BIN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryPage, toasts);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryPage, restore);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryPage, empty);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryPage, first);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SnakeLibraryPage, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_install_action (widget_class, "library.delete", "s", delete_level);
  gtk_widget_class_install_action (widget_class, "library.restore", "s", restore_level);
  gtk_widget_class_install_action (widget_class, "library.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "library.paste", NULL, ask_main_window);
  gtk_widget_class_install_action (widget_class, "library.open", NULL, ask_main_window);
}

static void
snake_library_page_init (SnakeLibraryPage *self)
{
  static const struct {
    const char *keys;
    const char *action;
  } shortcuts[] = {
    { "<Control>z", "library.undo" },
    { "<Control>v", "library.paste" },
    { "<Control>o", "library.open" },
    { "<Control>n", "map.new-level" },
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->restore, list_deleted, self, NULL);

  /* They work from the dialog's tabs too. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                          gtk_named_action_new (shortcuts[i].action)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWidget *
snake_library_page_new (SnakeModel *model)
{
  SnakeLibraryPage *self = g_object_new (SNAKE_TYPE_LIBRARY_PAGE, NULL);
  SnakeStorage *storage = snake_model_get_storage (model);
  g_autoptr (GPtrArray) items =
      snake_library_list (snake_storage_get_library (storage), SNAKE_SHELF_KEPT);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);

  self->model = g_object_ref (model);
  self->categories = snake_score_store_list_categories (snake_storage_get_scores (storage));
  self->items = g_list_store_new (SNAKE_TYPE_LIBRARY_ITEM);
  g_list_store_splice (self->items, 0, 0, items->pdata, items->len);
  self->shown = gtk_slice_list_model_new (G_LIST_MODEL (self->items), 0, ROWS_AT_A_TIME);
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->shown), new_row, self, NULL);
  update (self);

  g_signal_connect_object (scroll, "changed", G_CALLBACK (on_scrolled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_library (self), "changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
