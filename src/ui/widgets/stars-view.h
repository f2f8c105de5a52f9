#pragma once

#include <gtk/gtk.h>

#include "storage/store.h"

/* A level's three stars in a row, as one widget: the map has sixty of them. */
#define SNAKE_TYPE_STARS_VIEW (snake_stars_view_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStarsView, snake_stars_view, SNAKE, STARS_VIEW, GtkWidget)

/* Fills the stars whose bits are set. */
void snake_stars_view_set_stars (SnakeStarsView *self, guint stars);

/* Such as "2 of 3 stars". The caller frees it. */
char *snake_describe_stars (int count, int total);

/* Makes @label say how many stars @n_levels levels have, from @first_level on, and of how many. */
void snake_show_star_count (GtkLabel *label, SnakeStore *store, int first_level, int n_levels);
