#pragma once

#include <glib.h>

#define SNAKE_NEVER (-1)

/* A GLib timeout on absolute deadlines, so that lateness does not add up. It also knows how far
 * the time between two beats has run, which is all that drawing needs. Times are monotonic
 * microseconds. */
typedef struct {
  GSource *source;
  const gint64 *test_clock; /* when set, the source stays idle and a test calls the beat */
  gint64 deadline;
  gint64 glide_start;
  gint64 glide_length;
  double glide_from;
} SnakeMetronome;

void snake_metronome_init (SnakeMetronome *metronome, GSourceFunc beat, gpointer data);
void snake_metronome_clear (SnakeMetronome *metronome);

gint64 snake_metronome_now (const SnakeMetronome *metronome);

/* @deadline may be SNAKE_NEVER. */
void snake_metronome_arm (SnakeMetronome *metronome, gint64 deadline);

/* Arms the beat after the one that is due. After a stall it counts from now: missed beats are
 * never made up for. */
void snake_metronome_advance (SnakeMetronome *metronome, gint64 interval);

/* Lets the progress run from @from to 1 over the next @length. */
void snake_metronome_glide (SnakeMetronome *metronome, double from, gint64 length);

/* Disarms the beat and holds the progress at @progress. */
void snake_metronome_hold (SnakeMetronome *metronome, double progress);

double snake_metronome_get_progress (const SnakeMetronome *metronome, gint64 now);
