#pragma once

#include "engine/rules.h"

typedef struct {
  const char *id;
  const char *name; /* untranslated, in the context "mode" */
  SnakeTwists twists;
} SnakeMode;

/* Ends with a NULL id. */
extern const SnakeMode snake_modes[];

/* Returns NULL for an unknown id. */
const SnakeMode *snake_mode_find (const char *id);
const char *snake_mode_get_name (const SnakeMode *mode);
