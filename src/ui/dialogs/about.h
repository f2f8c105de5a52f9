#pragma once

#include <adwaita.h>

GtkWindow *snake_about_window_new (void);
