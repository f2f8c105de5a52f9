#pragma once

#include "session/session.h"
#include "ui/board/board-view.h"

/* Answers the events of a step with a sound, and with words on the board. */
void snake_give_feedback (SnakeSession *session, SnakeBoardView *board, const SnakeEvents *events);

/* Ticks for a count of the countdown. */
void snake_give_count_feedback (SnakeSession *session);
