#include "modes/presets.h"
#include "support.h"

static void
assert_label (const SnakePreset *presets, SnakeRules rules, const char *expected)
{
  g_autofree char *label = snake_preset_get_label (snake_preset_find (presets, &rules));

  g_assert_cmpstr (label, ==, expected);
}

static void
test_a_difficulty_takes_all_three_numbers (void)
{
  static const struct {
    int columns;
    int rows;
    int step_ms;
    const char *label;
  } cases[] = {
    { 20, 20, 300, "Easy" },   { 20, 20, 150, "Normal" }, { 40, 25, 100, "Hard" },
    { 40, 25, 60, "Expert" },  { 21, 20, 150, "Custom" }, { 20, 21, 150, "Custom" },
    { 20, 20, 151, "Custom" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_label (snake_difficulties,
                  (SnakeRules){ .columns = cases[i].columns,
                                .rows = cases[i].rows,
                                .step_ms = cases[i].step_ms },
                  cases[i].label);
}

static void
test_size_and_speed_are_apart (void)
{
  SnakeRules odd_speed = { .columns = 22, .rows = 28, .step_ms = 123 };
  SnakeRules odd_size = { .columns = 22, .rows = 27, .step_ms = 400 };

  assert_label (snake_grid_sizes, odd_speed, "22 × 28");
  assert_label (snake_speeds, odd_speed, "Custom");
  assert_label (snake_grid_sizes, odd_size, "Custom");
  assert_label (snake_speeds, odd_size, "Slow · 400 ms");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/presets/a-difficulty-takes-all-three-numbers",
                   test_a_difficulty_takes_all_three_numbers);
  g_test_add_func ("/presets/size-and-speed-are-apart", test_size_and_speed_are_apart);
  return g_test_run ();
}
