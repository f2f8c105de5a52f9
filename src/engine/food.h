#pragma once

#include "engine/game.h"

/* Puts out food until all servings are there, or the board is full. What a level placed is
 * used up first. */
void snake_food_serve (SnakeGame *game);

/* A free cell that the twists find fit for food. The board must have a free cell. */
int snake_food_pick_cell (const SnakeGame *game, SnakeRandom *random);

/* Food beyond the servings, which nothing replaces. There is room for only so much of it. */
void snake_food_add_spare (SnakeGame *game, int cell);

/* The snake @seat has opened the box of @serving, whose food comes to lie at @cell. */
void snake_food_unbox (SnakeGame *game, int serving, int cell, int seat);

/* Takes the item at @cell away uneaten, with the rest of its serving. Another is served at the end
 * of the step. */
void snake_food_withdraw (SnakeGame *game, int cell);

/* Where a head that eats the food at @cell comes out: at its partner, if it has one. */
int snake_food_find_exit (const SnakeGame *game, int cell);

/* Takes the food at @cell off the board, with its partner if it has one. Returns the cell at which
 * the head comes out. */
int snake_food_take (SnakeGame *game, int cell);

/* What a food is worth to a snake with this @score. */
int snake_food_get_points (int score);
