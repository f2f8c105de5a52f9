#pragma once

#include "paint/skins.h"
#include "paint/terrain.h"
#include "paint/theme.h"

/* What the player and the desktop ask for. An ID that is NULL or unknown means the first row. */
typedef struct {
  const char *theme;
  const char *skin;
  const char *food;
  gboolean dark;
  gboolean high_contrast; /* overrides the theme */
  const char *world;      /* NULL or unknown for none */
} SnakeLookChoice;

/* All that decides how a board looks. A plain value: it points only into the tables. */
typedef struct {
  const SnakeTheme *theme;
  const SnakeSkin *skin; /* of the first seat; NULL in a theme without choices */
  SnakeFoodFunc paint_food;
  SnakePalette colors;
  const SnakeTerrain *terrain; /* NULL outside a world, and in a theme without choices */
  const SnakeTerrainColors *terrain_colors;
} SnakeLook;

SnakeLook snake_look_resolve (const SnakeLookChoice *choice);
