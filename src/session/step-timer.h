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
} SnakeStepTimer;

void snake_step_timer_init (SnakeStepTimer *timer, GSourceFunc beat, gpointer data);
void snake_step_timer_clear (SnakeStepTimer *timer);

gint64 snake_step_timer_now (const SnakeStepTimer *timer);

/* @deadline may be SNAKE_NEVER. */
void snake_step_timer_arm (SnakeStepTimer *timer, gint64 deadline);

/* Arms the beat after the one that is due. After a stall it counts from now: missed beats are
 * never made up for. */
void snake_step_timer_advance (SnakeStepTimer *timer, gint64 interval);

/* Lets the progress run from @from to 1 over the next @length. */
void snake_step_timer_glide (SnakeStepTimer *timer, double from, gint64 length);

/* Disarms the beat and holds the progress at @progress. */
void snake_step_timer_hold (SnakeStepTimer *timer, double progress);

double snake_step_timer_get_progress (const SnakeStepTimer *timer, gint64 now);
