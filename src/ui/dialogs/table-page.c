#include "ui/dialogs/table-page.h"

#include <glib/gi18n.h>

#include "modes/daily.h"
#include "storage/table-choice.h"
#include "ui/dialogs/list-bin.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/score-row.h"
#include "ui/widgets/first-frame.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

struct _SnakeTablePage {
  GtkBox parent_instance;

  SnakeStorage *storage;
  GtkStringList *categories; /* their names, which the chooser shows in words */

  GtkDropDown *chooser;
  GtkStack *stack;
  GtkListBox *list;
  GtkWidget *hint;
};

G_DEFINE_FINAL_TYPE (SnakeTablePage, snake_table_page, GTK_TYPE_BOX)

static const char *
get_category (SnakeTablePage *self)
{
  return gtk_string_list_get_string (self->categories, gtk_drop_down_get_selected (self->chooser));
}

static void
show_table (SnakeTablePage *self)
{
  SnakeScoreStore *store = snake_storage_get_scores (self->storage);
  g_autoptr (GArray) table = snake_score_store_get_table (store, get_category (self));
  guint64 latest = snake_score_store_get_latest (store);
  g_auto (SnakeCategory) category = { 0 };
  gboolean has_race = FALSE;

  snake_category_parse (&category, get_category (self));
  while (gtk_list_box_get_row_at_index (self->list, 0) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, 0)));
  for (guint i = 0; i < table->len; i++) {
    const SnakeScore *score = &g_array_index (table, SnakeScore, i);

    gtk_list_box_append (self->list, snake_score_row_new (score, (int) i + 1, score->id == latest,
                                                          get_category (self), &category));
    has_race = has_race || snake_score_can_be_raced (score, &category);
  }

  gtk_widget_set_visible (self->hint, has_race);
  gtk_stack_set_visible_child_name (self->stack, table->len > 0 ? "table" : "empty");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "table.clear", table->len > 0);
}

/* The latest game's replay may still have been on its way to the disk. */
static void
on_record_written (SnakeTablePage *self, GFile *file)
{
  g_autoptr (GFile) latest = snake_record_folder_get_replay (
      snake_score_store_get_latest (snake_storage_get_scores (self->storage)));

  if (g_file_equal (file, latest))
    show_table (self);
}

static void
on_clear_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeTablePage) self = data;

  if (!snake_ask_finish (result))
    return;

  /* The button that has the focus is about to be disabled. */
  gtk_widget_grab_focus (GTK_WIDGET (self->chooser));
  snake_score_store_clear (snake_storage_get_scores (self->storage), get_category (self));
}

static void
ask_to_clear (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SnakeTablePage *self = SNAKE_TABLE_PAGE (widget);
  g_autofree char *name = snake_describe_category (get_category (self));
  g_autofree char *body =
      /* Translators: %s names a score table, such as “Classic · Normal” */
      g_strdup_printf (_ ("The scores and replays of “%s” will be deleted for good. Stars, medals "
                          "and achievements stay."),
                       name);

  snake_ask_async (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Clear These Scores?"), body,
                   _ ("C_lear"), on_clear_answered, g_object_ref (self));
}

/* After years of play there are thousands of names, which the first frame need not wait for. */
static void
list_other_categories (GtkWidget *widget)
{
  SnakeTablePage *self = SNAKE_TABLE_PAGE (widget);
  g_auto (GStrv) others = snake_list_other_tables (snake_storage_get_scores (self->storage),
                                                   get_category (self), snake_daily_get_today ());

  gtk_string_list_splice (self->categories, 1, 0, (const char *const *) others);
}

static gpointer
put_into_words (gpointer item, gpointer data)
{
  g_autoptr (GtkStringObject) name = item;
  g_autofree char *words = snake_describe_category (gtk_string_object_get_string (name));

  return gtk_string_object_new (words);
}

static void
snake_table_page_dispose (GObject *object)
{
  SnakeTablePage *self = SNAKE_TABLE_PAGE (object);

  G_OBJECT_CLASS (snake_table_page_parent_class)->dispose (object);

  g_clear_object (&self->categories);
  g_clear_object (&self->storage);
}

static void
snake_table_page_class_init (SnakeTablePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_table_page_dispose;

  g_type_ensure (SNAKE_TYPE_LIST_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/table-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeTablePage, chooser);
  gtk_widget_class_bind_template_child (widget_class, SnakeTablePage, stack);
  gtk_widget_class_bind_template_child (widget_class, SnakeTablePage, list);
  gtk_widget_class_bind_template_child (widget_class, SnakeTablePage, hint);
  gtk_widget_class_install_action (widget_class, "table.clear", NULL, ask_to_clear);
}

static void
snake_table_page_init (SnakeTablePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  snake_name_drop_down (self->chooser, _ ("Score Table"));

  self->categories = gtk_string_list_new (NULL);
}

GtkWidget *
snake_table_page_new (SnakeStorage *storage, const char *category)
{
  SnakeTablePage *self = g_object_new (SNAKE_TYPE_TABLE_PAGE, NULL);
  g_autoptr (GtkMapListModel) words = gtk_map_list_model_new (
      g_object_ref (G_LIST_MODEL (self->categories)), put_into_words, NULL, NULL);

  self->storage = g_object_ref (storage);
  gtk_string_list_append (self->categories, category);
  gtk_drop_down_set_model (self->chooser, G_LIST_MODEL (words));
  snake_after_first_frame (GTK_WIDGET (self), list_other_categories);
  show_table (self);

  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (show_table), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_storage_get_scores (storage), "changed", G_CALLBACK (show_table),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_storage_get_records (storage), "written",
                           G_CALLBACK (on_record_written), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
