#include "ui/window/score-bar.h"

#include <glib/gi18n.h>

#include "ui/format.h"
#include "ui/widgets.h"

struct _SnakeScoreBar {
  AdwBin parent_instance;

  GtkLabel *score;
  GtkLabel *best;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (SnakeScoreBar, snake_score_bar, ADW_TYPE_BIN)

void
snake_score_bar_update (SnakeScoreBar *self, SnakeSession *session)
{
  SnakeMatch *match = snake_session_get_match (session);
  int score = snake_match_get_game (match)->players[0].score;
  int to_beat = snake_session_get_score_to_beat (session);
  gboolean is_best = score > to_beat && snake_match_is_ranked (match);
  const SnakeGame *game = snake_match_get_game (match);
  g_autoptr (GString) note = g_string_new (NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), game->rules.seats == 1);
  snake_show_number (self->score, score);
  snake_show_number (self->best, is_best ? score : to_beat);
  (is_best ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->best),
                                                                      "accent");
  if (game->rules.quota > 0)
    /* Translators: food eaten so far, out of the number needed to win */
    g_string_printf (note, _ ("%d of %d"), game->players[0].eaten, game->rules.quota);
  if (snake_match_get_record (match)->info.aids & SNAKE_AID_REWIND)
    /* Translators: marks a game that went on after a rewind, and is not ranked */
    snake_append_phrase (note, _ ("Practice"));
  gtk_label_set_label (self->note, note->str);
  gtk_widget_set_visible (GTK_WIDGET (self->note), note->len > 0);
}

static void
snake_score_bar_class_init (SnakeScoreBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "score-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/score-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeScoreBar, score);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoreBar, best);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoreBar, note);
}

static void
snake_score_bar_init (SnakeScoreBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
