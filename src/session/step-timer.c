#include "session/step-timer.h"

static gboolean
dispatch (GSource *source, GSourceFunc beat, gpointer data)
{
  return beat (data);
}

void
snake_step_timer_init (SnakeStepTimer *timer, GSourceFunc beat, gpointer data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch };

  *timer = (SnakeStepTimer){ .source = g_source_new (&funcs, sizeof (GSource)),
                             .deadline = SNAKE_NEVER,
                             .glide_from = 1 };
  g_source_set_static_name (timer->source, "[snake] step");
  g_source_set_callback (timer->source, beat, data, NULL);
  g_source_attach (timer->source, NULL);
}

void
snake_step_timer_clear (SnakeStepTimer *timer)
{
  g_source_destroy (timer->source);
  g_source_unref (timer->source);
}

gint64
snake_step_timer_now (const SnakeStepTimer *timer)
{
  return timer->test_clock != NULL ? *timer->test_clock : g_get_monotonic_time ();
}

void
snake_step_timer_arm (SnakeStepTimer *timer, gint64 deadline)
{
  timer->deadline = deadline;
  if (timer->test_clock == NULL)
    g_source_set_ready_time (timer->source, deadline);
}

void
snake_step_timer_advance (SnakeStepTimer *timer, gint64 interval)
{
  gint64 now = snake_step_timer_now (timer);
  gboolean on_time = timer->deadline != SNAKE_NEVER && now - timer->deadline < interval / 2;

  snake_step_timer_arm (timer, (on_time ? timer->deadline : now) + interval);
  snake_step_timer_glide (timer, 0, timer->deadline - now);
}

void
snake_step_timer_glide (SnakeStepTimer *timer, double from, gint64 length)
{
  timer->glide_start = snake_step_timer_now (timer);
  timer->glide_length = length;
  timer->glide_from = from;
}

void
snake_step_timer_hold (SnakeStepTimer *timer, double progress)
{
  snake_step_timer_arm (timer, SNAKE_NEVER);
  snake_step_timer_glide (timer, progress, 0);
}

double
snake_step_timer_get_progress (const SnakeStepTimer *timer, gint64 now)
{
  double run = timer->glide_length > 0
                   ? (double) (now - timer->glide_start) / (double) timer->glide_length
                   : 0;

  return run >= 1 ? 1 : timer->glide_from + (1 - timer->glide_from) * MAX (run, 0);
}
