#include "ui/dialogs/best-row.h"

#include "storage/recent-games.h"
#include "ui/board/picture.h"
#include "ui/dialogs/list-bin.h"
#include "ui/dialogs/score-chart.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

#define PICTURE_PIXELS 52

struct _SnakeBestRow {
  GtkListBoxRow parent_instance;

  AdwBin *picture;
  GtkLabel *mode;
  GtkLabel *setup;
  GtkLabel *points;
  GtkBox *figures;
};

G_DEFINE_FINAL_TYPE (SnakeBestRow, snake_best_row, GTK_TYPE_LIST_BOX_ROW)

static void
snake_best_row_class_init (SnakeBestRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/best-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeBestRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SnakeBestRow, mode);
  gtk_widget_class_bind_template_child (widget_class, SnakeBestRow, setup);
  gtk_widget_class_bind_template_child (widget_class, SnakeBestRow, points);
  gtk_widget_class_bind_template_child (widget_class, SnakeBestRow, figures);
}

static void
snake_best_row_init (SnakeBestRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_row (SnakeStorage *storage, const SnakeMode *mode, const char *category, int best)
{
  SnakeBestRow *self = g_object_new (SNAKE_TYPE_BEST_ROW, NULL);
  g_autoptr (GArray) recent =
      snake_recent_games_get_scores (snake_storage_get_store (storage), mode);
  g_autofree char *chart = snake_score_chart_describe (recent);
  g_autofree char *setup = snake_describe_setup (category);
  g_autoptr (GString) name = g_string_new (snake_mode_get_name (mode));

  adw_bin_set_child (self->picture,
                     snake_picture_new_for_mode (mode, snake_storage_get_settings (storage), NULL,
                                                 PICTURE_PIXELS));
  gtk_label_set_label (self->mode, snake_mode_get_name (mode));
  gtk_label_set_label (self->setup, setup);
  snake_show_number (self->points, best);
  gtk_box_append (self->figures, snake_score_chart_new (recent));

  snake_take_phrase (name, snake_format_points (best));
  snake_append_phrase (name, setup);
  snake_name_row (GTK_WIDGET (self), name->str, chart);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", category);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "scores.table");
  return GTK_WIDGET (self);
}

GtkWidget *
snake_best_row_new (SnakeStorage *storage, const SnakeMode *mode)
{
  SnakeScore best;
  g_autofree char *category =
      snake_score_store_find_best (snake_storage_get_scores (storage), mode, &best);

  return category != NULL ? new_row (storage, mode, category, best.score) : NULL;
}
