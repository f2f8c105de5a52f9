#include "ui/dialogs/achievements-page.h"

#include "ui/dialogs/achievement-row.h"
#include "ui/dialogs/list-bin.h"
#include "ui/widgets/format.h"

struct _SnakeAchievementsPage {
  GtkBox parent_instance;

  GtkLabel *count;
  GtkProgressBar *bar;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SnakeAchievementsPage, snake_achievements_page, GTK_TYPE_BOX)

static void
snake_achievements_page_class_init (SnakeAchievementsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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

  gtk_label_set_label (self->count, count);
  gtk_progress_bar_set_fraction (self->bar, (double) n_earned / SNAKE_N_ACHIEVEMENTS);
  for (int i = 0; i < SNAKE_N_ACHIEVEMENTS; i++)
    gtk_list_box_append (self->list, snake_achievement_row_new (store, &snake_achievements[i]));
  return GTK_WIDGET (self);
}
