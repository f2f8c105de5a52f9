#pragma once

#include "ui/widgets/daily-format.h"
#include "ui/window/status-text.h"

/* Whether the player has a Daily on the board, which a race of one is not. */
gboolean snake_is_playing_daily (SnakeModel *model);

/* Adds what the start or end card says of a Daily: whether it is late, its medals and the streak.
 * For any other game it adds nothing. */
void snake_describe_daily (SnakeStatusText *text, SnakeModel *model);

/* For the pause card: the date of a late game. */
void snake_describe_paused_daily (SnakeStatusText *text, SnakeModel *model);

/* Of the Daily on the board. */
SnakeSharedResult snake_get_shared_result (SnakeModel *model);
