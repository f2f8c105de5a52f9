#pragma once

#include "ai/autopilot/lanes.h"
#include "engine/body.h"

/* Finds a quick route to each food, after which a cycle still runs through the snake. */
typedef struct SnakePlanner SnakePlanner;

/* @lanes must outlive it, and @body must lie straight along one. */
SnakePlanner *snake_planner_new (const SnakeLanes *lanes, const SnakeBody *body);
void snake_planner_free (SnakePlanner *planner);

/* Returns the cells to enter, which are good until the next call. By then the snake must have
 * entered them all. */
const int *
snake_planner_plan (SnakePlanner *planner, const SnakeBody *body, int food, int *n_steps);
