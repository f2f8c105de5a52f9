#pragma once

#include "ui/window/file-opener.h"

/* The "win." actions that open a dialog or a file. Each pauses the game first. */
#define SNAKE_TYPE_DIALOG_ACTIONS (snake_dialog_actions_get_type ())
G_DECLARE_FINAL_TYPE (SnakeDialogActions, snake_dialog_actions, SNAKE, DIALOG_ACTIONS, GObject)

/* Adds the actions to @window, which must own the result, @opener and @toasts. */
SnakeDialogActions *snake_dialog_actions_new (GtkApplicationWindow *window,
                                              SnakeModel *model,
                                              SnakeFileOpener *opener,
                                              AdwToastOverlay *toasts);
