#include "session/achievement-recorder.h"

#include "modes/referee.h"
#include "storage/achievement-progress.h"
#include "storage/career.h"
#include "storage/score-category.h"

struct _SnakeAchievementRecorder {
  GObject parent_instance;

  SnakeSession *session;
  SnakeStorage *storage;
  GSignalGroup *match_signals;
  gboolean was_told[SNAKE_N_ACHIEVEMENTS];

  /* Of the match on the board, once it is played. */
  gboolean is_judging;
  SnakeReferee referee;
  int stored[SNAKE_N_ACHIEVEMENTS]; /* the referee's bests that the store has been given */
  const SnakeRecord *own_ghost;
  SnakeDirection fatal_aims[SNAKE_MAX_SEATS]; /* while a step waits for a saving turn */
};

G_DEFINE_FINAL_TYPE (SnakeAchievementRecorder, snake_achievement_recorder, G_TYPE_OBJECT)

static guint earned_signal;

static void
tell (SnakeAchievementRecorder *self, int row)
{
  self->was_told[row] = TRUE;
  g_signal_emit (self, earned_signal, 0, &snake_achievements[row]);
}

static void
advance (SnakeAchievementRecorder *self, int row, int value)
{
  SnakeStore *store = snake_storage_get_store (self->storage);

  if (snake_achievement_advance (store, &snake_achievements[row], value,
                                 g_get_real_time () / G_USEC_PER_SEC)) {
    snake_store_checkpoint (store);
    tell (self, row);
  }
}

static void
store_bests (SnakeAchievementRecorder *self)
{
  for (int row = 0; row < SNAKE_N_ACHIEVEMENTS; row++) {
    if (self->referee.best[row] != self->stored[row]) {
      self->stored[row] = self->referee.best[row];
      advance (self, row, self->stored[row]);
    }
  }
}

static const SnakeRecord *
find_own_ghost (SnakeAchievementRecorder *self, SnakeMatch *match)
{
  const SnakePlayback *ghost = snake_match_get_ghost (match);
  g_autofree char *category = ghost != NULL ? snake_category_name_record (ghost->record) : NULL;

  if (ghost == NULL || snake_score_store_get_rank (snake_storage_get_scores (self->storage),
                                                   category, ghost->record->info.id) == 0)
    return NULL;
  return ghost->record;
}

static void
tell_again (SnakeAchievementRecorder *self, const SnakeRecord *record)
{
  for (int row = 0; row < SNAKE_N_ACHIEVEMENTS; row++) {
    const SnakeAchievement *achievement = &snake_achievements[row];

    if (!self->was_told[row] &&
        snake_achievement_count (achievement, self->referee.best[row]) >= achievement->goal) {
      SnakeAchievementProgress progress =
          snake_achievement_get_progress (snake_storage_get_store (self->storage), achievement);

      if (progress.is_earned && (guint64) progress.date >= record->info.id / G_USEC_PER_SEC)
        tell (self, row);
    }
  }
}

/* A resumed game is judged from its start. That waits for the count-in, to spare the launch. */
static void
begin_judging (SnakeAchievementRecorder *self, SnakeMatch *match)
{
  self->is_judging = TRUE;
  self->own_ghost = find_own_ghost (self, match);
  memset (self->stored, 0, sizeof self->stored);
  snake_referee_judge_record (&self->referee, snake_match_get_record (match), self->own_ghost);
  store_bests (self);
  tell_again (self, snake_match_get_record (match));
}

static void
forget_danger (SnakeAchievementRecorder *self)
{
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    self->fatal_aims[seat] = SNAKE_NO_DIRECTION;
}

static void
on_grace_began (SnakeAchievementRecorder *self, SnakeMatch *match)
{
  for (int seat = 0; seat < snake_match_get_game (match)->rules.seats; seat++)
    if (snake_match_is_in_grace (match, seat))
      self->fatal_aims[seat] = snake_match_get_aim (match, seat);
}

static gboolean
was_close_call (SnakeAchievementRecorder *self, const SnakeGame *game)
{
  for (int seat = 0; seat < game->rules.seats; seat++)
    if (self->fatal_aims[seat] != SNAKE_NO_DIRECTION &&
        self->fatal_aims[seat] != game->players[seat].heading &&
        !snake_player_has_crashed (&game->players[seat]))
      return TRUE;
  return FALSE;
}

static void
on_stepped (SnakeAchievementRecorder *self, const SnakeEvents *events, SnakeMatch *match)
{
  const SnakeGame *game = snake_match_get_game (match);
  SnakeStep step = { snake_match_get_record (match), game, self->own_ghost,
                     was_close_call (self, game) };

  forget_danger (self);
  if (self->is_judging && snake_referee_judge_step (&self->referee, &step))
    store_bests (self);
}

static void
on_phase_changed (SnakeAchievementRecorder *self, GParamSpec *pspec, SnakeMatch *match)
{
  /* A pause is no last moment. */
  forget_danger (self);
  if (!self->is_judging && snake_match_is_playing (match) && !snake_match_is_watched (match))
    begin_judging (self, match);
}

/* A resumed game can be given up without having been played on. */
static void
on_finished (SnakeAchievementRecorder *self, SnakeMatch *match)
{
  if (!self->is_judging && match == snake_session_get_match (self->session) &&
      !snake_match_is_watched (match))
    begin_judging (self, match);
}

static void
on_match_changed (SnakeAchievementRecorder *self)
{
  SnakeMatch *match = snake_session_get_match (self->session);
  g_autoptr (GObject) before = g_signal_group_dup_target (self->match_signals);

  if (before != G_OBJECT (match)) {
    self->is_judging = FALSE;
    g_signal_group_set_target (self->match_signals, match);
  }
}

static void
on_store_changed (SnakeAchievementRecorder *self, const char *key, SnakeStore *store)
{
  for (int row = 0; row < SNAKE_N_ACHIEVEMENTS; row++)
    if (snake_career_depends_on (snake_achievements[row].career, key))
      advance (self, row, snake_career_get (store, snake_achievements[row].career));
}

static void
snake_achievement_recorder_finalize (GObject *object)
{
  SnakeAchievementRecorder *self = SNAKE_ACHIEVEMENT_RECORDER (object);

  g_object_unref (self->match_signals);
  g_object_unref (self->storage);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_achievement_recorder_parent_class)->finalize (object);
}

static void
snake_achievement_recorder_class_init (SnakeAchievementRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_achievement_recorder_finalize;

  earned_signal = g_signal_new ("earned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
snake_achievement_recorder_init (SnakeAchievementRecorder *self)
{
  GSignalGroup *signals = g_signal_group_new (SNAKE_TYPE_MATCH);

  self->match_signals = signals;
  g_signal_group_connect_swapped (signals, "notify::phase", G_CALLBACK (on_phase_changed), self);
  g_signal_group_connect_swapped (signals, "grace-began", G_CALLBACK (on_grace_began), self);
  g_signal_group_connect_swapped (signals, "stepped", G_CALLBACK (on_stepped), self);
}

SnakeAchievementRecorder *
snake_achievement_recorder_new (SnakeSession *session, SnakeStorage *storage)
{
  SnakeAchievementRecorder *self = g_object_new (SNAKE_TYPE_ACHIEVEMENT_RECORDER, NULL);

  self->session = g_object_ref (session);
  self->storage = g_object_ref (storage);
  g_signal_connect_object (session, "notify::match", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_storage_get_store (storage), "changed",
                           G_CALLBACK (on_store_changed), self, G_CONNECT_SWAPPED);
  on_match_changed (self);
  return self;
}
