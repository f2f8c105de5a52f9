#include "ui/effects/feedback.h"

#include <glib/gi18n.h>

#include "ui/effects/sound.h"

/* Any faster, and sounds and words would be a blur. */
#define FASTEST_WITH_FEEDBACK 2

struct _SnakeFeedback {
  GObject parent_instance;

  SnakeModel *model;
  SnakeBoardView *board;
};

G_DEFINE_FINAL_TYPE (SnakeFeedback, snake_feedback, G_TYPE_OBJECT)

static void
show_points (SnakeFeedback *self, const SnakeEvent *meal)
{
  int seat = meal->seat;
  SnakeMatch *match = snake_model_get_match (self->model);
  const SnakePlayer *player = &snake_match_get_game (match)->players[seat];
  int to_beat =
      snake_score_recorder_get_score_to_beat (snake_model_get_score_recorder (self->model));
  g_autofree char *points =
      g_strdup_printf ("%s%d", meal->points < 0 ? "−" : "+", ABS (meal->points));

  /* Versus counts food, not points. */
  if (snake_match_get_game (match)->rules.seats > 1)
    snake_board_view_add_popup (self->board, seat, "+1", FALSE);
  else if (to_beat > 0 && player->score > to_beat && player->score - meal->points <= to_beat &&
           snake_match_is_ranked (match))
    snake_board_view_add_popup (self->board, seat, _ ("New best!"), TRUE);
  else
    snake_board_view_add_popup (self->board, seat, points, meal->points > SNAKE_FOOD_POINTS);
}

static void
play (SnakeFeedback *self, const char *sound)
{
  if (sound != NULL && snake_settings_get_sound (snake_model_get_settings (self->model)))
    snake_sound_play (sound);
}

/* Returns NULL for an event that makes no sound. */
static const char *
find_sound (SnakeMatch *match, const SnakeEvent *event)
{
  const SnakeRecord *record = snake_match_get_record (match);

  if (event->kind == SNAKE_EVENT_WON)
    return "win";
  if (event->kind == SNAKE_EVENT_CRASHED)
    return "crash";
  if (event->kind == SNAKE_EVENT_ATE && snake_cell_traits[event->content.kind].is_harmful)
    return "poison";
  if (event->kind == SNAKE_EVENT_ATE)
    return event->points > SNAKE_FOOD_POINTS ? "bonus" : "eat";
  /* A computer's turns make no sound, or a person's own would be lost among them. */
  if (event->kind == SNAKE_EVENT_TURNED && !snake_match_is_replay (match) &&
      record->info.drivers[event->seat] == SNAKE_DRIVER_PERSON)
    return "turn";
  return NULL;
}

static const char *
choose_sound (SnakeMatch *match, const SnakeEvents *events)
{
  static const char *const by_importance[] = { "win", "crash", "poison", "bonus", "eat", "turn" };

  for (gsize i = 0; i < G_N_ELEMENTS (by_importance); i++)
    for (int j = 0; j < events->length; j++)
      if (g_strcmp0 (find_sound (match, &events->list[j]), by_importance[i]) == 0)
        return by_importance[i];
  return NULL;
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

  if (snake_match_get_speed (match) > FASTEST_WITH_FEEDBACK)
    return;

  play (self, game->steps == 1 && !game->over ? "start" : choose_sound (match, events));
  for (int i = 0; i < events->length; i++)
    if (events->list[i].points != 0)
      show_points (self, &events->list[i]);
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
  return self;
}
