#pragma once

#include "engine/record.h"
#include "storage/score-store.h"

/* The table with the best score in the game that @record sets up on a level of the library. A table
 * goes by the level's text, name and all, so this looks under whatever name the same level has had.
 * @categories are those of snake_score_store_list_categories(). The caller frees the name. */
char *snake_find_level_table (SnakeScoreStore *scores,
                              const char *const *categories,
                              const SnakeRecord *record);
