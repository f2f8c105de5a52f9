#pragma once

#include <adwaita.h>

#include "storage/storage.h"

/* The totals, the journey, Daily and the best in each mode, as they stand when it is made. Its rows
 * fire "scores.levels", "scores.calendar" and "scores.table". */
#define SNAKE_TYPE_OVERVIEW_PAGE (snake_overview_page_get_type ())
G_DECLARE_FINAL_TYPE (SnakeOverviewPage, snake_overview_page, SNAKE, OVERVIEW_PAGE, AdwBin)

GtkWidget *snake_overview_page_new (SnakeStorage *storage);
