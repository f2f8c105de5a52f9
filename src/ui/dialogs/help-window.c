#include "ui/dialogs/help-window.h"

#include <glib/gi18n.h>

#include "ui/board/picture.h"
#include "ui/dialogs/mode-row.h"
#include "ui/dialogs/page-window.h"

#define PICTURE_PIXELS 148

typedef struct {
  SnakeSettings *settings;
  const SnakeMode *next;
} Filling;

/* Laying out all that text at once would hold the window up, and it starts out of view. */
static gboolean
add_next_mode (GtkWidget *group, GdkFrameClock *clock, gpointer data)
{
  Filling *filling = data;
  const SnakeMode *mode = filling->next++;

  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                             snake_mode_row_new (mode, filling->settings, _ (mode->help)));
  return filling->next->id != NULL;
}

static void
show_twists (GtkWidget *group, SnakeSettings *settings, int twists)
{
  gtk_widget_set_visible (group, twists != 0);
  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++)
    if (mode->twists & twists)
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (group),
                                 snake_mode_row_new (mode, settings, _ (mode->help)));
}

GtkWindow *
snake_help_window_new (SnakeModel *model)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("dialogs/help-window", NULL);
  SnakeSettings *settings = snake_model_get_settings (model);
  const SnakeRecord *record = snake_match_get_record (snake_model_get_match (model));
  const SnakeMode *mode = snake_mode_find_or_classic (record->info.mode);

  adw_bin_set_child (ADW_BIN (gtk_builder_get_object (builder, "picture")),
                     snake_picture_new_for_mode (mode, settings, NULL, PICTURE_PIXELS));
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "name")),
                       snake_mode_get_name (mode));
  gtk_label_set_label (GTK_LABEL (gtk_builder_get_object (builder, "rule")), _ (mode->help));
  show_twists (GTK_WIDGET (gtk_builder_get_object (builder, "twists")), settings,
               record->rules.twists & ~mode->twists);
  gtk_widget_add_tick_callback (
      GTK_WIDGET (gtk_builder_get_object (builder, "modes")), add_next_mode,
      g_memdup2 (&(Filling){ settings, snake_modes_list () }, sizeof (Filling)), g_free);
  return GTK_WINDOW (gtk_builder_get_object (builder, "window"));
}
