#include "ai/autopilot/autopilot.h"

#include "ai/autopilot/planner.h"

struct SnakeAutopilot {
  SnakeLanes lanes;
  SnakePlanner *planner;
  const int *route; /* what is left of it */
  int n_steps_left;
};

gboolean
snake_autopilot_can_play (const SnakeGame *game)
{
  const SnakeRules *rules = &game->rules;

  return game->steps == 0 && rules->seats == 1 && rules->twists == 0 && rules->quota == 0 &&
         !game->board.is_level;
}

SnakeAutopilot *
snake_autopilot_new (const SnakeGame *game)
{
  const SnakeBody *body = &game->players[0].body;
  SnakeAutopilot *autopilot = NULL;

  g_return_val_if_fail (snake_autopilot_can_play (game), NULL);

  autopilot = g_new0 (SnakeAutopilot, 1);
  snake_lanes_init (&autopilot->lanes, &game->board, snake_body_head (body) / game->board.columns);
  autopilot->planner = snake_planner_new (&autopilot->lanes, body);
  return autopilot;
}

void
snake_autopilot_free (SnakeAutopilot *autopilot)
{
  snake_planner_free (autopilot->planner);
  snake_lanes_clear (&autopilot->lanes);
  g_free (autopilot);
}

SnakeDirection
snake_autopilot_choose (SnakeAutopilot *autopilot, const SnakeGame *game)
{
  const SnakeBody *body = &game->players[0].body;
  int food = game->items.foods[0];
  int goal = snake_lanes_fold (&autopilot->lanes, food);
  int target = SNAKE_NO_CELL;

  if (autopilot->n_steps_left == 0)
    autopilot->route =
        snake_planner_plan (autopilot->planner, body, goal, &autopilot->n_steps_left);

  autopilot->n_steps_left--;
  target = *autopilot->route++;
  /* This is the one way into the spare corner. */
  if (target == goal)
    target = food;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    if (game->board.next[snake_body_head (body)][direction] == target)
      return direction;
  g_return_val_if_reached (SNAKE_NO_DIRECTION);
}
