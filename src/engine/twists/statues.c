/* A bite marks the body, and each marked cell turns to stone as the tail leaves it. A stone's tag
 * is the number of bites that it has left. */
#include "engine/changes.h"
#include "engine/twists/region.h"
#include "engine/twists/rules.h"

#define ROOM_IN_LENGTHS 2
#define LEAST_ROOM 24
#define STONES_TOLD 24

static void
age_stones (SnakeGame *game)
{
  int n_crumbled = 0;

  for (int cell = 0; cell < game->board.n_cells; cell++) {
    SnakeCell stone = game->board.cells[cell];

    if (stone.kind != SNAKE_CELL_STONE)
      continue;
    if (--stone.tag > 0)
      snake_board_set (&game->board, cell, stone);
    else if (n_crumbled++ < STONES_TOLD && game->events.length < SNAKE_MAX_EVENTS / 2)
      snake_game_remove (game, cell);
    else
      snake_board_empty (&game->board, cell);
  }
  game->stones_aged_at = game->steps;
}

static void
mark_bodies (SnakeGame *game, gboolean is_marked)
{
  for (int snake = 0; snake < game->n_snakes; snake++) {
    const SnakeBody *body = &game->players[snake].body;

    for (int i = 0; i < body->length; i++) {
      SnakeCell segment = game->board.cells[snake_body_at (body, i)];

      segment.turns_to_stone = is_marked;
      snake_board_set (&game->board, snake_body_at (body, i), segment);
    }
  }
}

static gboolean
stays_open (const SnakeGame *game, int cell)
{
  SnakeCell content = game->board.cells[cell];

  return content.kind == SNAKE_CELL_BODY ? !content.turns_to_stone
                                         : !snake_cell_traits[content.kind].is_solid;
}

static SnakeRegion
find_room (const SnakeGame *game)
{
  SnakeRegion room =
      snake_region_find (game, snake_body_head (&game->players[0].body), stays_open, G_MAXINT);

  snake_region_drop_blind_alleys (&room, &game->board);
  return room;
}

static gboolean
has_room (const SnakeGame *game)
{
  g_auto (SnakeRegion) room = find_room (game);

  return room.size >=
         MAX (LEAST_ROOM, ROOM_IN_LENGTHS * game->n_snakes * game->players[0].body.length);
}

/* If the snake would be walled in, the old statues crumble early; failing that, none is cast. */
static void
cast_statue (SnakeGame *game)
{
  mark_bodies (game, TRUE);
  for (int i = 0; i < SNAKE_STONE_LIFE; i++) {
    age_stones (game);
    if (has_room (game)) {
      snake_events_add (&game->events, SNAKE_EVENT_PETRIFIED, 0,
                        snake_body_head (&game->players[0].body), SNAKE_NO_CELL);
      return;
    }
  }
  mark_bodies (game, FALSE);
}

static gboolean
is_beside_a_head (const SnakeGame *game, int cell)
{
  for (int snake = 0; snake < game->n_snakes; snake++)
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
      if (game->board.next[snake_body_head (&game->players[snake].body)][direction] == cell)
        return TRUE;
  return FALSE;
}

static void
lay_stones (SnakeGame *game)
{
  for (int i = 0; i < game->events.length; i++) {
    const SnakeEvent *event = &game->events.list[i];

    if (event->kind == SNAKE_EVENT_TAIL_MOVED && event->content.turns_to_stone &&
        game->board.cells[event->cell].kind == SNAKE_CELL_EMPTY &&
        !is_beside_a_head (game, event->cell))
      snake_game_place (game, event->cell, SNAKE_CELL_STONE, SNAKE_STONE_LIFE);
  }

  /* Time wears them down as well, so that no food is walled in for good. */
  if (game->steps - game->stones_aged_at >= 2 * (game->board.columns + game->board.rows))
    age_stones (game);
}

static gboolean
is_reachable (const SnakeGame *game, int cell)
{
  g_auto (SnakeRegion) room = find_room (game);

  return room.contains[cell];
}

const SnakeTwistRule snake_statues_rule = {
  .suits_food = is_reachable,
  .after_move = lay_stones,
  .before_serving = cast_statue,
};
