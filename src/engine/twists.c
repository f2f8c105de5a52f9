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
      .not_for_rivals = N_ ("Two snakes could enter one pair of portals"),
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
      .help = N_ ("A toadstool takes two segments and 20 points. It kills a snake that has none to "
                  "spare. They move whenever you eat."),
  },
  {
      .id = "rush",
      .rule = &snake_rush_rule,
      .not_for_rivals = N_ ("Stars are worth points, and a round goes by bites"),
      .name = NC_ ("mode", "Rush"),
      .summary = N_ ("Ever faster, with stars to catch in time"),
      .help = N_ ("Every bite speeds the snake up. Every fourth brings a star, worth up to 100 "
                  "points until its ring runs out."),
  },
  {
      .id = "peaceful",
      .rule = &snake_peaceful_rule,
      .not_for_rivals = N_ ("Nobody could lose"),
      .name = NC_ ("mode", "Peaceful"),
      .summary = N_ ("No crashes; take your time"),
      .help = N_ ("The snake waits at an obstacle until you turn. When boxed in, it shrinks until "
                  "there is a way out."),
  },
  {
      .id = "twin",
      .rule = &snake_twin_rule,
      .not_for_rivals = N_ ("Every bite would stop all the snakes"),
      .name = NC_ ("mode", "Twin"),
      .summary = N_ ("Head and tail change places at each bite"),
      .help = N_ ("After each bite the tail wakes up as the head, and you get a moment to find it. "
                  "Mind where your tail is before you eat. A tail that is shut in stays asleep."),
  },
  {
      .id = "wings",
      .rule = &snake_wings_rule,
      .name = NC_ ("mode", "Wings"),
      .summary = N_ ("Catch food that flies along its dots"),
      .help = N_ ("Food flies aslant, one cell in three steps, and bounces off whatever it meets. "
                  "Dots show where it goes next, so head it off."),
  },
  {
      .id = "mirror",
      .rule = &snake_mirror_rule,
      .not_for_rivals = N_ ("The mirror image takes the second seat"),
      .name = NC_ ("mode", "Mirror"),
      .summary = N_ ("A solid second snake copies every move"),
      .help = N_ ("Your mirror image moves as you do, from the opposite corner. Either of you can "
                  "eat, both grow, and you must not meet."),
  },
  {
      .id = "statues",
      .rule = &snake_statues_rule,
      .not_for_rivals = N_ ("A statue could wall a rival in"),
      .name = NC_ ("mode", "Statues"),
      .summary = N_ ("Every bite leaves stones, for a while"),
      .help = N_ ("The place where your body lies at a bite turns to stone behind you. Stones "
                  "crack after two more bites and crumble at the third, or in time."),
  },
  {
      .id = "keys",
      .rule = &snake_keys_rule,
      .name = NC_ ("mode", "Keys"),
      .summary = N_ ("Locks are solid, so fetch the key first"),
      .help = N_ ("Each food is locked in a solid block. Take the key of the same shape to open "
                  "it, and plan a route that serves several."),
  },
  {
      .id = "crates",
      .rule = &snake_crates_rule,
      .not_for_rivals = N_ ("Two snakes could push one crate"),
      .name = NC_ ("mode", "Crates"),
      .summary = N_ ("Push the crate onto its mark"),
      .help = N_ ("Push a crate onto the mark to get the food inside. A crate that is stuck or "
                  "cannot give way is replaced, and does you no harm."),
  },
  { NULL },
};

/* A reason also begins a longer sentence in formats/level-faults.c. */
static const struct {
  const char *one;
  const char *other;
  const char *reason;
} conflicts[] = {
  { "portals", "wings", N_ ("A flying portal could let you out in front of a wall") },
  { "portals", "mirror", N_ ("Your mirror image could not follow you through a portal") },
  { "portals", "keys", N_ ("A lock holds one food, and a portal takes two") },
  { "portals", "crates", N_ ("A crate holds one food, and a portal takes two") },
  { "portals", "statues", N_ ("A statue could close the far end of a portal") },
  { "twin", "statues", N_ ("The new head would wake up inside its statue") },
  { "mirror", "keys", N_ ("Your mirror image would crash into locks that are not in your way") },
  { "mirror", "crates", N_ ("Your mirror image would push the crates astray") },
  { "keys", "crates", N_ ("Food is either locked up or crated") },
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
snake_twists_find_bits (const char *const *ids)
{
  int bits = 0;

  for (; *ids != NULL; ids++)
    bits |= snake_twists_find_bit (*ids);
  return bits;
}

const char *
snake_twists_find_conflict (int twists, int seats)
{
  for (const SnakeTwist *twist = snake_twists; twist->id != NULL && seats > 1; twist++)
    if ((twists & snake_twist_get_bit (twist)) && twist->not_for_rivals != NULL)
      return _ (twist->not_for_rivals);

  for (gsize i = 0; i < G_N_ELEMENTS (conflicts) && twists != 0; i++)
    if ((twists & snake_twists_find_bit (conflicts[i].one)) &&
        (twists & snake_twists_find_bit (conflicts[i].other)))
      return _ (conflicts[i].reason);
  return NULL;
}

int
snake_twists_get_all (void)
{
  return (int) ((1U << (G_N_ELEMENTS (snake_twists) - 1)) - 1);
}

static void
add_rule (SnakeTwistSet *set, const SnakeTwistRule *rule)
{
  const SnakeTwistRule **end = set->rules;

  while (*end != NULL)
    end++;
  *end = rule;

  set->wraps |= rule->wraps;
  set->servings = MAX (set->servings, rule->servings);
  set->pairs_food |= rule->pairs_food;
  set->food_flies |= rule->food_flies;
  set->swaps_ends |= rule->swaps_ends;
  set->has_image |= rule->has_image;
  if (rule->is_fatal != NULL)
    set->is_fatal = rule->is_fatal;
  if (rule->avert_crash != NULL)
    set->avert_crash = rule->avert_crash;
}

void
snake_twist_set_init (SnakeTwistSet *set, const SnakeRules *rules)
{
  /* Rivals get one serving fewer than there are of them, so that they have to compete. */
  *set = (SnakeTwistSet){ .servings = rules->together ? rules->seats : MAX (1, rules->seats - 1) };

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
    if (rules->twists & snake_twist_get_bit (twist))
      add_rule (set, twist->rule);
  if (rules->remains && rules->seats > 1)
    add_rule (set, &snake_remains_rule);
  if (rules->closing_walls && rules->seats > 1)
    add_rule (set, &snake_closing_walls_rule);
}
