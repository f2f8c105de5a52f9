#pragma once

#include <adwaita.h>

#include "session/model.h"

/* Daily's days, a month at a time. It opens at the day on the board, or else at today, and plays
 * one through the action win.day of the window that it is presented for. */
#define SNAKE_TYPE_CALENDAR_WINDOW (snake_calendar_window_get_type ())
G_DECLARE_FINAL_TYPE (SnakeCalendarWindow, snake_calendar_window, SNAKE, CALENDAR_WINDOW, AdwWindow)

GtkWindow *snake_calendar_window_new (SnakeModel *model);
