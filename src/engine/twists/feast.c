#include "engine/game.h"
#include "engine/twists/rules.h"

const SnakeTwistRule snake_feast_rule = { .servings = SNAKE_MAX_SERVINGS };
