#pragma once

#include "modes/medals.h"

#define SNAKE_N_GOALS 3

/* A level's stars or a day's medals, as they are shown and spoken. Zeroed, there are none. */
typedef struct {
  struct {
    const char *icon_name;
    const char *name; /* what the icon stands for */
    char *condition;
    gboolean is_reached;
  } list[SNAKE_N_GOALS];
  const char *note; /* explains the conditions; may be NULL */
} SnakeGoals;

/* The caller clears these. */
SnakeGoals snake_goals_for_level (int number, guint stars);
SnakeGoals snake_goals_for_day (int day, SnakeMedal held);
void snake_goals_clear (SnakeGoals *goals);

static inline gboolean
snake_goals_exist (const SnakeGoals *goals)
{
  return goals->list[0].icon_name != NULL;
}

/* One of them in words. The caller frees it. */
char *snake_goals_describe (const SnakeGoals *goals, int index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeGoals, snake_goals_clear)
