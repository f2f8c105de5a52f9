#include "ui/card-text.h"

#include <glib/gi18n.h>

#include "play/deal.h"
#include "play/progress.h"
#include "play/rounds.h"
#include "play/scores.h"
#include "ui/words.h"

static const SnakeRecord *
get_record (SnakeDirector *director)
{
  return snake_match_get_record (snake_director_get_match (director));
}

static void
describe_streak (SnakeCardText *text, SnakeDirector *director)
{
  const SnakeLabel *label = &get_record (director)->label;
  int streak = snake_progress_get_streak (snake_director_get_settings (director), label->day);

  if (label->day != 0 && label->ghost == 0 && streak > 1)
    snake_take_phrase (
        text->detail,
        /* Translators: a streak of playing the daily game */
        g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", streak), streak));
}

static void
describe_start (SnakeCardText *text, SnakeDirector *director)
{
  const SnakeRecord *record = get_record (director);
  const SnakeMode *mode = snake_mode_find (record->label.mode);
  int quota = record->rules.quota;

  text->button = C_ ("verb", "Start");
  if (record->label.day != 0)
    text->title = snake_format_day (record->label.day);

  if (quota > 0)
    /* Translators: a bite is one piece of food eaten */
    g_string_printf (text->detail, ngettext ("%d bite to win", "%d bites to win", quota), quota);
  else if (record->rules.twists == 0)
    g_string_assign (text->detail, _ ("Steer with the arrow keys or by swiping"));
  else if (mode != NULL && mode->twists != 0)
    g_string_assign (text->detail, _ (mode->summary));
  else
    snake_describe_twists (text->detail, record->rules.twists);
  describe_streak (text, director);
}

static const char *
name_outcome (const SnakeGame *game, gboolean is_watched)
{
  if (is_watched)
    return game->winner == 0 ? _ ("The Computer Won") : _ ("The Computer Crashed");
  switch (game->players[0].outcome) {
  case SNAKE_OUTCOME_WON:
    return game->items.n_foods > 0 ? _ ("Level Cleared!") : _ ("You Filled the Board!");
  case SNAKE_OUTCOME_WALL:
    return _ ("You Hit the Wall");
  default:
    return _ ("You Ran Into Yourself");
  }
}

static void
describe_result (SnakeCardText *text, SnakeDirector *director)
{
  SnakeMatch *match = snake_director_get_match (director);
  const SnakeGame *game = snake_match_get_game (match);
  const SnakeRecord *record = get_record (director);
  g_autoptr (GVariant) setup = snake_setup_of (record);
  int rank =
      snake_scores_get_rank (snake_director_get_settings (director), setup, record->label.id);

  text->title = g_strdup (name_outcome (game, snake_match_is_watched (match)));
  text->button =
      snake_deal_get_next_level (record, game) != 0 ? _ ("Next Level") : _ ("Play Again");

  snake_take_phrase (text->detail, snake_format_points (game->players[0].score));
  if (game->winner == 0)
    snake_take_phrase (text->detail, snake_format_duration (game->elapsed_ms));
  if (!snake_match_is_ranked (match))
    snake_append_phrase (text->detail, _ ("Not ranked"));
  else if (rank == 1)
    snake_append_phrase (text->detail, _ ("New best!"));
  else if (rank > 1)
    /* Translators: a place in the score table, from 2 to 10 */
    snake_take_phrase (text->detail, g_strdup_printf (_ ("Rank %d"), rank));
  describe_streak (text, director);
}

static void
describe_round (SnakeCardText *text, SnakeDirector *director)
{
  const SnakeGame *game = snake_match_get_game (snake_director_get_match (director));
  gboolean goes_on =
      game->winner == SNAKE_NO_SEAT || snake_rounds_are_open (get_record (director), game);

  if (game->winner == SNAKE_NO_SEAT)
    /* Translators: nobody won this round */
    text->title = g_strdup (_ ("A Draw"));
  else
    text->title =
        g_strdup_printf (goes_on ? _ ("Player %d Wins the Round") : _ ("Player %d Wins the Match!"),
                         game->winner + 1);
  text->button = goes_on ? _ ("Next Round") : _ ("Play Again");
}

static const char *
name_options (SnakeDirector *director)
{
  const char *mode = get_record (director)->label.mode;

  if (snake_director_get_layer (director) != SNAKE_LAYER_OWN ||
      snake_match_is_under_way (snake_director_get_match (director)))
    return NULL;
  if (snake_mode_has_source (mode, SNAKE_SOURCE_PLAYERS))
    return _ ("Players");
  if (snake_mode_has_source (mode, SNAKE_SOURCE_LEVEL))
    return _ ("Levels");
  return snake_mode_has_source (mode, SNAKE_SOURCE_CUSTOM) ? _ ("Twists") : NULL;
}

SnakeCardText
snake_card_text_for (SnakeDirector *director)
{
  SnakeMatch *match = snake_director_get_match (director);
  SnakeCardText text = { .detail = g_string_new (NULL), .options_button = name_options (director) };

  switch (snake_match_get_phase (match)) {
  case SNAKE_PHASE_READY:
    describe_start (&text, director);
    break;
  case SNAKE_PHASE_COUNTDOWN:
    text.title = snake_format_number (snake_match_get_count (match));
    break;
  case SNAKE_PHASE_ENDED:
    (snake_match_get_game (match)->rules.seats > 1 ? describe_round : describe_result) (&text,
                                                                                        director);
    break;
  default:
    text.title = g_strdup (_ ("Paused"));
    text.button = C_ ("verb", "Resume");
  }
  return text;
}

void
snake_card_text_clear (SnakeCardText *text)
{
  g_free (text->title);
  g_string_free (text->detail, TRUE);
}
