#pragma once

#include <gtk/gtk.h>

#include "storage/store.h"

/* The month of the chosen day, with what the player has made of each. Days to come cannot be
 * chosen.
 *
 * It is one stop for Tab, and the focus is on the chosen day. Left and Right lead on into other
 * months; Up and Down leave at the month's edge, so that a gamepad can get out.
 *
 * Properties:
 *   day  the chosen one
 *
 * Signals:
 *   day-activated ()  it was confirmed by a key or a gamepad
 */
#define SNAKE_TYPE_CALENDAR_MONTH (snake_calendar_month_get_type ())
G_DECLARE_FINAL_TYPE (SnakeCalendarMonth, snake_calendar_month, SNAKE, CALENDAR_MONTH, GtkWidget)

/* Nothing is shown until this is called. */
void snake_calendar_month_set_store (SnakeCalendarMonth *self, SnakeStore *store);

int snake_calendar_month_get_day (SnakeCalendarMonth *self);
void snake_calendar_month_set_day (SnakeCalendarMonth *self, int day);

/* Goes on by so many months, or back, to the same day of the month. */
void snake_calendar_month_turn (SnakeCalendarMonth *self, int months);
