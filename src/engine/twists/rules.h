#pragma once

#include "engine/twists.h"

/* Each is defined in the file of its name. */
extern const SnakeTwistRule snake_borderless_rule;
extern const SnakeTwistRule snake_bricks_rule;
extern const SnakeTwistRule snake_closing_walls_rule;
extern const SnakeTwistRule snake_crates_rule;
extern const SnakeTwistRule snake_feast_rule;
extern const SnakeTwistRule snake_keys_rule;
extern const SnakeTwistRule snake_mirror_rule;
extern const SnakeTwistRule snake_peaceful_rule;
extern const SnakeTwistRule snake_poison_rule;
extern const SnakeTwistRule snake_portals_rule;
extern const SnakeTwistRule snake_remains_rule;
extern const SnakeTwistRule snake_rush_rule;
extern const SnakeTwistRule snake_statues_rule;
extern const SnakeTwistRule snake_twin_rule;
extern const SnakeTwistRule snake_wings_rule;
