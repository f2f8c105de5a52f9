#include "ai/bot.h"

#include "ai/autopilot/autopilot.h"
#include "ai/bots/clever.h"
#include "ai/bots/explorer.h"
#include "ai/bots/gentle.h"
#include "ai/bots/ruthless.h"

/* The cells that one search may look at. The full sight bounds the time on the largest boards. */
#define SHORT_SIGHT 16
#define FULL_SIGHT 4096

struct SnakeBot {
  SnakeDriver driver;
  SnakeAutopilot *autopilot; /* only where it can fill the board */
  SnakeExplorer *explorer;   /* only for the autopilot, alone on a level */
  SnakeForager forager;
  SnakeCleverBot clever;
  SnakeRuthlessBot ruthless;
};

SnakeBot *
snake_bot_new (SnakeDriver driver, const SnakeGame *game, int seat, guint64 seed)
{
  SnakeBot *bot = g_new0 (SnakeBot, 1);
  int sight = driver == SNAKE_DRIVER_GENTLE ? SHORT_SIGHT : FULL_SIGHT;

  bot->driver = driver;
  if (driver == SNAKE_DRIVER_AUTOPILOT && snake_autopilot_can_play (game))
    bot->autopilot = snake_autopilot_new (game);
  if (driver == SNAKE_DRIVER_AUTOPILOT && game->board.is_level && game->rules.seats == 1)
    bot->explorer = snake_explorer_new (game, &bot->forager);
  snake_forager_init (&bot->forager, game, seat, sight, snake_hash (seed, seat));
  snake_clever_bot_init (&bot->clever, &game->board);
  snake_ruthless_bot_init (&bot->ruthless, game, seat);
  return bot;
}

void
snake_bot_free (SnakeBot *bot)
{
  g_clear_pointer (&bot->autopilot, snake_autopilot_free);
  g_clear_pointer (&bot->explorer, snake_explorer_free);
  snake_forager_clear (&bot->forager);
  snake_clever_bot_clear (&bot->clever);
  snake_ruthless_bot_clear (&bot->ruthless);
  g_free (bot);
}

SnakeDirection
snake_bot_choose (SnakeBot *bot, const SnakeGame *game)
{
  if (game->players[bot->forager.seat].outcome != SNAKE_OUTCOME_UNFINISHED ||
      game->interlude != NULL)
    return SNAKE_NO_DIRECTION;
  if (bot->autopilot != NULL)
    return snake_autopilot_choose (bot->autopilot, game);
  if (bot->explorer != NULL)
    return snake_explorer_choose (bot->explorer, game);
  if (bot->driver == SNAKE_DRIVER_GENTLE)
    return snake_gentle_bot_choose (&bot->forager, game);
  if (bot->driver == SNAKE_DRIVER_CLEVER || !snake_ruthless_bot_can_plan (game))
    return snake_clever_bot_choose (&bot->clever, &bot->forager, game);
  return snake_ruthless_bot_choose (&bot->ruthless, &bot->forager, game);
}
