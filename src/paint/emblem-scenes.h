#pragma once

#include "paint/props.h"

/* A scene is seen through a circle of this radius around the origin, in cells. */
#define SNAKE_SCENE_RADIUS 2

#define SNAKE_MAX_PROPS 10

typedef struct {
  const char *id; /* the achievement's */
  SnakeColor backdrop;
  SnakeProp props[SNAKE_MAX_PROPS]; /* from the back */
} SnakeEmblemScene;

/* Ends with a NULL id, whose scene serves for any other. */
extern const SnakeEmblemScene snake_emblem_scenes[];
