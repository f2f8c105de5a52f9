#pragma once

#include "engine/body.h"

/* A set of twists is an int with one bit for each row of the table. */
#define SNAKE_MAX_TWISTS 31

typedef struct SnakeGame SnakeGame;

/* How a twist changes the game. Whatever is 0 or NULL stays as in Classic. The functions of several
 * twists run in the order of the table. */
typedef struct {
  gboolean wraps;      /* a head leaves by one edge and returns by the other */
  int servings;        /* how many lie on the board at once */
  gboolean pairs_food; /* a serving is two foods: a head that eats one comes out at the other */
  gboolean food_flies;
  gboolean swaps_ends;
  gboolean has_image; /* a second snake mirrors the player's */

  /* Putting out food. */
  gboolean (*suits_food) (const SnakeGame *game, int cell); /* a wish, while there is a choice */
  gboolean (*box_food) (SnakeGame *game, int serving, SnakeRandom *random); /* FALSE if it cannot */

  gboolean (*prepare) (SnakeGame *game); /* before the first food; FALSE if the board will not do */
  void (*start) (SnakeGame *game);
  int (*adjust_step_ms) (const SnakeGame *game, int step_ms);

  /* These follow the order of a step. */
  void (*aim) (SnakeGame *game, int seat);
  gboolean (*is_fatal) (const SnakeGame *game, int seat, int cell); /* of the twist's own item */
  void (*avert_crash) (SnakeGame *game, int seat, int obstacle); /* a twist with this never kills */
  gboolean (*also_grows) (const SnakeGame *game, int target);
  void (*before_entering) (SnakeGame *game, int seat, int cell);
  SnakeCellKind item;                                    /* what the twist puts out to be eaten */
  int (*eat_item) (SnakeGame *game, int seat, int cell); /* returns the points */
  void (*after_entering) (SnakeGame *game, int seat, int cell);
  void (*after_move) (SnakeGame *game);
  void (*before_serving) (SnakeGame *game); /* only after a bite */
  void (*after_serving) (SnakeGame *game);
  void (*after_removing) (SnakeGame *game, const SnakeBody *body); /* a crashed rival, as it was */
} SnakeTwistRule;

typedef struct {
  const char *id;
  const SnakeTwistRule *rule;
  const char *not_for_rivals; /* why it is for a lone snake only, untranslated; or NULL */
  const char *name;           /* untranslated, in the context "mode" */
  const char *summary;        /* untranslated */
  const char *help;           /* untranslated */
} SnakeTwist;

/* Ends with a NULL id. */
extern const SnakeTwist snake_twists[];

static inline int
snake_twist_get_bit (const SnakeTwist *twist)
{
  return 1 << (twist - snake_twists);
}

/* The bit of the twist @id, or 0 if this version has none of that name. */
int snake_twists_find_bit (const char *id);

/* The same for several @ids, which end with NULL. */
int snake_twists_find_bits (const char *const *ids);

/* Why these twists cannot be played together by so many, in the player's language; or NULL. */
const char *snake_twists_find_conflict (int twists, int seats);

/* The set of all twists. */
int snake_twists_get_all (void);

/* The twists of one game, and what they come to together. */
typedef struct {
  const SnakeTwistRule *rules[SNAKE_MAX_TWISTS + 3]; /* with the choices of Versus, and NULL */
  gboolean wraps;
  int servings;
  gboolean pairs_food;
  gboolean food_flies;
  gboolean swaps_ends;
  gboolean has_image;
  gboolean (*is_fatal) (const SnakeGame *game, int seat, int cell);
  void (*avert_crash) (SnakeGame *game, int seat, int obstacle);
} SnakeTwistSet;

void snake_twist_set_init (SnakeTwistSet *set, const SnakeRules *rules);
