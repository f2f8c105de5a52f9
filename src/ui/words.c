#include "ui/words.h"

#include <glib/gi18n.h>

#include "play/presets.h"

char *
snake_format_number (gint64 number)
{
  return g_strdup_printf ("%'" G_GINT64_FORMAT, number);
}

char *
snake_format_duration (gint64 milliseconds)
{
  gint64 seconds = milliseconds / 1000;

  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", (int) seconds / 60, (int) seconds % 60);
  return g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%02d", seconds / 3600,
                          (int) (seconds / 60 % 60), (int) (seconds % 60));
}

void
snake_append_phrase (GString *list, const char *phrase)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? " · " : "", phrase);
}

static void
append_owned (GString *list, char *phrase)
{
  snake_append_phrase (list, phrase);
  g_free (phrase);
}

static void
describe_rules (GString *text, const SnakeRules *rules)
{
  const SnakePreset *difficulty = snake_preset_find (snake_difficulties, rules);

  if (difficulty->name != NULL) {
    append_owned (text, snake_preset_get_label (difficulty));
  } else {
    append_owned (text, snake_preset_get_label (
                            &(SnakePreset){ .columns = rules->columns, .rows = rules->rows }));
    append_owned (text, snake_preset_get_label (&(SnakePreset){ .step_ms = rules->step_ms }));
  }
  if (rules->start_length != 4)
    append_owned (text, g_strdup_printf (_("Starting length %d"), rules->start_length));
}

char *
snake_describe_setup (GVariant *setup)
{
  GString *text = g_string_new (NULL);
  SnakeSetup unpacked;

  if (snake_setup_unpack (setup, &unpacked))
    snake_append_phrase (text, snake_mode_get_name (unpacked.mode));
  describe_rules (text, &unpacked.rules);
  if (unpacked.aids & SNAKE_AID_KNOWN_FOOD)
    /* Translators: a kind of game in which the player could know where food would appear */
    snake_append_phrase (text, _("Known food"));
  return g_string_free (text, FALSE);
}
