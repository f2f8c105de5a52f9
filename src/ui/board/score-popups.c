#include "ui/board/score-popups.h"

#include "ui/board/lettering.h"

#define DURATION (750 * G_TIME_SPAN_MILLISECOND)
#define RISE_PIXELS 18

void
snake_score_popups_add (SnakeScorePopups *popups,
                        GtkWidget *widget,
                        const SnakeFrame *frame,
                        int cell,
                        const char *text,
                        gboolean grand)
{
  SnakeScorePopup *popup = &popups->shown[popups->n_added++ % SNAKE_MAX_SCORE_POPUPS];
  const SnakeTheme *theme = frame->theme;
  SnakeColor color = grand ? snake_color_mix (theme->bonus, theme->text, 0.25) : theme->text;

  g_clear_pointer (&popup->node, gsk_render_node_unref);
  *popup = (SnakeScorePopup){ snake_lettering_new (widget, frame, text, grand ? 1.45 : 1.05, color),
                              cell, g_get_monotonic_time () };
}

void
snake_score_popups_clear (SnakeScorePopups *popups)
{
  for (int i = 0; i < SNAKE_MAX_SCORE_POPUPS; i++)
    g_clear_pointer (&popups->shown[i].node, gsk_render_node_unref);
}

gboolean
snake_score_popups_are_showing (const SnakeScorePopups *popups)
{
  for (int i = 0; i < SNAKE_MAX_SCORE_POPUPS; i++)
    if (popups->shown[i].node != NULL)
      return TRUE;
  return FALSE;
}

static void
snapshot_one (const SnakeScorePopup *popup,
              const SnakeFrame *frame,
              GtkSnapshot *snapshot,
              double age)
{
  gtk_snapshot_push_opacity (snapshot, MIN (1, 3 * (1 - age)));
  snake_lettering_snapshot (popup->node, frame, snapshot, popup->cell,
                            RISE_PIXELS * age * (2 - age), RISE_PIXELS);
  gtk_snapshot_pop (snapshot);
}

void
snake_score_popups_snapshot (SnakeScorePopups *popups,
                             const SnakeFrame *frame,
                             GtkSnapshot *snapshot,
                             gint64 now,
                             gboolean animate)
{
  for (int i = 0; i < SNAKE_MAX_SCORE_POPUPS; i++) {
    SnakeScorePopup *popup = &popups->shown[i];
    double age = (double) (now - popup->start) / DURATION;

    if (age >= 1)
      g_clear_pointer (&popup->node, gsk_render_node_unref);
    if (popup->node != NULL)
      snapshot_one (popup, frame, snapshot, animate ? MAX (age, 0) : 0);
  }
}
