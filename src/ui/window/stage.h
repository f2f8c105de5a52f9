#pragma once

#include "ui/board/board-view.h"
#include "ui/window/panel.h"

/* The board, and the card and toasts that float over it where they are least in the way. While a
 * person plays, nothing lies over it. */
#define SNAKE_TYPE_STAGE (snake_stage_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStage, snake_stage, SNAKE, STAGE, SnakePanel)

/* These belong to the stage. */
SnakeBoardView *snake_stage_get_board (SnakeStage *self);
GtkWidget *snake_stage_get_card (SnakeStage *self);
AdwToastOverlay *snake_stage_get_toasts (SnakeStage *self);
