#include "play/director.h"

#include <glib/gi18n.h>

#include "play/deal.h"
#include "play/scores.h"

struct _SnakeDirector {
  GObject parent_instance;

  GSettings *settings;
  SnakeLaunch launch;
  SnakeMatch *match;
  int score_to_beat;
  SnakeTrouble troubles_told;
};

G_DEFINE_FINAL_TYPE (SnakeDirector, snake_director, G_TYPE_OBJECT)

enum {
  CHANGED,
  STEPPED,
  TROUBLE,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

void
snake_director_report (SnakeDirector *self, SnakeTrouble trouble)
{
  if (!(self->troubles_told & trouble))
    g_signal_emit (self, signals[TROUBLE], 0, _("Scores and preferences cannot be saved"));
  self->troubles_told |= trouble;
}

static void
enter_score (SnakeDirector *self, SnakeMatch *match)
{
  const SnakeRecord *record = snake_match_get_record (match);
  const SnakeGame *game = snake_match_get_game (match);
  g_autoptr (GVariant) setup = snake_setup_of (record);
  SnakeScore score = { record->label.id, game->players[0].score, game->players[0].body.length,
                       game->elapsed_ms, g_get_real_time () / G_USEC_PER_SEC };
  guint64 dropped = 0;

  if (!snake_scores_enter (self->settings, setup, &score, &dropped))
    snake_director_report (self, SNAKE_TROUBLE_SETTINGS);
  g_settings_set_uint64 (self->settings, "latest-game", score.id);
}

static void
on_stepped (SnakeDirector *self, guint events, SnakeMatch *match)
{
  if ((events & SNAKE_EVENT_ATE) &&
      snake_match_get_game (match)->players[0].score > self->score_to_beat)
    enter_score (self, match);
  g_signal_emit (self, signals[STEPPED], 0, events);
}

static void
on_phase_changed (SnakeDirector *self, SnakeMatch *match)
{
  if (snake_match_get_phase (match) == SNAKE_PHASE_ENDED)
    enter_score (self, match);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
look_up_score_to_beat (SnakeDirector *self)
{
  const SnakeRecord *record = snake_match_get_record (self->match);
  g_autoptr (GVariant) setup = snake_setup_of (record);

  self->score_to_beat = snake_scores_get_best (self->settings, setup, record->label.id);
}

static gboolean
is_under_way (SnakeMatch *match)
{
  return match != NULL && snake_match_get_phase (match) != SNAKE_PHASE_READY &&
         snake_match_get_phase (match) != SNAKE_PHASE_ENDED;
}

void
snake_director_new_game (SnakeDirector *self)
{
  g_autoptr (SnakeMatch) old = self->match;

  if (is_under_way (old))
    enter_score (self, old);
  self->match = snake_match_new (snake_deal (self->settings, &self->launch));
  g_signal_connect_object (self->match, "stepped", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->match, "phase-changed", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
  look_up_score_to_beat (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
snake_director_proceed (SnakeDirector *self)
{
  if (snake_match_get_phase (self->match) == SNAKE_PHASE_ENDED)
    snake_director_new_game (self);
  snake_match_play (self->match);
}

static void
on_setting_changed (SnakeDirector *self, const char *key)
{
  if (g_str_equal (key, "scores"))
    look_up_score_to_beat (self);
  if (!snake_deal_depends_on (key))
    return;

  /* A preference that the player changes now outranks the option that stood in for it. */
  for (const SnakeField *field = snake_rules_fields; field->name != NULL; field++)
    if (g_str_equal (field->name, key))
      G_STRUCT_MEMBER (int, &self->launch.rules, field->offset) = 0;
  if (g_str_equal (key, "mode"))
    self->launch.mode = NULL;

  if (!is_under_way (self->match))
    snake_director_new_game (self);
}

void
snake_director_shut_down (SnakeDirector *self)
{
  if (is_under_way (self->match))
    enter_score (self, self->match);
  g_settings_sync ();
}

GSettings *
snake_director_get_settings (SnakeDirector *self)
{
  return self->settings;
}

SnakeMatch *
snake_director_get_match (SnakeDirector *self)
{
  return self->match;
}

int
snake_director_get_score_to_beat (SnakeDirector *self)
{
  return self->score_to_beat;
}

static void
snake_director_finalize (GObject *object)
{
  SnakeDirector *self = SNAKE_DIRECTOR (object);

  g_object_unref (self->match);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (snake_director_parent_class)->finalize (object);
}

static void
snake_director_class_init (SnakeDirectorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_director_finalize;

  signals[STEPPED] = g_signal_new ("stepped", SNAKE_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[CHANGED] = g_signal_new ("changed", SNAKE_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[TROUBLE] = g_signal_new ("trouble", SNAKE_TYPE_DIRECTOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
snake_director_init (SnakeDirector *self)
{
}

SnakeDirector *
snake_director_new (GSettings *settings, const SnakeLaunch *launch)
{
  SnakeDirector *self = g_object_new (SNAKE_TYPE_DIRECTOR, NULL);

  self->settings = g_object_ref (settings);
  self->launch = *launch;
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  snake_director_new_game (self);
  return self;
}
