#include "ui/window/goal-bar.h"

#include <glib/gi18n.h>

#include "storage/days.h"
#include "ui/widgets/format.h"
#include "ui/widgets/stars-view.h"

struct _SnakeGoalBar {
  SnakePanel parent_instance;

  SnakeStarsView *stars;
  GtkImage *medal;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (SnakeGoalBar, snake_goal_bar, SNAKE_TYPE_PANEL)

static const SnakeJudge *
get_judge (SnakeModel *model)
{
  return snake_star_recorder_get_judge (snake_model_get_star_recorder (model));
}

static char *
describe_detours (const SnakeJudge *judge)
{
  int best_star = g_bit_nth_msf (snake_judge_get_possible (judge), -1);
  int detours = snake_judge_get_detours (judge);
  int spare = 0;

  if (best_star <= 0 || snake_judge_get_earned (judge) != 0)
    /* Translators: a detour is one step off the shortest way */
    return g_strdup_printf (ngettext ("%d detour", "%d detours", detours), detours);

  spare = snake_stars_get_limit (snake_judge_get_level (judge), best_star) - detours;
  if (spare == 0)
    /* Translators: beside the stars that the next detour would lose one of */
    return g_strdup (_ ("No detour to spare"));
  return g_strdup_printf (ngettext ("%d detour to spare", "%d detours to spare", spare), spare);
}

/* The medal that the day still lacks, which stays gold once that is won. Sets @missing to the
 * points to go. */
static SnakeMedal
find_next_medal (SnakeModel *model, int *missing)
{
  SnakeMatch *match = snake_model_get_match (model);
  SnakeStore *store = snake_storage_get_store (snake_model_get_storage (model));
  const SnakeRecord *record = snake_match_get_record (match);
  int score = snake_game_get_score (snake_match_get_game (match));
  SnakeTargets targets;
  SnakeMedal medal = SNAKE_MEDAL_NONE;

  if (!snake_match_is_ranked (match) || !snake_medals_are_open_to (record))
    return SNAKE_MEDAL_NONE;

  targets = snake_targets_for_day (record->info.day);
  medal = MAX (snake_targets_judge (&targets, score),
               snake_days_get_result (store, record->info.day).medal);
  medal = MIN (medal + 1, SNAKE_MEDAL_GOLD);
  *missing = targets.scores[medal] - score;
  return medal;
}

/* Sets @next_medal too, to SNAKE_MEDAL_NONE for any game but a Daily. */
static char *
describe (SnakeModel *model, SnakeMedal *next_medal)
{
  int missing = 0;
  SnakeMedal medal = find_next_medal (model, &missing);
  g_autofree char *points = NULL;

  *next_medal = medal;
  if (medal == SNAKE_MEDAL_NONE)
    return get_judge (model) != NULL ? describe_detours (get_judge (model)) : NULL;
  if (missing <= 0)
    return g_strdup (snake_medal_get_name (medal));
  points = snake_format_points (missing);
  /* Translators: a medal, and “40 points” */
  return g_strdup_printf (_ ("%s: %s to go"), snake_medal_get_name (medal), points);
}

char *
snake_describe_goal (SnakeModel *model)
{
  SnakeMedal medal = SNAKE_MEDAL_NONE;

  return describe (model, &medal);
}

static void
update (SnakeGoalBar *self)
{
  SnakeModel *model = snake_panel_get_model (self);
  const SnakeJudge *judge = get_judge (model);
  SnakeMedal medal = SNAKE_MEDAL_NONE;
  g_autofree char *words = describe (model, &medal);
  gboolean is_ready = snake_match_get_phase (snake_model_get_match (model)) == SNAKE_PHASE_READY;

  gtk_widget_set_visible (GTK_WIDGET (self), words != NULL);
  if (words == NULL)
    return;

  /* The start card has the goals. The bar keeps its room, so that the board does not jump. */
  gtk_widget_set_opacity (GTK_WIDGET (self), is_ready ? 0 : 1);
  gtk_label_set_label (self->label, words);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), judge != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), judge == NULL);
  if (judge != NULL)
    snake_stars_view_set_stars (self->stars, snake_judge_get_possible (judge));
  else
    gtk_image_set_from_icon_name (self->medal, snake_medal_get_icon_name (medal));
}

static void
snake_goal_bar_connect_model (SnakePanel *panel, SnakeModel *model)
{
  g_signal_connect_object (snake_model_get_star_recorder (model), "notify::detours",
                           G_CALLBACK (update), panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_model_get_scoreboard (model), "notify::score", G_CALLBACK (update),
                           panel, G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_model_get_session (model), "notify::phase", G_CALLBACK (update),
                           panel, G_CONNECT_SWAPPED);
  update (SNAKE_GOAL_BAR (panel));
}

static void
snake_goal_bar_class_init (SnakeGoalBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SNAKE_PANEL_CLASS (klass)->connect_model = snake_goal_bar_connect_model;

  g_type_ensure (SNAKE_TYPE_STARS_VIEW);

  gtk_widget_class_set_css_name (widget_class, "goal-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/goal-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeGoalBar, stars);
  gtk_widget_class_bind_template_child (widget_class, SnakeGoalBar, medal);
  gtk_widget_class_bind_template_child (widget_class, SnakeGoalBar, label);
}

static void
snake_goal_bar_init (SnakeGoalBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
