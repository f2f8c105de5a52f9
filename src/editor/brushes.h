#pragma once

#include "engine/level.h"

#define SNAKE_MAX_IMAGES 4

typedef struct {
  const char *id;
  const char *name;    /* untranslated */
  const char *hint;    /* untranslated */
  SnakeCellKind kind;  /* what it paints; the start is a body */
  gboolean has_shapes; /* it paints strokes, lines and boxes, where the others place one thing */
  const char *limit;   /* why no more can be placed, untranslated; or NULL */
} SnakeBrush;

/* Ends with a NULL id. */
extern const SnakeBrush snake_brushes[];

/* NULL if there is none of that name. */
const SnakeBrush *snake_brush_find (const char *id);

/* The brush that paints @tile. */
const SnakeBrush *snake_brush_of_tile (char tile);

/* Paints all of @cells, which are a cell and its mirror images, or none of them. Returns why not,
 * in the player's language, or NULL. The start goes to the first, and keeps its heading. */
const char *
snake_brush_paint (const SnakeBrush *brush, SnakeLevel *level, const int *cells, int n_cells);
