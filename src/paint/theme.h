#pragma once

#include "engine/rules.h"

typedef guint32 SnakeColor; /* 0xRRGGBB */

typedef enum {
  SNAKE_GROUND_PLAIN,
  SNAKE_GROUND_CHECKS,
  SNAKE_GROUND_LINES,
} SnakeGround;

typedef enum {
  SNAKE_BUILD_TUBE,
  SNAKE_BUILD_SQUARES,
  SNAKE_BUILD_BEADS,
} SnakeBuild;

typedef enum {
  SNAKE_FRUIT_APPLE,
  SNAKE_FRUIT_ROUND,
  SNAKE_FRUIT_DIAMOND,
  SNAKE_FRUIT_PIXELS,
} SnakeFruit;

typedef struct {
  const char *id;
  const char *name; /* untranslated, in the context "theme" */

  double rounding; /* of walls, squares and the board, in cells */
  double gap;      /* around a segment, in cells */
  double shade;    /* how bright outlines are against their fill; 0 for no outlines */
  SnakeGround ground;
  SnakeBuild build;
  SnakeFruit fruit;
  gboolean rainbow;    /* each bead of a lone snake has a colour of its own */
  gboolean monochrome; /* all things are drawn in the colour of the walls */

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
} SnakeTheme;

/* The themes to choose from. Ends with a NULL id. */
extern const SnakeTheme snake_themes[];

/* The theme to draw with, given the player's choice and the desktop's style. */
const SnakeTheme *snake_theme_find (const char *id, gboolean dark, gboolean high_contrast);
