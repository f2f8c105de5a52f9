#include "ui/window/status-text.h"

#include <glib/gi18n.h>

#include "modes/rounds.h"
#include "session/new-game.h"
#include "storage/progress.h"
#include "storage/score-store.h"
#include "ui/format.h"

static const SnakeRecord *
get_record (SnakeSession *session)
{
  return snake_match_get_record (snake_session_get_match (session));
}

static void
describe_streak (SnakeStatusText *text, SnakeSession *session)
{
  const SnakeRecordInfo *info = &get_record (session)->info;
  int streak = snake_progress_get_streak (snake_session_get_settings (session), info->day);

  if (info->day != 0 && info->ghost == 0 && streak > 1)
    snake_take_phrase (
        text->detail,
        /* Translators: a streak of playing the daily game */
        g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", streak), streak));
}

static void
describe_start (SnakeStatusText *text, SnakeSession *session)
{
  const SnakeRecord *record = get_record (session);
  const SnakeMode *mode = snake_mode_find (record->info.mode);
  int quota = record->rules.quota;

  text->button = C_ ("verb", "Start");
  if (record->info.day != 0)
    text->title = snake_format_day (record->info.day);

  if (quota > 0)
    /* Translators: a bite is one piece of food eaten */
    g_string_printf (text->detail, ngettext ("%d bite to win", "%d bites to win", quota), quota);
  else if (record->rules.twists == 0)
    g_string_assign (text->detail, _ ("Steer with the arrow keys or by swiping"));
  else if (mode != NULL && mode->twists != 0)
    g_string_assign (text->detail, _ (mode->summary));
  else
    snake_describe_twists (text->detail, record->rules.twists);
  describe_streak (text, session);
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
describe_result (SnakeStatusText *text, SnakeSession *session)
{
  SnakeMatch *match = snake_session_get_match (session);
  const SnakeGame *game = snake_match_get_game (match);
  const SnakeRecord *record = get_record (session);
  g_autoptr (GVariant) setup = snake_setup_of (record);
  int rank = snake_scores_get_rank (snake_session_get_settings (session), setup, record->info.id);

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
  describe_streak (text, session);
}

static void
describe_round (SnakeStatusText *text, SnakeSession *session)
{
  const SnakeGame *game = snake_match_get_game (snake_session_get_match (session));
  gboolean goes_on =
      game->winner == SNAKE_NO_SEAT || snake_rounds_are_open (get_record (session), game);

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
name_options (SnakeSession *session)
{
  const char *mode = get_record (session)->info.mode;

  if (snake_session_get_layer (session) != SNAKE_LAYER_OWN ||
      snake_match_is_under_way (snake_session_get_match (session)))
    return NULL;
  if (snake_mode_has_source (mode, SNAKE_SOURCE_PLAYERS))
    return _ ("Players");
  if (snake_mode_has_source (mode, SNAKE_SOURCE_LEVEL))
    return _ ("Levels");
  return snake_mode_has_source (mode, SNAKE_SOURCE_CUSTOM) ? _ ("Twists") : NULL;
}

SnakeStatusText
snake_status_text_for (SnakeSession *session)
{
  SnakeMatch *match = snake_session_get_match (session);
  SnakeStatusText text = { .detail = g_string_new (NULL),
                           .options_button = name_options (session) };

  switch (snake_match_get_phase (match)) {
  case SNAKE_PHASE_READY:
    describe_start (&text, session);
    break;
  case SNAKE_PHASE_COUNTDOWN:
    text.title = snake_format_number (snake_match_get_count (match));
    break;
  case SNAKE_PHASE_ENDED:
    (snake_match_get_game (match)->rules.seats > 1 ? describe_round : describe_result) (&text,
                                                                                        session);
    break;
  default:
    text.title = g_strdup (_ ("Paused"));
    text.button = C_ ("verb", "Resume");
  }
  return text;
}

void
snake_status_text_clear (SnakeStatusText *text)
{
  g_free (text->title);
  g_string_free (text->detail, TRUE);
}
