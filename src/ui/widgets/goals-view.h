#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/goals.h"

/* Three goals side by side, each an icon above its condition. */
#define SNAKE_TYPE_GOALS_VIEW (snake_goals_view_get_type ())
G_DECLARE_FINAL_TYPE (SnakeGoalsView, snake_goals_view, SNAKE, GOALS_VIEW, GtkBox)

/* With no goals, the view is hidden. */
void snake_goals_view_show (SnakeGoalsView *self, const SnakeGoals *goals);
