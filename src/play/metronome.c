#include "play/metronome.h"

static gboolean
dispatch (GSource *source, GSourceFunc beat, gpointer data)
{
  return beat (data);
}

void
snake_metronome_init (SnakeMetronome *metronome, GSourceFunc beat, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };

  *metronome = (SnakeMetronome){ .source = g_source_new (&funcs, sizeof (GSource)),
                                 .deadline = SNAKE_NEVER,
                                 .glide_from = 1 };
  g_source_set_static_name (metronome->source, "[snake] step");
  g_source_set_callback (metronome->source, beat, data, NULL);
  g_source_attach (metronome->source, NULL);
}

void
snake_metronome_clear (SnakeMetronome *metronome)
{
  g_source_destroy (metronome->source);
  g_source_unref (metronome->source);
}

gint64
snake_metronome_now (const SnakeMetronome *metronome)
{
  return metronome->test_clock != NULL ? *metronome->test_clock : g_get_monotonic_time ();
}

void
snake_metronome_arm (SnakeMetronome *metronome, gint64 deadline)
{
  metronome->deadline = deadline;
  if (metronome->test_clock == NULL)
    g_source_set_ready_time (metronome->source, deadline);
}

void
snake_metronome_advance (SnakeMetronome *metronome, gint64 interval)
{
  gint64 now = snake_metronome_now (metronome);
  gboolean on_time = metronome->deadline != SNAKE_NEVER && now - metronome->deadline < interval / 2;

  snake_metronome_arm (metronome, (on_time ? metronome->deadline : now) + interval);
  snake_metronome_glide (metronome, 0, metronome->deadline - now);
}

void
snake_metronome_glide (SnakeMetronome *metronome, double from, gint64 length)
{
  metronome->glide_start = snake_metronome_now (metronome);
  metronome->glide_length = length;
  metronome->glide_from = from;
}

void
snake_metronome_hold (SnakeMetronome *metronome, double progress)
{
  snake_metronome_arm (metronome, SNAKE_NEVER);
  snake_metronome_glide (metronome, progress, 0);
}

double
snake_metronome_get_progress (const SnakeMetronome *metronome, gint64 now)
{
  double run = metronome->glide_length > 0
                   ? (double) (now - metronome->glide_start) / (double) metronome->glide_length
                   : 0;

  return run >= 1 ? 1 : metronome->glide_from + (1 - metronome->glide_from) * MAX (run, 0);
}
