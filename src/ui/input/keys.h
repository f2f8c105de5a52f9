#pragma once

#include <gtk/gtk.h>

#include "engine/direction.h"
#include "engine/rules.h"

/* Each seat's steering keys. They are hardware keycodes, which name a place on the keyboard
 * whatever its layout. */
typedef struct {
  guint codes[SNAKE_MAX_SEATS][SNAKE_N_DIRECTIONS];
} SnakeKeys;

SnakeKeys snake_keys_load (GSettings *settings);
SnakeKeys snake_keys_get_defaults (GSettings *settings);
void snake_keys_store (const SnakeKeys *keys, GSettings *settings);

/* The direction that @keycode steers in, or SNAKE_NO_DIRECTION. Sets @seat if there is one. */
SnakeDirection snake_keys_find (const SnakeKeys *keys, guint keycode, int *seat);

/* What is printed on the key, in the current layout. */
char *snake_key_get_name (guint keycode);

gboolean snake_key_pauses (guint keyval, guint keycode);
gboolean snake_key_proceeds (guint keyval);
