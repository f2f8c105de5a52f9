#pragma once

#include "storage/store.h"

/* Sets the entry @name of the stored dictionary @key to @value, or with NULL takes it out. Consumes
 * both, which must be floating. The other entries stay, known to this version or not. */
void snake_dictionary_set (SnakeStore *store, const char *key, GVariant *name, GVariant *value);
