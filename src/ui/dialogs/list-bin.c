#include "ui/dialogs/list-bin.h"

struct _SnakeListBin {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SnakeListBin, snake_list_bin, ADW_TYPE_BIN)

static gboolean
is_vertical (GtkDirectionType direction)
{
  return direction == GTK_DIR_UP || direction == GTK_DIR_DOWN;
}

static gboolean
snake_list_bin_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *list = adw_bin_get_child (ADW_BIN (widget));
  GtkWidget *row = gtk_widget_get_focus_child (list);

  if (!is_vertical (direction))
    return gtk_widget_child_focus (list, direction);

  if (direction == GTK_DIR_DOWN)
    row = row != NULL ? gtk_widget_get_next_sibling (row) : gtk_widget_get_first_child (list);
  else
    row = row != NULL ? gtk_widget_get_prev_sibling (row) : gtk_widget_get_last_child (list);
  return row != NULL && gtk_widget_grab_focus (row);
}

static gboolean
leave_list (GtkWidget *list, GtkDirectionType direction)
{
  /* At the window's edge the focus stays, as it does outside a list. */
  if (is_vertical (direction))
    gtk_widget_child_focus (GTK_WIDGET (gtk_widget_get_root (list)), direction);
  return is_vertical (direction);
}

static void
on_child_changed (AdwBin *bin)
{
  if (adw_bin_get_child (bin) != NULL)
    g_signal_connect (adw_bin_get_child (bin), "keynav-failed", G_CALLBACK (leave_list), NULL);
}

static void
snake_list_bin_class_init (SnakeListBinClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = snake_list_bin_focus;
}

static void
snake_list_bin_init (SnakeListBin *self)
{
  g_signal_connect (self, "notify::child", G_CALLBACK (on_child_changed), NULL);
}

void
snake_name_row (GtkWidget *row, const char *name, const char *description)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}
