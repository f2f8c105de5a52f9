#pragma once

#include <adwaita.h>

#include "editor/draft.h"
#include "storage/settings.h"

/* The level editor. It stores nothing and plays nothing: its owner listens to the draft, and to it.
 *
 * Signals:
 *   try (SnakeLevel *level)      the player wants to play the draft, which has no fault
 *   watch (SnakeRecord *record)  they want to see the computer's try
 */
#define SNAKE_TYPE_EDITOR_WINDOW (snake_editor_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeEditorWindow, snake_editor_window, SNAKE, EDITOR_WINDOW, AdwWindow)

GtkWindow *snake_editor_window_new (SnakeDraft *draft, SnakeSettings *settings);

void snake_editor_window_show_toast (SnakeEditorWindow *self, const char *text);
