#pragma once

#include <adwaita.h>

#include "session/model.h"

/* My Levels, for a dialog over the main window. Rows are made as the list is scrolled. */
#define SNAKE_TYPE_LIBRARY_PAGE (snake_library_page_get_type ())
G_DECLARE_FINAL_TYPE (SnakeLibraryPage, snake_library_page, SNAKE, LIBRARY_PAGE, AdwBin)

GtkWidget *snake_library_page_new (SnakeModel *model);
