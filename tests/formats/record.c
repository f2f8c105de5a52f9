#include "engine/error.h"
#include "formats/record-text.h"
#include "support.h"

static GString *
sample_text (void)
{
  g_autoptr (SnakeRecord) record = wander_record (classic_rules (12, 9), NULL, 5, 60);
  g_autofree char *text = snake_record_to_text (record);

  return g_string_new (text);
}

/* Returns the checksum, or 0 with an error. */
static guint64
check (const char *text, gsize length, GError **error)
{
  g_autoptr (SnakeRecord) record = snake_record_parse (text, length, error);
  g_autoptr (SnakeGame) game =
      record != NULL ? snake_record_verify (record, NULL, NULL, error) : NULL;

  return game != NULL ? record->checksum : 0;
}

static void
assert_refused (const char *text, SnakeError code)
{
  g_autoptr (GError) error = NULL;

  check (text, strlen (text), &error);
  g_assert_error (error, SNAKE_ERROR, (int) code);
}

/* As someone who knows the format might do it: with a digest that matches. */
static char *
forge (const char *group, const char *key, const char *value)
{
  g_autoptr (GString) text = sample_text ();
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_load_from_data (file, text->str, text->len, G_KEY_FILE_NONE, NULL);
  g_key_file_set_value (file, group, key, value);
  snake_record_seal (file);
  return g_key_file_to_data (file, NULL, NULL);
}

static void
test_resume_at_any_step (void)
{
  for (guint64 seed = 0; seed < 12; seed++) {
    g_autoptr (SnakeRecord) whole = wander_record (classic_rules (9, 11), NULL, seed, 150);

    for (int cut = 0; cut <= whole->steps; cut++) {
      g_autoptr (SnakeRecord) part = wander_record (whole->rules, NULL, seed, cut);
      g_autofree char *text = snake_record_to_text (part);
      g_autoptr (SnakeRecord) resumed = snake_record_parse (text, strlen (text), NULL);
      g_autoptr (SnakeGame) game = snake_record_verify (resumed, NULL, NULL, NULL);
      g_autoptr (SnakeGame) replayed = NULL;
      SnakeTrackCursor cursor = { 0 };

      for (int step = 0; step < whole->steps; step++) {
        SnakeDirection direction = snake_track_read (whole->tracks[0], &cursor);

        if (step >= cut)
          snake_record_step (resumed, game, &direction);
      }
      g_assert_cmpuint (snake_game_checksum (game), ==, whole->checksum);
      resumed->checksum = whole->checksum;
      replayed = snake_record_verify (resumed, NULL, NULL, NULL);
      g_assert_nonnull (replayed);
    }
  }
}

static void
test_track_text (void)
{
  g_autoptr (GByteArray) track = g_byte_array_new ();
  g_autofree char *whole = NULL;
  g_autofree char *cut = NULL;

  g_assert_true (snake_track_parse (track, "R200UL64D65", 330));
  whole = snake_track_to_text (track);
  g_assert_cmpstr (whole, ==, "R200UL64D65");
  snake_track_truncate (track, 203);
  cut = snake_track_to_text (track);
  g_assert_cmpstr (cut, ==, "R200UL2");
}

static void
test_mail_and_editors (void)
{
  static const char *const edits[][2] = { { "\n", "\r\n" },
                                          { "\n", " \t\n" },
                                          { "\n", "\n\n\n" },
                                          { "=", " = " },
                                          { "\n", "\r" },
                                          { "[Snake", "Look!\n```\n[Snake" },
                                          { "[Snake", "\xEF\xBB\xBF[Snake" } };
  g_autoptr (GString) clean = sample_text ();
  guint64 checksum = check (clean->str, clean->len, NULL);

  g_assert_cmpuint (checksum, !=, 0);
  g_assert_cmpuint (check (clean->str, clean->len - 1, NULL), ==, checksum);
  g_string_append (clean, "```\nBeat that.\n");
  g_assert_cmpuint (check (clean->str, clean->len, NULL), ==, checksum);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_autoptr (GString) text = sample_text ();

    g_string_replace (text, edits[i][0], edits[i][1], 0);
    g_assert_cmpuint (check (text->str, text->len, NULL), ==, checksum);
  }
}

static void
test_cut_anywhere (void)
{
  g_autoptr (GString) text = sample_text ();

  for (gsize length = 0; length < text->len - 1; length++) {
    g_autofree char *cut = g_strndup (text->str, length);

    assert_refused (cut, length < strlen ("[Snake Record]") ? SNAKE_ERROR_NOT_A_RECORD
                                                            : SNAKE_ERROR_CUT_SHORT);
  }
}

static void
test_altered_anywhere (void)
{
  g_autoptr (GString) text = sample_text ();

  for (gsize i = 0; i < text->len; i++) {
    if (!g_ascii_isalnum (text->str[i]))
      continue;
    text->str[i] ^= 1;
    g_assert_cmpuint (check (text->str, text->len, NULL), ==, 0);
    text->str[i] ^= 1;
  }
}

static void
test_causes (void)
{
  static const struct {
    const char *group, *key, *value;
    SnakeError code;
  } forgeries[] = {
    { "Snake Record", "version", "2", SNAKE_ERROR_TOO_NEW },
    { "Rules", "gravity", "3", SNAKE_ERROR_TOO_NEW },
    { "Rules", "twists", "1073741824", SNAKE_ERROR_TOO_NEW },
    { "Rules", "level", "world: ice\\n..>.\\n", SNAKE_ERROR_TOO_NEW },
    { "Rules", "level", "..>.%\\n", SNAKE_ERROR_TOO_NEW },
    { "Rules", "level", "..>.x\\n", SNAKE_ERROR_TOO_NEW },
    { "Rules", "level", "..>. .\\n", SNAKE_ERROR_TOO_NEW },
    { "Rules", "level", "..>.\\nworld: ice\\n", SNAKE_ERROR_TOO_NEW },
    { "Label", "aids", "1024", SNAKE_ERROR_TOO_NEW },
    { "Seat 1", "driver", "9", SNAKE_ERROR_TOO_NEW },
    { "Snake Record", "steps", "500000001", SNAKE_ERROR_TOO_LARGE },
    { "Snake Record", "seed", "6", SNAKE_ERROR_ALTERED },
    { "Rules", "columns", "201", SNAKE_ERROR_INVALID },
    { "Rules", "seats", "-1", SNAKE_ERROR_INVALID },
    { "Rules", "level", "..>.\\n", SNAKE_ERROR_INVALID },
    { "Rules", "level", "\\q\\", SNAKE_ERROR_INVALID },
    { "Seat 1", "moves", "R99999999999999999999999", SNAKE_ERROR_INVALID },
    { "Seat 1", "moves", "R60", SNAKE_ERROR_ALTERED },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (forgeries); i++) {
    g_autofree char *text = forge (forgeries[i].group, forgeries[i].key, forgeries[i].value);

    assert_refused (text, forgeries[i].code);
  }
  assert_refused ("[Desktop Entry]\nName=Snake\n", SNAKE_ERROR_NOT_A_RECORD);
  assert_refused ("\x89PNG", SNAKE_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/record/resume-at-any-step", test_resume_at_any_step);
  g_test_add_func ("/record/track-text", test_track_text);
  g_test_add_func ("/record/mail-and-editors", test_mail_and_editors);
  g_test_add_func ("/record/cut-anywhere", test_cut_anywhere);
  g_test_add_func ("/record/altered-anywhere", test_altered_anywhere);
  g_test_add_func ("/record/causes", test_causes);
  return g_test_run ();
}
