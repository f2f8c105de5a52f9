#include "session/seats.h"

void
snake_seats_init (SnakeSeats *seats, const SnakeRecord *record, const SnakeGame *game)
{
  *seats = (SnakeSeats){ .game = game };

  /* The complement keeps a bot's choices apart from the numbers that place the food. */
  for (int seat = 0; seat < game->rules.seats; seat++)
    if (record->info.drivers[seat] != SNAKE_DRIVER_PERSON)
      seats->bots[seat] =
          snake_bot_new (record->info.drivers[seat], game, seat, snake_hash (~record->seed, seat));
}

void
snake_seats_clear (SnakeSeats *seats)
{
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    g_clear_pointer (&seats->bots[seat], snake_bot_free);
}

/* Seats that were never set up, as in a replay, have nobody in them. */
static int
count_seats (const SnakeSeats *seats)
{
  return seats->game != NULL ? seats->game->rules.seats : 0;
}

int
snake_seats_find_person (const SnakeSeats *seats, int n)
{
  for (int seat = 0; seat < count_seats (seats); seat++)
    if (seats->bots[seat] == NULL && n-- == 0)
      return seat;
  return SNAKE_NO_SEAT;
}

gboolean
snake_seats_can_steer (const SnakeSeats *seats, int seat)
{
  return seat >= 0 && seat < count_seats (seats) && seats->bots[seat] == NULL &&
         seats->game->players[seat].outcome == SNAKE_OUTCOME_UNFINISHED;
}

gboolean
snake_seats_people_are_out (const SnakeSeats *seats)
{
  for (int seat = 0; seat < count_seats (seats); seat++)
    if (snake_seats_can_steer (seats, seat))
      return FALSE;
  return snake_seats_find_person (seats, 0) != SNAKE_NO_SEAT && !seats->game->over;
}

SnakeDirection
snake_seats_get_aim (const SnakeSeats *seats, int seat)
{
  SnakeDirection turn = snake_turn_queue_peek (&seats->queues[seat]);

  return turn != SNAKE_NO_DIRECTION ? turn : seats->game->players[seat].heading;
}

gboolean
snake_seats_is_in_danger (const SnakeSeats *seats, int seat)
{
  return snake_seats_can_steer (seats, seat) && seats->game->twists.avert_crash == NULL &&
         seats->game->interlude == NULL &&
         snake_game_is_blocked (seats->game, seat, snake_seats_get_aim (seats, seat));
}

gboolean
snake_seats_anyone_in_danger (const SnakeSeats *seats)
{
  for (int seat = 0; seat < count_seats (seats); seat++)
    if (snake_seats_is_in_danger (seats, seat))
      return TRUE;
  return FALSE;
}

gboolean
snake_seats_insist (SnakeSeats *seats, int seat, SnakeDirection direction)
{
  if (direction == snake_direction_opposite (snake_game_get_course (seats->game, seat)))
    return FALSE;
  seats->queues[seat] = (SnakeTurnQueue){ { direction }, 1 };
  return TRUE;
}

void
snake_seats_forget_turns (SnakeSeats *seats)
{
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    seats->queues[seat].length = 0;
}

void
snake_seats_collect (SnakeSeats *seats, SnakeDirection *directions)
{
  /* The step takes no notice, so a turn must not be used up on it. */
  if (seats->game->interlude != NULL) {
    for (int seat = 0; seat < count_seats (seats); seat++)
      directions[seat] = SNAKE_NO_DIRECTION;
    return;
  }

  for (int seat = 0; seat < count_seats (seats); seat++)
    directions[seat] = seats->bots[seat] != NULL ? snake_bot_choose (seats->bots[seat], seats->game)
                                                 : snake_turn_queue_pop (&seats->queues[seat]);
}
