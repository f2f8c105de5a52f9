#pragma once

#include "ai/autopilot/trail.h"

/* Estimates how far away the next food will be. It is equally likely on every free cell. */
typedef struct SnakeOutlook SnakeOutlook;

/* Estimates are in fractions of a step, as integers so that every machine plays alike. */
#define SNAKE_OUTLOOK_STEP 256

SnakeOutlook *snake_outlook_new (const SnakeTrail *trail);
void snake_outlook_free (SnakeOutlook *outlook);

/* The mean distance to the free cells, if the snake eats in the trail's last step. Stops counting
 * once the mean is sure to be above @limit. */
int snake_outlook_estimate (SnakeOutlook *outlook, int limit);
