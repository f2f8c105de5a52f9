#include "modes/presets.h"

#include <glib/gi18n.h>

const SnakePreset snake_difficulties[] = {
  { NC_ ("difficulty", "Easy"), 20, 20, 300 },
  { NC_ ("difficulty", "Normal"), 20, 20, 150 },
  { NC_ ("difficulty", "Hard"), 40, 25, 100 },
  { NC_ ("difficulty", "Expert"), 40, 25, 60 },
  { NULL },
};

const SnakePreset snake_grid_sizes[] = {
  { NULL, 10, 10 }, { NULL, 20, 20 }, { NULL, 22, 28 },
  { NULL, 40, 25 }, { NULL, 80, 40 }, { NULL },
};

const SnakePreset snake_speeds[] = {
  { .step_ms = 800 }, { .step_ms = 500 }, { .step_ms = 400 },
  { .step_ms = 300 }, { .step_ms = 200 }, { .step_ms = 150 },
  { .step_ms = 100 }, { .step_ms = 60 },  { NULL },
};

gboolean
snake_preset_is_custom (const SnakePreset *preset)
{
  return preset->columns == 0 && preset->step_ms == 0;
}

const SnakePreset *
snake_preset_find (const SnakePreset *presets, const SnakeRules *rules)
{
  const SnakePreset *preset = presets;

  while ((preset->columns != 0 &&
          (preset->columns != rules->columns || preset->rows != rules->rows)) ||
         (preset->step_ms != 0 && preset->step_ms != rules->step_ms))
    preset++;
  return preset;
}

char *
snake_preset_get_label (const SnakePreset *preset)
{
  if (preset->name != NULL)
    return g_strdup (g_dpgettext2 (NULL, "difficulty", preset->name));
  if (preset->columns != 0)
    /* Translators: the size of a board, columns by rows */
    return g_strdup_printf (_ ("%d × %d"), preset->columns, preset->rows);
  if (preset->step_ms != 0)
    /* Translators: a time in milliseconds */
    return g_strdup_printf (_ ("%d ms"), preset->step_ms);
  /* Translators: a difficulty, grid size or speed of the player's own choosing */
  return g_strdup (C_ ("difficulty", "Custom"));
}
