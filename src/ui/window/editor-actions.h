#pragma once

#include <gtk/gtk.h>

#include "session/model.h"

/* Opens the editor, saves what is drawn to My Levels, and takes the player to a try and back.
 *
 * Actions:
 *   win.edit-level (s)  a level of the library by its ID, or with "" a new one
 *   win.edit-copy (s)   a new level from this text
 */
#define SNAKE_TYPE_EDITOR_ACTIONS (snake_editor_actions_get_type ())
G_DECLARE_FINAL_TYPE (SnakeEditorActions, snake_editor_actions, SNAKE, EDITOR_ACTIONS, GObject)

/* Adds the actions to @window, which must own the result. */
SnakeEditorActions *snake_editor_actions_new (GtkApplicationWindow *window, SnakeModel *model);
