/* Prints a saved game for the window benchmark: long-game COLUMNS ROWS LENGTH */
#include <stdio.h>

#include "formats/record-text.h"
#include "support.h"

int
main (int argc, char **argv)
{
  SnakeRules rules = classic_rules ((int) g_ascii_strtoll (argv[1], NULL, 10),
                                    (int) g_ascii_strtoll (argv[2], NULL, 10));
  gint64 length = g_ascii_strtoll (argv[3], NULL, 10);
  g_autoptr (SnakeRecord) record = NULL;
  g_autoptr (SnakeGame) game = NULL;
  g_autofree char *text = NULL;

  rules.twists = TWIST_FEAST;
  record = wander_record (rules, NULL, 1, 0);
  game = snake_record_start (record, NULL);

  /* It stops at the start of the top row, with the whole of that row to run along. */
  while (game->players[0].body.length < length || head_of (game, 0) != 1)
    snake_record_step (record, game, &(SnakeDirection){ sweep (game) });

  record->checksum = snake_game_checksum (game);
  text = snake_record_to_text (record);
  return fputs (text, stdout) < 0;
}
