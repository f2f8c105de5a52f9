#include "ui/window/daily-text.h"

#include <glib/gi18n.h>

#include "session/late-game.h"
#include "storage/days.h"
#include "ui/widgets/format.h"

static SnakeStore *
get_store (SnakeModel *model)
{
  return snake_storage_get_store (snake_model_get_storage (model));
}

gboolean
snake_is_playing_daily (SnakeModel *model)
{
  const SnakeRecordInfo *info = &snake_match_get_record (snake_model_get_match (model))->info;

  return info->day != 0 && info->ghost == 0 && !(info->aids & SNAKE_AID_COMPUTER);
}

SnakeSharedResult
snake_get_shared_result (SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  const SnakeRecordInfo *info = &snake_match_get_record (match)->info;
  SnakeTargets targets = snake_targets_for_day (info->day);
  int score = snake_game_get_score (snake_match_get_game (match));

  return (SnakeSharedResult){
    .day = info->day,
    .score = score,
    .medal = snake_targets_judge (&targets, score),
    .is_late = snake_session_is_late (snake_model_get_session (model), match),
    .is_step_by_step = (info->aids & SNAKE_AID_STEP_BY_STEP) != 0,
    .streak = snake_get_current_streak (get_store (model)),
  };
}

/* @won is what the game on the board has earned, and @held the day's best. */
static char *
describe_medals (int day, SnakeMedal won, SnakeMedal held)
{
  static const char *const winning[] = { NULL, N_ ("You won bronze!"), N_ ("You won silver!"),
                                         N_ ("You won gold!") };
  static const char *const holding[] = { NULL, N_ ("You have bronze"), N_ ("You have silver"),
                                         N_ ("You have gold") };
  GString *line = g_string_new (NULL);

  if (held != SNAKE_MEDAL_NONE)
    snake_append_phrase (line, _ (won == held ? winning[held] : holding[held]));
  if (held != SNAKE_MEDAL_GOLD) {
    g_autofree char *points = snake_format_points (snake_targets_for_day (day).scores[held + 1]);

    /* Translators: the next medal and its target, such as “Silver at 300 points” */
    snake_take_phrase (line,
                       g_strdup_printf (_ ("%s at %s"), snake_medal_get_name (held + 1), points));
  }
  return g_string_free (line, FALSE);
}

void
snake_describe_lateness (SnakeStatusText *text, SnakeModel *model)
{
  if (snake_session_is_late (snake_model_get_session (model), snake_model_get_match (model)))
    /* Translators: a daily game that is played after its day */
    snake_append_line (text->detail, _ ("Late: counts for medals, not for the streak"));
}

void
snake_describe_daily (SnakeStatusText *text, SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  gboolean counts = snake_medals_are_open_to (snake_match_get_record (match));
  SnakeSharedResult result;

  if (!snake_is_playing_daily (model))
    return;

  result = snake_get_shared_result (model);
  snake_take_line (text->detail,
                   describe_medals (result.day, counts ? result.medal : SNAKE_MEDAL_NONE,
                                    snake_days_get_result (get_store (model), result.day).medal));
  snake_describe_lateness (text, model);
  if (!result.is_late)
    snake_take_line (text->detail, snake_format_streak (result.streak));

  if (counts && result.score > 0 && snake_match_get_phase (match) == SNAKE_PHASE_ENDED) {
    text->other_button = _ ("Copy Result");
    text->other_action = "win.copy-result";
  }
}
