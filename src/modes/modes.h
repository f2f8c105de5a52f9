#pragma once

#include "engine/game.h"

/* Where a mode's rules come from, besides its own twists. */
typedef enum {
  SNAKE_SOURCE_PREFERENCES,
  SNAKE_SOURCE_LEVEL,
  SNAKE_SOURCE_DATE,
  SNAKE_SOURCE_PLAYERS,
  SNAKE_SOURCE_CUSTOM,
} SnakeSource;

/* A way to play that can be chosen by name. Every twist is also a mode. */
typedef struct {
  const char *id;
  const char *name;    /* untranslated, in the context "mode" */
  const char *summary; /* untranslated */
  const char *help;    /* untranslated */
  SnakeSource source;
  int twists;
  gboolean is_main; /* these lead the list */
} SnakeMode;

/* All modes, in the order of the chooser. The array is static, and ends with a NULL id. */
const SnakeMode *snake_modes_list (void);

/* Returns NULL for an unknown id, as a file or a later version may have. */
const SnakeMode *snake_mode_find (const char *id);
const SnakeMode *snake_mode_find_or_classic (const char *id);
const char *snake_mode_get_name (const SnakeMode *mode);

/* Whether @id names a mode with this source. */
gboolean snake_mode_has_source (const char *id, SnakeSource source);

/* The end of the little game in data/pictures that shows @mode. The caller owns it. */
SnakeGame *snake_mode_load_picture (const SnakeMode *mode);
