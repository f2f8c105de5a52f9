#pragma once

#include <adwaita.h>

#include "storage/storage.h"

/* A mode's best game and its recent ones. It fires "scores.table" with the best game's table. */
#define SNAKE_TYPE_BEST_ROW (snake_best_row_get_type ())
G_DECLARE_FINAL_TYPE (SnakeBestRow, snake_best_row, SNAKE, BEST_ROW, GtkListBoxRow)

/* Returns NULL if @mode has no scores. */
GtkWidget *snake_best_row_new (SnakeStorage *storage, const SnakeMode *mode);
