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

static void
describe_lateness (SnakeStatusText *text)
{
  /* Translators: a daily game that is played after its day */
  snake_append_line (text->detail, _ ("Late: counts for medals, not for the streak"));
}

void
snake_describe_paused_daily (SnakeStatusText *text, SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);

  if (snake_session_is_late (snake_model_get_session (model), match)) {
    snake_take_line (text->detail, snake_format_day (snake_match_get_record (match)->info.day));
    describe_lateness (text);
  }
}

void
snake_describe_daily (SnakeStatusText *text, SnakeModel *model)
{
  static const char *const winning[] = { NULL, N_ ("You won bronze!"), N_ ("You won silver!"),
                                         N_ ("You won gold!") };
  SnakeMatch *match = snake_model_get_match (model);
  SnakeSharedResult result;
  SnakeMedal held = SNAKE_MEDAL_NONE;

  if (!snake_is_playing_daily (model))
    return;

  result = snake_get_shared_result (model);
  held = snake_days_get_result (get_store (model), result.day).medal;
  text->goals = snake_goals_for_day (result.day, held);
  if (held != SNAKE_MEDAL_NONE && result.medal == held &&
      snake_medals_are_open_to (snake_match_get_record (match)))
    snake_append_line (text->detail, _ (winning[held]));
  if (result.is_late)
    describe_lateness (text);
  else
    snake_take_line (text->detail, snake_format_streak (result.streak));
}
