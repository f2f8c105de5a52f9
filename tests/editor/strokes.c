#include "drafts.h"
#include "engine/game.h"

static void
assert_row (SnakeDraft *draft, int y, const char *expected)
{
  const SnakeLevel *level = snake_draft_get_sketch (draft);
  g_autofree char *row = g_strndup (level->tiles + (gssize) y * level->columns, level->columns);

  g_assert_cmpstr (row, ==, expected);
}

static void
test_shapes (void)
{
  static const char *const rows[][3] = {
    [SNAKE_SHAPE_FREE] = { "#.##.#.#", "#...##.#", "#....#.#" },
    [SNAKE_SHAPE_LINE] = { "#.#....#", "#..##..#", "#....#.#" },
    [SNAKE_SHAPE_BOX] = { "#.####.#", "#.#..#.#", "#.####.#" },
    [SNAKE_SHAPE_BLOCK] = { "#.####.#", "#.####.#", "#.####.#" },
  };

  for (SnakeShape shape = 0; shape < G_N_ELEMENTS (rows); shape++) {
    g_autoptr (SnakeDraft) draft = new_draft (ROOM);
    SnakeStroke stroke =
        snake_stroke_begin (draft, (SnakeTool){ snake_brushes, shape }, (SnakeSpot){ 2, 1 });

    snake_stroke_move (&stroke, (SnakeSpot){ 3, 1 });
    snake_stroke_move (&stroke, (SnakeSpot){ 4, 2 });
    snake_stroke_move (&stroke, (SnakeSpot){ 5, 1 });
    snake_stroke_move (&stroke, (SnakeSpot){ 5, 3 });
    for (int y = 0; y < 3; y++)
      assert_row (draft, y + 1, rows[shape][y]);

    /* Until it is kept, it is no part of the level. */
    assert_text (draft, ROOM);
    snake_draft_wipe_sketch (draft);
    assert_row (draft, 2, "#......#");
  }
}

static void
test_off_the_board (void)
{
  g_autoptr (SnakeDraft) draft = new_draft (ROOM);

  drag (draft, (SnakeTool){ snake_brushes }, (SnakeSpot){ -30, 2 }, (SnakeSpot){ 30, 2 });
  press (draft, "food", 0, 9, 2);
  press (draft, "start", 0, -1, 4);
  assert_text (draft,
               "########\n#......#\n########\n#......#\n#......#\n#..>...#\n#......#\n########\n");
}

static void
test_start (void)
{
  g_autoptr (SnakeDraft) draft = new_draft (ROOM);

  g_assert_nonnull (press (draft, "wall", 0, 3, 5));
  g_assert_nonnull (press (draft, "food", SNAKE_SYMMETRY_BOTH, 4, 2));
  assert_text (draft, ROOM);

  press (draft, "start", 0, 3, 5);
  g_assert_cmpint (snake_draft_get_sketch (draft)->heading, ==, SNAKE_DOWN);
  drag (draft, (SnakeTool){ snake_brush_find ("start") }, (SnakeSpot){ 7, 2 }, (SnakeSpot){ 4, 3 });
  assert_text (draft,
               "########\n#......#\n#......<\n#......#\n#......#\n#......#\n#......#\n########\n");
}

static void
test_pairs (void)
{
  g_autoptr (SnakeDraft) draft = new_draft (ROOM);

  for (int x = 1; x <= 5; x++)
    press (draft, "portal", 0, x, 1);
  press (draft, "portal", 0, 1, 1);
  press (draft, "portal", 0, 6, 1);
  press (draft, "floor", 0, 3, 1);
  press (draft, "portal", SNAKE_SYMMETRY_LEFT_RIGHT, 1, 2);
  press (draft, "portal", 0, 3, 2);
  assert_row (draft, 1, "#11.233#");
  assert_row (draft, 2, "#4.2..4#");

  for (int x = 1; x <= 3; x++)
    press (draft, "key", 0, x, 3);
  press (draft, "floor", 0, 1, 3);
  for (int x = 4; x <= 6; x++)
    press (draft, "lock", 0, x, 3);
  assert_row (draft, 3, "#.bcqrp#");
}

static void
test_limits (void)
{
  static const struct {
    const char *brush;
    int most;
  } limits[] = { { "portal", 20 }, { "food", 16 }, { "key", 5 },
                 { "lock", 5 },    { "crate", 5 }, { "mark", 5 } };

  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++) {
    g_autoptr (SnakeDraft) draft = new_draft (ROOM);
    g_autofree char *before = NULL;

    for (int n = 0; n < limits[i].most - 1; n++)
      g_assert_null (press (draft, limits[i].brush, 0, 1 + n % 6, 1 + n / 6));
    before = get_text (draft);
    g_assert_nonnull (press (draft, limits[i].brush, SNAKE_SYMMETRY_LEFT_RIGHT, 1, 6));
    assert_text (draft, before);
    g_assert_null (press (draft, limits[i].brush, 0, 1, 6));
    g_assert_cmpstr (press (draft, limits[i].brush, 0, 2, 6), ==,
                     snake_brush_find (limits[i].brush)->limit);
  }
}

static void
test_symmetry_makes_a_level_for_versus (void)
{
  for (SnakeSymmetry symmetry = 0; symmetry <= SNAKE_SYMMETRY_BOTH; symmetry++) {
    g_autoptr (SnakeLevel) blank = snake_level_new_blank ();
    g_autoptr (SnakeDraft) draft = snake_draft_new (blank);
    g_autoptr (SnakeLevel) level = NULL;

    drag (draft, (SnakeTool){ snake_brushes, SNAKE_SHAPE_LINE, symmetry }, (SnakeSpot){ 3, 3 },
          (SnakeSpot){ 7, 4 });
    press (draft, "portal", symmetry, 2, 5);
    level = snake_draft_dup_level (draft);
    g_assert_cmpint (snake_level_count_walls (level) - snake_level_count_walls (blank), ==,
                     ((const int[]){ 5, 10, 10, 20 })[symmetry]);
    if (symmetry != SNAKE_SYMMETRY_NONE)
      g_assert_cmpint (snake_level_seats (level, 4, NULL), ==, symmetry == SNAKE_SYMMETRY_BOTH);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/strokes/shapes", test_shapes);
  g_test_add_func ("/strokes/off-the-board", test_off_the_board);
  g_test_add_func ("/strokes/start", test_start);
  g_test_add_func ("/strokes/pairs", test_pairs);
  g_test_add_func ("/strokes/limits", test_limits);
  g_test_add_func ("/strokes/symmetry-makes-a-level-for-versus",
                   test_symmetry_makes_a_level_for_versus);
  return g_test_run ();
}
