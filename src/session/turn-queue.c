#include "session/turn-queue.h"

gboolean
snake_turn_queue_push (SnakeTurnQueue *queue, SnakeDirection course, SnakeDirection turn)
{
  SnakeDirection last = queue->length > 0 ? queue->turns[queue->length - 1] : course;

  if (queue->length == SNAKE_TURN_QUEUE_SIZE || turn == last ||
      turn == snake_direction_opposite (last))
    return FALSE;
  queue->turns[queue->length++] = turn;
  return TRUE;
}

SnakeDirection
snake_turn_queue_peek (const SnakeTurnQueue *queue)
{
  return queue->length > 0 ? queue->turns[0] : SNAKE_NO_DIRECTION;
}

SnakeDirection
snake_turn_queue_pop (SnakeTurnQueue *queue)
{
  SnakeDirection turn = snake_turn_queue_peek (queue);

  for (int i = 1; i < queue->length; i++)
    queue->turns[i - 1] = queue->turns[i];
  queue->length = MAX (queue->length - 1, 0);
  return turn;
}
