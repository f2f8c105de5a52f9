#include "ui/effects/sound-choice.h"

#include "paint/pose.h"

/* Of these only the last that applies is played. */
typedef enum {
  RANK_NONE,
  RANK_TURN,
  RANK_START,
  RANK_BITE,
  RANK_BONUS,
  RANK_BEST,
  RANK_POISON,
  RANK_CRASH,
  RANK_WIN,
} Rank;

typedef struct {
  Rank rank;
  const char *name;
} Sound;

/* A bite is quick if it takes no more steps than food usually lies away. */
static const char *
count_bite (SnakeSoundChoice *choice, const SnakeGame *game, int seat)
{
  static const char *const scale[] = { "eat-1", "eat-2", "eat-3", "eat-4",
                                       "eat-5", "eat-6", "eat-7", "eat-8" };
  int steps = game->steps - choice->bite_steps[seat];
  gboolean is_quick = steps > 0 && steps <= (game->board.columns + game->board.rows) / 3;

  choice->runs[seat] = is_quick ? MIN (choice->runs[seat] + 1, (int) G_N_ELEMENTS (scale)) : 1;
  choice->bite_steps[seat] = game->steps;
  return scale[choice->runs[seat] - 1];
}

static Sound
find_meal_sound (SnakeSoundChoice *choice, const SnakeGame *game, const SnakeEvent *meal)
{
  const SnakeCellTraits *traits = &snake_cell_traits[meal->content.kind];
  const char *bite = traits->is_bite ? count_bite (choice, game, meal->seat) : NULL;

  if (traits->is_harmful)
    return (Sound){ RANK_POISON, "poison" };
  return meal->points > SNAKE_FOOD_POINTS ? (Sound){ RANK_BONUS, "bonus" }
                                          : (Sound){ RANK_BITE, bite };
}

int
snake_choose_sounds (SnakeSoundChoice *choice,
                     const SnakeGame *game,
                     guint steered,
                     gboolean is_new_best,
                     const char *sounds[SNAKE_MAX_STEP_SOUNDS])
{
  Sound lead = { RANK_NONE };
  gboolean has_jump = FALSE;
  gboolean has_brick = FALSE;
  int n_sounds = 0;

  if (is_new_best)
    lead = (Sound){ RANK_BEST, "best" };
  else if (game->steps == 1)
    lead = (Sound){ RANK_START, "start" };

  for (const SnakeEvent *event = game->events.list; event < game->events.list + game->events.length;
       event++) {
    Sound sound = { RANK_NONE };

    switch (event->kind) {
    case SNAKE_EVENT_TURNED:
      if (steered & 1u << event->seat)
        sound = (Sound){ RANK_TURN, "turn" };
      break;
    case SNAKE_EVENT_ATE:
      sound = find_meal_sound (choice, game, event);
      break;
    case SNAKE_EVENT_CRASHED:
      sound = (Sound){ RANK_CRASH, "crash" };
      break;
    case SNAKE_EVENT_WON:
      sound = (Sound){ RANK_WIN, snake_board_is_filled (game) ? "full-board" : "win" };
      break;
    case SNAKE_EVENT_JUMPED:
      has_jump = TRUE;
      break;
    case SNAKE_EVENT_APPEARED:
      has_brick |= snake_cell_traits[event->content.kind].is_solid;
      break;
    case SNAKE_EVENT_MOVED:
    case SNAKE_EVENT_TAIL_MOVED:
    case SNAKE_EVENT_WAITED:
    case SNAKE_EVENT_SHIFTED:
    case SNAKE_EVENT_UNBOXED:
    case SNAKE_EVENT_SWAPPED:
    case SNAKE_EVENT_PETRIFIED:
    case SNAKE_EVENT_RING_CRACKED:
    case SNAKE_EVENT_RING_CLOSED:
    case SNAKE_EVENT_VANISHED:
      break;
    }
    if (sound.rank > lead.rank)
      lead = sound;
  }

  if (lead.name != NULL)
    sounds[n_sounds++] = lead.name;
  if (has_jump)
    sounds[n_sounds++] = "portal";
  if (has_brick)
    sounds[n_sounds++] = "brick";
  return n_sounds;
}
