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

gboolean snake_launch_overrides (const SnakeLaunch *launch);

/* A preference that the player changes outranks the option that stood in for it. */
void snake_launch_forget (SnakeLaunch *launch, const char *preference);

/* Chooses Classic if no mode was asked for, and the @last one would ignore the size or the speed.
 */
void snake_launch_settle_mode (SnakeLaunch *launch, const SnakeMode *last);
