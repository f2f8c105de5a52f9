#include "support.h"

static void
drop_when_over (SnakeMatch *match)
{
  if (snake_match_get_game (match)->over)
    g_object_unref (match);
}

static void
note_phase (SnakeMatch *match, GParamSpec *pspec, SnakePhase *phase)
{
  *phase = snake_match_get_phase (match);
}

/* A step that a key causes has its callers' references too. One on the beat has only its own. */
static void
test_a_dropped_match_finishes_its_beat (void)
{
  SnakeRules rules = classic_rules (20, 20);
  SnakeMatch *match = snake_match_new (snake_record_new (&rules, NULL, 1), NULL);
  SnakePhase phase = SNAKE_PHASE_READY;

  g_object_add_weak_pointer (G_OBJECT (match), (gpointer *) &match);
  g_signal_connect (match, "stepped", G_CALLBACK (drop_when_over), NULL);
  g_signal_connect (match, "notify::phase", G_CALLBACK (note_phase), &phase);
  snake_match_play (match);
  for (int beat = 0; beat < 100 && match != NULL; beat++)
    snake_match_beat (match);

  g_assert_null (match);
  g_assert_cmpint (phase, ==, SNAKE_PHASE_ENDED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lifetime/a-dropped-match-finishes-its-beat",
                   test_a_dropped_match_finishes_its_beat);
  return g_test_run ();
}
