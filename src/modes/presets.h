#pragma once

#include "engine/record.h"

/* A ready-made choice of some rules; those that it leaves alone are 0. A list of presets ends with
 * one that is all zero, which stands for "Custom". */
typedef struct {
  const char *name; /* untranslated, in the context "difficulty" or "speed"; may be NULL */
  int columns;
  int rows;
  int step_ms;
} SnakePreset;

extern const SnakePreset snake_difficulties[];
extern const SnakePreset snake_grid_sizes[];
extern const SnakePreset snake_speeds[];

gboolean snake_preset_is_custom (const SnakePreset *preset);

/* The first of @presets that @rules agree with; at worst the custom one. */
const SnakePreset *snake_preset_find (const SnakePreset *presets, const SnakeRules *rules);

/* The difficulty that a game is played at. On a level, which has its own size, that is by speed. */
const SnakePreset *snake_difficulty_of (const SnakeRecord *record);

/* The named speed that is nearest to @step_ms. */
const SnakePreset *snake_speed_find_nearest (int step_ms);

/* In the player's language. The caller frees it. */
char *snake_preset_get_label (const SnakePreset *preset);
