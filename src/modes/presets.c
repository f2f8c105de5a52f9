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
  { NC_ ("speed", "Crawling"), .step_ms = 800 },
  { NC_ ("speed", "Very Slow"), .step_ms = 500 },
  { NC_ ("speed", "Slow"), .step_ms = 400 },
  { NC_ ("speed", "Relaxed"), .step_ms = 300 },
  { NC_ ("speed", "Steady"), .step_ms = 200 },
  { NC_ ("speed", "Brisk"), .step_ms = 150 },
  { NC_ ("speed", "Fast"), .step_ms = 100 },
  { NC_ ("speed", "Very Fast"), .step_ms = 60 },
  { NULL },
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

const SnakePreset *
snake_difficulty_of (const SnakeRecord *record)
{
  const SnakePreset *difficulty = snake_difficulties;

  if (record->level == NULL)
    return snake_preset_find (snake_difficulties, &record->rules);
  while (!snake_preset_is_custom (difficulty) && difficulty->step_ms != record->rules.step_ms)
    difficulty++;
  return difficulty;
}

const SnakePreset *
snake_speed_find_nearest (int step_ms)
{
  const SnakePreset *nearest = snake_speeds;

  for (const SnakePreset *speed = snake_speeds; !snake_preset_is_custom (speed); speed++)
    if (ABS (speed->step_ms - step_ms) < ABS (nearest->step_ms - step_ms))
      nearest = speed;
  return nearest;
}

char *
snake_preset_get_label (const SnakePreset *preset)
{
  if (preset->name != NULL && preset->columns == 0)
    /* Translators: the name of a speed, and its milliseconds a step */
    return g_strdup_printf (_ ("%s · %d ms"), g_dpgettext2 (NULL, "speed", preset->name),
                            preset->step_ms);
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
