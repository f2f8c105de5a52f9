#include "ui/window/start-text.h"

#include <glib/gi18n.h>

#include "formats/level-problems.h"
#include "modes/levels.h"
#include "modes/rounds.h"
#include "ui/widgets/daily-format.h"
#include "ui/widgets/format.h"

/* Whoever switched on more than this knows what they are. */
#define MOST_TWISTS_EXPLAINED 3

static int
count_twists (int twists)
{
  int count = 0;

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
    count += (twists & snake_twist_get_bit (twist)) != 0;
  return count;
}

static void
explain_twists (GString *detail, const SnakeRecord *record)
{
  int twists = record->rules.twists;

  if (count_twists (twists) > MOST_TWISTS_EXPLAINED) {
    GString *names = g_string_new (NULL);

    snake_describe_twists (names, twists);
    snake_take_line (detail, g_string_free (names, FALSE));
    return;
  }

  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++) {
    if (!(twists & snake_twist_get_bit (twist)))
      continue;
    if (g_str_equal (twist->id, record->info.mode))
      snake_append_line (detail, _ (twist->summary));
    else
      /* Translators: the name of a twist, and what it does */
      snake_take_line (detail,
                       g_strdup_printf (_ ("%s: %s"), g_dpgettext2 (NULL, "mode", twist->name),
                                        _ (twist->summary)));
  }
}

static void
explain_goal (SnakeStatusText *text, SnakeMatch *match)
{
  GString *detail = text->detail;
  const SnakeRules *rules = &snake_match_get_game (match)->rules;
  const SnakePlayback *ghost = snake_match_get_ghost (match);

  if (ghost != NULL) {
    g_autofree char *points = snake_format_points (ghost->record->score);
    g_autofree char *time = snake_format_lap (ghost->record->elapsed_ms);

    /* Translators: “120 points”, and a time such as “0:42.5” */
    snake_take_line (detail, g_strdup_printf (_ ("The ghost got %s in %s"), points, time));
  }

  if (rules->together)
    snake_append_line (detail, _ ("One score for the two of you, until either crashes"));
  else if (rules->seats > 1)
    snake_take_line (
        detail,
        g_strdup_printf (ngettext ("Outlive the others, or be first to %d bite",
                                   "Outlive the others, or be first to %d bites", rules->quota),
                         rules->quota));
  else if (rules->quota > 0 && !snake_goals_exist (&text->goals))
    snake_take_line (detail, snake_describe_quota (rules->quota));
}

/* The game's own levels have nothing to warn of, and the warnings are about a lone snake. */
static void
warn_of_level (GString *detail, const SnakeRecord *record)
{
  g_autoptr (GPtrArray) problems = NULL;
  SnakeLevel as_played;

  if (record->level == NULL || record->info.level_number != 0 || record->info.day != 0 ||
      record->rules.seats > 1)
    return;

  /* Custom brings twists and a goal of its own to the board. */
  as_played = *record->level;
  as_played.twists = record->rules.twists;
  as_played.quota = record->rules.quota;
  problems = snake_level_find_problems (&as_played);
  if (problems->len > 0)
    snake_append_line (detail, ((SnakeProblem *) problems->pdata[0])->brief);
}

void
snake_describe_start (SnakeStatusText *text, SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  const SnakeRecord *record = snake_match_get_record (match);

  if (record->info.ghost != 0)
    text->title = g_strdup (_ ("Beat the Ghost"));
  else if (record->info.day != 0)
    text->title = snake_format_day_in_words (record->info.day);

  explain_goal (text, match);
  warn_of_level (text->detail, record);
  if (record->rules.together && !snake_record_is_ranked (record))
    snake_append_line (text->detail, _ ("Not ranked with a computer player"));
  if (snake_rules_have_rounds (&record->rules))
    snake_append_line (text->detail, _ ("Three rounds win the match"));
  explain_twists (text->detail, record);
  if (record->rules.deadly_poison)
    snake_append_line (text->detail, _ ("A toadstool kills a snake of length 2"));
  if (record->rules.remains && record->rules.seats > 2)
    snake_append_line (text->detail, _ ("A crashed snake turns into food"));
  if (record->rules.closing_walls)
    snake_append_line (text->detail, _ ("In a long round, cracked ground turns to wall"));
  if (record->level != NULL && snake_level_has_gaps (record->level))
    snake_append_line (text->detail, _ ("Gaps in the border lead to the opposite side"));
  if (snake_match_get_game (match)->board.has_portals)
    snake_append_line (text->detail, _ ("Enter one ring, come out of its twin"));
  if (record->info.aids & SNAKE_AID_STEP_BY_STEP)
    snake_append_line (text->detail, _ ("The snake moves only when you steer"));
  if (text->detail->len == 0 && !snake_goals_exist (&text->goals))
    snake_append_line (text->detail, _ ("Steer with the arrow keys or by swiping"));

  text->offers_difficulty =
      record->info.day == 0 && record->info.ghost == 0 && !snake_match_is_under_way (match);
  if (record->info.day != 0)
    snake_take_line (text->detail, snake_describe_day_board (record));
  else if (!text->offers_difficulty || snake_preset_is_custom (snake_difficulty_of (record)))
    snake_take_line (text->detail, snake_describe_difficulty (record));
}
