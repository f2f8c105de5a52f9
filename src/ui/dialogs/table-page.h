#pragma once

#include <adwaita.h>

#include "storage/storage.h"

/* One score table, and a choice of the others. Its rows fire "scores.race-score" and
 * "scores.watch-score". */
#define SNAKE_TYPE_TABLE_PAGE (snake_table_page_get_type ())
G_DECLARE_FINAL_TYPE (SnakeTablePage, snake_table_page, SNAKE, TABLE_PAGE, GtkBox)

/* @category is a name from storage/score-category.h that this version knows. */
GtkWidget *snake_table_page_new (SnakeStorage *storage, const char *category);
