#include "modes/modes.h"

#include <glib/gi18n.h>

const SnakeMode snake_modes[] = {
  {
      "classic",
      NC_ ("mode", "Classic"),
      N_ ("Eat, grow and mind your tail"),
      N_ ("Each food makes the snake longer. A wall or its own body ends the game. Fill the board "
          "to win."),
      0,
      SNAKE_SOURCE_PREFERENCES,
      "UR",
      "o11",
  },
  {
      "borderless",
      NC_ ("mode", "Borderless"),
      N_ ("Leave by one edge, return by the other"),
      N_ ("There are no walls: the snake passes through an edge and returns on the opposite side."),
      SNAKE_TWIST_WRAP,
      SNAKE_SOURCE_PREFERENCES,
      "RRRR",
      "o31",
  },
  {
      "maze",
      NC_ ("mode", "Maze"),
      N_ ("Thirty levels, from gentle to hard"),
      N_ ("Eat the quota to clear a level. Gaps in the border lead to the opposite side, and "
          "matching rings are portals."),
      0,
      SNAKE_SOURCE_LEVEL,
      "R",
      "#10 #11 #21 #31 #25 #35 #45 o51",
  },
  {
      "portals",
      NC_ ("mode", "Portals"),
      N_ ("Eat one food, come out at the other"),
      N_ ("Food comes in matching pairs. Eat one and the head comes out at the other, going the "
          "same way."),
      SNAKE_TWIST_PORTALS,
      SNAKE_SOURCE_PREFERENCES,
      "R",
      "o11 o45",
  },
  {
      "bricks",
      NC_ ("mode", "Bricks"),
      N_ ("Every bite leaves a new wall"),
      N_ ("Each bite leaves a new wall somewhere, but never right in front of you."),
      SNAKE_TWIST_BRICKS,
      SNAKE_SOURCE_PREFERENCES,
      "UR",
      "#11 #14 #44 o40",
  },
  {
      "feast",
      NC_ ("mode", "Feast"),
      N_ ("Five foods at once"),
      N_ ("Five foods lie on the board at all times, so the snake grows quickly."),
      SNAKE_TWIST_FEAST,
      SNAKE_SOURCE_PREFERENCES,
      "UR",
      "o01 o20 o50 o15 o44",
  },
  {
      "poison",
      NC_ ("mode", "Poison"),
      N_ ("Toadstools cost length and points"),
      N_ ("A toadstool takes two segments and 20 points. They move whenever you eat."),
      SNAKE_TWIST_POISON,
      SNAKE_SOURCE_PREFERENCES,
      "UR",
      "x11 x44 o15",
  },
  {
      "rush",
      NC_ ("mode", "Rush"),
      N_ ("Ever faster, with stars to catch in time"),
      N_ ("Every bite speeds the snake up. Every fourth brings a star, worth up to 100 points "
          "until its ring runs out."),
      SNAKE_TWIST_RUSH,
      SNAKE_SOURCE_PREFERENCES,
      "R",
      "*41 o15",
  },
  {
      "peaceful",
      NC_ ("mode", "Peaceful"),
      N_ ("No crashes; take your time"),
      N_ ("The snake waits at an obstacle until you turn. When boxed in, it shrinks until there is "
          "a way out."),
      SNAKE_TWIST_PEACEFUL,
      SNAKE_SOURCE_PREFERENCES,
      "R",
      "#52 #53 #54 o11",
  },
  {
      "daily",
      NC_ ("mode", "Daily"),
      N_ ("A new game each day, the same for everyone"),
      N_ ("The date decides the board, the twists and the food. Play every day to build a streak."),
      0,
      SNAKE_SOURCE_DATE,
      "R",
      "o01 o11 "
      "o21 o31 "
      "*41",
  },
  {
      "versus",
      NC_ ("mode", "Versus"),
      N_ ("Friends or the computer, first to three rounds"),
      N_ ("Two to four snakes. The last one alive, or the first to take 12 bites, wins the round. "
          "Three rounds win the match."),
      0,
      SNAKE_SOURCE_PLAYERS,
      "D",
      "o50",
  },
  /* Translators:
     a game
     mode in
     which
     the
     player
     combines
     the
     others
   */
  {
      "cust"
      "om",
      NC_ ("mode", "Custom"),
      N_ ("Mix the twists as you like"),
      N_ ("Switch on any twists together, on the open field or in a maze."),
      0,
      SNAKE_SOURCE_CUSTOM,
      "UR",
      "#11 x15 *44 o40",
  },
  { NULL },
};

const SnakeMode *
snake_mode_find (const char *id)
{
  for (const SnakeMode *mode = snake_modes; mode->id != NULL; mode++)
    if (g_str_equal (mode->id, id))
      return mode;
  return NULL;
}

const char *
snake_mode_get_name (const SnakeMode *mode)
{
  return g_dpgettext2 (NULL, "mode", mode->name);
}

gboolean
snake_mode_has_source (const char *id, SnakeSource source)
{
  const SnakeMode *mode = snake_mode_find (id);

  return mode != NULL && mode->source == source;
}
