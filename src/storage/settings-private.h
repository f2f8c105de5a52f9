#pragma once

#include "storage/settings.h"

/* Shared by settings.c, which keeps the properties in step with the store, and settings-values.c,
 * which turns them into the game's types. */

#define KEYS_TYPE "((uuuu)(uuuu)(uuuu)(uuuu))"

enum {
  PROP_COLUMNS = 1,
  PROP_ROWS,
  PROP_STEP_MS,
  PROP_START_LENGTH,
  PROP_MODE,
  PROP_LEVEL,
  PROP_TWISTS,
  PROP_CUSTOM_LEVEL,
  PROP_CUSTOM_OWN_LEVEL,
  PROP_PLAYER_1,
  PROP_PLAYER_2,
  PROP_PLAYER_3,
  PROP_PLAYER_4,
  PROP_VERSUS_LEVEL,
  PROP_VERSUS_OWN_LEVEL,
  PROP_VERSUS_TWISTS,
  PROP_REMAINS,
  PROP_CLOSING_WALLS,
  PROP_TOGETHER,
  PROP_STEP_BY_STEP,
  PROP_STEERING_KEYS,
  PROP_THEME,
  PROP_SKIN,
  PROP_FOOD,
  PROP_CELL_SIZE,
  PROP_SMOOTH_MOTION,
  PROP_SOUND,
  PROP_WINDOW_SIZE,
  PROP_WINDOW_MAXIMIZED,
  N_PROPS
};

struct _SnakeSettings {
  GObject parent_instance;

  SnakeStore *store;
  SnakeLibrary *library;
  GVariant *values[N_PROPS]; /* as they are stored */
};

/* The value of an enum property. */
int snake_settings_get_enum (SnakeSettings *self, guint id);

/* Consumes a floating @value. */
void snake_settings_set_value (SnakeSettings *self, guint id, GVariant *value);
