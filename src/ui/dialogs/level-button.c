#include "ui/dialogs/level-button.h"

#include "modes/levels.h"
#include "modes/stars.h"
#include "modes/worlds.h"
#include "ui/board/picture.h"
#include "ui/widgets/format.h"
#include "ui/widgets/stars-view.h"

#define PICTURE_PIXELS 52

GtkWidget *
snake_level_picture_new (int number, SnakeSettings *settings, int size)
{
  g_autoptr (SnakeLevel) level = snake_levels_load (number);
  SnakeRules rules = { .seats = 1 };

  snake_level_apply (level, &rules);
  return snake_picture_new_in_world (snake_game_new (&rules, level, number, NULL), settings,
                                     snake_world_of_level (number)->id, size, size);
}

GtkWidget *
snake_level_button_get_picture (GtkWidget *button)
{
  return gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
}

static char *
describe (int number, guint stars)
{
  GString *words = g_string_new (NULL);
  int count = 0;

  for (int star = 0; star < SNAKE_N_STARS; star++)
    count += (stars & 1U << star) != 0;
  snake_take_phrase (words, snake_name_level (number, NULL));
  snake_append_phrase (words, snake_levels_get_name (number));
  snake_take_phrase (words, snake_describe_stars (count, SNAKE_N_STARS));
  return g_string_free (words, FALSE);
}

GtkWidget *
snake_level_button_new (int number, guint stars, SnakeSettings *settings)
{
  g_autofree char *digits = snake_format_number (number);
  g_autofree char *words = describe (number, stars);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  SnakeStarsView *view = g_object_new (SNAKE_TYPE_STARS_VIEW, NULL);
  /* If a click moved the focus, it would select the level and play it in one go. */
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "focus-on-click", FALSE,
                                    "halign", GTK_ALIGN_CENTER, "has-frame", FALSE, "action-target",
                                    g_variant_new_int32 (number), "action-name", "map.level", NULL);

  snake_stars_view_set_stars (view, stars);
  gtk_box_append (GTK_BOX (box), snake_level_picture_new (number, settings, PICTURE_PIXELS));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", digits, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (view));

  gtk_widget_set_tooltip_text (button, snake_levels_get_name (number));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, words,
                                  -1);
  return button;
}
