#pragma once

#include "paint/frame.h"

/* The colours of a part of a snake. */
typedef struct {
  SnakeColor fill;
  SnakeColor edge;
  gboolean has_edge;
} SnakeCoat;

/* For a part whose own colour is @color. A mirror image keeps that colour only in its outline, and
 * so does a part that will turn to stone. */
SnakeCoat
snake_coat_get (const SnakeFrame *frame, int seat, SnakeColor color, gboolean turns_to_stone);
