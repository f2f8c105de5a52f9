#include "play/modes.h"

#include <glib/gi18n.h>

const SnakeMode snake_modes[] = {
  { "classic", NC_("mode", "Classic"),
                    N_("Eat, grow and mind your tail"), 0, SNAKE_SOURCE_PREFERENCES, "UR", "o11" },
    { "borderless", NC_("mode", "Borderless"),
                         N_("Leave by one edge, return by the other"),
                             SNAKE_TWIST_WRAP,
                             SNAKE_SOURCE_PREFERENCES,
                             "RRRR",
                             "o31" },
      { "maze", NC_("mode", "Maze"),
                     N_("Thirty levels, from gentle to hard"),
                         0,
                         SNAKE_SOURCE_LEVEL,
                         "R",
                         "#10 #11 #21 #31 #25 #35 #45 o51" },
        { "portals", NC_("mode", "Portals"),
                          N_("Eat one food, come out at the other"),
                              SNAKE_TWIST_PORTALS,
                              SNAKE_SOURCE_PREFERENCES,
                              "R",
                              "o11 o45" },
          { "bricks", NC_("mode", "Bricks"),
                           N_("Every bite leaves a new wall"),
                               SNAKE_TWIST_BRICKS,
                               SNAKE_SOURCE_PREFERENCES,
                               "UR",
                               "#11 #14 #44 o40" },
            { "feast", NC_("mode", "Feast"),
                            N_("Five foods at once"),
                                SNAKE_TWIST_FEAST,
                                SNAKE_SOURCE_PREFERENCES,
                                "UR",
                                "o01 o20 o50 o15 o44" },
              { "poison", NC_("mode", "Poison"),
                               N_("Toadstools cost length and points"),
                                   SNAKE_TWIST_POISON,
                                   SNAKE_SOURCE_PREFERENCES,
                                   "UR",
                                   "x11 x44 o15" },
                { "rush", NC_("mode", "Rush"),
                               N_("Ever faster, with stars to catch in time"),
                                   SNAKE_TWIST_RUSH,
                                   SNAKE_SOURCE_PREFERENCES,
                                   "R",
                                   "*41 o15" },
                  { "peaceful", NC_("mode", "Peaceful"),
                                     N_("No crashes; take your time"),
                                         SNAKE_TWIST_PEACEFUL,
                                         SNAKE_SOURCE_PREFERENCES,
                                         "R",
                                         "#52 #53 #54 o11" },
                    { "daily", NC_("mode", "Daily"),
                                    N_("A new game each day, the same for everyone"),
                                        0,
                                        SNAKE_SOURCE_DATE,
                                        "R",
                                        "o01 o11 o21 o31 *41" },
                      { "versus", NC_("mode", "Versus"),
                                       N_("Friends or the computer, first to three rounds"),
                                           0,
                                           SNAKE_SOURCE_PLAYERS,
                                           "D",
                                           "o50" },
                        /* Translators: a game mode in which the player combines the others */
                        { "custom", NC_("mode", "Custom"),
                                         N_("Mix the twists as you like"),
                                             0,
                                             SNAKE_SOURCE_CUSTOM,
                                             "UR",
                                             "#11 x15 *44 o40" },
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
