#include "ui/dialogs/achievements-page.h"

#include "ui/dialogs/achievement-row.h"
#include "ui/dialogs/list-bin.h"
#include "ui/widgets/first-frame.h"
#include "ui/widgets/format.h"

/* Enough to fill the dialog. The others wait for the second frame. */
#define N_FIRST_ROWS 9

struct _SnakeAchievementsPage {
  GtkBox parent_instance;

  SnakeStore *store;

  GtkLabel *count;
  GtkProgressBar *bar;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SnakeAchievementsPage, snake_achievements_page, GTK_TYPE_BOX)

static void
add_rows (SnakeAchievementsPage *self, int first, int end)
{
  for (int i = first; i < end; i++)
    gtk_list_box_append (self->list,
                         snake_achievement_row_new (self->store, &snake_achievements[i]));
}

static void
add_other_rows (GtkWidget *widget)
{
  add_rows (SNAKE_ACHIEVEMENTS_PAGE (widget), N_FIRST_ROWS, SNAKE_N_ACHIEVEMENTS);
}

static void
snake_achievements_page_finalize (GObject *object)
{
  g_object_unref (SNAKE_ACHIEVEMENTS_PAGE (object)->store);

  G_OBJECT_CLASS (snake_achievements_page_parent_class)->finalize (object);
}

static void
snake_achievements_page_class_init (SnakeAchievementsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snake_achievements_page_finalize;

  g_type_ensure (SNAKE_TYPE_LIST_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/achievements-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeAchievementsPage, count);
  gtk_widget_class_bind_template_child (widget_class, SnakeAchievementsPage, bar);
  gtk_widget_class_bind_template_child (widget_class, SnakeAchievementsPage, list);
}

static void
snake_achievements_page_init (SnakeAchievementsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
snake_achievements_page_new (SnakeStorage *storage)
{
  SnakeAchievementsPage *self = g_object_new (SNAKE_TYPE_ACHIEVEMENTS_PAGE, NULL);
  SnakeStore *store = snake_storage_get_store (storage);
  int n_earned = snake_achievements_count_earned (store);
  g_autofree char *count = snake_format_share (n_earned, SNAKE_N_ACHIEVEMENTS);

  self->store = g_object_ref (store);
  gtk_label_set_label (self->count, count);
  gtk_progress_bar_set_fraction (self->bar, (double) n_earned / SNAKE_N_ACHIEVEMENTS);
  add_rows (self, 0, N_FIRST_ROWS);
  snake_after_first_frame (GTK_WIDGET (self), add_other_rows);
  return GTK_WIDGET (self);
}
