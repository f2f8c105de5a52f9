#pragma once

#include "ai/bot.h"
#include "session/turn-queue.h"

/* Where each snake's next direction comes from: a person's queue of turns, or a computer. */
typedef struct {
  const SnakeGame *game;
  SnakeTurnQueue queues[SNAKE_MAX_SEATS];
  SnakeBot *bots[SNAKE_MAX_SEATS]; /* NULL for a person */
} SnakeSeats;

void snake_seats_init (SnakeSeats *seats, const SnakeRecord *record, const SnakeGame *game);
void snake_seats_clear (SnakeSeats *seats);

/* The seat of the @n-th person, from 0; or SNAKE_NO_SEAT. */
int snake_seats_find_person (const SnakeSeats *seats, int n);

/* Whether a person sits there and is still in the game. */
gboolean snake_seats_can_steer (const SnakeSeats *seats, int seat);

/* Whether there were people, and only computers are left. */
gboolean snake_seats_people_are_out (const SnakeSeats *seats);

SnakeDirection snake_seats_get_aim (const SnakeSeats *seats, int seat);
gboolean snake_seats_is_in_danger (const SnakeSeats *seats, int seat);
gboolean snake_seats_anyone_in_danger (const SnakeSeats *seats);

/* Makes @direction the next, in place of all that was queued. Refuses a reversal. */
gboolean snake_seats_insist (SnakeSeats *seats, int seat, SnakeDirection direction);
void snake_seats_forget_turns (SnakeSeats *seats);

/* Takes one direction from each seat, for the next step. */
void snake_seats_collect (SnakeSeats *seats, SnakeDirection *directions);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeSeats, snake_seats_clear)
