#pragma once

#include "engine/cell.h"
#include "engine/direction.h"
#include "engine/rules.h"

#define SNAKE_LEVEL_START_LENGTH 3
#define SNAKE_LEVEL_FLOOR '.'
#define SNAKE_LEVEL_WALL '#'
#define SNAKE_LEVEL_MAX_FOODS 16

/* Something that a level can place on its floor. */
typedef struct {
  char tile;
  char partner; /* the tile of which there must be as many, or NUL */
  SnakeCellKind kind;
  int shape;         /* of a key and its lock */
  int most;          /* in one level */
  const char *twist; /* the ID of the one that it brings along, or NULL */
} SnakeThing;

/* Ends with a NUL tile. */
extern const SnakeThing snake_things[];

/* NULL for floor, wall, a portal and whatever is no tile. */
const SnakeThing *snake_thing_of_tile (char tile);

/* What @tile is on a board. The tag tells which portals, or which key and lock, go together. */
SnakeCell snake_cell_of_tile (char tile);

/* A maze. Once made, it is shared and never changes. */
typedef struct {
  char *name;            /* may be empty */
  gboolean borrows_name; /* see formats/level-name.h */
  int quota;
  int twists; /* with those that its things bring along */
  int columns;
  int rows;
  char *tiles; /* row by row: floor, wall, the digit of a portal, or a thing */
  int start;   /* the head's cell */
  SnakeDirection heading;
} SnakeLevel;

/* An empty level, for a reader to fill in. The caller owns it. */
SnakeLevel *snake_level_new (void);
SnakeLevel *snake_level_ref (SnakeLevel *level);
void snake_level_unref (SnakeLevel *level);

int snake_level_count_tiles (const SnakeLevel *level, char tile);
int snake_level_count_walls (const SnakeLevel *level);
gboolean snake_level_has_things (const SnakeLevel *level);

/* The twists that its things bring along. */
int snake_level_get_brought_twists (const SnakeLevel *level);

/* Whether it has neither twists nor things, and so can be the board of any game. */
gboolean snake_level_is_plain (const SnakeLevel *level);

/* Any other level is played by one snake, with just its own twists. */
gboolean snake_level_suits (const SnakeLevel *level, const SnakeRules *rules);

/* Whether its floor is the same from every corner. */
gboolean snake_level_is_symmetric (const SnakeLevel *level);

/* The cell @distance ahead of the start, or behind it if negative; SNAKE_NO_CELL beyond an edge. */
int snake_level_get_cell_ahead (const SnakeLevel *level, int distance);

/* Whether a head can leave by one edge and return by the other. */
gboolean snake_level_has_gaps (const SnakeLevel *level);

/* The other end of the portal at @cell, or SNAKE_NO_CELL. */
int snake_level_find_partner (const SnakeLevel *level, int cell);

/* Overwrites the rules that a level decides, and adds its twists. */
void snake_level_apply (const SnakeLevel *level, SnakeRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeLevel, snake_level_unref)
