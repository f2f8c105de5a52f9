#pragma once

#include "engine/rules.h"
#include "paint/shapes.h"

/* Every ground has a faint pattern, by which to line up a turn. */
typedef enum {
  SNAKE_GROUND_DOTS,
  SNAKE_GROUND_CHECKS,
  SNAKE_GROUND_LINES,
} SnakeGround;

typedef enum {
  SNAKE_BUILD_TUBE,
  SNAKE_BUILD_SQUARES,
  SNAKE_BUILD_BEADS,
} SnakeBuild;

/* Draws a food inside the unit cell around the origin. */
typedef void (*SnakeFoodFunc) (cairo_t *cr, SnakeColor color);

typedef struct {
  SnakeColor board;
  SnakeColor pattern;
  SnakeColor border;
  SnakeColor wall;
  SnakeColor food;
  SnakeColor poison;
  SnakeColor bonus;
  SnakeColor text;
  SnakeColor head; /* of a lone snake; 0 for the colour of its body */
  SnakeColor seats[SNAKE_MAX_SEATS];
} SnakePalette;

typedef struct {
  const char *id;
  const char *name; /* untranslated, in the context "theme" */

  double rounding; /* of walls, squares and the board, in cells */
  double gap;      /* around a segment, in cells */
  double shade;    /* how bright outlines are against their fill; 0 for a flat look */
  SnakeFoodFunc paint_food;
  SnakeGround ground;
  SnakeBuild build;
  gboolean rainbow;        /* each bead of a lone snake has a colour of its own */
  gboolean monochrome;     /* all things are drawn in the colour of the walls */
  gboolean has_choices;    /* the player picks a skin and a food, and worlds show */
  gboolean is_always_dark; /* it has no light palette */

  SnakePalette light;
  SnakePalette dark;
} SnakeTheme;

/* The themes to choose from. Ends with a NULL id. */
extern const SnakeTheme snake_themes[];
