/* The effects layer on a clock of its own, with no window. */
#include "ui/effects/effects.h"

#include "engine/changes.h"
#include "paint/painter.h"
#include "stage.h"

static void
put_ahead (Stage *stage, SnakeCellKind kind)
{
  snake_game_place (stage->game, head_of (stage->game, 0) + 1, kind, 0);
}

static void
test_the_face_follows_food (void)
{
  g_auto (Stage) stage = stage_new (classic_rules (12, 12));
  int head = head_of (stage.game, 0);

  g_assert_cmpfloat (look_at (&stage, 1)->face.gaze.y, <, -0.5);
  g_assert_cmpfloat (look_at (&stage, 1)->face.mouth, ==, 0);
  move_food (stage.game, head + 2);
  g_assert_cmpfloat (look_at (&stage, 1)->face.gaze.x, ==, 1);
  g_assert_cmpfloat (look_at (&stage, 1)->face.mouth, >, 0.5);

  stage.cues.alarmed[0] = TRUE;
  g_assert_cmpint (look_at (&stage, 1)->face.mood, ==, SNAKE_MOOD_ALARMED);
}

static void
test_only_a_moving_snake_fidgets (void)
{
  g_auto (Stage) stage = stage_new (classic_rules (12, 12));

  step (&stage, SNAKE_RIGHT);
  for (int is_moving = FALSE; is_moving <= TRUE; is_moving++) {
    gboolean blinks = FALSE;
    gboolean flicks = FALSE;

    stage.cues.is_moving = is_moving;
    for (int i = 0; i < 300; i++) {
      blinks |= look_at (&stage, i * FRAME_SECONDS)->face.blink > 0.8;
      flicks |= look_at (&stage, i * FRAME_SECONDS)->face.tongue > 0.8;
    }
    g_assert_cmpint (blinks, ==, is_moving);
    g_assert_cmpint (flicks, ==, is_moving);
  }
}

static void
test_a_bite (void)
{
  g_auto (Stage) stage = stage_new (classic_rules (12, 12));
  double place = 0;

  feed (stage.game);
  step (&stage, SNAKE_RIGHT);
  g_assert_cmpfloat (look_at (&stage, 0.01)->face.mouth, ==, 1);
  g_assert_cmpfloat (look_at (&stage, 0.01)->face.meal_size, >, 0.8);
  g_assert_cmpfloat (look_at (&stage, 0.15)->face.mouth, ==, 0);
  g_assert_cmpint (count_bursts (&stage, 0.15, SNAKE_BURST_CRUMBS), ==, 1);
  g_assert_cmpint (count_bursts (&stage, 0.15, SNAKE_BURST_ARRIVAL), ==, 1);
  g_assert_cmpint (stage.frame.hidden[0], ==, stage.game->items.foods[0]);

  place = look_at (&stage, 0.2)->lumps[0].place;
  g_assert_cmpfloat (look_at (&stage, 0.6)->lumps[0].size, ==, 1);
  g_assert_cmpfloat (look_at (&stage, 0.6)->lumps[0].place, <, place - 1);
}

/* This is what a pause shows. */
static void
test_a_reset_leaves_the_game_as_it_is (void)
{
  g_auto (Stage) stage = stage_new (classic_rules (12, 12));

  feed (stage.game);
  step (&stage, SNAKE_RIGHT);
  snake_effects_reset (stage.effects, stage.game);
  g_assert_cmpfloat (look_at (&stage, 0.01)->face.meal_size, ==, 0);
  g_assert_cmpint (stage.frame.n_hidden + stage.overlay.n_bursts, ==, 0);
  g_assert_cmpfloat (snake_effects_get_next_end (stage.effects, stage.now), ==, G_MAXDOUBLE);
}

/* Each of these must also be told where nothing moves. */
static void
test_items (gconstpointer animate)
{
  SnakeRules rules = classic_rules (14, 14);

  rules.twists = TWIST_POISON | TWIST_RUSH | TWIST_BRICKS;
  g_auto (Stage) stage = stage_new (rules);

  snake_effects_set_animated (stage.effects, GPOINTER_TO_INT (animate));
  remove_poison (stage.game);
  put_ahead (&stage, SNAKE_CELL_POISON);
  stage.game->items.poisons[stage.game->items.n_poisons++] = head_of (stage.game, 0) + 1;
  step (&stage, SNAKE_RIGHT);
  g_assert_cmpint (count_bursts (&stage, 0.2, SNAKE_BURST_FUMES), ==, 1);
  g_assert_cmpint (count_bursts (&stage, 0.2, SNAKE_BURST_PUFF), ==, animate ? 2 : 0);
  g_assert_cmpint (look_at (&stage, 0.2)->face.mood, ==, SNAKE_MOOD_SICK);

  put_ahead (&stage, SNAKE_CELL_BONUS);
  stage.game->items.bonus_steps = stage.game->items.bonus_steps_left = 5;
  step (&stage, SNAKE_RIGHT);
  g_assert_cmpint (count_bursts (&stage, 0.2, SNAKE_BURST_SPARKLES), ==, 1);

  feed (stage.game);
  step (&stage, SNAKE_RIGHT);
  g_assert_cmpint (count_bursts (&stage, 0.2, SNAKE_BURST_BRICK), ==, 1);
  g_assert_cmpint (hash_picture (&stage, 0.2) != hash_picture (&stage, 0.3), ==,
                   GPOINTER_TO_INT (animate));
  g_assert_cmpuint (hash_picture (&stage, 0.2), !=, hash_picture (&stage, 2));
}

static void
test_a_jump_ripples_at_both_ends (void)
{
  SnakeRules rules = classic_rules (12, 12);

  rules.twists = TWIST_PORTALS;
  g_auto (Stage) stage = stage_new (rules);

  feed (stage.game);
  step (&stage, SNAKE_RIGHT);
  g_assert_cmpint (count_bursts (&stage, 0.1, SNAKE_BURST_RIPPLE), ==, 2);
}

static void
test_a_crash (void)
{
  g_auto (Stage) stage = stage_new (classic_rules (12, 12));

  while (head_of (stage.game, 0) >= 12)
    step (&stage, SNAKE_UP);
  step (&stage, SNAKE_RIGHT);
  step (&stage, SNAKE_UP);
  g_assert_true (stage.game->over);

  g_assert_cmpfloat_with_epsilon (look_at (&stage, 0)->face.angle, G_PI_2, 0.01);
  g_assert_cmpfloat (stage.overlay.crash_marks[0], ==, 0);
  g_assert_cmpfloat_with_epsilon (look_at (&stage, 0.1)->face.angle, 0, 0.01);
  g_assert_cmpfloat (look_at (&stage, 0.1)->lunge, >, 0.1);
  g_assert_cmpfloat (look_at (&stage, 0.1)->face.squash, >, 0.9);
  g_assert_cmpfloat (stage.overlay.jolt.y, <, -0.5);
  g_assert_cmpint (count_bursts (&stage, 0.1, SNAKE_BURST_IMPACT), ==, 1);
  g_assert_cmpfloat (look_at (&stage, 0.3)->lunge, <, -0.2);
  g_assert_cmpint (look_at (&stage, 5)->face.mood, ==, SNAKE_MOOD_DAZED);
  g_assert_cmpfloat (stage.overlay.crash_marks[0], ==, 1);
  g_assert_cmpfloat_with_epsilon (snake_effects_get_finale_end (stage.effects), stage.now + 0.6,
                                  0.2);
}

static void
test_a_snake_that_is_out_is_seen_to_crash (void)
{
  SnakeRules rules = classic_rules (30, 30);
  SnakeRandom random = { 1 };

  rules.seats = 3;
  g_auto (Stage) stage = stage_new (rules);

  while (stage.game->players[0].body.length > 0)
    step_all (&stage, (SnakeDirection[]){ SNAKE_UP, wander (stage.game, 1, &random),
                                          wander (stage.game, 2, &random) });
  g_assert_false (stage.game->over);
  g_assert_cmpint (look_at (&stage, 0.3)->remains, >=, 4);
  g_assert_cmpint (look_at (&stage, 0.3)->face.mood, ==, SNAKE_MOOD_DAZED);
  g_assert_cmpfloat (hypot (stage.overlay.jolt.x, stage.overlay.jolt.y), ==, 0);
  g_assert_cmpint (look_at (&stage, 1)->remains, ==, 0);
  g_assert_cmpfloat (stage.overlay.crash_marks[0], ==, 0);
}

static void
test_a_win_serves_no_food (void)
{
  SnakeRules rules = classic_rules (12, 12);
  guint with_food = 0;

  rules.quota = 1;
  g_auto (Stage) stage = stage_new (rules);

  feed (stage.game);
  step (&stage, SNAKE_RIGHT);
  look_at (&stage, 1);
  snake_effects_apply (stage.effects, &stage.cues, stage.now + 0.05, &stage.frame, &stage.overlay);
  g_assert_cmpfloat_with_epsilon (stage.frame.progress, 0.5, 0.1);
  g_assert_cmpint (count_bursts (&stage, 0.3, SNAKE_BURST_CONFETTI), ==, 1);
  g_assert_cmpint (count_bursts (&stage, 0.3, SNAKE_BURST_ARRIVAL), ==, 0);
  g_assert_cmpint (count_bursts (&stage, 0.3, SNAKE_BURST_SHOWER), ==, 0);
  g_assert_cmpint (look_at (&stage, 5)->face.mood, ==, SNAKE_MOOD_HAPPY);

  with_food = hash_picture (&stage, 5);
  snake_board_empty (&stage.game->board, stage.game->items.foods[0]);
  g_assert_cmpuint (hash_picture (&stage, 5), ==, with_food);
}

static void
test_a_full_board (void)
{
  g_auto (Stage) stage = stage_new (classic_rules (8, 8));

  while (!stage.game->over)
    step (&stage, sweep (stage.game));
  g_assert_cmpint (count_bursts (&stage, 1, SNAKE_BURST_SHOWER), ==, 1);
  g_assert_cmpint (count_bursts (&stage, 1, SNAKE_BURST_FIREWORK), >, 1);
  g_assert_cmpfloat (look_at (&stage, 5)->face.crown, ==, 1);
}

/* The view stops drawing once no end is left, so by then the picture must be final. */
static void
test_effects_end (void)
{
  for (int run = 0; run < 24; run++) {
    SnakeRules rules = classic_rules (10, 10);
    SnakeRandom random = { run };

    rules.seats = run % 3 == 0 ? 4 : 1;
    rules.twists = run < 3 ? 0 : draw_twists (&random, rules.seats);
    g_auto (Stage) stage = stage_new (rules);

    snake_effects_set_animated (stage.effects, run % 2);
    while (!stage.game->over && stage.game->steps < 60) {
      SnakeDirection directions[SNAKE_MAX_SEATS] = { 0 };
      double seconds = STEP_SECONDS;

      for (int seat = 0; seat < rules.seats; seat++)
        directions[seat] = wander (stage.game, seat, &random);
      step_all (&stage, directions);
      while (seconds < 4 &&
             snake_effects_get_next_end (stage.effects, stage.now + seconds) < G_MAXDOUBLE)
        seconds += FRAME_SECONDS;
      g_assert_cmpfloat (seconds, <, 4);
      g_assert_cmpuint (hash_picture (&stage, seconds), ==, hash_picture (&stage, 60));
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/effects/the-face-follows-food", test_the_face_follows_food);
  g_test_add_func ("/effects/only-a-moving-snake-fidgets", test_only_a_moving_snake_fidgets);
  g_test_add_func ("/effects/a-bite", test_a_bite);
  g_test_add_func ("/effects/a-reset-leaves-the-game-as-it-is",
                   test_a_reset_leaves_the_game_as_it_is);
  g_test_add_data_func ("/effects/items", GINT_TO_POINTER (TRUE), test_items);
  g_test_add_data_func ("/effects/items-with-reduced-motion", GINT_TO_POINTER (FALSE), test_items);
  g_test_add_func ("/effects/a-jump-ripples-at-both-ends", test_a_jump_ripples_at_both_ends);
  g_test_add_func ("/effects/a-crash", test_a_crash);
  g_test_add_func ("/effects/a-snake-that-is-out-is-seen-to-crash",
                   test_a_snake_that_is_out_is_seen_to_crash);
  g_test_add_func ("/effects/a-win-serves-no-food", test_a_win_serves_no_food);
  g_test_add_func ("/effects/a-full-board", test_a_full_board);
  g_test_add_func ("/effects/effects-end", test_effects_end);
  return g_test_run ();
}
