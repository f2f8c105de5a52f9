/* Levels as people type them: each spelling gives the clean level, or a message with its line. */

#include "formats/level-text.h"
#include "support.h"

#define HEADINGS "name: Two Rooms\nquota: 12\n"
#define TOP "####.#####\n"
#define PICTURE TOP "#........#\n#..>...1.#\n.....#....\n..........\n#.1..#...#\n#.*......#\n" TOP
#define WALLED(row)                                                                                \
  "##########\n#  >     #\n#        #\n" row "\n#        #\n#        #\n#        #\n##########\n"

static const char clean[] = HEADINGS PICTURE;

static void
assert_gives (const char *typed, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SnakeLevel) level = snake_level_parse (typed, strlen (typed), &error);
  g_autofree char *text = NULL;

  if (error != NULL)
    g_error ("%s in:\n%s", error->message, typed);
  text = snake_level_to_text (level);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_pictures (void)
{
  /* Pairs of what to replace and by what, in turn. */
  static const char *const edits[][9] = {
    { ".", " " },
    { ".", " ", "\n", "\n\t  " },
    { ".", " ", "\n", "   \r\n" },
    { ".", " ", "#    \n", "#\n" },
    { ".", "\u00A0" },
    { "#.", "# " },
    { "#", "X" },
    { "#", "x", ".", "_" },
    { "#", "█", ".", " ", ">", "→" },
    { "#", "⬛\uFE0F", ".", "⬜" },
    { "#", "＃", "...", "…" },
    { "\n", "\u200B\u00A0\n" },
    { "#", "# ", ".", ". ", ">", "> ", "1.", "1 ." },
    { "\n", " // a remark\n" },
    { "1.#\n", "1.#   <- the way in\n" },
    { "\n", "\",,\n\"" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GString) text = g_string_new ("\n" PICTURE);

    for (const char *const *edit = edits[i]; *edit != NULL; edit += 2)
      g_assert_cmpuint (g_string_replace (text, edit[0], edit[1], 0), >, 0);
    g_string_replace (text, "*. ", "* . ", 0);
    g_string_prepend (text, HEADINGS);
    assert_gives (text->str, clean);
  }
}

static char *
save_sheet (const char *top, const char *margin, char separator, const char *quote, gboolean dots)
{
  GString *text = g_string_new (top);

  for (const char *at = PICTURE; *at != '\0'; at += at[1] == '\n' ? 2 : 1) {
    if (text->str[text->len - 1] == '\n')
      g_string_append (text, margin);
    if (dots || *at != '.')
      g_string_append_printf (text, "%s%c%s", quote, *at, quote);
    g_string_append (text, at[1] != '\n' ? "," : at[2] == '.' ? "\r\n  \r\n" : "\r\n");
  }
  g_string_append (text, ",,,,,,,,,\r\n");
  return g_strdelimit (g_string_free (text, FALSE), ",", separator);
}

static void
test_spreadsheets (void)
{
  static const char *const tops[] = {
    "name: Two Rooms,,,,,,,,,\nquota: 12,,,,,,,,,\n,,,,,,,,,\n",
    "My first level,,\n\"Name\",\"Two Rooms\",,\nQuota:,12,,\n",
  };

  for (const char *separator = ",;\t"; *separator != '\0'; separator++) {
    for (int kind = 0; kind < 16; kind++) {
      g_autofree char *text = save_sheet (tops[kind & 1], kind & 2 ? ",," : "", *separator,
                                          kind & 4 ? "\"" : "", kind & 8);

      assert_gives (text, clean);
    }
  }
}

static void
test_headings_and_notes (void)
{
  static const char *const files[] = {
    "name = Two Rooms\nquota=12\n" PICTURE,
    "# Name: Two Rooms\n# Quota: 12 bites\n" PICTURE,
    "name: Two Rooms\nBites: 12\n" PICTURE,
    "// TITLE: “Two Rooms”\n- **Quota:** 12\n" PICTURE,
    "Name\u00A0: Two Rooms\nquota 12  # or so\ntwists: none\n" PICTURE,
    PICTURE "\n" HEADINGS,
    HEADINGS PICTURE HEADINGS,
    "name: Old\n" HEADINGS PICTURE,
    "Try this one!\n```text\n" HEADINGS PICTURE "```\nHave fun...\n-- \nSent from my phone",
    "author: Me\ngame: Snake\ndate: 2027-01-04\nversion: 2\nquote: Go on\n" HEADINGS PICTURE,
    HEADINGS "# my level\n" PICTURE "# = wall, . = floor\n> = start\n",
    HEADINGS "#\n# test\n---\n" PICTURE "==============\n#comment\n",
    HEADINGS "# 迷路です。\n" PICTURE,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    assert_gives (files[i], clean);
  assert_gives ("quota: 1,000\n" PICTURE, "quota: 1000\n" PICTURE);
  assert_gives (PICTURE "Twist = Wings and poison", "twists: poison, wings\n" PICTURE);
  assert_gives ("name: \"A\", b; // c\u00A0\n" PICTURE, "name: \"A\", b; // c\u00A0\n" PICTURE);
  assert_gives ("2345623456\t\n\n" PICTURE "ab.....pq.\n",
                "twists: keys\n2345623456\n" PICTURE "ab.....pq.\n");
}

static void
test_what_is_ambiguous (void)
{
  static const char *const files[][2] = {
    { "qouta: 10\n" PICTURE, "Line 1, column 1: there is no heading “qouta”" },
    { PICTURE "Goal = 10", "Line 9, column 1: there is no heading “goal”; did you mean “quota”" },
    { "nmae: A\n" PICTURE, "Line 1, column 1: there is no heading “nmae”" },
    { "twsits: wings\n" PICTURE, "Line 1, column 1: there is no heading “twsits”" },
    { "quota: 1.000\n" PICTURE, "Line 1, column 7: the quota must" },
    { "quota: 1,5\n" PICTURE, "Line 1, column 7: the quota must" },
    { "quota: 5\n" PICTURE "quota: 6", "Line 10, column 7: an earlier line says otherwise" },
    { "----------\n" PICTURE, "Line 1, column 1: unknown character “-”" },
    { "#  door  #\n" PICTURE, "Line 1, column 5: unknown character “o”" },
    { "###door####\n" PICTURE, "Line 1, column 5: unknown character “o”" },
    { PICTURE "########## bottom", "Line 9, column 11: this row is not as long" },
    { WALLED ("#       #"), "Line 4, column 10: this row is not as long" },
    { WALLED ("#         #"), "Line 4, column 11: this row is not as long" },
    { WALLED (""), "Line 4, column 1: this line is empty" },
    { WALLED ("#\t#"), "Line 4, column 2: unknown character “U+0009”" },
    { WALLED ("quota: 10"), "Line 4, column 2: unknown character “u”" },
    { "  ##\n  > \n     #########\n#\n#\n#\n#\n  ##\n", "Line 1, column 3: it is not clear where" },
    { "  ########  \n    >\n   #\n   #\n   #\n   #\n   #\n  ########\n",
      "Line 1, column 3: it is not clear where" },
    { "# # # # #\n#   >   #\n# # # # #\n", "Line 1, column 2: the spaces could be floor" },
    { "#,#,#,#,#,#,#,#\n#,,10,,,,,#\n", "Line 2, column 5: each cell can hold only one" },
    { "#,#,#,#,#,#,#,#\n#,,\"o\",,,,,#\n", "Line 2, column 5: unknown character “o”" },
    { "Dear friend,", "This is not a Snake replay or level" },
    { "", "This is not a Snake replay or level" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (GError) error = NULL;
    g_autofree char *start = NULL;

    g_assert_null (snake_level_parse (files[i][0], strlen (files[i][0]), &error));
    start = g_strndup (error->message, strlen (files[i][1]));
    g_assert_cmpstr (start, ==, files[i][1]);
  }
}

static SnakeLevel *
scribble (GRand *rand)
{
  static const char *const parts[] = { " ",
                                       "\t",
                                       "\n",
                                       "\r",
                                       ":",
                                       "=",
                                       ",",
                                       "\"",
                                       "#",
                                       "\\",
                                       "//",
                                       "é",
                                       "…",
                                       "\u00A0",
                                       "\u2028",
                                       "\uFEFF",
                                       "🐍",
                                       "quota: 3",
                                       "[Snake Record]",
                                       "########" };
  static const char tiles[] = "....####0123456789*abcdepqrst$m";
  SnakeLevel *level = snake_level_new ();
  GString *name = g_string_new ("A");
  int first = g_rand_int_range (rand, 0, (int) strlen (tiles));

  for (int i = g_rand_int_range (rand, 0, 4); i > 0; i--)
    g_string_append (name, parts[g_rand_int_range (rand, 0, G_N_ELEMENTS (parts))]);
  g_free (level->name);
  level->name = g_string_free (g_string_append_c (name, 'z'), FALSE);
  level->quota = g_rand_int_range (rand, 0, SNAKE_MAX_QUOTA + 1);
  level->twists = g_rand_int_range (rand, 0, snake_twists_get_all ()) | TWIST_KEYS | TWIST_CRATES;
  level->columns = g_rand_int_range (rand, 8, 14);
  level->rows = g_rand_int_range (rand, 8, 14);
  level->tiles = g_strnfill ((gsize) level->columns * level->rows, '.');
  for (char *tile = level->tiles; *tile != '\0'; tile++)
    *tile = tiles[g_rand_int_range (rand, first, (int) strlen (tiles))];
  level->start = g_rand_int_range (rand, 0, level->columns * level->rows);
  level->heading = g_rand_int_range (rand, 0, 4);
  level->tiles[level->start] = '.';
  return level;
}

static void
test_any_draft_comes_back (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 500; i++) {
    g_autoptr (SnakeLevel) level = scribble (rand);
    g_autofree char *text = snake_level_to_text (level);
    g_autoptr (SnakeLevel) again = snake_level_parse_draft (text, strlen (text), NULL);
    g_autofree char *named = g_strdup_printf ("%.*s" PICTURE, (int) strcspn (text, "\n") + 1, text);

    g_assert_nonnull (again);
    g_assert_cmpstr (again->name, ==, g_strdelimit (level->name, "\r\n", ' '));
    g_assert_cmpstr (again->tiles, ==, level->tiles);
    g_assert_cmpint (again->columns, ==, level->columns);
    g_assert_cmpint (again->quota, ==, level->quota);
    g_assert_cmpint (again->twists, ==, level->twists);
    g_assert_cmpint (again->start, ==, level->start);
    g_assert_cmpint (again->heading, ==, level->heading);
    assert_gives (named, named);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/typed-levels/pictures", test_pictures);
  g_test_add_func ("/typed-levels/spreadsheets", test_spreadsheets);
  g_test_add_func ("/typed-levels/headings-and-notes", test_headings_and_notes);
  g_test_add_func ("/typed-levels/what-is-ambiguous", test_what_is_ambiguous);
  g_test_add_func ("/typed-levels/any-draft-comes-back", test_any_draft_comes_back);
  return g_test_run ();
}
