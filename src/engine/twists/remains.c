/* A choice of Versus: a snake that has crashed turns into food. */
#include "engine/food.h"
#include "engine/twists/rules.h"

#define MOST_FOODS 6

static void
leave_food (SnakeGame *game, const SnakeBody *body)
{
  int spacing = MAX (2, (body->length + MOST_FOODS - 1) / MOST_FOODS);

  /* Not at the head, which lies against whatever it hit. */
  for (int i = 1; i < body->length; i += spacing)
    if (snake_board_is_free (&game->board, snake_body_at (body, i)))
      snake_food_add_spare (game, snake_body_at (body, i));
}

const SnakeTwistRule snake_remains_rule = { .after_removing = leave_food };
