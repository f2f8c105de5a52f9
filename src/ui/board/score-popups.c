#include "ui/board/score-popups.h"

#include "ui/board/lettering.h"
#include "ui/board/nodes.h"

#define SECONDS 0.75
#define RISE_PIXELS 18
#define CLEARANCE 0.7 /* from the middle of the head, in cells */

/* Above cells of this size, in GTK's pixels, the words grow with them. */
#define USUAL_CELL 28

/* To one side of the snake's way, so that neither the head nor what lies ahead is covered. */
static void
place (SnakeScorePopup *popup, const SnakeFrame *frame, int seat)
{
  const SnakePlayer *player = &frame->game->players[seat];
  SnakePoint head = snake_frame_center (frame, snake_body_head (&player->body));
  SnakePoint size = snake_lettering_get_size (popup->node, frame);
  double width = frame->game->board.columns * frame->cell_size;
  double clearance = CLEARANCE * frame->cell_size;
  SnakePoint at = { head.x * frame->cell_size, head.y * frame->cell_size };

  popup->rise = snake_frame_pixels (frame, RISE_PIXELS);
  if (snake_direction_dx (player->heading) == 0) {
    at.x += at.x < width / 2 ? clearance : -clearance - size.x;
    at.y = MAX (at.y - size.y / 2, popup->rise);
  } else if (at.y - clearance - size.y >= popup->rise) {
    at = (SnakePoint){ at.x - size.x / 2, at.y - clearance - size.y };
  } else {
    at = (SnakePoint){ at.x - size.x / 2, at.y + clearance };
    popup->rise = -popup->rise;
  }
  popup->at = (SnakePoint){ CLAMP (at.x, 0, MAX (0, width - size.x)), at.y };
}

void
snake_score_popups_add (SnakeScorePopups *popups,
                        GtkWidget *widget,
                        const SnakeFrame *frame,
                        int seat,
                        const char *text,
                        gboolean grand,
                        double now)
{
  SnakeScorePopup *popup = &popups->shown[popups->n_added++ % SNAKE_MAX_SCORE_POPUPS];
  const SnakePalette *colors = &frame->look->colors;
  SnakeColor color = grand ? snake_color_mix (colors->bonus, colors->text, 0.25) : colors->text;
  double size =
      (grand ? 1.45 : 1.05) * CLAMP (frame->cell_size / frame->scale / USUAL_CELL, 1, 1.8);

  g_clear_pointer (&popup->node, gsk_render_node_unref);
  popup->node = snake_lettering_new (widget, frame, text, size, color);
  popup->start = now;
  place (popup, frame, seat);
}

void
snake_score_popups_clear (SnakeScorePopups *popups)
{
  for (int i = 0; i < SNAKE_MAX_SCORE_POPUPS; i++)
    g_clear_pointer (&popups->shown[i].node, gsk_render_node_unref);
}

double
snake_score_popups_get_next_end (const SnakeScorePopups *popups, double now)
{
  for (guint i = 0; i < SNAKE_MAX_SCORE_POPUPS; i++) {
    const SnakeScorePopup *popup = &popups->shown[(popups->n_added + i) % SNAKE_MAX_SCORE_POPUPS];

    if (popup->node != NULL && popup->start + SECONDS > now)
      return popup->start + SECONDS;
  }
  return G_MAXDOUBLE;
}

void
snake_score_popups_snapshot (const SnakeScorePopups *popups,
                             const SnakeFrame *frame,
                             GtkSnapshot *snapshot,
                             double now,
                             gboolean animate)
{
  for (const SnakeScorePopup *popup = popups->shown; popup < popups->shown + SNAKE_MAX_SCORE_POPUPS;
       popup++) {
    double age = animate ? snake_ramp (now, popup->start, popup->start + SECONDS) : 0;

    if (popup->node == NULL || now >= popup->start + SECONDS)
      continue;
    gtk_snapshot_push_opacity (snapshot, snake_ramp (age, 1, 0.7));
    snake_node_append_at (snapshot, frame, popup->node, popup->at.x,
                          popup->at.y - popup->rise * snake_ease_out (age));
    gtk_snapshot_pop (snapshot);
  }
}
