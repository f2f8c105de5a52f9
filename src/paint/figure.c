#include "paint/figure.h"

int
snake_find_vacated_cell (const SnakeGame *game, int seat)
{
  const SnakeEvent *event = snake_events_find (&game->events, SNAKE_EVENT_TAIL_MOVED, seat);

  return event != NULL ? event->cell : SNAKE_NO_CELL;
}

SnakeFigure
snake_figure_get (const SnakeFrame *frame, int seat)
{
  const SnakeGame *game = frame->game;
  const SnakeBody *body = &game->players[seat].body;
  SnakeFigure figure = { frame, seat, body->head_serial, body->head_serial - body->length + 1,
                         body->head_serial };

  if (body->length == 0) {
    figure.tail -= frame->poses[seat].remains;
    return figure;
  }
  if (snake_events_find (&game->events, SNAKE_EVENT_MOVED, seat) != NULL)
    figure.head -= 1 - frame->progress;
  if (snake_find_vacated_cell (game, seat) != SNAKE_NO_CELL)
    figure.tail -= 1 - frame->progress;
  return figure;
}

/* How the head came to the segment @distance behind it. A jump between foods leaves no trace. */
static SnakeDirection
recall_entry (const SnakeBoard *board, const SnakeBody *body, int distance, SnakeDirection fallback)
{
  if (distance < 0 || distance >= body->head_serial)
    return fallback;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    if (board->next[snake_body_at (body, distance + 1)][direction] ==
        snake_body_at (body, distance))
      return direction;
  return fallback;
}

SnakeSegment
snake_figure_recall_segment (const SnakeFigure *figure, int distance)
{
  const SnakeBoard *board = &figure->frame->game->board;
  const SnakePlayer *player = &figure->frame->game->players[figure->seat];
  const SnakeBody *body = &player->body;
  SnakeCell content = { .serial = body->head_serial - distance };

  if (distance > 0 && distance <= body->length) {
    SnakeCell ahead = board->cells[snake_body_at (body, distance - 1)];
    const SnakeEvent *left =
        snake_events_find (&figure->frame->game->events, SNAKE_EVENT_TAIL_MOVED, figure->seat);

    content.exit = ahead.entry;
    content.jumped_out = ahead.jumped_in;
    content.turns_to_stone = left != NULL && left->content.turns_to_stone;
  } else {
    content.exit = recall_entry (board, body, MAX (distance - 1, 0), player->heading);
  }
  content.entry = recall_entry (board, body, distance, content.exit);
  return (SnakeSegment){ snake_frame_center (figure->frame, snake_body_at (body, distance)),
                         content };
}

double
snake_figure_get_swelling (const SnakeFigure *figure, double place)
{
  const SnakeLump *lumps = figure->frame->poses[figure->seat].lumps;
  double swelling = 0;

  for (const SnakeLump *lump = lumps; lump < lumps + SNAKE_MAX_LUMPS; lump++) {
    double away = (place - lump->place) / SNAKE_LUMP_REACH;

    if (fabs (away) < 1)
      swelling = MAX (swelling, lump->size * (1 - away * away) * (1 - away * away));
  }
  return swelling;
}

gboolean
snake_figure_is_swollen (const SnakeFigure *figure, const SnakeSegment *segment)
{
  return snake_figure_get_swelling (figure, segment->content.serial - 0.5) > 0 ||
         snake_figure_get_swelling (figure, segment->content.serial + 0.5) > 0;
}

SnakeSpine
snake_segment_locate (const SnakeSegment *segment, double place)
{
  SnakeDirection entry = segment->content.entry;
  SnakeDirection exit = segment->content.exit;
  SnakePoint in = { snake_direction_dx (entry), snake_direction_dy (entry) };
  SnakePoint out = { snake_direction_dx (exit), snake_direction_dy (exit) };
  SnakePoint center = segment->center;
  double along = place - segment->content.serial;
  double sine = 0;
  double cosine = 0;

  if (!snake_segment_is_bent (segment))
    return (SnakeSpine){ { center.x + along * out.x, center.y + along * out.y },
                         { out.y, -out.x } };

  sine = sin ((along + 0.5) * G_PI_2);
  cosine = cos ((along + 0.5) * G_PI_2);
  return (SnakeSpine){
    { center.x + (out.x * (1 - cosine) - in.x * (1 - sine)) / 2,
      center.y + (out.y * (1 - cosine) - in.y * (1 - sine)) / 2 },
    { out.y * sine + in.y * cosine, -out.x * sine - in.x * cosine },
  };
}
