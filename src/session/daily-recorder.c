#include "session/daily-recorder.h"

#include "session/late-game.h"
#include "storage/days.h"
#include "storage/streak.h"

struct _SnakeDailyRecorder {
  GObject parent_instance;

  SnakeSession *session;
  SnakeStore *store;

  /* Of the match on the board. */
  SnakeTargets targets;
  int next_news; /* the score at which the store has something to learn */
};

G_DEFINE_FINAL_TYPE (SnakeDailyRecorder, snake_daily_recorder, G_TYPE_OBJECT)

static gboolean
counts (SnakeMatch *match)
{
  return snake_match_is_ranked (match) && snake_medals_are_open_to (snake_match_get_record (match));
}

static void
on_match_changed (SnakeDailyRecorder *self)
{
  SnakeMatch *match = snake_session_get_match (self->session);

  if (counts (match))
    self->targets = snake_targets_for_day (snake_match_get_record (match)->info.day);
  self->next_news = 1;
}

static void
on_stepped (SnakeDailyRecorder *self, const SnakeEvents *events)
{
  SnakeMatch *match = snake_session_get_match (self->session);
  int score = snake_game_get_score (snake_match_get_game (match));
  gboolean is_late = snake_session_is_late (self->session, match);

  if (!counts (match))
    return;

  if (score >= self->next_news) {
    SnakeMedal medal = snake_targets_judge (&self->targets, score);

    self->next_news = medal < SNAKE_MEDAL_GOLD ? self->targets.scores[medal + 1] : G_MAXINT;
    snake_days_add_result (self->store, snake_match_get_record (match)->info.day, medal, is_late);
  }
  if (!is_late && snake_events_find_bite (events, SNAKE_ANY_SEAT) != NULL) {
    g_autoptr (GDateTime) now = g_date_time_new_now_local ();

    snake_streak_add_bite (self->store, now);
  }
}

/* Version 1.0 counted a day only when its game ended. */
void
snake_daily_recorder_settle (SnakeDailyRecorder *self)
{
  g_autoptr (GPtrArray) games = snake_session_list_games (self->session);

  for (guint i = 0; i < games->len; i++) {
    SnakeMatch *match = games->pdata[i];

    if (counts (match) && !snake_session_is_late (self->session, match) &&
        snake_match_get_game (match)->items.n_eaten > 0)
      snake_streak_add_day (self->store, snake_match_get_record (match)->info.day);
  }
}

static void
snake_daily_recorder_finalize (GObject *object)
{
  SnakeDailyRecorder *self = SNAKE_DAILY_RECORDER (object);

  g_object_unref (self->store);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_daily_recorder_parent_class)->finalize (object);
}

static void
snake_daily_recorder_class_init (SnakeDailyRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_daily_recorder_finalize;
}

static void
snake_daily_recorder_init (SnakeDailyRecorder *self)
{
}

SnakeDailyRecorder *
snake_daily_recorder_new (SnakeSession *session, SnakeStorage *storage)
{
  SnakeDailyRecorder *self = g_object_new (SNAKE_TYPE_DAILY_RECORDER, NULL);

  self->session = g_object_ref (session);
  self->store = g_object_ref (snake_storage_get_store (storage));
  snake_days_credit_scores (self->store, snake_storage_get_scores (storage));

  g_signal_connect_object (session, "notify::match", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  on_match_changed (self);
  return self;
}
