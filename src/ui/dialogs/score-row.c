#include "ui/dialogs/score-row.h"

#include <glib/gi18n.h>

#include "storage/record-folder.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

struct _SnakeScoreItem {
  GObject parent_instance;

  SnakeScore score;
  int rank;
  gboolean is_latest;
  gboolean is_timed; /* all who clear a level score the same, so tenths of a second rank them */
  gboolean has_replay;
  gboolean is_together;
};

G_DEFINE_FINAL_TYPE (SnakeScoreItem, snake_score_item, G_TYPE_OBJECT)

static void
snake_score_item_class_init (SnakeScoreItemClass *klass)
{
}

static void
snake_score_item_init (SnakeScoreItem *self)
{
}

SnakeScoreItem *
snake_score_item_new (const SnakeScore *score,
                      int rank,
                      gboolean is_latest,
                      const SnakeCategory *category)
{
  SnakeScoreItem *self = g_object_new (SNAKE_TYPE_SCORE_ITEM, NULL);
  g_autoptr (GFile) replay = snake_record_folder_get_replay (score->id);

  self->score = *score;
  self->rank = rank;
  self->is_latest = is_latest;
  self->is_timed = category->mode != NULL && category->mode->source == SNAKE_SOURCE_LEVEL;
  self->has_replay = g_file_query_exists (replay, NULL);
  self->is_together = category->rules.together;
  return self;
}

gboolean
snake_score_item_can_be_raced (SnakeScoreItem *self)
{
  return self->has_replay && !self->is_together;
}

/* The caption goes below the icon, where it leaves a phone room for the score. */
static void
add_button (GtkWidget *row,
            const char *icon,
            const char *caption,
            const char *name,
            const char *action,
            guint64 id)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", caption, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), label);

  snake_name_button (button, name);
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (button, "flat");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "t", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

GtkWidget *
snake_score_row_new (gpointer item, gpointer unused)
{
  SnakeScoreItem *self = item;
  const SnakeScore *score = &self->score;
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (score->date);
  g_autofree char *date = g_date_time_format (when, "%x");
  g_autofree char *points = snake_format_number (score->score);
  g_autofree char *cells = snake_format_number (score->length);
  g_autofree char *duration =
      self->is_timed ? snake_format_lap (score->time_ms) : snake_format_duration (score->time_ms);
  g_autofree char *place = snake_format_number (self->rank);
  /* Translators: the length of the snake, in cells */
  g_autofree char *length = g_strdup_printf (_ ("Length %s"), cells);
  g_autoptr (GString) details = g_string_new (length);
  GtkWidget *row = adw_action_row_new ();
  GtkWidget *place_label = g_object_new (GTK_TYPE_LABEL, "label", place, "width-chars", 2, NULL);

  snake_append_phrase (details, duration);
  snake_append_phrase (details, date);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), points);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), details->str);
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), place_label);
  gtk_widget_add_css_class (place_label, self->is_latest ? "accent" : "dim-label");
  gtk_widget_add_css_class (row, "score");
  if (snake_score_item_can_be_raced (self))
    /* Translators: a verb, on a small button; keep it short */
    add_button (row, "snake-race-symbolic", C_ ("score", "Race"), _ ("Race This Game"),
                "scores.race-score", score->id);
  if (self->has_replay)
    /* Translators: a verb, on a small button; keep it short */
    add_button (row, "snake-replay-symbolic", C_ ("score", "Watch"), _ ("Watch Replay"),
                "scores.watch-score", score->id);
  if (self->is_latest) {
    gtk_widget_add_css_class (row, "latest");
    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ ("Latest game"), -1);
  }
  return row;
}
