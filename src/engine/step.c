/* One step: every snake aims, then every aim is judged, and only then does anything move. That
 * is why the order of the seats decides nothing. */
#include "engine/changes.h"
#include "engine/food.h"

static gboolean
is_playing (const SnakePlayer *player)
{
  return player->outcome == SNAKE_OUTCOME_UNFINISHED;
}

/* Returns the cell that the head is about to enter. */
static int
aim (SnakeGame *game, int seat, SnakeDirection direction)
{
  SnakePlayer *player = &game->players[seat];
  int head = snake_body_head (&player->body);
  SnakeDirection back = snake_direction_opposite (game->board.cells[head].entry);

  if (direction != SNAKE_NO_DIRECTION && direction != back && direction != player->heading) {
    player->heading = direction;
    snake_events_add (&game->events, SNAKE_EVENT_TURNED, seat, head, SNAKE_NO_CELL);
  }
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->aim != NULL)
      (*rule)->aim (game, seat);

  return game->board.next[head][player->heading];
}

static SnakeOutcome
judge (const SnakeGame *game, int seat, const int *targets)
{
  const SnakeBoard *board = &game->board;
  int target = targets[seat];

  if (snake_board_kind (board, target) == SNAKE_CELL_BODY) {
    int owner = board->cells[target].tag;

    if (target != snake_body_tail (&game->players[owner].body) ||
        snake_board_traits (board, targets[owner])->is_bite)
      return owner == seat ? SNAKE_OUTCOME_SELF : SNAKE_OUTCOME_RIVAL;
  } else if (snake_board_traits (board, target)->is_solid) {
    return SNAKE_OUTCOME_WALL;
  }

  for (int other = 0; other < game->rules.seats; other++)
    if (other != seat && targets[other] == target)
      return SNAKE_OUTCOME_RIVAL;
  return SNAKE_OUTCOME_UNFINISHED;
}

static void
stop (SnakeGame *game, int seat, int obstacle, SnakeOutcome cause)
{
  SnakePlayer *player = &game->players[seat];
  int head = snake_body_head (&player->body);

  if (game->twists.avert_crash != NULL) {
    game->twists.avert_crash (game, seat, obstacle);
  } else {
    player->outcome = cause;
    snake_events_add (&game->events, SNAKE_EVENT_CRASHED, seat, obstacle, head);
  }
}

/* Anything edible but food belongs to the twist that put it out. */
static void
eat (SnakeGame *game, int seat, int cell, SnakeCell meal)
{
  SnakePlayer *player = &game->players[seat];
  int points = meal.kind == SNAKE_CELL_FOOD ? snake_food_get_points (player->score) : 0;
  SnakeEvent *event = NULL;

  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->item == meal.kind)
      points = (*rule)->eat_item (game, seat, cell);

  player->score += points;
  player->eaten += snake_cell_traits[meal.kind].is_bite;
  event = snake_events_add (&game->events, SNAKE_EVENT_ATE, seat, cell, SNAKE_NO_CELL);
  event->content = meal;
  event->points = points;
}

/* The cell at which a head that went to @target vanished, if it came out elsewhere. */
static int
find_entrance (const SnakeGame *game, int seat, int from, int target, int landing)
{
  int adjacent = game->board.has_portals
                     ? snake_board_adjacent (&game->board, from, game->players[seat].heading)
                     : target;

  return adjacent != landing ? adjacent : SNAKE_NO_CELL;
}

static void
advance (SnakeGame *game, int seat, int target)
{
  SnakePlayer *player = &game->players[seat];
  SnakeCell found = game->board.cells[target];
  int from = snake_body_head (&player->body);
  int landing = found.kind == SNAKE_CELL_FOOD ? snake_food_take (game, target) : target;
  int entrance = find_entrance (game, seat, from, target, landing);

  /* The only body still here is the tail of a snake that has just crashed; it gives way. */
  if (found.kind == SNAKE_CELL_BODY)
    snake_body_drop_tail (&game->players[found.tag].body, &game->board);

  snake_body_push_head (&player->body, &game->board, landing, player->heading, landing != target);
  snake_events_add (&game->events, SNAKE_EVENT_MOVED, seat, landing, from);
  if (entrance != SNAKE_NO_CELL)
    snake_events_add (&game->events, SNAKE_EVENT_JUMPED, seat, landing, entrance);
  if (snake_cell_traits[found.kind].is_edible)
    eat (game, seat, landing, found);
}

static void
restock (SnakeGame *game)
{
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->before_serving != NULL)
      (*rule)->before_serving (game);
  snake_food_serve (game);
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->after_serving != NULL)
      (*rule)->after_serving (game);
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
  if (game->winner != SNAKE_NO_SEAT) {
    int head = snake_body_head (&game->players[game->winner].body);

    snake_events_add (&game->events, SNAKE_EVENT_WON, game->winner, head, SNAKE_NO_CELL);
  }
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

const SnakeEvents *
snake_game_step (SnakeGame *game, const SnakeDirection *directions)
{
  const int seats = game->rules.seats;
  int targets[SNAKE_MAX_SEATS] = { 0 };
  SnakeOutcome verdicts[SNAKE_MAX_SEATS] = { 0 };
  int eaten_before = game->items.n_eaten;

  g_assert (!game->over);
  game->elapsed_ms += snake_game_get_step_ms (game);
  game->steps++;
  game->events.length = 0;

  for (int seat = 0; seat < seats; seat++)
    targets[seat] =
        is_playing (&game->players[seat]) ? aim (game, seat, directions[seat]) : SNAKE_NO_CELL;

  for (int seat = 0; seat < seats; seat++)
    verdicts[seat] = judge (game, seat, targets);

  for (int seat = 0; seat < seats; seat++) {
    if (verdicts[seat] == SNAKE_OUTCOME_UNFINISHED) {
      if (!snake_board_traits (&game->board, targets[seat])->is_bite)
        snake_game_move_tail (game, seat);
    } else if (is_playing (&game->players[seat])) {
      stop (game, seat, targets[seat], verdicts[seat]);
    }
  }

  for (int seat = 0; seat < seats; seat++)
    if (verdicts[seat] == SNAKE_OUTCOME_UNFINISHED)
      advance (game, seat, targets[seat]);

  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->after_move != NULL)
      (*rule)->after_move (game);
  if (game->items.n_eaten > eaten_before)
    restock (game);
  settle (game);
  return &game->events;
}
