/* What the twists show, on the effects' own clock. */
#include "engine/changes.h"
#include "engine/twists/wings.h"
#include "paint/head.h"
#include "paint/movers.h"
#include "stage.h"

static Stage
stage_new_with (int twists)
{
  SnakeRules rules = classic_rules (16, 16);

  rules.twists = twists;
  return stage_new (rules);
}

static const SnakeEvent *
run_until (Stage *stage, SnakeEventKind kind, SnakeCellKind content)
{
  for (;;) {
    const SnakeEvent *event = NULL;

    g_assert_true (!stage->game->over && stage->game->steps < 1000);
    stage->now += 1;
    run_bots (stage->game, SNAKE_DRIVER_CLEVER, stage->game->steps + 1, NULL, NULL);
    snake_effects_add_step (stage->effects, stage->game, stage->now);
    event = snake_events_find (&stage->game->events, kind, SNAKE_ANY_SEAT);
    if (event != NULL && event->content.kind == content)
      return event;
  }
}

static void
assert_at (const Stage *stage, SnakePoint point, int from, int to, double along)
{
  SnakePoint start = snake_frame_center (&stage->frame, from);
  SnakePoint end = snake_frame_center (&stage->frame, to);

  g_assert_cmpfloat_with_epsilon (point.x, start.x + along * (end.x - start.x), 1e-6);
  g_assert_cmpfloat_with_epsilon (point.y, start.y + along * (end.y - start.y), 1e-6);
}

static void
test_the_tail_wakes_and_takes_over (void)
{
  g_auto (Stage) stage = stage_new_with (TWIST_TWIN);
  SnakeHeadPlace places[2];
  int head = 0;
  int tail = 0;

  move_food (stage.game, 0);
  g_assert_cmpint (look_at (&stage, 1)->tail_face.mood, ==, SNAKE_MOOD_ASLEEP);
  feed (stage.game);
  g_assert_cmpint (look_at (&stage, 1)->tail_face.mood, ==, SNAKE_MOOD_CALM);
  step (&stage, SNAKE_RIGHT);
  move_food (stage.game, 0);
  g_assert_cmpint (look_at (&stage, 0)->tail_face.mood, ==, SNAKE_MOOD_CALM);
  head = head_of (stage.game, 0);
  tail = snake_body_tail (&stage.game->players[0].body);

  /* Neither end glides in the swap, and the meal does not come out of the other mouth. */
  step (&stage, SNAKE_RIGHT);
  g_assert_cmpfloat (look_at (&stage, 0.01)->lumps[0].size, ==, 0);
  g_assert_cmpint (snake_locate_head (&stage.frame, 0, places), ==, 1);
  assert_at (&stage, places[0].center, tail, tail, 0);
  g_assert_cmpint (snake_locate_tail_face (&stage.frame, 0, places), ==, 1);
  assert_at (&stage, places[0].center, head, head, 0);

  step (&stage, SNAKE_LEFT);
  look_at (&stage, STEP_SECONDS / 4);
  snake_locate_tail_face (&stage.frame, 0, places);
  assert_at (&stage, places[0].center, head, head - 1, 0.25);
}

static void
check_glide (int twists, SnakeCellKind kind)
{
  g_auto (Stage) stage = stage_new_with (twists);
  const SnakeEvent *shift = run_until (&stage, SNAKE_EVENT_SHIFTED, kind);
  SnakeMover movers[SNAKE_MAX_MOVERS];

  for (int animate = TRUE; animate >= FALSE; animate--) {
    snake_effects_set_animated (stage.effects, animate);
    for (int quarters = 1; quarters <= 4; quarters++) {
      look_at (&stage, quarters * STEP_SECONDS / 4);
      assert_at (&stage, movers[snake_list_movers (&stage.frame, movers) - 1].center, shift->from,
                 shift->cell, animate ? quarters / 4.0 : 1);
    }
  }
}

static void
test_food_and_crates_glide (void)
{
  check_glide (TWIST_WINGS, SNAKE_CELL_FOOD);
  check_glide (TWIST_CRATES, SNAKE_CELL_CRATE);
}

static void
test_dots_foretell_a_flight (void)
{
  g_auto (Stage) stage = stage_new_with (TWIST_WINGS | TWIST_PEACEFUL);
  SnakeMover movers[SNAKE_MAX_MOVERS];

  move_food (stage.game, cell_at (stage.game, 1, 2));
  look_at (&stage, 1);
  g_assert_cmpint (snake_list_movers (&stage.frame, movers), ==, SNAKE_FLIGHT_DOTS + 1);
  for (int dot = 0; dot < SNAKE_FLIGHT_DOTS; dot++) {
    for (int i = 0; i < SNAKE_STEPS_A_FLAP; i++)
      step (&stage, SNAKE_RIGHT);
    assert_at (&stage, movers[dot].center, stage.game->items.foods[0], 0, 0);
  }
}

static void
test_the_image_eats_too (void)
{
  g_auto (Stage) stage = stage_new_with (TWIST_MIRROR);

  move_food (stage.game, head_of (stage.game, 1) - 1);
  step (&stage, SNAKE_RIGHT);
  g_assert_cmpfloat (look_at (&stage, 0.03)->face.meal_size, ==, 0);
  g_assert_cmpfloat (stage.frame.poses[1].face.meal_size, >, 0);
}

/* Each moves or, with reduced motion, stands still; and then it ends. */
static void
test_events_have_bursts (void)
{
  static const struct {
    int twists;
    SnakeEventKind event;
    SnakeCellKind content;
    SnakeBurstKind burst;
  } cases[] = {
    { TWIST_TWIN, SNAKE_EVENT_SWAPPED, SNAKE_CELL_EMPTY, SNAKE_BURST_SPOTLIGHT },
    { TWIST_STATUES, SNAKE_EVENT_PETRIFIED, SNAKE_CELL_EMPTY, SNAKE_BURST_PETRIFY },
    { TWIST_STATUES, SNAKE_EVENT_VANISHED, SNAKE_CELL_STONE, SNAKE_BURST_RUBBLE },
    { TWIST_KEYS, SNAKE_EVENT_UNBOXED, SNAKE_CELL_LOCK, SNAKE_BURST_UNLOCK },
    { TWIST_CRATES, SNAKE_EVENT_UNBOXED, SNAKE_CELL_CRATE, SNAKE_BURST_PLANKS },
    { 0, SNAKE_EVENT_RING_CRACKED, SNAKE_CELL_EMPTY, SNAKE_BURST_RUBBLE },
    { 0, SNAKE_EVENT_RING_CLOSED, SNAKE_CELL_EMPTY, SNAKE_BURST_DUST },
  };

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (cases); i++) {
    SnakeRules rules = classic_rules (16, 16);
    g_auto (Stage) stage = { 0 };
    gboolean animate = i % 2 == 0;

    rules.twists = cases[i / 2].twists;
    rules.closing_walls = rules.twists == 0;
    rules.seats = rules.closing_walls ? 2 : 1;
    stage = stage_new (rules);
    /* Shortly before the walls begin to close. */
    stage.game->steps = rules.closing_walls ? 155 : 0;
    snake_effects_set_animated (stage.effects, animate);
    run_until (&stage, cases[i / 2].event, cases[i / 2].content);
    g_assert_cmpint (count_bursts (&stage, 0.2, cases[i / 2].burst), >, 0);
    g_assert_cmpint (hash_picture (&stage, 0.15) != hash_picture (&stage, 0.3), ==, animate);
    g_assert_cmpfloat (snake_effects_get_next_end (stage.effects, stage.now + 1.1), ==,
                       G_MAXDOUBLE);
  }
}

static void
test_deadly_poison_is_no_crash (void)
{
  SnakeRules rules = classic_rules (16, 16);
  g_auto (Stage) stage = { 0 };

  rules.twists = TWIST_POISON;
  rules.deadly_poison = TRUE;
  stage = stage_new (rules);
  remove_poison (stage.game);
  snake_game_shed (stage.game, 0, SNAKE_MAX_START_LENGTH);
  snake_game_place (stage.game, head_of (stage.game, 0) + 1, SNAKE_CELL_POISON, 0);
  step (&stage, SNAKE_RIGHT);
  g_assert_cmpint (count_bursts (&stage, 0.2, SNAKE_BURST_FUMES), ==, 1);
  g_assert_cmpint (count_bursts (&stage, 0.2, SNAKE_BURST_IMPACT), ==, 0);
  g_assert_cmpint (look_at (&stage, 2)->face.mood, ==, SNAKE_MOOD_POISONED);
  g_assert_cmpfloat (stage.overlay.crash_marks[0], ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/twists/the-tail-wakes-and-takes-over", test_the_tail_wakes_and_takes_over);
  g_test_add_func ("/twists/food-and-crates-glide", test_food_and_crates_glide);
  g_test_add_func ("/twists/dots-foretell-a-flight", test_dots_foretell_a_flight);
  g_test_add_func ("/twists/the-image-eats-too", test_the_image_eats_too);
  g_test_add_func ("/twists/events-have-bursts", test_events_have_bursts);
  g_test_add_func ("/twists/deadly-poison-is-no-crash", test_deadly_poison_is_no_crash);
  return g_test_run ();
}
