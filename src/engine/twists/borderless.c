#include "engine/twists/rules.h"

const SnakeTwistRule snake_borderless_rule = { .wraps = TRUE };
