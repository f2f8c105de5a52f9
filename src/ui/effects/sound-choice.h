#pragma once

#include "engine/game.h"

#define SNAKE_MAX_STEP_SOUNDS 3

/* Picks the sounds of a step. It remembers each snake's run of quick bites, which climb in pitch.
 * It starts zeroed. */
typedef struct {
  int bite_steps[SNAKE_MAX_SEATS];
  int runs[SNAKE_MAX_SEATS];
} SnakeSoundChoice;

/* Stores the static names of the sounds for the step that @game has just taken, and returns how
 * many. @steered has a bit for each seat whose turns are to be heard. */
int snake_choose_sounds (SnakeSoundChoice *choice,
                         const SnakeGame *game,
                         guint steered,
                         gboolean is_new_best,
                         const char *sounds[SNAKE_MAX_STEP_SOUNDS]);
