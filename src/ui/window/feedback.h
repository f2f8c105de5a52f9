#pragma once

#include "session/model.h"
#include "ui/board/board-view.h"

/* Listens to the session, and answers what happens with a sound and with words on the board. */
#define SNAKE_TYPE_FEEDBACK (snake_feedback_get_type ())
G_DECLARE_FINAL_TYPE (SnakeFeedback, snake_feedback, SNAKE, FEEDBACK, GObject)

/* Whoever owns @board must own the result. */
SnakeFeedback *snake_feedback_new (SnakeModel *model, SnakeBoardView *board);
