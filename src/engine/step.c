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

    /* A tail moves on unless its snake eats. A mirror image whose tail is entered cannot be eating,
     * since it is entering the player's. */
    if (target != snake_body_tail (&game->players[owner].body) ||
        (owner < game->rules.seats && snake_board_traits (board, targets[owner])->is_bite))
      return owner == seat ? SNAKE_OUTCOME_SELF : SNAKE_OUTCOME_RIVAL;
  } else if (snake_board_traits (board, target)->is_solid) {
    return SNAKE_OUTCOME_WALL;
  }
  if (game->twists.is_fatal != NULL && game->twists.is_fatal (game, seat, target))
    return SNAKE_OUTCOME_POISON;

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

static gboolean
grows (const SnakeGame *game, int target)
{
  for (const SnakeTwistRule *const *rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->also_grows != NULL && (*rule)->also_grows (game, target))
      return TRUE;
  return snake_board_traits (&game->board, target)->is_bite;
}

static void
enter (SnakeGame *game, int seat, int target)
{
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->before_entering != NULL)
      (*rule)->before_entering (game, seat, target);
  snake_game_advance (game, seat, target);
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->after_entering != NULL)
      (*rule)->after_entering (game, seat, target);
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
end_game (SnakeGame *game, int n_playing)
{
  int most = -1;

  for (int seat = 0; seat < game->rules.seats; seat++) {
    const SnakePlayer *player = &game->players[seat];

    if (is_playing (player) && player->eaten >= most) {
      game->winner = player->eaten > most ? seat : SNAKE_NO_SEAT;
      most = player->eaten;
    }
  }

  /* Those who play together win only if all survive, and then the first stands for all. */
  if (game->rules.together)
    game->winner = n_playing == game->rules.seats ? 0 : SNAKE_NO_SEAT;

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
remove_snake (SnakeGame *game, SnakeBody *body)
{
  SnakeBody as_it_was = *body;

  while (body->length > 0)
    snake_body_drop_tail (body, &game->board);
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->after_removing != NULL)
      (*rule)->after_removing (game, &as_it_was);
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

  if (quota_met || !snake_items_have_food (&game->items) ||
      n_playing < (game->rules.together ? game->rules.seats : MIN (game->rules.seats, 2))) {
    end_game (game, n_playing);
    return;
  }

  for (int seat = 0; seat < game->rules.seats; seat++)
    if (!is_playing (&game->players[seat]) && game->players[seat].body.length > 0)
      remove_snake (game, &game->players[seat].body);
}

static void
move_snakes (SnakeGame *game, const SnakeDirection *directions)
{
  const int seats = game->rules.seats;
  int targets[SNAKE_MAX_SEATS] = { 0 };
  SnakeOutcome verdicts[SNAKE_MAX_SEATS] = { 0 };
  int eaten_before = game->items.n_eaten;

  for (int seat = 0; seat < seats; seat++)
    targets[seat] =
        is_playing (&game->players[seat]) ? aim (game, seat, directions[seat]) : SNAKE_NO_CELL;

  for (int seat = 0; seat < seats; seat++)
    verdicts[seat] = judge (game, seat, targets);

  for (int seat = 0; seat < seats; seat++) {
    if (verdicts[seat] == SNAKE_OUTCOME_UNFINISHED) {
      if (!grows (game, targets[seat]))
        snake_game_move_tail (game, seat);
    } else if (is_playing (&game->players[seat])) {
      stop (game, seat, targets[seat], verdicts[seat]);
    }
  }

  for (int seat = 0; seat < seats; seat++)
    if (verdicts[seat] == SNAKE_OUTCOME_UNFINISHED)
      enter (game, seat, targets[seat]);

  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->after_move != NULL)
      (*rule)->after_move (game);
  if (game->items.n_eaten > eaten_before)
    restock (game);
  if (game->items.wants_serving)
    snake_food_serve (game);
  settle (game);
}

const SnakeEvents *
snake_game_step (SnakeGame *game, const SnakeDirection *directions)
{
  SnakeInterlude interlude = game->interlude;

  g_assert (!game->over);
  game->elapsed_ms += snake_game_get_step_ms (game);
  game->steps++;
  game->events.length = 0;
  game->interlude = NULL;

  if (interlude != NULL)
    interlude (game);
  else
    move_snakes (game, directions);
  return &game->events;
}
