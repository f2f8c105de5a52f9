#include "ui/dialogs/level-picker.h"

#include <glib/gi18n.h>

#include "modes/levels.h"
#include "storage/progress.h"
#include "storage/score-category.h"
#include "ui/board/picture.h"
#include "ui/dialogs/page-window.h"
#include "ui/widgets/format.h"

#define THUMBNAIL_PIXELS 92

static char *
describe_best (SnakeStorage *storage, const SnakeRecord *record)
{
  g_autofree char *category = snake_category_name_record (record);
  g_autoptr (GArray) table =
      snake_score_store_get_table (snake_storage_get_scores (storage), category);
  gint64 best_time = snake_score_table_get_best_time (table, &record->rules);

  if (best_time > 0)
    return snake_format_lap (best_time);
  return table->len > 0 ? snake_format_points (g_array_index (table, SnakeScore, 0).score) : NULL;
}

static GtkWidget *
new_thumbnail (SnakeStorage *storage, const SnakeRecord *current, int number)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (number);
  g_autoptr (SnakeRecord) record = snake_record_new (&current->rules, level, number);
  g_autofree char *name = snake_name_level (number, "");
  g_autofree char *best = NULL;
  g_autofree char *caption = NULL;
  GtkWidget *overlay = gtk_overlay_new ();

  snake_level_apply (level, &record->rules);
  record->info = current->info;
  record->info.level_number = number;
  best = describe_best (storage, record);
  caption = g_strjoin ("\n", name, best, NULL);

  gtk_widget_set_valign (overlay, GTK_ALIGN_START);
  gtk_overlay_set_child (GTK_OVERLAY (overlay),
                         snake_picture_new (snake_record_start (record, NULL),
                                            snake_storage_get_settings (storage), NULL,
                                            THUMBNAIL_PIXELS, THUMBNAIL_PIXELS));
  if (snake_progress_has_cleared (snake_storage_get_store (storage), number)) {
    GtkWidget *tick = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic", "halign",
                                    GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

    gtk_widget_add_css_class (tick, "cleared");
    gtk_accessible_update_property (GTK_ACCESSIBLE (tick), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Level Cleared!"), -1);
    gtk_overlay_add_overlay (GTK_OVERLAY (overlay), tick);
  }
  return snake_picture_button_new (overlay, caption, "picker.level", g_variant_new_int32 (number));
}

static void
on_level_picked (GtkWindow *window, GVariant *number)
{
  gtk_widget_activate_action_variant (GTK_WIDGET (gtk_window_get_transient_for (window)),
                                      "win.level", number);
  gtk_window_close (window);
}

GtkWindow *
snake_level_picker_new (SnakeModel *model)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("level-picker");
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  GtkFlowBox *levels = GTK_FLOW_BOX (gtk_builder_get_object (builder, "levels"));
  const SnakeRecord *current = snake_match_get_record (snake_model_get_match (model));
  g_autoptr (GSimpleAction) pick = g_simple_action_new_stateful (
      "level", G_VARIANT_TYPE_INT32, g_variant_new_int32 (current->info.level_number));
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  g_signal_connect_swapped (pick, "activate", G_CALLBACK (on_level_picked), window);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (pick));
  gtk_widget_insert_action_group (GTK_WIDGET (window), "picker", G_ACTION_GROUP (actions));

  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    GtkWidget *thumbnail = new_thumbnail (snake_model_get_storage (model), current, number);

    gtk_flow_box_append (levels, thumbnail);
    if (number == current->info.level_number)
      gtk_window_set_focus (window, gtk_flow_box_child_get_child (GTK_FLOW_BOX_CHILD (thumbnail)));
  }
  return window;
}
