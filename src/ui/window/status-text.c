#include "ui/window/status-text.h"

#include <glib/gi18n.h>

#include "session/next.h"
#include "storage/score-category.h"
#include "storage/streak.h"
#include "ui/widgets/format.h"

static const SnakeRecord *
get_record (SnakeModel *model)
{
  return snake_match_get_record (snake_model_get_match (model));
}

static void
describe_streak (SnakeStatusText *text, SnakeModel *model)
{
  const SnakeRecordInfo *info = &get_record (model)->info;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  int streak = 0;

  if (info->day != 0 && info->ghost == 0)
    streak =
        snake_streak_get_length (snake_storage_get_store (snake_model_get_storage (model)), now);
  if (streak > 1)
    snake_take_phrase (
        text->detail,
        /* Translators: a streak of playing the daily game */
        g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", streak), streak));
}

static void
describe_start (SnakeStatusText *text, SnakeModel *model)
{
  const SnakeRecord *record = get_record (model);
  const SnakeMode *mode = snake_mode_find (record->info.mode);
  int quota = record->rules.quota;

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
  describe_streak (text, model);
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
describe_result (SnakeStatusText *text, SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  const SnakeGame *game = snake_match_get_game (match);
  const SnakeRecord *record = get_record (model);
  g_autofree char *category = snake_category_name_record (record);
  int rank = snake_score_store_get_rank (snake_storage_get_scores (snake_model_get_storage (model)),
                                         category, record->info.id);

  text->title = g_strdup (name_outcome (game, snake_match_is_watched (match)));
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
  describe_streak (text, model);
}

static void
describe_round (SnakeStatusText *text, SnakeModel *model)
{
  const SnakeGame *game = snake_match_get_game (snake_model_get_match (model));
  gboolean goes_on = snake_next_for_match (snake_model_get_match (model)) == SNAKE_NEXT_ROUND;

  if (game->winner == SNAKE_NO_SEAT)
    /* Translators: nobody won this round */
    text->title = g_strdup (_ ("A Draw"));
  else
    text->title =
        g_strdup_printf (goes_on ? _ ("Player %d Wins the Round") : _ ("Player %d Wins the Match!"),
                         game->winner + 1);
}

static const char *
name_next (SnakeNext next)
{
  switch (next) {
  case SNAKE_NEXT_START:
    return C_ ("verb", "Start");
  case SNAKE_NEXT_RESUME:
    return C_ ("verb", "Resume");
  case SNAKE_NEXT_ROUND:
    return _ ("Next Round");
  case SNAKE_NEXT_LEVEL:
    return _ ("Next Level");
  case SNAKE_NEXT_PLAY_AGAIN:
    return _ ("Play Again");
  case SNAKE_NEXT_NOTHING:
    break;
  }
  return NULL;
}

static const char *
name_options (SnakeModel *model)
{
  const char *mode = get_record (model)->info.mode;

  if (snake_session_get_layer (snake_model_get_session (model)) != SNAKE_LAYER_OWN ||
      snake_match_is_under_way (snake_model_get_match (model)))
    return NULL;
  if (snake_mode_has_source (mode, SNAKE_SOURCE_PLAYERS))
    return _ ("Players");
  if (snake_mode_has_source (mode, SNAKE_SOURCE_LEVEL))
    return _ ("Levels");
  return snake_mode_has_source (mode, SNAKE_SOURCE_CUSTOM) ? _ ("Twists") : NULL;
}

SnakeStatusText
snake_status_text_for (SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  SnakeStatusText text = {
    .detail = g_string_new (NULL),
    .button = name_next (snake_next_for_match (match)),
    .options_button = name_options (model),
  };

  switch (snake_match_get_phase (match)) {
  case SNAKE_PHASE_READY:
    describe_start (&text, model);
    break;
  case SNAKE_PHASE_COUNTDOWN:
    text.title = snake_format_number (snake_match_get_count (match));
    break;
  case SNAKE_PHASE_ENDED:
    if (snake_match_get_game (match)->rules.seats > 1)
      describe_round (&text, model);
    else
      describe_result (&text, model);
    break;
  case SNAKE_PHASE_RUNNING:
  case SNAKE_PHASE_PAUSED:
    text.title = g_strdup (_ ("Paused"));
    break;
  }
  return text;
}

void
snake_status_text_clear (SnakeStatusText *text)
{
  g_free (text->title);
  g_string_free (text->detail, TRUE);
}
