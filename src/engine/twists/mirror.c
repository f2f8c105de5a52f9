/* The step moves only the player's snake, and the image follows. All that is solid lies in pairs,
 * so a way is barred to both or to neither. */
#include "engine/changes.h"
#include "engine/twists/placement.h"
#include "engine/twists/rules.h"

static gboolean
is_symmetric (const SnakeGame *game)
{
  for (int cell = 0; cell < game->board.n_cells; cell++)
    if (!snake_board_links_like_image (&game->board, cell))
      return FALSE;
  return TRUE;
}

/* The heads would meet in a middle cell, so a post stands there. */
static gboolean
prepare (SnakeGame *game)
{
  int middle = game->board.n_cells / 2;

  if (!is_symmetric (game))
    return FALSE;
  if (snake_game_get_image (game, middle) != middle ||
      snake_board_is_built_on (&game->board, middle))
    return TRUE;
  /* In a passage it would make two blind alleys. */
  if (!snake_placement_is_open (&game->board, middle))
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
  while (game->players[SNAKE_IMAGE_SEAT].body.length > length)
    snake_game_move_tail (game, SNAKE_IMAGE_SEAT);
}

static void
copy_event (SnakeGame *game, SnakeEventKind kind)
{
  const SnakeEvent *event = snake_events_find (&game->events, kind, 0);

  if (event != NULL)
    snake_events_add (&game->events, kind, SNAKE_IMAGE_SEAT,
                      snake_game_get_image (game, event->cell),
                      snake_game_get_image (game, event->from));
}

/* Both tails leave before either head arrives. */
static void
move_tail (SnakeGame *game, int seat, int cell)
{
  trim (game, game->players[seat].body.length);
}

/* At once, so that no other twist finds the board lopsided. */
static void
move_head (SnakeGame *game, int seat, int cell)
{
  game->players[SNAKE_IMAGE_SEAT].heading = snake_direction_opposite (game->players[seat].heading);
  snake_game_advance (game, SNAKE_IMAGE_SEAT, snake_game_get_image (game, cell));
}

static void
follow (SnakeGame *game)
{
  const SnakePlayer *player = &game->players[0];
  SnakePlayer *image = &game->players[SNAKE_IMAGE_SEAT];

  image->heading = snake_direction_opposite (player->heading);
  image->outcome = player->outcome;
  copy_event (game, SNAKE_EVENT_CRASHED);
  trim (game, player->body.length);
}

const SnakeTwistRule snake_mirror_rule = {
  .has_image = TRUE,
  .prepare = prepare,
  .also_grows = grows_too,
  .before_entering = move_tail,
  .after_entering = move_head,
  .after_move = follow,
};
