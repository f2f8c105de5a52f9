#pragma once

#include <gio/gio.h>

#include "modes/modes.h"

/* What the command line asks of this launch only. Zero and NULL leave a choice to the settings. */
typedef struct {
  SnakeRules rules;
  const SnakeMode *mode;
  gboolean autopilot;
  gboolean has_seed;
  guint64 seed;
  GFile *record_file; /* also write the game's record here */
  GFile *file;        /* a replay or a level to open */
} SnakeLaunch;

static inline gboolean
snake_launch_overrides (const SnakeLaunch *launch)
{
  return launch->rules.columns != 0 || launch->rules.rows != 0 || launch->rules.step_ms != 0 ||
         launch->mode != NULL || launch->autopilot || launch->has_seed ||
         launch->record_file != NULL;
}
