#pragma once

#include "engine/rules.h"

/* Where a mode's rules come from, besides its own twists. */
typedef enum {
  SNAKE_SOURCE_PREFERENCES,
  SNAKE_SOURCE_LEVEL,
  SNAKE_SOURCE_DATE,
  SNAKE_SOURCE_PLAYERS,
  SNAKE_SOURCE_CUSTOM,
} SnakeSource;

typedef struct {
  const char *id;
  const char *name;    /* untranslated, in the context "mode" */
  const char *summary; /* untranslated */
  const char *help;    /* untranslated */
  SnakeTwists twists;  /* a mode with a twist also lends it its name */
  SnakeSource source;
  const char *moves; /* with @scenery, the mode's picture: see ui/board/picture.h */
  const char *scenery;
} SnakeMode;

/* Ends with a NULL id. */
extern const SnakeMode snake_modes[];

/* Returns NULL for an unknown id, as a file or a later version may have. */
const SnakeMode *snake_mode_find (const char *id);
const char *snake_mode_get_name (const SnakeMode *mode);

/* Whether @id names a mode with this source. */
gboolean snake_mode_has_source (const char *id, SnakeSource source);
