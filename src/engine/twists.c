#include "engine/twists.h"

#include <glib/gi18n.h>

#include "engine/twists/rules.h"

/* A row's place is its bit in records and scores, so a new twist goes last. */
const SnakeTwist snake_twists[] = {
  {
      .id = "borderless",
      .rule = &snake_borderless_rule,
      .name = NC_ ("mode", "Borderless"),
      .summary = N_ ("Leave by one edge, return by the other"),
      .help = N_ ("There are no walls: the snake passes through an edge and returns on the "
                  "opposite side."),
  },
  {
      .id = "portals",
      .rule = &snake_portals_rule,
      .name = NC_ ("mode", "Portals"),
      .summary = N_ ("Eat one food, come out at the other"),
      .help = N_ ("Food comes in matching pairs. Eat one and the head comes out at the other, "
                  "going the same way."),
  },
  {
      .id = "bricks",
      .rule = &snake_bricks_rule,
      .name = NC_ ("mode", "Bricks"),
      .summary = N_ ("Every bite leaves a new wall"),
      .help = N_ ("Each bite leaves a new wall somewhere, but never right in front of you."),
  },
  {
      .id = "feast",
      .rule = &snake_feast_rule,
      .name = NC_ ("mode", "Feast"),
      .summary = N_ ("Five foods at once"),
      .help = N_ ("Five foods lie on the board at all times, so the snake grows quickly."),
  },
  {
      .id = "poison",
      .rule = &snake_poison_rule,
      .name = NC_ ("mode", "Poison"),
      .summary = N_ ("Toadstools cost length and points"),
      .help = N_ ("A toadstool takes two segments and 20 points. They move whenever you eat."),
  },
  {
      .id = "rush",
      .rule = &snake_rush_rule,
      .name = NC_ ("mode", "Rush"),
      .summary = N_ ("Ever faster, with stars to catch in time"),
      .help = N_ ("Every bite speeds the snake up. Every fourth brings a star, worth up to 100 "
                  "points until its ring runs out."),
  },
  {
      .id = "peaceful",
      .rule = &snake_peaceful_rule,
      .name = NC_ ("mode", "Peaceful"),
      .summary = N_ ("No crashes; take your time"),
      .help = N_ ("The snake waits at an obstacle until you turn. When boxed in, it shrinks until "
                  "there is a way out."),
  },
  { NULL },
};

G_STATIC_ASSERT (G_N_ELEMENTS (snake_twists) - 1 <= SNAKE_MAX_TWISTS);

int
snake_twists_find_bit (const char *id)
{
  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
    if (g_str_equal (twist->id, id))
      return snake_twist_get_bit (twist);
  return 0;
}

int
snake_twists_get_all (void)
{
  return (int) ((1U << (G_N_ELEMENTS (snake_twists) - 1)) - 1);
}

void
snake_twist_set_init (SnakeTwistSet *set, const SnakeRules *rules)
{
  int n_rules = 0;

  /* Rivals get one serving fewer than there are of them, so that they have to compete. */
  *set = (SnakeTwistSet){ .servings = MAX (1, rules->seats - 1),
                          .pick_food_cell = snake_board_pick_free };

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++) {
    const SnakeTwistRule *rule = twist->rule;

    if (!(rules->twists & snake_twist_get_bit (twist)))
      continue;

    set->rules[n_rules++] = rule;
    set->wraps |= rule->wraps;
    set->servings = MAX (set->servings, rule->servings);
    set->pairs_food |= rule->pairs_food;
    if (rule->pick_food_cell != NULL)
      set->pick_food_cell = rule->pick_food_cell;
    if (rule->avert_crash != NULL)
      set->avert_crash = rule->avert_crash;
  }
}
