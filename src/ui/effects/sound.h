#pragma once

#include <glib.h>

/* Plays a sound from data/sounds; @name must be a static string. Never blocks. */
void snake_sound_play (const char *name);
