#include "engine/error.h"
#include "formats/level-text.h"
#include "support.h"

static const char clean[] = "name: Café <b>\n"
                            "quota: 5\n"
                            "####.####\n"
                            "#.......#\n"
                            "#.....1.#\n"
                            "#.......#\n"
                            "#.v.....#\n"
                            "#...1...#\n"
                            "#.......#\n"
                            "####.####\n";

static SnakeLevel *
parse_edited (const char *from, const char *to, GError **error)
{
  g_autoptr (GString) text = g_string_new (clean);

  g_assert_cmpuint (g_string_replace (text, from, to, 0), >, 0);
  return snake_level_parse (text->str, text->len, error);
}

static void
test_clean (void)
{
  g_autoptr (SnakeLevel) level = snake_level_parse (clean, strlen (clean), NULL);

  g_assert_cmpstr (level->name, ==, "Café <b>");
  g_assert_cmpint (level->quota, ==, 5);
  g_assert_cmpint (level->columns, ==, 9);
  g_assert_cmpint (level->rows, ==, 8);
  g_assert_cmpint (level->start, ==, 4 * 9 + 2);
  g_assert_cmpint (level->heading, ==, SNAKE_DOWN);
  g_assert_cmpint (snake_level_count_walls (level), ==, 28);
}

static void
test_as_people_type_it (void)
{
  static const char *const edits[][2] = {
    { "\n", "\r\n" },
    { "\n", "\r" },
    { "name", "\xEF\xBB\xBFname" },
    { "v", "V" },
    { "quota", "QUOTA" },
    { "\n", "  \t\n" },
    { "\n", "\n\n" },
    { "name", "\n \nname" },
    { "\n", "\n    " },
    { ": ", " :" },
    { "#.......#\n####.####\n", "#.......#\n####.####" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (SnakeLevel) level = parse_edited (edits[i][0], edits[i][1], NULL);
    g_autofree char *text = snake_level_to_text (level);

    g_assert_cmpstr (text, ==, clean);
  }
}

static void
test_messages (void)
{
  static const char *const edits[][3] = {
    { "v.", "vé", "Line 7, column 4: unknown character “é”" },
    { "v.", "v\a", "Line 7, column 4: unknown character “U+0007”" },
    { "#.v", "\n  #o", "Line 8, column 4: unknown character" },
    { "v.", "v", "Line 7, column 9: this row is not as long" },
    { "v.", "v>", "Line 7, column 4: a level can have only one start" },
    { "v", ".", "The level has no start" },
    { "v", ">", "Line 7, column 3: no room to start" },
    { ".1...", ".2...", "Line 5, column 7: each portal digit" },
    { "v.", "v1", "Line 5, column 7: each portal digit" },
    { "quota: 5", "quota: five", "Line 2, column 7: the quota must" },
    { "quota", "qouta", "Line 2, column 1: there is no heading “qouta”; did you mean “quota”?" },
    { "quota: 5", "twists: keys, fog", "Line 2, column 8: there is no twist “fog”" },
    { "quota: 5", "twists: twin statues", "Line 2, column 8: The new head would wake up" },
    { "v.", "va", "Line 7, column 4: this “a” has no “p”" },
    { "v..", "vaq", "Line 7, column 4: this “a” has no “p”" },
    { "v...", "vapp", "Line 7, column 6: too many “p”; the limit is 1" },
    { "v...", "v$m$", "Line 7, column 6: this “$” has no “m”" },
    { "v....", "v$map", "Line 7, column 4: Food is either locked up or crated" },
    { "#.......#", "#*.*****#", "Line 9, column 7: too many “*”; the limit is 16" },
    { "5\n####.####\n#.", "5\ntwists: portals\n####.####\n#*", "Line 5, column 2: food cannot" },
    { "5\n####.####\n#.", "5\ntwists: mirror\n####.####\n##", "Line 5, column 2: with the twist" },
    { ".####\n#..", ".####\n#*#", "Line 4, column 2: the snake cannot get here" },
    { "...#\n#.....1.#\n#.......#", "#a.#\n#..1.p..#\n#....####",
      "Line 4, column 7: the snake cannot" },
    { "#.......#\n", "", "The width and height of a level must be from 8 to 200" },
    { "é", "\xE9", "The file is not UTF-8 text" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *start = NULL;

    g_assert_null (parse_edited (edits[i][0], edits[i][1], &error));
    start = g_strndup (error->message, strlen (edits[i][2]));
    g_assert_cmpstr (start, ==, edits[i][2]);
  }
}

static void
test_twists_and_things (void)
{
  g_autoptr (SnakeLevel) level =
      parse_edited ("5\n####.####\n#.....", "5\nTwists: WINGS;poison,\n####.####\n#*A.P.", NULL);
  g_autofree char *text = snake_level_to_text (level);
  g_autoptr (SnakeLevel) again = snake_level_parse (text, strlen (text), NULL);
  SnakeRules rules = { 0 };

  g_assert_nonnull (strstr (text, "5\ntwists: poison, wings, keys\n####.####\n#*a.p...#\n"));
  g_assert_cmpstr (again->tiles, ==, level->tiles);
  snake_level_apply (again, &rules);
  g_assert_cmpint (rules.twists, ==, TWIST_POISON | TWIST_WINGS | TWIST_KEYS);
  g_assert_true (rules.deadly_poison);
}

static void
test_size_limit (void)
{
  for (int columns = 200; columns <= 201; columns++) {
    for (int rows = 200; rows <= 201; rows++) {
      g_autofree char *text = g_strnfill ((columns + 1) * rows, '.');
      g_autoptr (SnakeLevel) level = NULL;

      text[3] = '>';
      for (int row = 1; row <= rows; row++)
        text[row * (columns + 1) - 1] = '\n';
      level = snake_level_parse (text, strlen (text), NULL);
      g_assert_cmpint (level != NULL, ==, columns == 200 && rows == 200);
    }
  }
}

static void
test_no_room (void)
{
  static const char text[] =
      "########\n#..>...#\n########\n#......#\n#......#\n#......#\n#......#\n########\n";
  g_autoptr (SnakeLevel) level = snake_level_parse (text, strlen (text), NULL);

  g_assert_false (snake_level_seats (level, 1, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level/clean", test_clean);
  g_test_add_func ("/level/as-people-type-it", test_as_people_type_it);
  g_test_add_func ("/level/messages", test_messages);
  g_test_add_func ("/level/twists-and-things", test_twists_and_things);
  g_test_add_func ("/level/size-limit", test_size_limit);
  g_test_add_func ("/level/no-room", test_no_room);
  return g_test_run ();
}
