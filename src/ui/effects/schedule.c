#include "ui/effects/schedule.h"

#include "ui/effects/expression.h"

#define CRASH_FINALE_SECONDS (SNAKE_CRASH_SECONDS - 0.1)
#define WIN_SECONDS 0.9
#define FULL_BOARD_SECONDS 2.4
#define N_FIREWORKS 9

static void
add (SnakeSchedule *schedule, SnakeBurstKind kind, SnakeBurst burst, double start)
{
  if (!schedule->animate && snake_burst_types[kind].still_age == 0)
    return;

  burst.kind = kind;
  burst.seed = snake_random_next (&schedule->random);
  schedule->bursts[schedule->n_added++ % SNAKE_MAX_BURSTS] = (SnakeTimedBurst){ burst, start };
}

/* @delay is dropped where nothing moves, since nothing leads up to what follows it. */
static double
after (const SnakeSchedule *schedule, double now, double delay)
{
  return schedule->animate ? now + delay : now;
}

static void
add_meal (SnakeSchedule *schedule, SnakeBurst burst, double now)
{
  double bitten = after (schedule, now, 0.7 * SNAKE_BITE_SECONDS);

  switch (burst.content.kind) {
  case SNAKE_CELL_FOOD:
    add (schedule, SNAKE_BURST_CRUMBS, burst, bitten);
    break;
  case SNAKE_CELL_POISON:
    add (schedule, SNAKE_BURST_FUMES, burst, bitten);
    break;
  case SNAKE_CELL_BONUS:
    add (schedule, SNAKE_BURST_SPARKLES, burst, bitten);
    break;
  case SNAKE_CELL_KEY:
    add (schedule, SNAKE_BURST_PUFF, burst, bitten);
    break;
  case SNAKE_CELL_EMPTY:
  case SNAKE_CELL_BODY:
  case SNAKE_CELL_WALL:
  case SNAKE_CELL_PORTAL:
  case SNAKE_CELL_STONE:
  case SNAKE_CELL_LOCK:
  case SNAKE_CELL_CRATE:
  case SNAKE_CELL_MARK:
  case SNAKE_CELL_CRACK:
  case SNAKE_N_CELL_KINDS:
    break;
  }
}

/* Both ends ripple, which leads the eye from one to the other. */
static void
add_jump (SnakeSchedule *schedule, const SnakeGame *game, const SnakeEvent *jump, double now)
{
  const SnakeBoard *board = &game->board;
  const SnakeEvent *meal = snake_events_find (&game->events, SNAKE_EVENT_ATE, jump->seat);
  SnakeBurst entrance = { .cell = jump->from, .content = board->cells[jump->from] };
  SnakeBurst exit = { .cell = jump->cell };

  if (entrance.content.kind == SNAKE_CELL_PORTAL) {
    int behind = snake_board_adjacent (
        board, jump->cell, snake_direction_opposite (game->players[jump->seat].heading));

    exit.cell = behind != SNAKE_NO_CELL ? behind : jump->cell;
  } else {
    entrance.content = (SnakeCell){ SNAKE_CELL_PORTAL, meal != NULL ? meal->content.tag : 0 };
  }
  exit.content = entrance.content;
  add (schedule, SNAKE_BURST_RIPPLE, entrance, now);
  add (schedule, SNAKE_BURST_RIPPLE, exit, now);
}

void
snake_schedule_extend_finale (SnakeSchedule *schedule, double end)
{
  if (schedule->animate)
    schedule->finale_end = MAX (schedule->finale_end, end);
}

/* The board stays steady for anyone who is still playing. */
static void
add_crash (SnakeSchedule *schedule, const SnakeGame *game, SnakeBurst burst, double now)
{
  add (schedule, SNAKE_BURST_IMPACT, burst, now + SNAKE_IMPACT_SECONDS);
  if (game->over) {
    schedule->jolted = now + SNAKE_IMPACT_SECONDS;
    schedule->jolt_direction = burst.direction;
    snake_schedule_extend_finale (schedule, now + CRASH_FINALE_SECONDS);
  }
}

void
snake_schedule_celebrate (SnakeSchedule *schedule, const SnakeGame *game, int seat, double now)
{
  SnakeBurst burst = { .cell = snake_body_head (&game->players[seat].body) };
  double start =
      after (schedule, now, snake_player_has_crashed (&game->players[seat]) ? 0.4 : 0.15);

  add (schedule, SNAKE_BURST_SPARKLES, burst, start);
  if (game->over) {
    add (schedule, SNAKE_BURST_CONFETTI, burst, start);
    snake_schedule_extend_finale (schedule, start + WIN_SECONDS);
  }
}

static void
celebrate_full_board (SnakeSchedule *schedule, const SnakeGame *game, double now)
{
  const SnakeBoard *board = &game->board;

  add (schedule, SNAKE_BURST_SHOWER, (SnakeBurst){ 0 }, now + 0.1);
  for (int i = 0; i < N_FIREWORKS; i++) {
    /* Round the middle by the golden angle, so that no two in a row are close. */
    SnakePoint at = snake_polar (2.4 * i, 0.2 + 0.015 * i);
    int cell =
        (int) ((0.5 + at.y) * board->rows) * board->columns + (int) ((0.5 + at.x) * board->columns);

    add (schedule, SNAKE_BURST_FIREWORK, (SnakeBurst){ .cell = cell }, now + 0.35 + 0.19 * i);
  }
  snake_schedule_extend_finale (schedule, now + FULL_BOARD_SECONDS);
}

/* A tail that moves more than the head did has been shed. */
static gboolean
is_shedding (const SnakeGame *game, const SnakeEvent *tail)
{
  return tail != snake_events_find (&game->events, SNAKE_EVENT_TAIL_MOVED, tail->seat) ||
         snake_events_find (&game->events, SNAKE_EVENT_MOVED, tail->seat) == NULL;
}

static void
add_poisoning (SnakeSchedule *schedule, const SnakeGame *game, SnakeBurst burst, double now)
{
  add (schedule, SNAKE_BURST_FUMES, burst, now);
  if (game->over)
    snake_schedule_extend_finale (schedule, now + CRASH_FINALE_SECONDS);
}

static void
add_unboxing (SnakeSchedule *schedule, SnakeBurst burst, double now)
{
  if (burst.content.kind == SNAKE_CELL_LOCK) {
    add (schedule, SNAKE_BURST_UNLOCK, burst, now);
    return;
  }
  burst.content.kind = SNAKE_CELL_FOOD;
  add (schedule, SNAKE_BURST_DELIVERY, burst, now);
  add (schedule, SNAKE_BURST_PLANKS, burst, after (schedule, now, SNAKE_DELIVERY_SECONDS));
}

/* At its corners and halfway between them: all round would redraw the whole board. */
static void
add_ring (SnakeSchedule *schedule, const SnakeBoard *board, const SnakeEvent *event, double now)
{
  int ring = event->cell % board->columns;
  const int xs[] = { ring, board->columns / 2, board->columns - 1 - ring };
  const int ys[] = { ring, board->rows / 2, board->rows - 1 - ring };

  for (int i = 0; i < 9; i++) {
    SnakeBurst burst = { .cell = ys[i / 3] * board->columns + xs[i % 3],
                         .content.kind = SNAKE_CELL_WALL };

    if (i != 4)
      add (schedule, event->kind == SNAKE_EVENT_RING_CLOSED ? SNAKE_BURST_DUST : SNAKE_BURST_RUBBLE,
           burst, now);
  }
}

static void
add_appearance (SnakeSchedule *schedule, const SnakeGame *game, SnakeBurst burst, double now)
{
  const SnakeEvent *unboxed =
      snake_events_find (&game->events, SNAKE_EVENT_UNBOXED, SNAKE_ANY_SEAT);

  if (burst.content.kind == SNAKE_CELL_WALL) {
    add (schedule, SNAKE_BURST_BRICK, burst, now);
    return;
  }
  /* The tail uncovers a stone as it leaves, and a box its food. */
  if (game->over || burst.content.kind == SNAKE_CELL_STONE ||
      (unboxed != NULL && unboxed->cell == burst.cell))
    return;

  if (snake_is_from_remains (burst.content))
    add (schedule, SNAKE_BURST_DUST, burst, now);
  add (schedule, SNAKE_BURST_ARRIVAL, burst, now);
}

static SnakeBurstKind
get_vanishing (SnakeCell content)
{
  if (content.kind == SNAKE_CELL_STONE || content.kind == SNAKE_CELL_CRATE)
    return SNAKE_BURST_RUBBLE;
  return snake_cell_traits[content.kind].is_solid ? SNAKE_BURST_PUFF : SNAKE_BURST_DEPARTURE;
}

void
snake_schedule_add_event (SnakeSchedule *schedule,
                          const SnakeGame *game,
                          const SnakeEvent *event,
                          double now)
{
  SnakeBurst burst = { .cell = event->cell, .content = event->content };

  if (event->seat != SNAKE_NO_SEAT)
    burst.direction = game->players[event->seat].heading;

  switch (event->kind) {
  case SNAKE_EVENT_TURNED:
  case SNAKE_EVENT_MOVED:
  case SNAKE_EVENT_WAITED:
  case SNAKE_EVENT_SHIFTED:
    break;
  case SNAKE_EVENT_UNBOXED:
    add_unboxing (schedule, burst, now);
    break;
  case SNAKE_EVENT_SWAPPED:
    add (schedule, SNAKE_BURST_SPOTLIGHT, burst, now);
    break;
  case SNAKE_EVENT_PETRIFIED:
    add (schedule, SNAKE_BURST_PETRIFY, burst, now);
    break;
  case SNAKE_EVENT_RING_CRACKED:
  case SNAKE_EVENT_RING_CLOSED:
    add_ring (schedule, &game->board, event, now);
    break;
  case SNAKE_EVENT_JUMPED:
    add_jump (schedule, game, event, now);
    break;
  case SNAKE_EVENT_TAIL_MOVED:
    burst.content = (SnakeCell){ SNAKE_CELL_BODY, event->seat };
    if (is_shedding (game, event))
      add (schedule, SNAKE_BURST_PUFF, burst, now);
    break;
  case SNAKE_EVENT_ATE:
    add_meal (schedule, burst, now);
    break;
  case SNAKE_EVENT_CRASHED:
    burst.cell = event->from;
    if (game->players[event->seat].outcome == SNAKE_OUTCOME_POISON)
      add_poisoning (schedule, game, burst, now);
    else
      add_crash (schedule, game, burst, now);
    break;
  case SNAKE_EVENT_WON:
    snake_schedule_celebrate (schedule, game, event->seat, now);
    if (snake_board_is_filled (game))
      celebrate_full_board (schedule, game, now);
    break;
  case SNAKE_EVENT_APPEARED:
    add_appearance (schedule, game, burst, now);
    break;
  case SNAKE_EVENT_VANISHED:
    add (schedule, get_vanishing (event->content), burst, now);
    break;
  }
}
