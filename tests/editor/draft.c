#include "drafts.h"
#include "engine/twists.h"

#define GATES "###..###\n#......#\n.......#\n#.....#.\n#......#\n#....>.#\n#......#\n###..###\n"

static int
get_int (SnakeDraft *draft, const char *property)
{
  int value = 0;

  g_object_get (draft, property, &value, NULL);
  return value;
}

static void
count (int *counter)
{
  ++*counter;
}

static void
test_runs_merge (void)
{
  g_autoptr (SnakeDraft) draft = new_draft (ROOM);

  g_object_set (draft, "name", "A", "name", "A ", "name", "A B", "quota", 1, "quota", 12, NULL);
  g_object_set (draft, "columns", 9, "rows", 9, "columns", 8, "rows", 8, NULL);
  snake_draft_undo (draft);
  assert_text (draft, "name: A B\n" ROOM);
  snake_draft_undo (draft);
  assert_text (draft, ROOM);
  g_assert_false (get_int (draft, "can-undo"));

  press (draft, "wall", 0, 1, 1);
  g_assert_false (get_int (draft, "can-redo"));
  press (draft, "wall", 0, 2, 1);
  snake_stroke_begin (draft, (SnakeTool){ snake_brushes }, (SnakeSpot){ 3, 1 });
  snake_draft_keep_sketch (draft, TRUE);
  snake_draft_undo (draft);
  g_assert_true (g_str_has_prefix (snake_draft_get_sketch (draft)->tiles, "##########.....#"));
}

/* A bound widget sets again what it is told, which must cost no redo. */
static void
test_no_change_is_no_step (void)
{
  g_autoptr (SnakeDraft) draft = new_draft (ROOM);
  int n_changes = 0;
  int n_notices = 0;

  g_signal_connect_swapped (draft, "changed", G_CALLBACK (count), &n_changes);
  g_signal_connect_swapped (draft, "notify::rows", G_CALLBACK (count), &n_notices);
  g_object_set (draft, "rows", 12, NULL);
  snake_draft_undo (draft);
  g_object_set (draft, "rows", 8, "name", "", "quota", 0, "twists", 0, NULL);
  press (draft, "wall", 0, 0, 0);
  g_assert_cmpint (n_changes, ==, 2);
  g_assert_cmpint (n_notices, ==, 2);
  g_assert_true (get_int (draft, "can-redo"));
}

static void
test_resizing (void)
{
  g_autoptr (SnakeDraft) draft = new_draft (GATES);
  g_autofree char *large = NULL;

  g_object_set (draft, "columns", 10, "rows", 9, NULL);
  assert_text (draft, "###..#####\n#........#\n.........#\n#.....#...\n#........#\n#....>...#\n"
                      "#........#\n#........#\n###..#####\n");

  press (draft, "food", 0, 8, 1);
  drag (draft, (SnakeTool){ snake_brush_find ("start") }, (SnakeSpot){ 8, 3 }, (SnakeSpot){ 0, 3 });
  large = get_text (draft);
  g_object_set (draft, "columns", 8, "quota", 3, "rows", 8, "quota", 0, NULL);
  assert_text (draft,
               "###..###\n#......#\n.......#\n#...<...\n#......#\n#......#\n#......#\n###..###\n");
  g_object_set (draft, "columns", 200, "columns", 10, "rows", 9, NULL);
  assert_text (draft, large);
}

static void
test_things_bring_twists (void)
{
  g_autoptr (SnakeDraft) draft = new_draft ("twists: rush\n" ROOM);
  g_autoptr (SnakeLevel) level = NULL;

  press (draft, "key", 0, 2, 2);
  level = snake_draft_dup_level (draft);
  g_assert_cmpint (level->twists, ==,
                   snake_twists_find_bit ("rush") | snake_twists_find_bit ("keys"));

  snake_draft_undo (draft);
  snake_draft_replace (draft, level);
  g_assert_cmpint (get_int (draft, "twists"), ==, snake_twists_find_bit ("rush"));
  press (draft, "floor", 0, 2, 2);
  assert_text (draft, "twists: rush\n" ROOM);
}

static void
test_a_name_is_one_line (void)
{
  g_autoptr (SnakeDraft) draft = new_draft (ROOM);
  g_autoptr (SnakeLevel) level = NULL;

  g_object_set (draft, "name", " Two\nRooms ", NULL);
  level = snake_draft_dup_level (draft);
  g_assert_cmpstr (level->name, ==, "Two Rooms");
}

static void
edit_at_random (SnakeDraft *draft, GRand *dice)
{
  SnakeTool tool = { &snake_brushes[g_rand_int_range (dice, 0, 9)], g_rand_int_range (dice, 0, 4),
                     g_rand_int_range (dice, 0, 4) };
  SnakeSpot spots[2];

  for (int i = 0; i < 2; i++)
    spots[i] = (SnakeSpot){ g_rand_int_range (dice, -2, 20), g_rand_int_range (dice, -2, 20) };
  if (g_rand_int_range (dice, 0, 4) > 0) {
    drag (draft, tool, spots[0], spots[1]);
    return;
  }

  /* The twists end the run of sizes. */
  g_object_set (draft, "twists", get_int (draft, "twists") ^ 1, NULL);
  snake_draft_undo (draft);
  g_object_set (draft, "columns", MAX (spots[0].x, 8), "rows", MAX (spots[0].y, 8), NULL);
}

static void
test_any_history_goes_back_and_forth (void)
{
  g_autoptr (SnakeDraft) draft = new_draft (ROOM);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (texts, get_text (draft));
  while (texts->len < 1000) {
    g_autofree char *text = NULL;
    const SnakeLevel *level = NULL;

    edit_at_random (draft, dice);
    level = snake_draft_get_sketch (draft);
    g_assert_cmpint (level->start, <, strlen (level->tiles));
    g_assert_cmpint (level->tiles[level->start], ==, SNAKE_LEVEL_FLOOR);
    text = get_text (draft);
    if (!g_str_equal (text, texts->pdata[texts->len - 1]))
      g_ptr_array_add (texts, g_steal_pointer (&text));
  }

  for (guint i = texts->len - 1; i > 0; i--) {
    snake_draft_undo (draft);
    assert_text (draft, texts->pdata[i - 1]);
  }
  for (guint i = 1; i < texts->len; i++) {
    snake_draft_redo (draft);
    assert_text (draft, texts->pdata[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/draft/runs-merge", test_runs_merge);
  g_test_add_func ("/draft/no-change-is-no-step", test_no_change_is_no_step);
  g_test_add_func ("/draft/resizing", test_resizing);
  g_test_add_func ("/draft/things-bring-twists", test_things_bring_twists);
  g_test_add_func ("/draft/a-name-is-one-line", test_a_name_is_one_line);
  g_test_add_func ("/draft/any-history-goes-back-and-forth", test_any_history_goes_back_and_forth);
  return g_test_run ();
}
