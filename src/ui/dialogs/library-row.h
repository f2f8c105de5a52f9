#pragma once

#include <adwaita.h>

#include "session/model.h"

/* A level of My Levels, with a menu of all that can be done with it. Deleting fires
 * "library.delete" with its ID. */
#define SNAKE_TYPE_LIBRARY_ROW (snake_library_row_get_type ())
G_DECLARE_FINAL_TYPE (SnakeLibraryRow, snake_library_row, SNAKE, LIBRARY_ROW, GtkListBoxRow)

/* @categories are those of snake_score_store_list_categories(). */
GtkWidget *
snake_library_row_new (SnakeLibraryItem *item, SnakeModel *model, const char *const *categories);

/* Plays the level, or edits it if it is a draft. */
void snake_library_row_open (SnakeLibraryRow *self);

/* What to call @item. The caller frees it. */
char *snake_name_library_item (SnakeLibraryItem *item);
