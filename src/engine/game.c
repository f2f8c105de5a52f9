/* Setting a game up and asking about it. The rules of movement are in step.c. */
#include "engine/game.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/food.h"

/* The other seats start at mirror images of the first, so that none has a better place. */
static gboolean
place_snake (SnakeGame *game, int seat, int start, SnakeDirection heading)
{
  SnakeBoard *board = &game->board;
  SnakePlayer *player = &game->players[seat];
  int x = start % board->columns;
  int y = start / board->columns;
  int dx = snake_direction_dx (heading);
  int dy = snake_direction_dy (heading);

  if (seat == 1 || seat == 2) {
    x = board->columns - 1 - x;
    dx = -dx;
  }
  if (seat == 1 || seat == 3) {
    y = board->rows - 1 - y;
    dy = -dy;
  }

  player->heading = snake_direction_from_vector (dx, dy);
  snake_body_init (&player->body, seat, board->n_cells);
  for (int behind = game->rules.start_length - 1; behind >= 0; behind--) {
    int cell = snake_board_offset (board, y * board->columns + x, -behind * dx, -behind * dy);

    if (snake_board_kind (board, cell) != SNAKE_CELL_EMPTY)
      return FALSE;
    snake_body_push_head (&player->body, board, cell, player->heading, FALSE);
  }
  return TRUE;
}

static gboolean
populate (SnakeGame *game, const SnakeLevel *level, guint64 seed)
{
  const SnakeRules *rules = &game->rules;
  int row = rules->rows / (rules->seats == 1 ? 2 : 4);
  int column = MAX (rules->start_length - 1,
                    rules->seats == 1 ? rules->columns / 4 + 1 : rules->columns / 6);
  int start = level != NULL ? level->start : row * rules->columns + column;

  snake_twist_set_init (&game->twists, rules);
  snake_board_init (&game->board, rules, level, game->twists.wraps);
  for (int seat = 0; seat < rules->seats; seat++)
    if (!place_snake (game, seat, start, level != NULL ? level->heading : SNAKE_RIGHT))
      return FALSE;

  game->items =
      (SnakeItems){ .seed = seed, .random = { snake_hash (seed, 0) }, .bonus = SNAKE_NO_CELL };
  snake_food_serve (game);
  for (const SnakeTwistRule **rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->start != NULL)
      (*rule)->start (game);

  /* What was there from the start has not happened in any step. */
  game->events.length = 0;
  return game->items.n_foods > 0;
}

SnakeGame *
snake_game_new (const SnakeRules *rules, const SnakeLevel *level, guint64 seed, GError **error)
{
  g_autoptr (SnakeGame) game = g_new0 (SnakeGame, 1);

  g_assert (level == NULL || (level->columns == rules->columns && level->rows == rules->rows));
  g_assert (rules->seats == 1 || rules->twists == 0);

  game->rules = *rules;
  game->winner = SNAKE_NO_SEAT;
  if (!populate (game, level, seed)) {
    snake_fail (error, SNAKE_ERROR_INVALID, _ ("The board has no room to play in"));
    return NULL;
  }
  return g_steal_pointer (&game);
}

void
snake_game_free (SnakeGame *game)
{
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    snake_body_clear (&game->players[seat].body);
  snake_board_clear (&game->board);
  g_free (game);
}

static gboolean
is_symmetric (const SnakeLevel *level)
{
  for (int y = 0; y < level->rows; y++) {
    for (int x = 0; x < level->columns; x++) {
      gboolean is_floor = level->tiles[y * level->columns + x] == SNAKE_LEVEL_FLOOR;

      if (is_floor !=
              (level->tiles[y * level->columns + level->columns - 1 - x] == SNAKE_LEVEL_FLOOR) ||
          is_floor !=
              (level->tiles[(level->rows - 1 - y) * level->columns + x] == SNAKE_LEVEL_FLOOR))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean
snake_level_seats (const SnakeLevel *level, int seats, GError **error)
{
  SnakeRules rules = { .seats = seats };
  g_autoptr (SnakeGame) game = NULL;

  if (seats > 1 && !is_symmetric (level))
    return snake_fail (error, SNAKE_ERROR_INVALID, _ ("The board has no room to play in"));

  snake_level_apply (level, &rules);
  game = snake_game_new (&rules, level, 0, error);
  return game != NULL;
}

gboolean
snake_game_is_blocked (const SnakeGame *game, int seat, SnakeDirection direction)
{
  const SnakeBody *body = &game->players[seat].body;
  int cell = game->board.next[snake_body_head (body)][direction];

  return snake_board_traits (&game->board, cell)->is_solid && cell != snake_body_tail (body);
}

SnakeDirection
snake_game_get_course (const SnakeGame *game, int seat)
{
  return game->board.cells[snake_body_head (&game->players[seat].body)].entry;
}

int
snake_game_get_step_ms (const SnakeGame *game)
{
  int step_ms = game->rules.step_ms;

  for (const SnakeTwistRule *const *rule = game->twists.rules; *rule != NULL; rule++)
    if ((*rule)->adjust_step_ms != NULL)
      step_ms = (*rule)->adjust_step_ms (game, step_ms);
  return step_ms;
}

guint64
snake_game_checksum (const SnakeGame *game)
{
  guint64 hash = snake_hash (snake_hash (game->items.random.state, game->steps), game->elapsed_ms);

  for (int seat = 0; seat < game->rules.seats; seat++) {
    const SnakePlayer *player = &game->players[seat];

    hash = snake_hash (snake_hash (hash, player->score), player->outcome);
    hash = snake_hash (snake_hash (hash, player->heading), snake_body_head (&player->body));
  }
  for (int cell = 0; cell < game->board.n_cells; cell++) {
    const SnakeCell *content = &game->board.cells[cell];

    if (content->kind != SNAKE_CELL_EMPTY)
      hash = snake_hash (hash, (guint64) content->serial << 32 | (guint64) cell << 8 |
                                   content->tag << 4 | content->kind);
  }
  return hash;
}

const char *
snake_outcome_to_word (SnakeOutcome outcome)
{
  static const char *const words[] = { "unfinished", "won", "wall", "self", "rival", "lost" };

  return words[outcome];
}
