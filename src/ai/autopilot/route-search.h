#pragma once

#include "ai/autopilot/trail.h"

/* Suggests routes to the food, by pushing steps onto a trail. None of them crashes on the way, but
 * any may leave the snake in a bad place: that is for the planner to judge. */
typedef struct {
  SnakeTrail *trail;
  SnakeRandom random;
  int food;
  gboolean in_lanes;
  int arrival;   /* the step at which the routes aim to eat */
  int *distance; /* from each cell to the food, for a head that eats at that step */
  int *queue;
} SnakeRouteSearch;

void snake_route_search_init (SnakeRouteSearch *search, SnakeTrail *trail);
void snake_route_search_clear (SnakeRouteSearch *search);

/* Finds the earliest arrival at @food, up to step @latest. Rewinds the trail. */
void snake_route_search_survey (SnakeRouteSearch *search, int food, gboolean in_lanes, int latest);

/* Aims to eat @n_steps later. Rewinds the trail. */
void snake_route_search_postpone (SnakeRouteSearch *search, int n_steps);

/* Takes a step to anywhere but @shunned, and sometimes goes on along an edge for a while. Returns
 * FALSE if there is no such step. */
gboolean snake_route_search_stray (SnakeRouteSearch *search, int shunned);

/* Goes on to the food. Returns FALSE if it gets stuck or has not eaten by step @latest. */
gboolean snake_route_search_finish (SnakeRouteSearch *search, int latest);
