#include "ui/card.h"

#include <glib/gi18n.h>

#include "play/scores.h"
#include "ui/words.h"

#define LEAST_MARGIN 4
#define MOST_MARGIN 32

struct _SnakeCard {
  AdwBin parent_instance;

  gboolean at_top;

  GtkLabel *title;
  GtkLabel *detail;
  GtkButton *primary;
  GtkWidget *rewind;
  GtkWidget *replay;
};

G_DEFINE_FINAL_TYPE (SnakeCard, snake_card, ADW_TYPE_BIN)

static void
show (SnakeCard *self, const char *title, const char *detail, const char *button)
{
  gtk_label_set_label (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->title), *title != '\0');
  gtk_label_set_label (self->detail, detail);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), *detail != '\0');
  gtk_button_set_label (self->primary, button);
}

static const char *
name_outcome (const SnakeGame *game)
{
  switch (game->players[0].outcome) {
  case SNAKE_OUTCOME_WON:
    return _("You Filled the Board!");
  case SNAKE_OUTCOME_WALL:
    return _("You Hit the Wall");
  default:
    return _("You Ran Into Yourself");
  }
}

static void
show_result (SnakeCard *self, SnakeDirector *director)
{
  SnakeMatch *match = snake_director_get_match (director);
  const SnakeGame *game = snake_match_get_game (match);
  const SnakeRecord *record = snake_match_get_record (match);
  g_autoptr (GVariant) setup = snake_setup_of (record);
  int score = game->players[0].score;
  int rank =
      snake_scores_get_rank (snake_director_get_settings (director), setup, record->label.id);
  g_autofree char *number = snake_format_number (score);
  g_autofree char *points = g_strdup_printf (ngettext ("%s point", "%s points", score), number);
  /* Translators: a place in the score table, from 2 to 10 */
  g_autofree char *place = g_strdup_printf (_("Rank %d"), rank);
  g_autoptr (GString) detail = g_string_new (points);

  if (!snake_match_is_ranked (match))
    snake_append_phrase (detail, _("Not ranked"));
  else if (rank > 0)
    snake_append_phrase (detail, rank == 1 ? _("New best!") : place);
  show (self, name_outcome (game), detail->str, _("Play Again"));
}

void
snake_card_update (SnakeCard *self, SnakeDirector *director)
{
  SnakeMatch *match = snake_director_get_match (director);
  const SnakeGame *game = snake_match_get_game (match);
  SnakePhase phase = snake_match_get_phase (match);
  int head_row = snake_body_head (&game->players[0].body) / game->board.columns;

  if (phase == SNAKE_PHASE_READY)
    show (self, "", _("Steer with the arrow keys or by swiping"), _("Start"));
  else if (phase == SNAKE_PHASE_PAUSED)
    show (self, _("Paused"), "", C_("verb", "Resume"));
  else if (phase == SNAKE_PHASE_ENDED)
    show_result (self, director);

  gtk_widget_set_visible (self->rewind,
                          phase == SNAKE_PHASE_ENDED && snake_director_can_rewind (director));
  gtk_widget_set_visible (self->replay, phase == SNAKE_PHASE_ENDED);
  self->at_top = head_row > game->board.rows / 2;
  gtk_widget_set_visible (GTK_WIDGET (self),
                          phase != SNAKE_PHASE_RUNNING && !snake_match_is_replay (match));
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

GdkRectangle
snake_card_place (SnakeCard *self, int width, int height)
{
  GdkRectangle place = { 0 };
  int least_width = 0;
  int margin = 0;

  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, &least_width, &place.width,
                      NULL, NULL);
  place.width = MAX (least_width, MIN (place.width, width - 2 * LEAST_MARGIN));
  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height,
                      NULL, NULL);

  /* In a small window it gives up its margin rather than reach the middle of the board. */
  margin = CLAMP (height * 2 / 5 - place.height, LEAST_MARGIN, MOST_MARGIN);
  place.x = (width - place.width) / 2;
  place.y = self->at_top ? margin : height - place.height - margin;
  return place;
}

static gboolean
snake_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SNAKE_CARD (widget)->primary));
}

static void
snake_card_class_init (SnakeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = snake_card_grab_focus;

  gtk_widget_class_set_css_name (widget_class, "message-card");
  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Snake/card.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeCard, title);
  gtk_widget_class_bind_template_child (widget_class, SnakeCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SnakeCard, primary);
  gtk_widget_class_bind_template_child (widget_class, SnakeCard, rewind);
  gtk_widget_class_bind_template_child (widget_class, SnakeCard, replay);
}

static void
snake_card_init (SnakeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
