#pragma once

#include "engine/record.h"

/* A built-in level has three stars, numbered from 0. The first is for clearing it, and the others
 * for doing so with few detours: steps that are on no shortest way to anything the snake needs. No
 * clock and no luck of the food enter into that. In a set of stars, star n is the bit 1 << n. */
#define SNAKE_N_STARS 3

/* After the start, a bite, a key or a change of ends, this many steps are never detours. */
#define SNAKE_STEPS_TO_LOOK 3
/* Nor are so many more while they go straight on: at speed, a person takes that long to react. */
#define SNAKE_STEPS_TO_GLIDE 5

/* The most detours that @star allows on the built-in level @number. G_MAXINT for the first. */
int snake_stars_get_limit (int number, int star);

/* In the player's language: "At most 12 detours". The caller owns it. */
char *snake_stars_describe (int number, int star);

/* One line that says what a detour is, in the player's language. */
const char *snake_stars_explain (void);

/* Whether @record can earn stars: it is ranked, and its food was not known. */
gboolean snake_stars_are_open_to (const SnakeRecord *record);

/* Follows one game. */
typedef struct SnakeJudge SnakeJudge;

/* A judge that has seen the steps of @record so far, and keeps no hold on it; or NULL unless it is
 * a game of the journey. The caller owns it. */
SnakeJudge *snake_judge_new (const SnakeRecord *record);
void snake_judge_free (SnakeJudge *judge);

/* Call this after every step. A step that it has seen already is ignored, so a game that goes back
 * needs a new judge. */
void snake_judge_see (SnakeJudge *judge, const SnakeGame *game);

int snake_judge_get_level (const SnakeJudge *judge);

/* The count stops at 999. */
int snake_judge_get_detours (const SnakeJudge *judge);

/* The set of stars that the game has earned or still can. */
guint snake_judge_get_possible (const SnakeJudge *judge);

/* The set of stars that the game has earned: none until it is won. Whether an aided game counts is
 * for snake_stars_are_open_to() to say. */
guint snake_judge_get_earned (const SnakeJudge *judge);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeJudge, snake_judge_free)
