#include "ui/window/feedback.h"

#include <glib/gi18n.h>

#include "modes/rounds.h"
#include "ui/effects/effects.h"
#include "ui/effects/sound-choice.h"
#include "ui/effects/sound.h"

struct _SnakeFeedback {
  GObject parent_instance;

  SnakeModel *model;
  SnakeBoardView *board;
  SnakeSoundChoice sound_choice;
};

G_DEFINE_FINAL_TYPE (SnakeFeedback, snake_feedback, G_TYPE_OBJECT)

static void
show_points (SnakeFeedback *self, const SnakeGame *game, const SnakeEvent *meal)
{
  g_autofree char *points =
      g_strdup_printf ("%s%d", meal->points < 0 ? "−" : "+", ABS (meal->points));

  /* A round of Versus counts food, not points. */
  snake_board_view_add_popup (self->board, meal->seat,
                              snake_rules_have_rounds (&game->rules) ? "+1" : points,
                              meal->points > SNAKE_FOOD_POINTS);
}

static void
play (SnakeFeedback *self, const char *sound)
{
  if (snake_settings_get_sound (snake_model_get_settings (self->model)))
    snake_sound_play (sound);
}

/* A computer's turns make no sound, or a person's own would be lost among them. */
static guint
get_steered_seats (SnakeMatch *match)
{
  guint seats = 0;

  for (int n = 0; snake_match_find_person (match, n) != SNAKE_NO_SEAT; n++)
    seats |= 1u << snake_match_find_person (match, n);
  return seats;
}

static void
on_phase_changed (SnakeFeedback *self)
{
  if (snake_match_get_phase (snake_model_get_match (self->model)) == SNAKE_PHASE_COUNTDOWN)
    play (self, "turn");
}

static void
on_stepped (SnakeFeedback *self, const SnakeEvents *events)
{
  SnakeMatch *match = snake_model_get_match (self->model);
  const SnakeGame *game = snake_match_get_game (match);
  const SnakeEvent *meal = snake_events_find (events, SNAKE_EVENT_ATE, SNAKE_ANY_SEAT);
  const char *sounds[SNAKE_MAX_STEP_SOUNDS];
  int score = snake_game_get_score (game);
  int to_beat = G_MAXINT;
  gboolean takes_lead = FALSE;
  int n_sounds = 0;

  if (!snake_step_is_worth_showing (game, snake_match_get_speed (match)))
    return;

  /* In a race the score to beat is the ghost's, and the header tells who leads. On a level with a
   * quota it is a time. */
  if (snake_match_is_ranked (match) && snake_match_get_ghost (match) == NULL &&
      game->rules.quota == 0 && (meal != NULL || game->over))
    to_beat = snake_score_recorder_get_score_to_beat (snake_model_get_score_recorder (self->model));
  takes_lead = meal != NULL && to_beat > 0 && score > to_beat && score - meal->points <= to_beat;

  n_sounds = snake_choose_sounds (&self->sound_choice, game, get_steered_seats (match), takes_lead,
                                  sounds);
  for (int i = 0; i < n_sounds; i++)
    play (self, sounds[i]);

  if (takes_lead)
    snake_board_view_add_popup (self->board, 0, _ ("New best!"), TRUE);
  for (int i = 0; i < events->length && !takes_lead; i++)
    if (events->list[i].points != 0)
      show_points (self, game, &events->list[i]);

  /* A win has a celebration of its own. */
  if (game->over ? score > to_beat && game->winner == SNAKE_NO_SEAT : takes_lead)
    snake_board_view_celebrate (self->board, 0);
}

static void
on_match_changed (SnakeFeedback *self)
{
  self->sound_choice = (SnakeSoundChoice){ 0 };
}

static void
snake_feedback_finalize (GObject *object)
{
  g_object_unref (SNAKE_FEEDBACK (object)->model);

  G_OBJECT_CLASS (snake_feedback_parent_class)->finalize (object);
}

static void
snake_feedback_class_init (SnakeFeedbackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_feedback_finalize;
}

static void
snake_feedback_init (SnakeFeedback *self)
{
}

SnakeFeedback *
snake_feedback_new (SnakeModel *model, SnakeBoardView *board)
{
  SnakeFeedback *self = g_object_new (SNAKE_TYPE_FEEDBACK, NULL);
  SnakeSession *session = snake_model_get_session (model);

  self->model = g_object_ref (model);
  self->board = board;
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::match", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
