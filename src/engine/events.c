#include "engine/events.h"

const SnakeEvent *
snake_events_find (const SnakeEvents *events, SnakeEventKind kind, int seat)
{
  for (int i = events->length - 1; i >= 0; i--)
    if (events->list[i].kind == kind && (seat == SNAKE_ANY_SEAT || events->list[i].seat == seat))
      return &events->list[i];
  return NULL;
}

const SnakeEvent *
snake_events_find_bite (const SnakeEvents *events, int seat)
{
  const SnakeEvent *meal = snake_events_find (events, SNAKE_EVENT_ATE, seat);

  return meal != NULL && snake_cell_traits[meal->content.kind].is_bite ? meal : NULL;
}
