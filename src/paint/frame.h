#pragma once

#include "engine/game.h"
#include "paint/look.h"
#include "paint/pose.h"

/* Below this many pixels a cell, outlines and curves would only blur it. */
#define SNAKE_DETAIL_PIXELS 6

/* Below this many, walls and ground are plain. */
#define SNAKE_TEXTURE_PIXELS 10

#define SNAKE_MAX_HIDDEN_CELLS 32

/* One moment of a game, as it is to be drawn. It owns nothing. */
typedef struct {
  const SnakeGame *game;
  const SnakeLook *look;
  double progress;  /* of the latest step, from 0 to 1 */
  int cell_size;    /* in device pixels, the unit of all drawing */
  double scale;     /* device pixels to one of GTK's */
  gboolean has_gpu; /* decides how a picture is handed to GTK, never how it looks */

  SnakePose poses[SNAKE_MAX_SEATS];
  int hidden[SNAKE_MAX_HIDDEN_CELLS]; /* cells whose item a burst draws instead */
  int n_hidden;
  double wingbeat;     /* from 0, wings up, to 1 */
  gboolean items_snap; /* to their new cells, where they would glide */
} SnakeFrame;

static inline SnakePoint
snake_frame_center (const SnakeFrame *frame, int cell)
{
  int row = cell / frame->game->board.columns;

  return (SnakePoint){ cell % frame->game->board.columns + 0.5, row + 0.5 };
}

static inline gboolean
snake_frame_is_detailed (const SnakeFrame *frame)
{
  return frame->cell_size >= SNAKE_DETAIL_PIXELS;
}

static inline gboolean
snake_frame_shows_terrain (const SnakeFrame *frame)
{
  return frame->look->terrain != NULL && frame->cell_size >= SNAKE_TEXTURE_PIXELS;
}

/* A length in GTK's pixels, as whole device pixels. */
static inline int
snake_frame_pixels (const SnakeFrame *frame, double length)
{
  return (int) lround (length * frame->scale);
}

/* Rounds a length in cells to whole pixels, at least one, for edges that stay crisp. */
static inline double
snake_frame_snap (const SnakeFrame *frame, double length)
{
  double pixels = frame->cell_size;

  return length > 0 && snake_frame_is_detailed (frame) ? MAX (1, round (length * pixels)) / pixels
                                                       : 0;
}

/* @color, or the one colour of a theme that has no other. */
static inline SnakeColor
snake_frame_tint (const SnakeFrame *frame, SnakeColor color)
{
  return frame->look->theme->monochrome ? frame->look->colors.wall : color;
}

/* Whether the item in @cell is left to a burst, or is not to be seen at all. */
static inline gboolean
snake_frame_hides (const SnakeFrame *frame, int cell)
{
  const SnakeGame *game = frame->game;
  SnakeCell content = game->board.cells[cell];

  for (int i = 0; i < frame->n_hidden; i++)
    if (frame->hidden[i] == cell)
      return TRUE;
  /* The engine serves once more after the winning bite, but nobody can eat that. */
  return game->over && snake_cell_traits[content.kind].is_edible && content.serial == game->steps;
}

static inline gboolean
snake_frame_is_image (const SnakeFrame *frame, int seat)
{
  return seat >= frame->game->rules.seats;
}

/* The seat whose colours a snake wears. */
static inline int
snake_frame_get_owner (const SnakeFrame *frame, int seat)
{
  return snake_frame_is_image (frame, seat) ? 0 : seat;
}
