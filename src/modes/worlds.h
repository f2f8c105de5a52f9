#pragma once

#include <glib.h>

#define SNAKE_N_WORLDS 6
#define SNAKE_LEVELS_PER_WORLD 10

/* A run of the built-in levels, with one look and one idea. */
typedef struct {
  const char *id;   /* also names its look */
  const char *name; /* untranslated */
  const char *idea; /* untranslated */
} SnakeWorld;

extern const SnakeWorld snake_worlds[SNAKE_N_WORLDS];

/* NULL unless @number is that of a built-in level. */
const SnakeWorld *snake_world_of_level (int number);

int snake_world_get_first_level (const SnakeWorld *world);
