#pragma once

#include "engine/board.h"
#include "paint/shapes.h"

typedef struct {
  SnakeColor board;
  SnakeColor pattern;
  SnakeColor litter; /* what lies on the ground: too faint to be taken for a thing */
  SnakeColor wall;
  SnakeColor shadow;
  SnakeColor light;
  SnakeColor trim; /* flowers, crystals, moss or snow */
} SnakeTerrainColors;

/* One cell of ground or wall. It is drawn from 0, 0 to 1, 1, and depends on nothing else. */
typedef struct {
  const SnakeTerrainColors *colors;
  int x;
  int y;
  int pixels;                           /* along its side */
  gboolean is_open[SNAKE_N_DIRECTIONS]; /* of a wall: no other lies that way */
} SnakePatch;

typedef void (*SnakePatchFunc) (cairo_t *cr, const SnakePatch *patch);

/* The ground and walls of a world. */
typedef struct {
  const char *id; /* the world's */
  SnakePatchFunc paint_ground;
  /* Adds the shape of a wall, down to @bottom. */
  void (*add_outline) (cairo_t *cr, const SnakePatch *patch, double bottom);
  SnakePatchFunc paint_wall; /* clipped to that shape */
  SnakeTerrainColors light;
  SnakeTerrainColors dark;
} SnakeTerrain;

/* Ends with a NULL id. */
extern const SnakeTerrain snake_terrains[];

/* From 0 to 1, and always the same for one place and @salt. */
double snake_patch_roll (const SnakePatch *patch, int salt);

/* A point of the patch, chosen in that way, that keeps @margin from its sides. */
SnakePoint snake_patch_pick (const SnakePatch *patch, int salt, double margin);

/* Rounds a length to whole pixels, at least one. */
static inline double
snake_patch_snap (const SnakePatch *patch, double length)
{
  return MAX (1, round (length * patch->pixels)) / patch->pixels;
}
