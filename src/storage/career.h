#pragma once

#include "modes/achievements.h"
#include "storage/store.h"

/* The figures of the journey and of Daily that achievements go by. */

int snake_career_get (SnakeStore *store, SnakeCareerFigure figure);

/* Whether a change of the store's @key can change @figure. */
gboolean snake_career_depends_on (SnakeCareerFigure figure, const char *key);
