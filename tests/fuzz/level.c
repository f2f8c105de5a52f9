#include "formats/level-text.h"
#include "support.h"

int LLVMFuzzerTestOneInput (const char *data, size_t size);

int
LLVMFuzzerTestOneInput (const char *data, size_t size)
{
  g_autoptr (SnakeLevel) level = snake_level_parse (data, size, NULL);
  g_autofree char *text = level != NULL ? snake_level_to_text (level) : NULL;
  g_autoptr (SnakeLevel) again =
      text != NULL ? snake_level_parse (text, strlen (text), NULL) : NULL;
  g_autoptr (SnakeLevel) written =
      text != NULL ? snake_level_parse_written (text, strlen (text), NULL) : NULL;
  g_autoptr (SnakeLevel) draft = snake_level_parse_draft (data, size, NULL);
  SnakeRules rules = classic_rules (0, 0);

  if (level == NULL)
    return 0;

  /* A record carries its level as this text. */
  g_assert_nonnull (written);
  g_assert_cmpstr (written->tiles, ==, level->tiles);
  g_assert_nonnull (again);
  g_assert_cmpstr (again->name, ==, level->name);
  g_assert_cmpint (again->quota, ==, level->quota);
  g_assert_cmpstr (again->tiles, ==, level->tiles);
  g_assert_cmpint (again->twists, ==, level->twists);

  snake_level_apply (level, &rules);
  if (snake_level_seats (level, 1, NULL)) {
    g_autoptr (SnakeRecord) record = wander_record (rules, level, 1, 100);
    g_autoptr (SnakeGame) game = snake_record_verify (record, NULL, NULL, NULL);

    assert_sound (game);
  }
  return 0;
}
