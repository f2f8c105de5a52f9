#pragma once

#include "paint/shapes.h"

#define SNAKE_MAX_PATTERN_POINTS 8

/* The markings of one segment. Its points run from -0.5 to 0.5 along the body, toward the head,
 * and from -1 to 1 across it. */
typedef struct {
  double dot_radius; /* of a dot at each point, as a part of the body's; 0 for one polygon */
  int n_points;
  SnakePoint points[SNAKE_MAX_PATTERN_POINTS];
} SnakePattern;

typedef struct {
  SnakeColor color;
  int nearest_seat; /* a rival too like this skin, which takes the theme's own first colour; or 0 */
} SnakeSkinColor;

typedef struct {
  const char *id;
  const char *name; /* untranslated, in the context "skin" */
  SnakeSkinColor light;
  SnakeSkinColor dark;
  const SnakePattern *pattern;
  SnakeColor accent; /* what the pattern's colour leans toward */
} SnakeSkin;

/* Ends with a NULL id. */
extern const SnakeSkin snake_skins[];
