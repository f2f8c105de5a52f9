#include "session/next.h"

#include "modes/levels.h"
#include "modes/rounds.h"

static SnakeNext
after_end (const SnakeRecord *record, const SnakeGame *game)
{
  gboolean is_draw = snake_rules_have_rounds (&game->rules) && game->winner == SNAKE_NO_SEAT;

  if (is_draw || snake_rounds_are_open (record, game))
    return SNAKE_NEXT_ROUND;
  return snake_levels_get_next (record, game) != 0 ? SNAKE_NEXT_LEVEL : SNAKE_NEXT_PLAY_AGAIN;
}

SnakeNext
snake_next_for_match (SnakeMatch *match)
{
  switch (snake_match_get_phase (match)) {
  case SNAKE_PHASE_READY:
    return SNAKE_NEXT_START;
  case SNAKE_PHASE_PAUSED:
    return SNAKE_NEXT_RESUME;
  case SNAKE_PHASE_ENDED:
    return snake_match_is_replay (match)
               ? SNAKE_NEXT_RESUME
               : after_end (snake_match_get_record (match), snake_match_get_game (match));
  case SNAKE_PHASE_RUNNING:
    return snake_match_is_hurried (match) ? SNAKE_NEXT_SKIP : SNAKE_NEXT_NOTHING;
  case SNAKE_PHASE_COUNTDOWN:
    break;
  }
  return SNAKE_NEXT_NOTHING;
}
