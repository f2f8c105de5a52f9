/* Making a game and asking about it. Its start is in start.c, and its rules in step.c. */
#include "engine/game.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/start.h"

SnakeGame *
snake_game_new (const SnakeRules *rules, const SnakeLevel *level, guint64 seed, GError **error)
{
  g_autoptr (SnakeGame) game = g_new0 (SnakeGame, 1);
  const char *conflict = snake_twists_find_conflict (rules->twists, rules->seats);

  g_assert (level == NULL || (level->columns == rules->columns && level->rows == rules->rows));
  if (conflict != NULL) {
    snake_fail (error, SNAKE_ERROR_INVALID, "%s", conflict);
    return NULL;
  }
  if (level != NULL && !snake_level_suits (level, rules)) {
    snake_fail (error, SNAKE_ERROR_INVALID, _ ("This level is for one snake, with its own twists"));
    return NULL;
  }

  game->rules = *rules;
  game->winner = SNAKE_NO_SEAT;
  snake_twist_set_init (&game->twists, rules);
  game->n_snakes = rules->seats + game->twists.has_image;
  snake_board_init (&game->board, rules, level, game->twists.wraps);
  if (!snake_game_populate (game, level, seed)) {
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

gboolean
snake_level_seats (const SnakeLevel *level, int seats, GError **error)
{
  SnakeRules rules = { .seats = seats };
  g_autoptr (SnakeGame) game = NULL;

  if (seats > 1 && !snake_level_is_symmetric (level))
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

  if (game->twists.is_fatal != NULL && game->twists.is_fatal (game, seat, cell))
    return TRUE;
  return snake_board_traits (&game->board, cell)->is_solid && cell != snake_body_tail (body) &&
         snake_game_get_image (game, cell) != snake_body_tail (body);
}

int
snake_game_get_score (const SnakeGame *game)
{
  int score = game->players[0].score;

  for (int seat = 1; seat < game->rules.seats && game->rules.together; seat++)
    score += game->players[seat].score;
  return score;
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
  static const char *const words[] = {
    [SNAKE_OUTCOME_UNFINISHED] = "unfinished",
    [SNAKE_OUTCOME_WON] = "won",
    [SNAKE_OUTCOME_WALL] = "wall",
    [SNAKE_OUTCOME_SELF] = "self",
    [SNAKE_OUTCOME_RIVAL] = "rival",
    [SNAKE_OUTCOME_LOST] = "lost",
    [SNAKE_OUTCOME_POISON] = "poison",
  };

  return words[outcome];
}
