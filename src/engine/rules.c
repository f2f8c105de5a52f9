#include "engine/rules.h"

const SnakeField snake_rules_fields[] = {
  { "columns", offsetof (SnakeRules, columns), SNAKE_MIN_SIDE, SNAKE_MAX_SIDE },
  { "rows", offsetof (SnakeRules, rows), SNAKE_MIN_SIDE, SNAKE_MAX_SIDE },
  { "step-ms", offsetof (SnakeRules, step_ms), SNAKE_MIN_STEP_MS, SNAKE_MAX_STEP_MS },
  { "start-length", offsetof (SnakeRules, start_length), SNAKE_MIN_START_LENGTH,
    SNAKE_MAX_START_LENGTH },
  { "seats", offsetof (SnakeRules, seats), 1, SNAKE_MAX_SEATS },
  { "twists", offsetof (SnakeRules, twists), 0, G_MAXINT },
  { "quota", offsetof (SnakeRules, quota), 0, SNAKE_MAX_QUOTA },
  { "fair-start", offsetof (SnakeRules, fair_start), 0, 1 },
  { "deadly-poison", offsetof (SnakeRules, deadly_poison), 0, 1 },
  { "remains", offsetof (SnakeRules, remains), 0, 1 },
  { "closing-walls", offsetof (SnakeRules, closing_walls), 0, 1 },
  { "together", offsetof (SnakeRules, together), 0, 1 },
  { NULL, 0, 0, 0 },
};
