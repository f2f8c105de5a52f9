#pragma once

#include "storage/store.h"

/* Moves the entries of the key "scores", where version 1.0 kept all of them, into their tables.
 * That is one change to the store, so it happens whole or not at all. An entry that cannot be read
 * stays where it is. Each mode's best and recent games are then found in the tables, once. */
void snake_migrate_scores (SnakeStore *store);

/* Sets that key to whatever entries can be found in @text, its damaged value. */
void snake_salvage_scores (SnakeStore *store, const char *text);
