#include "ui/dialogs/mode-row.h"

#include "ui/board/picture.h"

#define PICTURE_PIXELS 52

void
snake_mode_row_fill (AdwActionRow *row, const SnakeMode *mode, SnakeSettings *settings)
{
  g_object_set (row, "use-markup", FALSE, "title", snake_mode_get_name (mode), NULL);
  adw_action_row_add_prefix (row,
                             snake_picture_new_for_mode (mode, settings, NULL, PICTURE_PIXELS));
}

GtkWidget *
snake_mode_row_new (const SnakeMode *mode, SnakeSettings *settings, const char *text)
{
  AdwActionRow *row = ADW_ACTION_ROW (adw_action_row_new ());

  snake_mode_row_fill (row, mode, settings);
  adw_action_row_set_subtitle (row, text);
  return GTK_WIDGET (row);
}
