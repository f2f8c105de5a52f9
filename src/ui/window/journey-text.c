#include "ui/window/journey-text.h"

#include <glib/gi18n.h>

#include "modes/levels.h"
#include "modes/worlds.h"
#include "storage/progress.h"
#include "ui/widgets/format.h"

/* Whoever has more stars than this knows what a detour is. */
#define STARS_OF_A_BEGINNER 9

static void
describe_start (SnakeStatusText *text, SnakeStore *store, int number)
{
  const SnakeWorld *world = snake_world_of_level (number);

  text->goals = snake_goals_for_level (number, snake_progress_get_stars (store, number));
  text->title = g_strdup (snake_levels_get_name (number));
  if (number == snake_world_get_first_level (world))
    /* Translators: the name of a world, and the idea of its levels */
    snake_take_line (text->detail,
                     g_strdup_printf (_ ("%s: %s"), _ (world->name), _ (world->idea)));
  if (snake_progress_count_stars (store, 1, SNAKE_N_LEVELS) > STARS_OF_A_BEGINNER)
    text->goals.note = NULL;
}

static void
describe_clear (SnakeStatusText *text, const SnakeJudge *judge)
{
  text->goals =
      snake_goals_for_level (snake_judge_get_level (judge), snake_judge_get_earned (judge));
  text->goals.note = NULL;
  if (!text->goals.list[SNAKE_N_GOALS - 1].is_reached) {
    text->other_button = _ ("Try for Three Stars");
    text->other_action = "win.repeat-level";
  }
}

void
snake_describe_journey (SnakeStatusText *text, SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  const SnakeJudge *judge = snake_star_recorder_get_judge (snake_model_get_star_recorder (model));

  if (judge == NULL)
    return;
  if (snake_match_get_phase (match) == SNAKE_PHASE_READY)
    describe_start (text, snake_storage_get_store (snake_model_get_storage (model)),
                    snake_judge_get_level (judge));
  else if (snake_judge_get_earned (judge) != 0)
    describe_clear (text, judge);
}
