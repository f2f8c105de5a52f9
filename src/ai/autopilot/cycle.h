#pragma once

#include "ai/autopilot/lanes.h"

/* A closed tour of every cell that runs through the snake from tail to head. A snake that follows
 * one cannot crash, wherever food appears, so holding one is the proof that a position is won. */
typedef struct SnakeCycle SnakeCycle;

/* @lanes must outlive it. */
SnakeCycle *snake_cycle_new (const SnakeLanes *lanes);
void snake_cycle_free (SnakeCycle *cycle);

/* Looks for a cycle through @body, a path of distinct cells given tail first. It finds one for any
 * body that obeys the lanes, and for many that do not. On failure the last cycle stays. */
gboolean snake_cycle_fit (SnakeCycle *cycle, const int *body, int length);

int snake_cycle_next (const SnakeCycle *cycle, int cell);
