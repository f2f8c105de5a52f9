#include "ui/board/flourishes.h"

#include "ui/board/lettering.h"

#define DURATION (750 * G_TIME_SPAN_MILLISECOND)
#define RISE_PIXELS 18

void
snake_flourishes_add (SnakeFlourishes *flourishes,
                      GtkWidget *widget,
                      const SnakeFrame *frame,
                      int cell,
                      const char *text,
                      gboolean grand)
{
  SnakeFlourish *flourish = &flourishes->shown[flourishes->n_added++ % SNAKE_MAX_FLOURISHES];
  const SnakeTheme *theme = frame->theme;
  SnakeColor color = grand ? snake_color_mix (theme->bonus, theme->text, 0.25) : theme->text;

  g_clear_pointer (&flourish->node, gsk_render_node_unref);
  *flourish =
      (SnakeFlourish){ snake_lettering_new (widget, frame, text, grand ? 1.45 : 1.05, color), cell,
                       g_get_monotonic_time () };
}

void
snake_flourishes_clear (SnakeFlourishes *flourishes)
{
  for (int i = 0; i < SNAKE_MAX_FLOURISHES; i++)
    g_clear_pointer (&flourishes->shown[i].node, gsk_render_node_unref);
}

gboolean
snake_flourishes_are_showing (const SnakeFlourishes *flourishes)
{
  for (int i = 0; i < SNAKE_MAX_FLOURISHES; i++)
    if (flourishes->shown[i].node != NULL)
      return TRUE;
  return FALSE;
}

static void
snapshot_one (const SnakeFlourish *flourish,
              const SnakeFrame *frame,
              GtkSnapshot *snapshot,
              double age)
{
  gtk_snapshot_push_opacity (snapshot, MIN (1, 3 * (1 - age)));
  snake_lettering_snapshot (flourish->node, frame, snapshot, flourish->cell,
                            RISE_PIXELS * age * (2 - age), RISE_PIXELS);
  gtk_snapshot_pop (snapshot);
}

void
snake_flourishes_snapshot (SnakeFlourishes *flourishes,
                           const SnakeFrame *frame,
                           GtkSnapshot *snapshot,
                           gint64 now,
                           gboolean animate)
{
  for (int i = 0; i < SNAKE_MAX_FLOURISHES; i++) {
    SnakeFlourish *flourish = &flourishes->shown[i];
    double age = (double) (now - flourish->start) / DURATION;

    if (age >= 1)
      g_clear_pointer (&flourish->node, gsk_render_node_unref);
    if (flourish->node != NULL)
      snapshot_one (flourish, frame, snapshot, animate ? MAX (age, 0) : 0);
  }
}
