#include "engine/body.h"

void
snake_body_init (SnakeBody *body, int seat, int capacity)
{
  int size = 1 << g_bit_storage (capacity);

  *body = (SnakeBody){
    .seat = seat, .ring = g_new0 (int, size), .ring_mask = size - 1, .head_serial = -1
  };
}

void
snake_body_clear (SnakeBody *body)
{
  g_free (body->ring);
}

void
snake_body_push_head (
    SnakeBody *body, SnakeBoard *board, int cell, SnakeDirection direction, gboolean jumped)
{
  if (body->length > 0) {
    int neck = snake_body_head (body);

    board->cells[neck].exit = direction;
    board->cells[neck].jumped_out = jumped;
    snake_board_log_change (board, neck);
  }

  body->ring[++body->head_serial & body->ring_mask] = cell;
  body->length++;
  snake_board_set (board, cell,
                   (SnakeCell){
                       .kind = SNAKE_CELL_BODY,
                       .tag = body->seat,
                       .entry = direction,
                       .exit = direction,
                       .jumped_in = jumped,
                       .serial = body->head_serial,
                   });
}

int
snake_body_drop_tail (SnakeBody *body, SnakeBoard *board)
{
  int cell = snake_body_tail (body);

  body->length--;
  snake_board_empty (board, cell);
  return cell;
}

void
snake_body_reverse (SnakeBody *body, SnakeBoard *board)
{
  g_autofree int *cells = g_new (int, body->length);

  for (int i = 0; i < body->length; i++)
    cells[i] = snake_body_at (body, body->length - 1 - i);

  for (int i = 0; i < body->length; i++) {
    SnakeCell old = board->cells[cells[i]];
    SnakeCell segment = old;

    segment.serial = body->head_serial - i;
    segment.entry = snake_direction_opposite (old.exit);
    segment.exit = i == 0 ? segment.entry : snake_direction_opposite (old.entry);
    segment.jumped_in = old.jumped_out;
    segment.jumped_out = i > 0 && old.jumped_in;
    body->ring[segment.serial & body->ring_mask] = cells[i];
    snake_board_set (board, cells[i], segment);
  }
}
