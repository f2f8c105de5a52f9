#include "ui/board/backdrop.h"

#include "paint/ground.h"

GskRenderNode *
snake_backdrop_new (const SnakeFrame *frame)
{
  const SnakeBoard *board = &frame->game->board;
  float corner = ceilf ((float) frame->theme->rounding * (float) frame->cell_size);
  float width = (float) (board->columns * frame->cell_size);
  float height = (float) (board->rows * frame->cell_size);
  const float xs[] = { -SNAKE_BOARD_MARGIN, corner, width - corner, width + SNAKE_BOARD_MARGIN };
  const float ys[] = { -SNAKE_BOARD_MARGIN, corner, height - corner, height + SNAKE_BOARD_MARGIN };
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  /* In nine pieces, so that a frame pays for curves and dashes only where it touches them. */
  for (int row = 0; row < 3; row++) {
    for (int column = 0; column < 3; column++) {
      cairo_t *cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT (xs[column], ys[row], xs[column + 1] - xs[column],
                                         ys[row + 1] - ys[row]));

      if (row == 1 && column == 1) {
        snake_set_ground_source (cr, frame);
        cairo_paint (cr);
      } else {
        snake_paint_ground (cr, frame, SNAKE_BOARD_MARGIN);
      }
      cairo_destroy (cr);
    }
  }
  return gtk_snapshot_free_to_node (snapshot);
}
