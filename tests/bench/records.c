/* How fast the engine steps, and how fast records open and seek. */
#include <stdio.h>

#include "formats/record-text.h"
#include "support.h"

#define RUNS 5

/* Sweeps the board for ever, so that the snake gets as long as the board and time allow. */
static SnakeRecord *
sweep_record (int side, int steps)
{
  SnakeRecord *record = wander_record (classic_rules (side, side), NULL, 99, 0);
  g_autoptr (SnakeGame) game = snake_record_start (record, NULL);

  while (!game->over && record->steps < steps)
    snake_record_step (record, game, &(SnakeDirection){ sweep (game) });
  record->checksum = snake_game_checksum (game);
  return record;
}

static double
milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static void
measure (int side, int steps)
{
  g_autoptr (SnakeRecord) record = sweep_record (side, steps);
  g_autofree char *text = snake_record_to_text (record);
  double open_ms = G_MAXDOUBLE;
  double seek_ms = G_MAXDOUBLE;
  int length = 0;

  for (int run = 0; run < (steps > 20000000 ? 1 : RUNS); run++) {
    gint64 start = g_get_monotonic_time ();
    SnakeRecord *opened = snake_record_parse (text, strlen (text), NULL);
    g_autoptr (SnakeGame) end = snake_record_verify (opened, NULL, NULL, NULL);
    SnakePlayback playback;
    double opening = milliseconds_since (start);
    double seeking = 0;

    start = g_get_monotonic_time ();
    snake_playback_init (&playback, opened);
    snake_playback_seek (&playback, opened->steps - 1, G_MAXINT);
    seeking = milliseconds_since (start);

    open_ms = MIN (open_ms, opening);
    seek_ms = MIN (seek_ms, seeking);
    length = end->players[0].body.length;
    snake_playback_clear (&playback);
  }
  printf ("%3dx%-3d %10d %7d %9zu %9u %9.1f %9.1f %10.1f\n", side, side, record->steps, length,
          strlen (text), record->tracks[0]->len, open_ms, seek_ms, record->steps / seek_ms / 1000);
}

int
main (void)
{
  printf ("board        steps  length    file B  memory B   open ms   seek ms  M steps/s\n");
  measure (20, 24000);  /* an hour at the default speed */
  measure (40, 180000); /* an hour at the highest speed */
  measure (200, 180000);
  measure (200, 1800000);
  measure (200, 18000000);
  measure (200, 400000000);
  return 0;
}
