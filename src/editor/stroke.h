#pragma once

#include "editor/brushes.h"
#include "editor/draft.h"

typedef enum {
  SNAKE_SHAPE_FREE,
  SNAKE_SHAPE_LINE,
  SNAKE_SHAPE_BOX,
  SNAKE_SHAPE_BLOCK,
} SnakeShape;

typedef enum {
  SNAKE_SYMMETRY_NONE,
  SNAKE_SYMMETRY_LEFT_RIGHT = 1 << 0,
  SNAKE_SYMMETRY_TOP_BOTTOM = 1 << 1,
  SNAKE_SYMMETRY_BOTH = SNAKE_SYMMETRY_LEFT_RIGHT | SNAKE_SYMMETRY_TOP_BOTTOM,
} SnakeSymmetry;

/* The IDs of each, by value. They end with NULL. */
extern const char *const snake_shape_ids[];
extern const char *const snake_symmetry_ids[];

typedef struct {
  const SnakeBrush *brush;
  SnakeShape shape; /* counts only for a brush that has shapes */
  SnakeSymmetry symmetry;
} SnakeTool;

/* A column and a row, which may lie off the board. */
typedef struct {
  int x;
  int y;
} SnakeSpot;

/* SNAKE_NO_CELL off the board. */
int snake_spot_get_cell (SnakeSpot spot, const SnakeLevel *level);
SnakeSpot snake_spot_of_cell (int cell, const SnakeLevel *level);
SnakeSpot snake_spot_clamp (SnakeSpot spot, const SnakeLevel *level);

/* Lists @cell, then its other mirror images with the opposite one first. Returns how many. */
int snake_list_images (const SnakeLevel *level,
                       SnakeSymmetry symmetry,
                       int cell,
                       int images[SNAKE_MAX_IMAGES]);

/* From a press to its release. Until then it is only on the draft's sketch, and wiping that drops
 * it. It owns nothing, and must not go on after any other edit. */
typedef struct {
  SnakeDraft *draft;
  SnakeTool tool;
  SnakeSpot from;
  SnakeSpot to;
  const char *refusal; /* why some of it was not painted, in the player's language; or NULL */
} SnakeStroke;

SnakeStroke snake_stroke_begin (SnakeDraft *draft, SnakeTool tool, SnakeSpot spot);

/* A free stroke goes on to @spot, and a line or a box now ends there. A thing moves there, and the
 * snake turns to face it. */
void snake_stroke_move (SnakeStroke *stroke, SnakeSpot spot);
