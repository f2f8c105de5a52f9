#include "ui/dialogs/achievement-row.h"

#include <glib/gi18n.h>

#include "modes/daily.h"
#include "ui/board/emblem.h"
#include "ui/dialogs/list-bin.h"
#include "ui/widgets/format.h"

#define PICTURE_PIXELS 48

struct _SnakeAchievementRow {
  GtkListBoxRow parent_instance;

  AdwBin *picture;
  GtkBox *lines;
  GtkLabel *name;
  GtkLabel *description;
};

G_DEFINE_FINAL_TYPE (SnakeAchievementRow, snake_achievement_row, GTK_TYPE_LIST_BOX_ROW)

static GtkWidget *
new_caption (const char *text, const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes",
                       (const char *[]){ "caption", style, NULL }, NULL);
}

/* These three return in words what they show. */

static char *
show_date (SnakeAchievementRow *self, gint64 date)
{
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (date);
  g_autofree char *day = snake_format_day (snake_daily_get_day (when));
  /* Translators: said of an achievement; %s is a date */
  char *words = g_strdup_printf (_ ("Earned on %s"), day);

  gtk_box_append (self->lines, new_caption (words, "success"));
  return words;
}

static char *
show_count (SnakeAchievementRow *self, int count, int goal)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", (double) count / goal,
                                 "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  char *words = snake_format_share (count, goal);
  GtkWidget *label = new_caption (words, "numeric");

  /* So that all bars end at the same place. */
  g_object_set (label, "width-chars", 9, "xalign", 1.0, NULL);
  gtk_box_append (GTK_BOX (box), bar);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (self->lines, box);
  return words;
}

static char *
show_progress (SnakeAchievementRow *self, const SnakeAchievementProgress *progress, int goal)
{
  if (progress->is_earned)
    return show_date (self, progress->date);
  if (goal > 1)
    return show_count (self, progress->count, goal);
  /* Translators: said of an achievement */
  return g_strdup (_ ("Not earned yet"));
}

static void
snake_achievement_row_class_init (SnakeAchievementRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/achievement-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeAchievementRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SnakeAchievementRow, lines);
  gtk_widget_class_bind_template_child (widget_class, SnakeAchievementRow, name);
  gtk_widget_class_bind_template_child (widget_class, SnakeAchievementRow, description);
}

static void
snake_achievement_row_init (SnakeAchievementRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
snake_achievement_row_new (SnakeStore *store, const SnakeAchievement *achievement)
{
  SnakeAchievementRow *self = g_object_new (SNAKE_TYPE_ACHIEVEMENT_ROW, NULL);
  SnakeAchievementProgress progress = snake_achievement_get_progress (store, achievement);
  const char *description = snake_achievement_get_description (achievement);
  g_autoptr (GString) name = g_string_new (snake_achievement_get_name (achievement));

  adw_bin_set_child (self->picture,
                     snake_emblem_new (achievement->id, progress.is_earned, PICTURE_PIXELS));
  gtk_label_set_label (self->name, name->str);
  gtk_label_set_label (self->description, description);
  snake_take_phrase (name, show_progress (self, &progress, achievement->goal));
  snake_name_row (GTK_WIDGET (self), name->str, description);
  return GTK_WIDGET (self);
}
