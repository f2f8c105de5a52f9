#include "ui/widgets/goals.h"

#include <glib/gi18n.h>

#include "modes/stars.h"
#include "ui/widgets/format.h"

G_STATIC_ASSERT (SNAKE_N_STARS == SNAKE_N_GOALS && SNAKE_MEDAL_GOLD == SNAKE_N_GOALS);

SnakeGoals
snake_goals_for_level (int number, guint stars)
{
  const char *const names[] = { _ ("First star"), _ ("Second star"), _ ("Third star") };
  SnakeGoals goals = { 0 };

  for (int star = 0; star < SNAKE_N_GOALS; star++) {
    goals.list[star].is_reached = (stars & 1U << star) != 0;
    goals.list[star].icon_name = goals.list[star].is_reached ? "snake-star" : "snake-star-empty";
    goals.list[star].name = names[star];
    goals.list[star].condition = snake_stars_describe (number, star);
  }
  goals.note = snake_stars_explain ();
  return goals;
}

SnakeGoals
snake_goals_for_day (int day, SnakeMedal held)
{
  SnakeTargets targets = snake_targets_for_day (day);
  SnakeGoals goals = { 0 };

  for (int i = 0; i < SNAKE_N_GOALS; i++) {
    SnakeMedal medal = SNAKE_MEDAL_BRONZE + i;

    goals.list[i].is_reached = held >= medal;
    goals.list[i].icon_name = snake_medal_get_icon_name (medal);
    goals.list[i].name = snake_medal_get_name (medal);
    goals.list[i].condition = snake_format_points (targets.scores[medal]);
  }
  return goals;
}

void
snake_goals_clear (SnakeGoals *goals)
{
  for (int i = 0; i < SNAKE_N_GOALS; i++)
    g_clear_pointer (&goals->list[i].condition, g_free);
}

char *
snake_goals_describe (const SnakeGoals *goals, int index)
{
  /* Translators: read out by a screen reader; a star or a medal, and what it asks for */
  return g_strdup_printf (goals->list[index].is_reached ? _ ("%s, earned: %s") : _ ("%s: %s"),
                          goals->list[index].name, goals->list[index].condition);
}
