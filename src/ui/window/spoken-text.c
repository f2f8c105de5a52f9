#include "ui/window/spoken-text.h"

#include <glib/gi18n.h>

#include "ui/board/description.h"
#include "ui/widgets/format.h"
#include "ui/window/goal-bar.h"
#include "ui/window/status-text.h"
#include "ui/window/title-text.h"

static void
append_card (GString *words, SnakeModel *model)
{
  g_auto (SnakeStatusText) text = snake_status_text_for (model);

  if (text.title != NULL)
    snake_append_phrase (words, text.title);
  if (text.detail->len > 0)
    snake_append_phrase (words, text.detail->str);
  for (int i = 0; i < SNAKE_N_GOALS && snake_goals_exist (&text.goals); i++)
    snake_take_phrase (words, snake_goals_describe (&text.goals, i));
  if (text.goals.note != NULL)
    snake_append_phrase (words, text.goals.note);
}

char *
snake_speak_state (SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  SnakePhase phase = snake_match_get_phase (match);
  g_autofree char *goal = snake_describe_goal (model);
  GString *words = g_string_new (NULL);

  if (phase != SNAKE_PHASE_RUNNING) {
    append_card (words, model);
    if (phase != SNAKE_PHASE_COUNTDOWN)
      snake_take_phrase (words, snake_describe_board (match));
  } else if (snake_match_is_hurried (match)) {
    snake_take_phrase (words, snake_title_for_match (match));
    snake_take_phrase (words, snake_subtitle_for_match (match));
  } else if (!snake_match_is_moving (match, G_MAXINT64)) {
    snake_take_phrase (words, snake_describe_board (match));
  }
  if (goal != NULL && words->len > 0 &&
      (phase == SNAKE_PHASE_RUNNING || phase == SNAKE_PHASE_PAUSED))
    snake_append_phrase (words, goal);
  return g_string_free (words, FALSE);
}

char *
snake_speak_crashes (SnakeMatch *match, const SnakeEvents *events)
{
  const SnakeGame *game = snake_match_get_game (match);
  const SnakeRecord *record = snake_match_get_record (match);
  GString *words = NULL;

  /* The result tells of the last crash, and the hurrying of a lone person's. */
  for (int seat = 0; seat < game->rules.seats && !game->over; seat++) {
    if (snake_events_find (events, SNAKE_EVENT_CRASHED, seat) != NULL &&
        !snake_seat_is_you (record, seat)) {
      g_autofree char *name = snake_name_player (record, seat);

      if (words == NULL)
        words = g_string_new (NULL);
      /* Translators: read out by a screen reader; %s is a name, such as “Gentle Bot” */
      snake_take_phrase (words, g_strdup_printf (_ ("%s is out"), name));
    }
  }
  return words != NULL ? g_string_free (words, FALSE) : NULL;
}

static void
append_markup (GString *words, const char *markup, gunichar mnemonic_mark)
{
  char *text = NULL;

  if (markup != NULL && pango_parse_markup (markup, -1, mnemonic_mark, NULL, &text, NULL, NULL))
    snake_take_phrase (words, text);
}

static void
append_labels (GString *words, GtkWidget *widget) // NOLINT(misc-no-recursion): it is a tree
{
  if (GTK_IS_LABEL (widget))
    snake_append_phrase (words, gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    append_labels (words, child);
}

char *
snake_speak_toast (AdwToast *toast)
{
  GString *words = g_string_new (NULL);

  if (adw_toast_get_custom_title (toast) != NULL)
    append_labels (words, adw_toast_get_custom_title (toast));
  else
    append_markup (words, adw_toast_get_title (toast), 0);
  append_markup (words, adw_toast_get_button_label (toast), '_');
  return g_string_free (words, FALSE);
}
