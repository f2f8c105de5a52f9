#pragma once

#include "modes/modes.h"
#include "storage/store.h"

/* Sets what the dictionary @key has for @mode to the floating @value, or with NULL takes it out.
 * Entries for modes that this version does not know are kept. */
void
snake_mode_entry_set (SnakeStore *store, const char *key, const SnakeMode *mode, GVariant *value);
