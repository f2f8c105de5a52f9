#include "engine/changes.h"

#include "engine/food.h"

static void
tell (SnakeGame *game, SnakeEventKind kind, int cell)
{
  SnakeEvent *event = snake_events_add (&game->events, kind, SNAKE_NO_SEAT, cell, SNAKE_NO_CELL);

  event->content = game->board.cells[cell];
}

void
snake_game_place (SnakeGame *game, int cell, SnakeCellKind kind, int tag)
{
  snake_board_set (&game->board, cell,
                   (SnakeCell){ .kind = kind, .tag = tag, .serial = game->steps });
  tell (game, SNAKE_EVENT_APPEARED, cell);
}

void
snake_game_remove (SnakeGame *game, int cell)
{
  tell (game, SNAKE_EVENT_VANISHED, cell);
  snake_board_empty (&game->board, cell);
}

void
snake_game_shift (SnakeGame *game, int from, int to, SnakeCell content)
{
  snake_board_empty (&game->board, from);
  snake_board_set (&game->board, to, content);
  snake_events_add (&game->events, SNAKE_EVENT_SHIFTED, SNAKE_NO_SEAT, to, from)->content = content;
}

/* Anything edible but food belongs to the twist that put it out. */
static void
eat (SnakeGame *game, int snake, int cell, SnakeCell meal)
{
  /* A mirror image eats for the player. */
  int seat = snake < game->rules.seats ? snake : 0;
  SnakePlayer *player = &game->players[seat];
  int points = meal.kind == SNAKE_CELL_FOOD ? snake_food_get_points (player->score) : 0;
  SnakeEvent *event = NULL;

  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->item == meal.kind)
      points = (*rule)->eat_item (game, seat, cell);

  player->score += points;
  player->eaten += snake_cell_traits[meal.kind].is_bite;
  event = snake_events_add (&game->events, SNAKE_EVENT_ATE, snake, cell, SNAKE_NO_CELL);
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

void
snake_game_advance (SnakeGame *game, int seat, int target)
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

void
snake_game_shed (SnakeGame *game, int seat, int segments)
{
  for (int i = 0; i < segments && game->players[seat].body.length > SNAKE_MIN_LENGTH; i++)
    snake_game_move_tail (game, seat);
}

void
snake_cells_forget (int *cells, int *n_cells, int cell)
{
  int kept = 0;

  for (int i = 0; i < *n_cells; i++)
    if (cells[i] != cell)
      cells[kept++] = cells[i];
  *n_cells = kept;
}
