#include "formats/record-text.h"
#include "support.h"

#define MAX_STEPS 5000

int LLVMFuzzerTestOneInput (const char *data, size_t size);

static gboolean
is_short (const SnakeGame *game, gpointer data)
{
  return game->steps < MAX_STEPS;
}

static void
read_and_play (const char *text, gsize length)
{
  g_autoptr (SnakeRecord) record = snake_record_parse (text, length, NULL);
  g_autoptr (SnakeGame) game =
      record != NULL ? snake_record_verify (record, is_short, NULL, NULL) : NULL;

  if (game != NULL)
    assert_sound (game);
}

int
LLVMFuzzerTestOneInput (const char *data, size_t size)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  read_and_play (data, size);

  /* With the digest made good, or hardly any input would get past it. */
  if (g_utf8_validate_len (data, size, NULL) &&
      g_key_file_load_from_data (file, data, size, G_KEY_FILE_NONE, NULL)) {
    g_autofree char *sealed = NULL;

    snake_record_seal (file);
    sealed = g_key_file_to_data (file, &size, NULL);
    read_and_play (sealed, size);
  }
  return 0;
}
