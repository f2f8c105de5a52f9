#pragma once

#include "engine/game.h"

/* Puts out food until all servings are there, or the board is full. */
void snake_food_serve (SnakeGame *game);

/* Where a head that eats the food at @cell comes out: at its partner, if it has one. */
int snake_food_find_exit (const SnakeGame *game, int cell);

/* Takes the food at @cell off the board, with its partner if it has one. Returns the cell at which
 * the head comes out. */
int snake_food_take (SnakeGame *game, int cell);

/* What a food is worth to a snake with this @score. */
int snake_food_get_points (int score);
