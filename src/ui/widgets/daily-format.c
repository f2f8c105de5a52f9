#include "ui/widgets/daily-format.h"

#include <glib/gi18n.h>

#include "modes/daily.h"
#include "modes/levels.h"
#include "modes/presets.h"
#include "storage/streak.h"
#include "ui/widgets/format.h"

static const struct {
  const char *words;
  const char *emoji;
} medals[] = {
  [SNAKE_MEDAL_BRONZE] = { N_ ("Bronze medal"), "🥉" },
  [SNAKE_MEDAL_SILVER] = { N_ ("Silver medal"), "🥈" },
  [SNAKE_MEDAL_GOLD] = { N_ ("Gold medal"), "🥇" },
};

char *
snake_format_day_in_words (int day)
{
  GDate today = { 0 };
  GDate date = { 0 };

  g_date_set_julian (&today, snake_daily_get_today ());
  g_date_set_julian (&date, CLAMP (day, 1, SNAKE_LAST_DAY));
  if (g_date_get_year (&date) == g_date_get_year (&today))
    /* Translators: a date, as in strftime; this gives “Monday, 4 January” */
    return snake_format_date (day, _ ("%A, %-d %B"));

  /* Translators: a date, as in strftime; this gives “Monday, 4 January 2027” */
  return snake_format_date (day, _ ("%A, %-d %B %Y"));
}

char *
snake_describe_day_board (const SnakeRecord *record)
{
  const SnakeRules *rules = &record->rules;
  SnakePreset speed = { snake_speed_find_nearest (rules->step_ms)->name,
                        .step_ms = rules->step_ms };
  const char *maze = snake_levels_get_name (record->info.level_number);
  GString *text = g_string_new (NULL);

  if (maze != NULL)
    /* Translators: %s is the name of a level */
    g_string_printf (text, _ ("Maze: %s"), maze);
  else
    snake_take_phrase (text, snake_format_size (rules->columns, rules->rows));
  snake_take_phrase (text, snake_preset_get_label (&speed));
  return g_string_free (text, FALSE);
}

int
snake_get_current_streak (SnakeStore *store)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return snake_streak_get_length (store, now);
}

char *
snake_format_streak (int streak)
{
  if (streak == 0)
    return g_strdup (_ ("One bite a day keeps a streak going"));
  if (streak == 1)
    return g_strdup (_ ("The first day of a streak"));
  /* Translators: a streak of playing the daily game */
  return g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", streak), streak);
}

const char *
snake_describe_medal (SnakeMedal medal)
{
  return medal != SNAKE_MEDAL_NONE ? _ (medals[medal].words) : NULL;
}

static char *
describe_game (const SnakeSharedResult *result)
{
  g_autoptr (SnakeRecord) record = snake_daily_new_record (result->day);
  GString *line = g_string_new (NULL);

  if (record->level != NULL)
    snake_append_phrase (line, snake_mode_get_name (snake_mode_find ("maze")));
  snake_describe_twists (line, record->rules.twists);
  if (result->is_step_by_step)
    snake_append_phrase (line, _ ("Step by Step"));
  return g_string_free (line, FALSE);
}

static char *
describe_score (const SnakeSharedResult *result)
{
  GString *line = g_string_new (NULL);

  if (result->medal != SNAKE_MEDAL_NONE)
    g_string_printf (line, "%s %s", medals[result->medal].emoji,
                     snake_describe_medal (result->medal));
  snake_take_phrase (line, snake_format_points (result->score));
  if (result->is_late)
    /* Translators: a daily game that was played after its day */
    snake_append_phrase (line, _ ("Played late"));
  return g_string_free (line, FALSE);
}

char *
snake_format_shared_result (const SnakeSharedResult *result)
{
  g_autofree char *day = snake_format_day (result->day);
  GString *text = g_string_new ("🐍 ");

  /* Translators: the first line of a result to paste in a chat; %s is a date */
  g_string_append_printf (text, _ ("Snake Daily, %s"), day);
  snake_take_line (text, describe_game (result));
  snake_take_line (text, describe_score (result));
  if (result->streak > 1 && !result->is_late) {
    g_autofree char *streak = snake_format_streak (result->streak);

    g_string_append_printf (text, "\n🔥 %s", streak);
  }
  return g_string_free (text, FALSE);
}
