#pragma once

#include <adwaita.h>

#include "engine/record.h"
#include "ui/widgets/daily-format.h"

/* The ways in which a replay, a level or a result leaves the game. Each says in @toasts that it is
 * done, and asks its questions over their window. */

/* These ask where to, and write a file. The first takes @record. */
void snake_save_replay (AdwToastOverlay *toasts, SnakeRecord *record);
void snake_export_level (AdwToastOverlay *toasts, SnakeLevel *level);

/* These put text on the clipboard. */
void snake_copy_level (AdwToastOverlay *toasts, SnakeLevel *level);
void snake_copy_result (AdwToastOverlay *toasts, const SnakeSharedResult *result);
