#pragma once

#include "ai/autopilot/trail.h"

/* Estimates how far away the next food will be. It is equally likely on every free cell. */
typedef struct SnakeFoodEstimator SnakeFoodEstimator;

/* Estimates are in fractions of a step, as integers so that every machine plays alike. */
#define SNAKE_ESTIMATE_STEP 256

/* @trail must outlive it. */
SnakeFoodEstimator *snake_food_estimator_new (const SnakeTrail *trail);
void snake_food_estimator_free (SnakeFoodEstimator *estimator);

/* The mean distance to the free cells, if the snake eats in the trail's last step. Stops counting
 * once the mean is sure to be above @limit. */
int snake_food_estimator_estimate (SnakeFoodEstimator *estimator, int limit);
