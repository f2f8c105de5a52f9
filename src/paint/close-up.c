#include "paint/close-up.h"

#include "paint/painter.h"

#define SPAN 4
#define RADIUS 5

gboolean
snake_game_suits_close_up (const SnakeGame *game)
{
  gboolean is_one_twist =
      game->rules.twists != 0 && (game->rules.twists & (game->rules.twists - 1)) == 0;

  return is_one_twist && !game->twists.wraps && !game->twists.pairs_food && game->n_snakes == 1;
}

static int
rate_cell (const SnakeGame *game, int cell)
{
  const SnakeBody *body = &game->players[0].body;
  SnakeCellKind kind = game->board.cells[cell].kind;

  if (cell == snake_body_head (body))
    return 12;
  if (kind == SNAKE_CELL_BODY)
    return cell == snake_body_tail (body) && game->twists.swaps_ends ? 30 : 1;
  if (kind == SNAKE_CELL_FOOD)
    return game->twists.food_flies ? 30 : 6;
  return kind != SNAKE_CELL_EMPTY ? 15 : 0;
}

/* Returns the top left cell of the best square. What is not at its edge counts a little more. */
static int
find_view (const SnakeGame *game)
{
  int columns = game->board.columns;
  int best = 0;
  int most = 0;

  for (int corner = 0; corner / columns + SPAN <= game->board.rows; corner++) {
    int rating = 0;

    for (int i = 0; i < SPAN * SPAN && corner % columns + SPAN <= columns; i++) {
      int x = i % SPAN;
      int y = i / SPAN;

      rating += rate_cell (game, corner + y * columns + x) *
                (8 + (x % (SPAN - 1) != 0) + (y % (SPAN - 1) != 0));
    }
    if (rating > most) {
      most = rating;
      best = corner;
    }
  }
  return best;
}

void
snake_paint_close_up (
    cairo_t *cr, const SnakeGame *game, const SnakeLook *look, int size, int scale)
{
  int columns = game->board.columns;
  int corner = find_view (game);
  int left = corner % columns;
  int top = corner / columns;
  int cell_size = (size - 2 * SNAKE_PICTURE_MARGIN) / SPAN;
  double inset = SNAKE_PICTURE_MARGIN / 2.0;

  cairo_save (cr);
  snake_add_rounded (cr, 0, 0, size, size, RADIUS);
  cairo_clip (cr);
  cairo_translate (cr, -left * cell_size, -top * cell_size);
  snake_paint_picture (cr, game, look, columns * cell_size + 2 * SNAKE_PICTURE_MARGIN,
                       game->board.rows * cell_size + 2 * SNAKE_PICTURE_MARGIN, scale);
  cairo_restore (cr);

  snake_add_rounded (cr, inset, inset, size - 2 * inset, size - 2 * inset, RADIUS - inset);
  snake_stroke (cr, look->colors.border, SNAKE_PICTURE_MARGIN);
}
