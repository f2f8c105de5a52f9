#include "ui/dialogs/score-row.h"

#include <glib/gi18n.h>

#include "storage/record-folder.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

static gboolean
has_replay (const SnakeScore *score)
{
  g_autoptr (GFile) replay = snake_record_folder_get_replay (score->id);

  return g_file_query_exists (replay, NULL);
}

gboolean
snake_score_can_be_raced (const SnakeScore *score, const SnakeCategory *category)
{
  return !category->rules.together && has_replay (score);
}

/* The caption goes below the icon, where it leaves a phone room for the score. */
static void
add_button (GtkWidget *row,
            const char *icon,
            const char *caption,
            const char *name,
            const char *action,
            GVariant *target)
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
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
}

GtkWidget *
snake_score_row_new (const SnakeScore *score,
                     int rank,
                     gboolean is_latest,
                     const char *table,
                     const SnakeCategory *category)
{
  /* All who clear a level score the same, so tenths of a second rank them. */
  gboolean is_timed = category->mode != NULL && category->mode->source == SNAKE_SOURCE_LEVEL;
  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new ("(ts)", score->id, table));
  g_autoptr (GDateTime) when = g_date_time_new_from_unix_local (score->date);
  g_autofree char *date = g_date_time_format (when, "%x");
  g_autofree char *points = snake_format_number (score->score);
  g_autofree char *cells = snake_format_number (score->length);
  g_autofree char *duration =
      is_timed ? snake_format_lap (score->time_ms) : snake_format_duration (score->time_ms);
  g_autofree char *place = snake_format_number (rank);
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
  gtk_widget_add_css_class (place_label, is_latest ? "accent" : "dim-label");
  gtk_widget_add_css_class (row, "score");
  if (snake_score_can_be_raced (score, category))
    /* Translators: a verb, on a small button; keep it short */
    add_button (row, "snake-race-symbolic", C_ ("score", "Race"), _ ("Race This Game"),
                "scores.race-score", target);
  if (has_replay (score))
    /* Translators: a verb, on a small button; keep it short */
    add_button (row, "snake-replay-symbolic", C_ ("score", "Watch"), _ ("Watch Replay"),
                "scores.watch-score", target);
  if (is_latest) {
    gtk_widget_add_css_class (row, "latest");
    gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ ("Latest game"), -1);
  }
  return row;
}
