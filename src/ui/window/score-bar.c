#include "ui/window/score-bar.h"

#include "modes/rounds.h"
#include "ui/widgets/figure.h"
#include "ui/widgets/format.h"

struct _SnakeScoreBar {
  SnakePanel parent_instance;
};

G_DEFINE_FINAL_TYPE (SnakeScoreBar, snake_score_bar, SNAKE_TYPE_PANEL)

/* The template calls these whenever one of their arguments changes. */

static gboolean
has_score (SnakeScoreBar *self, SnakeMatch *match)
{
  return match != NULL && !snake_rules_have_rounds (&snake_match_get_game (match)->rules);
}

/* Everyone who reaches a quota has the same score. */
static gboolean
is_timed (SnakeScoreBar *self, SnakeMatch *match)
{
  return match != NULL && snake_match_get_game (match)->rules.quota > 0;
}

static gboolean
has_ghost (SnakeScoreBar *self, SnakeMatch *match)
{
  return match != NULL && snake_match_get_ghost (match) != NULL;
}

static gboolean
is_practice (SnakeScoreBar *self, SnakeMatch *match)
{
  return match != NULL && (snake_match_get_record (match)->info.aids & SNAKE_AID_REWIND) != 0;
}

static gboolean
has_best (SnakeScoreBar *self, SnakeMatch *match, int best_time)
{
  return !has_ghost (self, match) && !is_practice (self, match) &&
         (!is_timed (self, match) || best_time > 0);
}

static char *
format_number (SnakeScoreBar *self, int number)
{
  return snake_format_number (number);
}

static char *
format_bites_left (SnakeScoreBar *self, int eaten)
{
  return snake_format_number (snake_match_get_game (snake_panel_get_match (self))->rules.quota -
                              eaten);
}

static char *
format_seconds (SnakeScoreBar *self, int seconds)
{
  return snake_format_duration ((gint64) seconds * 1000);
}

static char *
format_best (SnakeScoreBar *self, int best, int best_time)
{
  return best_time > 0 ? snake_format_lap (best_time) : snake_format_number (best);
}

/* Against the clock, the mark to beat is the time that the ghost takes in the end. */
static char *
format_ghost (SnakeScoreBar *self, int score)
{
  SnakeMatch *match = snake_panel_get_match (self);
  const SnakePlayback *ghost = snake_match_get_ghost (match);

  if (ghost != NULL && is_timed (self, match))
    return snake_format_lap (ghost->record->elapsed_ms);
  return snake_format_number (score);
}

static GStrv
style_best (SnakeScoreBar *self, gboolean is_leading)
{
  return g_strsplit (is_leading ? "leading" : "", " ", -1);
}

static void
snake_score_bar_class_init (SnakeScoreBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SNAKE_TYPE_FIGURE);

  gtk_widget_class_set_css_name (widget_class, "score-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/score-bar.ui");
  gtk_widget_class_bind_template_callback (widget_class, has_score);
  gtk_widget_class_bind_template_callback (widget_class, is_timed);
  gtk_widget_class_bind_template_callback (widget_class, has_ghost);
  gtk_widget_class_bind_template_callback (widget_class, is_practice);
  gtk_widget_class_bind_template_callback (widget_class, has_best);
  gtk_widget_class_bind_template_callback (widget_class, format_number);
  gtk_widget_class_bind_template_callback (widget_class, format_bites_left);
  gtk_widget_class_bind_template_callback (widget_class, format_seconds);
  gtk_widget_class_bind_template_callback (widget_class, format_best);
  gtk_widget_class_bind_template_callback (widget_class, format_ghost);
  gtk_widget_class_bind_template_callback (widget_class, style_best);
}

static void
snake_score_bar_init (SnakeScoreBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
