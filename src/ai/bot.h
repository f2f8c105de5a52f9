#pragma once

#include "engine/record.h"

/* A computer player for one seat. It sees what a person sees, and never where food will appear. */
typedef struct SnakeBot SnakeBot;

/* The same @seed in the same game gives the same moves. docs/rivals.md describes the drivers.
 * The caller owns the bot. */
SnakeBot *snake_bot_new (SnakeDriver driver, const SnakeGame *game, int seat, guint64 seed);
void snake_bot_free (SnakeBot *bot);

/* The seat's next move, or SNAKE_NO_DIRECTION once it is out and before an interlude. @game must
 * have a board of the same size as the one that the bot was made for. */
SnakeDirection snake_bot_choose (SnakeBot *bot, const SnakeGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeBot, snake_bot_free)
