/* The step moves only the player's snake, and the image follows. All that is solid lies in pairs,
 * so a way is barred to both or to neither. */
#include "engine/changes.h"
#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

#define IMAGE 1

static gboolean
is_symmetric (const SnakeGame *game)
{
  const SnakeBoard *board = &game->board;

  for (int cell = 0; cell < board->n_cells; cell++) {
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      int opposite =
          board->next[snake_game_get_image (game, cell)][snake_direction_opposite (direction)];

      if (snake_game_get_image (game, board->next[cell][direction]) != opposite)
        return FALSE;
    }
  }
  return TRUE;
}

/* The heads would meet in a middle cell, so a post stands there. */
static gboolean
prepare (SnakeGame *game)
{
  int middle = game->board.n_cells / 2;

  if (!is_symmetric (game))
    return FALSE;
  if (snake_game_get_image (game, middle) != middle || !game->board.fertile[middle])
    return TRUE;
  if (game->board.cells[middle].kind != SNAKE_CELL_EMPTY)
    return FALSE;

  snake_game_place (game, middle, SNAKE_CELL_WALL, 0);
  return TRUE;
}

static gboolean
grows_too (const SnakeGame *game, int target)
{
  return snake_board_traits (&game->board, snake_game_get_image (game, target))->is_bite;
}

static void
trim (SnakeGame *game, int length)
{
  while (game->players[IMAGE].body.length > length)
    snake_game_move_tail (game, IMAGE);
}

static void
copy_event (SnakeGame *game, SnakeEventKind kind)
{
  const SnakeEvent *event = snake_events_find (&game->events, kind, 0);

  if (event != NULL)
    snake_events_add (&game->events, kind, IMAGE, snake_game_get_image (game, event->cell),
                      snake_game_get_image (game, event->from));
}

static void
follow (SnakeGame *game)
{
  const SnakePlayer *player = &game->players[0];
  SnakePlayer *image = &game->players[IMAGE];
  const SnakeEvent *move = snake_events_find (&game->events, SNAKE_EVENT_MOVED, 0);

  image->heading = snake_direction_opposite (player->heading);
  image->outcome = player->outcome;
  copy_event (game, SNAKE_EVENT_CRASHED);
  if (move != NULL) {
    trim (game, player->body.length - 1);
    snake_game_advance (game, IMAGE, snake_game_get_image (game, move->cell));
  }
  trim (game, player->body.length);
}

const SnakeTwistRule snake_mirror_rule = {
  .has_image = TRUE,
  .prepare = prepare,
  .also_grows = grows_too,
  .after_move = follow,
};
