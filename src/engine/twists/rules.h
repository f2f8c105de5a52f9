#pragma once

#include "engine/twists.h"

/* Each is defined in the file of its name. */
extern const SnakeTwistRule snake_borderless_rule;
extern const SnakeTwistRule snake_bricks_rule;
extern const SnakeTwistRule snake_feast_rule;
extern const SnakeTwistRule snake_peaceful_rule;
extern const SnakeTwistRule snake_poison_rule;
extern const SnakeTwistRule snake_portals_rule;
extern const SnakeTwistRule snake_rush_rule;
