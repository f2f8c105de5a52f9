#pragma once

#include "modes/achievements.h"

/* Follows one game, and measures it for each achievement that it can earn. */
typedef struct {
  int rows[SNAKE_N_ACHIEVEMENTS]; /* those achievements, by their places in the table */
  int n_rows;
  SnakeMemory memories[SNAKE_N_ACHIEVEMENTS];
  int best[SNAKE_N_ACHIEVEMENTS]; /* by place, too */
} SnakeReferee;

/* For a game at its start. */
void snake_referee_init (SnakeReferee *referee,
                         const SnakeRules *rules,
                         const SnakeRecordInfo *info,
                         gboolean has_level);

/* Returns whether any best has risen. */
gboolean snake_referee_judge_step (SnakeReferee *referee, const SnakeStep *step);

/* For a game of which no more is known. */
void snake_referee_judge_summary (SnakeReferee *referee, const SnakeSummary *summary);

/* Starts anew, and follows @record to its end. @own_ghost may be NULL. */
void snake_referee_judge_record (SnakeReferee *referee,
                                 const SnakeRecord *record,
                                 const SnakeRecord *own_ghost);
