/* Every star of every level can be earned, at Normal and at Expert. */
#include "modes/levels.h"
#include "pilot.h"

#define N_SEEDS 8

static void
test_reachable (gconstpointer data)
{
  static const int speeds[] = { 150, 60 };
  int number = GPOINTER_TO_INT (data);

  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++) {
    guint stars = 0;

    for (guint64 seed = 0; seed < N_SEEDS && stars != 0x7; seed++)
      stars = pilot_play (&steady_pilot, number, speeds[i], seed).stars;
    g_assert_cmphex (stars, ==, 0x7);
  }
}

/* Or the limits would ask for nothing. */
static void
test_not_for_free (void)
{
  const Pilot sloppy = {
    .reaction_ms = 1500, .slip_percent = 40, .save_percent = 100, .sight = 99
  };
  int n_cleared = 0;

  for (int number = 1; number <= SNAKE_N_LEVELS; number += 5) {
    guint stars = pilot_play (&sloppy, number, 150, 0).stars;

    n_cleared += stars != 0;
    g_assert_cmphex (stars, !=, 0x7);
  }
  g_assert_cmpint (n_cleared, >, SNAKE_N_LEVELS / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (int number = 1; number <= SNAKE_N_LEVELS; number++) {
    g_autofree char *path = g_strdup_printf ("/third-stars/%02d/reachable", number);

    g_test_add_data_func (path, GINT_TO_POINTER (number), test_reachable);
  }
  g_test_add_func ("/third-stars/not-for-free", test_not_for_free);
  return g_test_run ();
}
