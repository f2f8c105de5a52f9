/* One step: every snake aims, then every aim is judged, and only then does anything move. That
 * is why the order of the seats decides nothing. */
#include "engine/game.h"

#define FOOD_POINTS 10
#define DOUBLE_POINTS_EVERY 50
#define POISON_POINTS 20
#define POISON_SEGMENTS 2

static gboolean
is_playing (const SnakePlayer *player)
{
  return player->outcome == SNAKE_OUTCOME_UNFINISHED;
}

static gboolean
is_boxed_in (const SnakeGame *game, int seat)
{
  SnakeDirection back = snake_direction_opposite (snake_game_get_course (game, seat));

  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
    if (direction != back && !snake_game_is_blocked (game, seat, direction))
      return FALSE;
  return TRUE;
}

/* Returns the cell that the head is about to enter. */
static int
aim (SnakeGame *game, int seat, SnakeDirection direction)
{
  SnakePlayer *player = &game->players[seat];
  SnakeDirection back = snake_direction_opposite (snake_game_get_course (game, seat));

  if (direction != SNAKE_NO_DIRECTION && direction != back && direction != player->heading) {
    player->heading = direction;
    player->events |= SNAKE_EVENT_TURNED;
  }
  /* With nothing left to shed, a peaceful snake backs out of a blind alley over its own tail. */
  if ((game->rules.twists & SNAKE_TWIST_PEACEFUL) && player->body.length == SNAKE_MIN_LENGTH &&
      is_boxed_in (game, seat))
    player->heading = back;

  return game->board.next[snake_body_head (&player->body)][player->heading];
}

static SnakeOutcome
judge (const SnakeGame *game, int seat, const int *targets)
{
  int target = targets[seat];
  SnakeCellKind kind = snake_board_kind (&game->board, target);

  if (kind == SNAKE_CELL_WALL)
    return SNAKE_OUTCOME_WALL;

  if (kind == SNAKE_CELL_BODY) {
    int owner = game->board.cells[target].tag;

    if (target != snake_body_tail (&game->players[owner].body) ||
        snake_board_kind (&game->board, targets[owner]) == SNAKE_CELL_FOOD)
      return owner == seat ? SNAKE_OUTCOME_SELF : SNAKE_OUTCOME_RIVAL;
  }

  for (int other = 0; other < game->rules.seats; other++)
    if (other != seat && targets[other] == target)
      return SNAKE_OUTCOME_RIVAL;
  return SNAKE_OUTCOME_UNFINISHED;
}

static void
shed (SnakeGame *game, SnakePlayer *player, int segments)
{
  for (int i = 0; i < segments && player->body.length > SNAKE_MIN_LENGTH; i++)
    player->vacated = snake_body_drop_tail (&player->body, &game->board);
}

static void
stop (SnakeGame *game, int seat, SnakeOutcome cause)
{
  SnakePlayer *player = &game->players[seat];

  if (!(game->rules.twists & SNAKE_TWIST_PEACEFUL)) {
    player->outcome = cause;
    player->events |= SNAKE_EVENT_CRASHED;
  } else if (is_boxed_in (game, seat)) {
    shed (game, player, 1);
  } else {
    player->events |= SNAKE_EVENT_WAITED;
  }
}

static void
digest (SnakeGame *game, SnakePlayer *player)
{
  if (player->swallowed.kind == SNAKE_CELL_FOOD) {
    gboolean doubled = player->score > 0 && player->score % DOUBLE_POINTS_EVERY == 0;

    player->points = doubled ? 2 * FOOD_POINTS : FOOD_POINTS;
    player->events |= SNAKE_EVENT_ATE | (doubled ? SNAKE_EVENT_BONUS : 0);
    player->eaten++;
  } else if (player->swallowed.kind == SNAKE_CELL_BONUS) {
    player->points = snake_items_bonus_points (&game->items);
    player->events |= SNAKE_EVENT_BONUS;
  } else {
    player->points = -MIN (POISON_POINTS, player->score);
    player->events |= SNAKE_EVENT_POISONED;
    shed (game, player, POISON_SEGMENTS);
  }
  player->score += player->points;
}

static void
advance (SnakeGame *game, SnakePlayer *player, int target)
{
  SnakeBoard *board = &game->board;
  SnakeCell found = board->cells[target];
  int landing =
      found.kind == SNAKE_CELL_FOOD ? snake_items_find_exit (&game->items, board, target) : target;
  gboolean is_item = found.kind != SNAKE_CELL_EMPTY && found.kind != SNAKE_CELL_BODY;

  /* The only body still here is the tail of a snake that has just crashed; it gives way. */
  if (found.kind == SNAKE_CELL_BODY)
    snake_body_drop_tail (&game->players[found.tag].body, board);
  if (is_item)
    snake_items_take (&game->items, board, target);

  snake_body_push_head (&player->body, board, landing, player->heading, landing != target);
  if (is_item) {
    player->swallowed = found;
    digest (game, player);
  }
}

static void
end_game (SnakeGame *game)
{
  int most = -1;

  for (int seat = 0; seat < game->rules.seats; seat++) {
    const SnakePlayer *player = &game->players[seat];

    if (is_playing (player) && player->eaten >= most) {
      game->winner = player->eaten > most ? seat : SNAKE_NO_SEAT;
      most = player->eaten;
    }
  }

  for (int seat = 0; seat < game->rules.seats; seat++)
    if (is_playing (&game->players[seat]))
      game->players[seat].outcome = seat == game->winner ? SNAKE_OUTCOME_WON : SNAKE_OUTCOME_LOST;
  if (game->winner != SNAKE_NO_SEAT)
    game->players[game->winner].events |= SNAKE_EVENT_WON;
  game->over = TRUE;
}

static void
settle (SnakeGame *game)
{
  gboolean quota_met = FALSE;
  int n_playing = 0;

  for (int seat = 0; seat < game->rules.seats; seat++) {
    n_playing += is_playing (&game->players[seat]);
    quota_met |= game->rules.quota > 0 && game->players[seat].eaten >= game->rules.quota;
  }

  if (quota_met || game->items.n_foods == 0 || n_playing < MIN (game->rules.seats, 2)) {
    end_game (game);
    return;
  }

  for (int seat = 0; seat < game->rules.seats; seat++)
    while (!is_playing (&game->players[seat]) && game->players[seat].body.length > 0)
      snake_body_drop_tail (&game->players[seat].body, &game->board);
}

guint
snake_game_step (SnakeGame *game, const SnakeDirection *directions)
{
  const int seats = game->rules.seats;
  int targets[SNAKE_MAX_SEATS] = { 0 };
  SnakeOutcome verdicts[SNAKE_MAX_SEATS] = { 0 };
  int eaten_before = game->items.n_eaten;
  guint events = 0;

  g_assert (!game->over);
  game->elapsed_ms += snake_game_get_step_ms (game);
  game->steps++;

  for (int seat = 0; seat < seats; seat++) {
    SnakePlayer *player = &game->players[seat];

    player->events = 0;
    player->points = 0;
    player->vacated = SNAKE_NO_CELL;
    player->swallowed.kind = SNAKE_CELL_EMPTY;
    targets[seat] = is_playing (player) ? aim (game, seat, directions[seat]) : SNAKE_NO_CELL;
  }

  for (int seat = 0; seat < seats; seat++)
    verdicts[seat] = judge (game, seat, targets);

  for (int seat = 0; seat < seats; seat++) {
    SnakePlayer *player = &game->players[seat];

    if (verdicts[seat] == SNAKE_OUTCOME_UNFINISHED) {
      player->events |= SNAKE_EVENT_MOVED;
      if (game->board.cells[targets[seat]].kind != SNAKE_CELL_FOOD)
        player->vacated = snake_body_drop_tail (&player->body, &game->board);
    } else if (is_playing (player)) {
      stop (game, seat, verdicts[seat]);
    }
  }

  for (int seat = 0; seat < seats; seat++)
    if (verdicts[seat] == SNAKE_OUTCOME_UNFINISHED)
      advance (game, &game->players[seat], targets[seat]);

  snake_items_age (&game->items, &game->board);
  if (game->items.n_eaten > eaten_before)
    snake_items_restock (&game->items, &(SnakeScene){ &game->board, &game->rules, game->steps,
                                                      snake_body_head (&game->players[0].body) });
  settle (game);

  for (int seat = 0; seat < seats; seat++)
    events |= game->players[seat].events;
  return events;
}
