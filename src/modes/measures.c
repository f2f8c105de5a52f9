#include "modes/measures.h"

#include "modes/race.h"
#include "modes/rounds.h"

/* The descriptions in achievements.c name these figures. */
#define TASTING_SCORE 100
#define LEAST_GHOST_SCORE 100
#define LEAST_CHASING_LENGTH 20
#define QUICK_STEPS 20

int
snake_measure_bites (const SnakeSummary *summary)
{
  return summary->eaten;
}

int
snake_measure_length (const SnakeSummary *summary)
{
  return summary->length;
}

/* A win is not enough: bricks can leave no place for food long before that. */
int
snake_measure_full_board (const SnakeSummary *summary)
{
  return summary->length == (gint64) summary->rules->columns * summary->rules->rows;
}

int
snake_measure_twist_tasted (const SnakeSummary *summary)
{
  return summary->score >= TASTING_SCORE ? summary->rules->twists : 0;
}

/* The first snake's event of this kind, or NULL. */
static const SnakeEvent *
find (const SnakeStep *step, SnakeEventKind kind)
{
  return snake_events_find (&step->game->events, kind, 0);
}

static const SnakeEvent *
find_about (const SnakeStep *step, SnakeEventKind kind, SnakeCellKind content)
{
  const SnakeEvents *events = &step->game->events;

  for (int i = 0; i < events->length; i++)
    if (events->list[i].kind == kind && events->list[i].content.kind == content)
      return &events->list[i];
  return NULL;
}

static gboolean
has_bitten (const SnakeStep *step, int snake)
{
  return snake_events_find_bite (&step->game->events, snake) != NULL;
}

static int
count_run (SnakeMemory *memory, gboolean goes_on, gboolean is_broken)
{
  memory->count = is_broken ? 0 : memory->count + goes_on;
  return memory->count;
}

/* By the total, since a snake and its image can both bite in one step. */
static int
count_bites_in_a_row (const SnakeStep *step, SnakeMemory *memory, gboolean is_broken)
{
  if (is_broken)
    memory->bites_before = step->game->players[0].eaten;
  return step->game->players[0].eaten - memory->bites_before;
}

int
snake_measure_close_call (const SnakeStep *step, SnakeMemory *memory)
{
  return step->was_close_call;
}

int
snake_measure_corners (const SnakeStep *step, SnakeMemory *memory)
{
  const SnakeBoard *board = &step->game->board;
  const int corners[] = { 0, board->columns - 1, board->n_cells - board->columns,
                          board->n_cells - 1 };

  for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
    if (snake_body_head (&step->game->players[0].body) == corners[i])
      memory->bits |= 1 << i;
  return __builtin_popcount (memory->bits);
}

int
snake_measure_tail_chase (const SnakeStep *step, SnakeMemory *memory)
{
  const SnakeBody *body = &step->game->players[0].body;
  const SnakeEvent *tail = find (step, SNAKE_EVENT_TAIL_MOVED);

  return body->length >= LEAST_CHASING_LENGTH && tail != NULL &&
         tail->cell == snake_body_head (body);
}

int
snake_measure_bites_without_left_turn (const SnakeStep *step, SnakeMemory *memory)
{
  const SnakeEvent *move = find (step, SNAKE_EVENT_MOVED);
  const SnakeCell *cells = step->game->board.cells;
  /* Directions are numbered clockwise. */
  gboolean has_turned_left =
      move != NULL && (cells[move->cell].entry + 1) % SNAKE_N_DIRECTIONS == cells[move->from].entry;

  return count_bites_in_a_row (step, memory, has_turned_left);
}

int
snake_measure_bites_without_detour (const SnakeStep *step, SnakeMemory *memory)
{
  const SnakeGame *game = step->game;
  const SnakeEvent *move = find (step, SNAKE_EVENT_MOVED);
  int food = game->items.foods[0];

  /* The food at the end of a detour does not count either. */
  if (move != NULL && !has_bitten (step, 0) &&
      snake_board_distance (&game->board, move->cell, food) >
          snake_board_distance (&game->board, move->from, food))
    memory->bites_before = game->players[0].eaten + 1;
  return MAX (0, game->players[0].eaten - memory->bites_before);
}

int
snake_measure_ghost_beaten (const SnakeStep *step, SnakeMemory *memory)
{
  const SnakeRecord *ghost = step->own_ghost;

  if (ghost == NULL || ghost->score < LEAST_GHOST_SCORE || !snake_record_is_ranked (ghost) ||
      (step->record->info.aids & ~ghost->info.aids & SNAKE_AID_STEP_BY_STEP) ||
      snake_race_get_result (step->game, ghost) <= 0)
    return 0;
  /* Only poison can take a lead away again. */
  return step->game->over || !(step->game->rules.twists & snake_twists_find_bit ("poison"));
}

int
snake_measure_edges_crossed (const SnakeStep *step, SnakeMemory *memory)
{
  const SnakeEvent *move = find (step, SNAKE_EVENT_MOVED);
  int n_edges = 0;

  if (move != NULL && snake_board_distance (&step->game->board, move->from, move->cell) > 1)
    memory->bits |= 1 << step->game->players[0].heading;
  n_edges = __builtin_popcount (memory->bits);
  if (has_bitten (step, 0))
    memory->bits = 0;
  return n_edges;
}

int
snake_measure_quick_bites (const SnakeStep *step, SnakeMemory *memory)
{
  int n_bites = 0;

  if (!has_bitten (step, 0))
    return 0;

  memory->bite_steps[step->game->players[0].eaten % SNAKE_BITES_TIMED] = step->game->steps;
  for (int i = 0; i < SNAKE_BITES_TIMED; i++)
    n_bites += memory->bite_steps[i] > MAX (0, step->game->steps - QUICK_STEPS);
  return n_bites;
}

int
snake_measure_bites_without_poison (const SnakeStep *step, SnakeMemory *memory)
{
  return count_bites_in_a_row (step, memory,
                               find_about (step, SNAKE_EVENT_ATE, SNAKE_CELL_POISON) != NULL);
}

int
snake_measure_stars_caught (const SnakeStep *step, SnakeMemory *memory)
{
  return count_run (memory, find_about (step, SNAKE_EVENT_ATE, SNAKE_CELL_BONUS) != NULL,
                    find_about (step, SNAKE_EVENT_VANISHED, SNAKE_CELL_BONUS) != NULL);
}

int
snake_measure_bites_without_bump (const SnakeStep *step, SnakeMemory *memory)
{
  return count_bites_in_a_row (step, memory, find (step, SNAKE_EVENT_MOVED) == NULL);
}

int
snake_measure_swaps (const SnakeStep *step, SnakeMemory *memory)
{
  return count_run (memory, find (step, SNAKE_EVENT_SWAPPED) != NULL, FALSE);
}

int
snake_measure_bites_of_image (const SnakeStep *step, SnakeMemory *memory)
{
  return count_run (memory, has_bitten (step, SNAKE_IMAGE_SEAT), has_bitten (step, 0));
}

int
snake_measure_statues (const SnakeStep *step, SnakeMemory *memory)
{
  return count_run (memory, find (step, SNAKE_EVENT_PETRIFIED) != NULL, FALSE);
}

/* Not simply the foods in the open: on a crowded board, some were never locked up. */
int
snake_measure_open_locks (const SnakeStep *step, SnakeMemory *memory)
{
  const SnakeEvent *opened = find (step, SNAKE_EVENT_UNBOXED);
  const SnakeEvent *eaten = find_about (step, SNAKE_EVENT_ATE, SNAKE_CELL_FOOD);

  if (opened != NULL)
    memory->bits |= 1 << opened->content.tag;
  if (eaten != NULL)
    memory->bits &= ~(1 << eaten->content.tag);
  return __builtin_popcount (memory->bits);
}

int
snake_measure_crates_delivered (const SnakeStep *step, SnakeMemory *memory)
{
  return count_run (memory, find (step, SNAKE_EVENT_UNBOXED) != NULL,
                    find_about (step, SNAKE_EVENT_VANISHED, SNAKE_CELL_CRATE) != NULL);
}

static gboolean
is_person (const SnakeStep *step, int seat)
{
  return seat != SNAKE_NO_SEAT && step->record->info.drivers[seat] == SNAKE_DRIVER_PERSON;
}

/* The siege of a bot has a bit for each snake that has hemmed it in since it last had a choice of
 * ways, and this one. */
#define NO_WAY_OUT (1 << SNAKE_MAX_SEATS)

static int
follow_siege (const SnakeGame *game, int bot, int siege)
{
  int head = snake_body_head (&game->players[bot].body);
  int n_ways = 0;

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int cell = game->board.next[head][direction];

    if (!snake_game_is_blocked (game, bot, direction))
      n_ways++;
    else if (snake_board_kind (&game->board, cell) == SNAKE_CELL_BODY)
      siege |= 1 << game->board.cells[cell].tag;
  }
  if (n_ways > 1)
    return 0;
  return n_ways == 0 ? siege | NO_WAY_OUT : siege & ~NO_WAY_OUT;
}

int
snake_measure_trap (const SnakeStep *step, SnakeMemory *memory)
{
  const SnakeGame *game = step->game;

  for (int seat = 0; seat < game->rules.seats; seat++) {
    int siege = memory->sieges[seat];

    if (is_person (step, seat))
      continue;
    if (game->players[seat].outcome == SNAKE_OUTCOME_UNFINISHED)
      memory->sieges[seat] = follow_siege (game, seat, siege);
    else if (is_person (step, game->winner) && (siege & NO_WAY_OUT) &&
             (siege & 1 << game->winner) &&
             snake_events_find (&game->events, SNAKE_EVENT_CRASHED, seat) != NULL)
      return 1;
  }
  return 0;
}

int
snake_measure_rounds_won (const SnakeStep *step, SnakeMemory *memory)
{
  int winner = step->game->winner;

  return is_person (step, winner) ? snake_rounds_won (step->record, step->game, winner) : 0;
}

int
snake_measure_bites_of_each (const SnakeStep *step, SnakeMemory *memory)
{
  return MIN (step->game->players[0].eaten, step->game->players[1].eaten);
}
