#include "modes/worlds.h"

#include <glib/gi18n.h>

const SnakeWorld snake_worlds[SNAKE_N_WORLDS] = {
  { "meadow", N_ ("The Meadow"), N_ ("Find the short way around") },
  { "dunes", N_ ("The Dunes"), N_ ("Steer close, and take every shortcut") },
  { "caves", N_ ("The Caves"), N_ ("Know your way out before you go in") },
  { "harbor", N_ ("The Harbor"), N_ ("Open it before you eat it") },
  { "ruins", N_ ("The Ruins"), N_ ("Nothing here stays as it is") },
  { "glacier", N_ ("The Glacier"), N_ ("Think with two heads") },
};

const SnakeWorld *
snake_world_of_level (int number)
{
  if (number < 1 || number > SNAKE_N_WORLDS * SNAKE_LEVELS_PER_WORLD)
    return NULL;
  return &snake_worlds[(number - 1) / SNAKE_LEVELS_PER_WORLD];
}

int
snake_world_get_first_level (const SnakeWorld *world)
{
  return (int) (world - snake_worlds) * SNAKE_LEVELS_PER_WORLD + 1;
}
