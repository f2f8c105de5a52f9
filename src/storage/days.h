#pragma once

#include "modes/medals.h"
#include "storage/score-store.h"

/* What the player has made of each day of Daily. It is kept apart from the score tables, so that
 * clearing one takes no medal away. The store's keys are daily-medals and late-medals. */

typedef struct {
  gboolean is_played; /* a game has scored */
  SnakeMedal medal;
  gboolean is_late; /* it took a game after the day to get this far */
} SnakeDayResult;

SnakeDayResult snake_days_get_result (SnakeStore *store, int day);

/* The days whose best medal is @medal, late or not. SNAKE_MEDAL_NONE counts only played days. */
int snake_days_count_medals (SnakeStore *store, SnakeMedal medal);

/* Takes note that a game of @day has got as far as @medal. It writes only what is news. */
void snake_days_add_result (SnakeStore *store, int day, SnakeMedal medal, gboolean is_late);

/* Gives the medals that the scores of an earlier version prove. Once any day has a result, it reads
 * none of them. */
void snake_days_credit_scores (SnakeStore *store, SnakeScoreStore *scores);
