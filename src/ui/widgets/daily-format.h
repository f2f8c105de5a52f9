#pragma once

#include "modes/medals.h"
#include "storage/store.h"

/* The phrases that Daily's card and its calendar share. The caller frees them. */

/* Such as "Monday, 4 January". Any other year than this one is named. */
char *snake_format_day_in_words (int day);

/* Such as "19 × 17 · Brisk · 140 ms", with the maze in place of the size if there is one. */
char *snake_describe_day_board (const SnakeRecord *record);

/* The days in a row up to now, and those in words. */
int snake_get_current_streak (SnakeStore *store);
char *snake_format_streak (int streak);

/* Such as "Silver medal". Static, and NULL for SNAKE_MEDAL_NONE. */
const char *snake_describe_medal (SnakeMedal medal);

typedef struct {
  int day;
  int score;
  SnakeMedal medal;
  gboolean is_late;
  gboolean is_step_by_step;
  int streak;
} SnakeSharedResult;

/* A few lines for a chat. They give away nothing that the start card does not say. */
char *snake_format_shared_result (const SnakeSharedResult *result);
