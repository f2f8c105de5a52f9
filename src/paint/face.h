#pragma once

#include "paint/frame.h"

/* A face is drawn around the origin with its nose up, in cells. The skull is shaped to fit. */
#define SNAKE_EYE_X 0.26
#define SNAKE_EYE_Y 0.13
#define SNAKE_JAW_REACH 0.2

/* Draws eyes, mouth and tongue on a head of the colour @skin. */
void
snake_paint_face (cairo_t *cr, const SnakeFrame *frame, const SnakeFace *face, SnakeColor skin);
