#include "ui/effects/sound-choice.h"

#include "ui/effects/schedule.h"

/* A step has one lead sound: the one of the highest rank. */
typedef enum {
  RANK_NONE,
  RANK_TURN,
  RANK_START,
  RANK_PUSH,
  RANK_TWIST,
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
  /* A mirror image eats for the player. */
  int seat = meal->seat < game->rules.seats ? meal->seat : 0;
  const char *bite = traits->is_bite ? count_bite (choice, game, seat) : NULL;

  if (meal->content.kind == SNAKE_CELL_KEY)
    return (Sound){ RANK_NONE };
  if (traits->is_harmful)
    return (Sound){ RANK_POISON, "poison" };
  return meal->points > SNAKE_FOOD_POINTS ? (Sound){ RANK_BONUS, "bonus" }
                                          : (Sound){ RANK_BITE, bite };
}

static Sound
find_lead (SnakeSoundChoice *choice, const SnakeGame *game, const SnakeEvent *event, guint steered)
{
  gboolean is_crate = event->content.kind == SNAKE_CELL_CRATE;

  switch (event->kind) {
  case SNAKE_EVENT_TURNED:
    return (Sound){ steered & 1u << event->seat ? RANK_TURN : RANK_NONE, "turn" };
  case SNAKE_EVENT_ATE:
    return find_meal_sound (choice, game, event);
  case SNAKE_EVENT_CRASHED:
    return (Sound){ RANK_CRASH, game->players[event->seat].outcome == SNAKE_OUTCOME_POISON
                                    ? "poisoned"
                                    : "crash" };
  case SNAKE_EVENT_WON:
    return (Sound){ RANK_WIN, snake_board_is_filled (game) ? "full-board" : "win" };
  case SNAKE_EVENT_SHIFTED:
    return (Sound){ is_crate ? RANK_PUSH : RANK_NONE, "push" };
  case SNAKE_EVENT_UNBOXED:
    return (Sound){ RANK_TWIST, is_crate ? "open" : "unlock" };
  case SNAKE_EVENT_SWAPPED:
    return (Sound){ RANK_TWIST, "swap" };
  case SNAKE_EVENT_VANISHED:
    return (Sound){ is_crate ? RANK_TWIST : RANK_NONE, "splinter" };
  case SNAKE_EVENT_MOVED:
  case SNAKE_EVENT_JUMPED:
  case SNAKE_EVENT_TAIL_MOVED:
  case SNAKE_EVENT_WAITED:
  case SNAKE_EVENT_APPEARED:
  case SNAKE_EVENT_PETRIFIED:
  case SNAKE_EVENT_RING_CRACKED:
  case SNAKE_EVENT_RING_CLOSED:
    break;
  }
  return (Sound){ RANK_NONE };
}

/* What is heard along with the lead, or NULL. */
static const char *
find_accompaniment (const SnakeGame *game, const SnakeEvent *event)
{
  SnakeCellKind kind = event->content.kind;

  switch (event->kind) {
  case SNAKE_EVENT_JUMPED:
    return "portal";
  case SNAKE_EVENT_ATE:
    if (event->seat >= game->rules.seats)
      return "echo";
    return kind == SNAKE_CELL_FOOD && game->twists.food_flies ? "flutter" : NULL;
  case SNAKE_EVENT_APPEARED:
    if (snake_is_from_remains (event->content))
      return "remains";
    return kind == SNAKE_CELL_WALL ? "brick" : NULL;
  case SNAKE_EVENT_VANISHED:
    return kind == SNAKE_CELL_STONE ? "crumble" : NULL;
  case SNAKE_EVENT_PETRIFIED:
    return "petrify";
  case SNAKE_EVENT_RING_CRACKED:
    return "rumble";
  case SNAKE_EVENT_RING_CLOSED:
    return "close-in";
  case SNAKE_EVENT_TURNED:
  case SNAKE_EVENT_MOVED:
  case SNAKE_EVENT_TAIL_MOVED:
  case SNAKE_EVENT_WAITED:
  case SNAKE_EVENT_CRASHED:
  case SNAKE_EVENT_WON:
  case SNAKE_EVENT_SHIFTED:
  case SNAKE_EVENT_UNBOXED:
  case SNAKE_EVENT_SWAPPED:
    break;
  }
  return NULL;
}

static void
add_once (const char **sounds, int *n_sounds, const char *name)
{
  for (int i = 0; i < *n_sounds; i++)
    if (g_strcmp0 (sounds[i], name) == 0)
      return;
  if (name != NULL && *n_sounds < SNAKE_MAX_STEP_SOUNDS)
    sounds[(*n_sounds)++] = name;
}

int
snake_choose_sounds (SnakeSoundChoice *choice,
                     const SnakeGame *game,
                     guint steered,
                     gboolean is_new_best,
                     const char *sounds[SNAKE_MAX_STEP_SOUNDS])
{
  Sound lead = { RANK_NONE };
  int n_sounds = 0;

  if (is_new_best)
    lead = (Sound){ RANK_BEST, "best" };
  else if (game->steps == 1)
    lead = (Sound){ RANK_START, "start" };

  for (int i = 0; i < game->events.length; i++) {
    Sound sound = find_lead (choice, game, &game->events.list[i], steered);

    if (sound.rank > lead.rank)
      lead = sound;
  }

  add_once (sounds, &n_sounds, lead.name);
  for (int i = 0; i < game->events.length; i++)
    add_once (sounds, &n_sounds, find_accompaniment (game, &game->events.list[i]));
  return n_sounds;
}
