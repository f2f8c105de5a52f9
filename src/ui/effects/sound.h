#pragma once

#include <glib.h>

/* Plays a sound from data/sounds; @name must be a static string. Never blocks. */
void snake_sound_play (const char *name);

/* The sound for the SnakeEvents of a step, or NULL. */
const char *snake_sound_for_events (guint events);
