#pragma once

#include <gtk/gtk.h>

#include "editor/stroke.h"
#include "paint/shapes.h"

/* Which part of a board a widget shows, and how large. Lengths are in GTK's pixels. */

typedef struct {
  int n_cells;
  int room;
  GtkAdjustment *scroll;
} SnakeViewportAxis;

typedef struct {
  SnakeViewportAxis across;
  SnakeViewportAxis down;
  double scale;
  double zoom;   /* the size that was asked for a cell, or 0 for the whole board */
  int cell_size; /* in device pixels */
} SnakeViewport;

void snake_viewport_init (SnakeViewport *viewport);
void snake_viewport_clear (SnakeViewport *viewport);
void snake_viewport_lay_out (SnakeViewport *viewport, const SnakeLevel *level, GtkWidget *widget);

double snake_viewport_get_cell_size (const SnakeViewport *viewport);

/* Where the board's top left corner is. */
SnakePoint snake_viewport_get_origin (const SnakeViewport *viewport);

/* The cells in view, at least one. */
GdkRectangle snake_viewport_get_cells (const SnakeViewport *viewport);

/* A point outside the widget counts as the nearest one inside. */
SnakeSpot snake_viewport_pick (const SnakeViewport *viewport, SnakePoint point);
SnakePoint snake_viewport_locate (const SnakeViewport *viewport, SnakeSpot spot);

/* What is at @anchor stays there. A @size at which the whole board fits means just that. */
void snake_viewport_zoom_to (SnakeViewport *viewport, double size, SnakePoint anchor);
void snake_viewport_zoom_by (SnakeViewport *viewport, double steps, SnakePoint anchor);

void snake_viewport_pan (SnakeViewport *viewport, double dx, double dy);
void snake_viewport_reveal (SnakeViewport *viewport, SnakeSpot spot);
