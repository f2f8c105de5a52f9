#include "ui/window/result-text.h"

#include <glib/gi18n.h>

#include "modes/race.h"
#include "modes/rounds.h"
#include "session/next.h"
#include "storage/score-category.h"
#include "ui/widgets/format.h"

static const char *
name_obstacle (const SnakeGame *game)
{
  const SnakePlayer *player = &game->players[0];
  SnakeCellKind kind = snake_board_kind (
      &game->board, game->board.next[snake_body_head (&player->body)][player->heading]);

  if (kind == SNAKE_CELL_LOCK)
    return _ ("You Hit a Lock");
  return kind == SNAKE_CELL_STONE ? _ ("You Hit a Statue") : _ ("You Hit the Wall");
}

static const char *
name_outcome (const SnakeGame *game)
{
  switch (game->players[0].outcome) {
  case SNAKE_OUTCOME_WON:
    return snake_items_have_food (&game->items) ? _ ("Level Cleared!")
                                                : _ ("You Filled the Board!");
  case SNAKE_OUTCOME_WALL:
    return name_obstacle (game);
  case SNAKE_OUTCOME_SELF:
    return _ ("You Ran Into Yourself");
  case SNAKE_OUTCOME_POISON:
    return _ ("You Were Poisoned");
  case SNAKE_OUTCOME_RIVAL:
    return _ ("You Met Your Mirror Image");
  case SNAKE_OUTCOME_UNFINISHED:
  case SNAKE_OUTCOME_LOST:
    break;
  }
  /* Translators: the player chose to end a game in which nothing crashes */
  return _ ("Well Played");
}

static void
describe_rank (SnakeStatusText *text, SnakeModel *model)
{
  const SnakeRecord *record = snake_match_get_record (snake_model_get_match (model));
  g_autofree char *category = snake_category_name_record (record);
  int rank = snake_score_store_get_rank (snake_storage_get_scores (snake_model_get_storage (model)),
                                         category, record->info.id);

  if (!snake_record_is_ranked (record))
    snake_append_phrase (text->detail, _ ("Not ranked"));
  else if (rank == 1)
    snake_append_phrase (text->detail, _ ("New best!"));
  else if (rank > 1)
    /* Translators: a place in the score table, from 2 to 10 */
    snake_take_phrase (text->detail, g_strdup_printf (_ ("Rank %d"), rank));
}

/* Of two who play together. */
static char *
name_crashed (SnakeStatusText *text, const SnakeRecord *record, const SnakeGame *game)
{
  int seat = snake_player_has_crashed (&game->players[0]) ? 0 : 1;
  g_autofree char *name = snake_name_player (record, seat);

  if (seat == 0 && snake_player_has_crashed (&game->players[1]))
    return g_strdup (_ ("Both Crashed"));
  text->badge_seat = seat;
  if (snake_seat_is_you (record, seat))
    return g_strdup (_ ("You Crashed"));
  /* Translators: %s is a name, such as “Player 2” or “Gentle Bot” */
  return g_strdup_printf (_ ("%s Crashed"), name);
}

static void
describe_game (SnakeStatusText *text, SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  const SnakeGame *game = snake_match_get_game (match);

  if (game->rules.together && game->winner == SNAKE_NO_SEAT)
    text->title = name_crashed (text, snake_match_get_record (match), game);
  else if (snake_match_is_watched (match))
    text->title =
        g_strdup (game->winner == 0 ? _ ("The Computer Won") : _ ("The Computer Crashed"));
  else
    text->title = g_strdup (name_outcome (game));

  snake_take_phrase (text->detail, snake_format_points (snake_game_get_score (game)));
  if (game->winner == 0)
    snake_take_phrase (text->detail, snake_format_lap (game->elapsed_ms));
  /* Points on a level that was not cleared are no best to cheer. */
  if (game->winner == 0 || game->rules.quota == 0)
    describe_rank (text, model);

  if (!snake_match_is_watched (match) && game->rules.seats == 1 &&
      snake_score_recorder_find_ghost (snake_model_get_score_recorder (model)) != 0) {
    text->other_button = _ ("Race Your Best");
    text->other_action = "win.race-best";
  }
}

static void
describe_race (SnakeStatusText *text, const SnakeGame *game, const SnakeRecord *ghost)
{
  int result = snake_race_get_result (game, ghost);
  gboolean is_by_time = game->winner == 0 && game->players[0].score == ghost->score;
  g_autofree char *own = is_by_time ? snake_format_lap (game->elapsed_ms)
                                    : snake_format_points (game->players[0].score);
  g_autofree char *other =
      is_by_time ? snake_format_lap (ghost->elapsed_ms) : snake_format_points (ghost->score);

  if (result == 0)
    /* Translators: nobody won this round or race */
    text->title = g_strdup (_ ("A Draw"));
  else
    text->title = g_strdup (result > 0 ? _ ("You Beat the Ghost!") : _ ("The Ghost Won"));
  /* Translators: two scores or two times */
  g_string_printf (text->detail, _ ("You: %s · Ghost: %s"), own, other);
}

static char *
explain_round (const SnakeGame *game)
{
  int n_crashed = 0;

  for (int seat = 0; seat < game->rules.seats; seat++)
    n_crashed += snake_player_has_crashed (&game->players[seat]);

  if (game->winner == SNAKE_NO_SEAT)
    return g_strdup (n_crashed == game->rules.seats
                         ? _ ("The last snakes crashed together")
                         : _ ("The leaders have the same number of bites"));
  if (game->rules.quota > 0 && game->players[game->winner].eaten >= game->rules.quota)
    return g_strdup_printf (ngettext ("First to %d bite", "First to %d bites", game->rules.quota),
                            game->rules.quota);
  return g_strdup (n_crashed == game->rules.seats - 1 ? _ ("The last snake alive")
                                                      : _ ("The most bites"));
}

/* The winner's first, such as “3–1”. */
static char *
list_rounds (const SnakeRecord *record, const SnakeGame *game)
{
  GString *rounds = g_string_new (NULL);

  g_string_printf (rounds, "%d", snake_rounds_won (record, game, game->winner));
  for (int seat = 0; seat < game->rules.seats; seat++)
    if (seat != game->winner)
      g_string_append_printf (rounds, "–%d", snake_rounds_won (record, game, seat));
  return g_string_free (rounds, FALSE);
}

static void
describe_round (SnakeStatusText *text, SnakeMatch *match)
{
  const SnakeRecord *record = snake_match_get_record (match);
  const SnakeGame *game = snake_match_get_game (match);
  gboolean goes_on = snake_next_for_match (match) == SNAKE_NEXT_ROUND;

  text->badge_seat = game->winner;
  snake_take_line (text->detail, explain_round (game));
  if (game->winner != SNAKE_NO_SEAT)
    snake_take_phrase (text->detail, list_rounds (record, game));
  if (game->winner == SNAKE_NO_SEAT) {
    text->title = g_strdup (_ ("A Draw"));
  } else if (snake_seat_is_you (record, game->winner)) {
    text->title = g_strdup (goes_on ? _ ("You Win the Round") : _ ("You Win the Match!"));
  } else {
    g_autofree char *name = snake_name_player (record, game->winner);

    /* Translators: %s is a name, such as “Player 2” or “Gentle Bot” */
    text->title =
        g_strdup_printf (goes_on ? _ ("%s Wins the Round") : _ ("%s Wins the Match!"), name);
  }
}

void
snake_describe_result (SnakeStatusText *text, SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  const SnakePlayback *ghost = snake_match_get_ghost (match);

  if (snake_rules_have_rounds (&snake_match_get_game (match)->rules))
    describe_round (text, match);
  else if (ghost != NULL)
    describe_race (text, snake_match_get_game (match), ghost->record);
  else
    describe_game (text, model);
}
