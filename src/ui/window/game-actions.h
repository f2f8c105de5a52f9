#pragma once

#include <adwaita.h>

#include "session/model.h"
#include "ui/window/origins.h"

/* The "win." actions that act on the session. Each is enabled by a property of the model. */
#define SNAKE_TYPE_GAME_ACTIONS (snake_game_actions_get_type ())
G_DECLARE_FINAL_TYPE (SnakeGameActions, snake_game_actions, SNAKE, GAME_ACTIONS, GObject)

/* Adds the actions to @window, which must own the result and @toasts. */
SnakeGameActions *snake_game_actions_new (GtkApplicationWindow *window,
                                          SnakeModel *model,
                                          SnakeOrigins *origins,
                                          AdwToastOverlay *toasts);
