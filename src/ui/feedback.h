#pragma once

#include "play/director.h"
#include "ui/board/board-view.h"

/* Answers the events of a step with a sound, and with words on the board. */
void snake_give_feedback (SnakeDirector *director, SnakeBoardView *board, guint events);

/* Ticks for a count of the countdown. */
void snake_give_count_feedback (SnakeDirector *director);
