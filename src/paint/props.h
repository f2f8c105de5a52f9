#pragma once

#include "paint/frame.h"

/* Small pictures that are written as data: the game's own snakes, foods and items, and shapes. */

typedef enum {
  SNAKE_PROP_NONE,
  SNAKE_PROP_FILL,  /* @text is a path */
  SNAKE_PROP_LINE,  /* the same, and @size is the line's width */
  SNAKE_PROP_SNAKE, /* @text is its moves from the tail, as U, R, D and L; or "" for a head alone */
  SNAKE_PROP_FOOD,  /* @text is its ID */
  SNAKE_PROP_ITEM,
} SnakePropKind;

/* A path is letters, each followed by its numbers:
 *   M x y, L x y, C x y x y x y, Z   as in SVG
 *   O x y radius                     a circle
 *   R x y width height radius        a rounded box
 *   S x y radius                     a star */
typedef struct {
  SnakePropKind kind;
  const char *text;
  double x; /* of its origin, or of a snake's head */
  double y;
  double size;
  double degrees;   /* clockwise; a head alone faces down at 0 */
  SnakeColor color; /* 0 for a snake's or a food's usual one */
  SnakeFace face;
  SnakeCell item;
  gboolean has_wings;
  gboolean has_thick_tail; /* to bear a second head */
} SnakeProp;

/* Draws it in Garden's light look. Lengths are in cells. */
void snake_paint_prop (cairo_t *cr, const SnakeProp *prop);

/* The snake of @frame's first seat after @moves, with its head at the origin. @face is turned to
 * suit the last move. */
void
snake_paint_posed_snake (cairo_t *cr, const SnakeFrame *frame, const char *moves, SnakeFace face);
