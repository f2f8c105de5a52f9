#include "session/level-trial.h"

#include "ai/progress.h"
#include "session/seats.h"

#define MOST_TRIES 5
#define TIME_ALLOWED G_USEC_PER_SEC

void
snake_level_trial_free (SnakeLevelTrial *trial)
{
  g_clear_pointer (&trial->best, snake_record_free);
  g_free (trial);
}

/* Returns FALSE if it was cut short. */
static gboolean
play (SnakeRecord *record, SnakeGame *game, gint64 deadline, GCancellable *cancellable)
{
  SnakeProgress progress = { 0 };
  gboolean is_cut_short = FALSE;
  SnakeSeats seats;

  /* Seated as in a match, the computer makes the same moves if it plays this seed there. */
  snake_seats_init (&seats, record, game);
  while (!game->over && !snake_progress_has_stalled (&progress, game) && !is_cut_short) {
    snake_record_step (record, game, (SnakeDirection[]){ snake_bot_choose (seats.bots[0], game) });
    is_cut_short = g_get_monotonic_time () > deadline || g_cancellable_is_cancelled (cancellable);
  }
  snake_seats_clear (&seats);
  snake_record_set_end (record, game);
  return game->over || !is_cut_short;
}

static void
count_try (SnakeLevelTrial *trial, const SnakeRecord *record, const SnakeGame *game)
{
  const SnakePlayer *player = &game->players[0];
  gboolean is_cleared = player->outcome == SNAKE_OUTCOME_WON;

  if (trial->best == NULL ||
      (is_cleared ? trial->n_cleared == 0 || record->steps < trial->best->steps
                  : trial->n_cleared == 0 && player->eaten > trial->most_bites)) {
    g_clear_pointer (&trial->best, snake_record_free);
    trial->best = snake_record_copy (record, record->steps);
  }
  trial->n_tries++;
  trial->n_cleared += is_cleared;
  trial->most_bites = MAX (trial->most_bites, player->eaten);
}

static void
try_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_autoptr (SnakeLevelTrial) trial = g_new0 (SnakeLevelTrial, 1);
  gint64 deadline = g_get_monotonic_time () + TIME_ALLOWED;
  gboolean has_time = TRUE;

  for (guint64 seed = 1; seed <= MOST_TRIES && has_time; seed++) {
    g_autoptr (SnakeRecord) record = snake_record_copy (data, 0);
    g_autoptr (SnakeGame) game = NULL;
    GError *error = NULL;

    record->seed = seed;
    game = snake_record_start (record, &error);
    if (game == NULL) {
      g_task_return_error (task, error);
      return;
    }

    /* A try that was cut short says nothing, so it counts only for want of any other. */
    has_time = play (record, game, deadline, cancellable);
    trial->is_undecided = !has_time && trial->n_tries == 0;
    if (has_time || trial->is_undecided)
      count_try (trial, record, game);
  }
  g_task_return_pointer (task, g_steal_pointer (&trial), (GDestroyNotify) snake_level_trial_free);
}

void
snake_level_try_async (SnakeLevel *level,
                       int step_ms,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  SnakeRules rules = { .step_ms = step_ms, .seats = 1 };
  SnakeRecord *blank = NULL;

  snake_level_apply (level, &rules);
  blank = snake_record_new (&rules, level, 0);
  blank->info = (SnakeRecordInfo){
    .mode = "maze",
    .id = g_get_real_time (),
    .aids = SNAKE_AID_COMPUTER,
    .drivers = { SNAKE_DRIVER_AUTOPILOT },
  };
  g_task_set_source_tag (task, snake_level_try_async);
  g_task_set_task_data (task, blank, (GDestroyNotify) snake_record_free);
  g_task_run_in_thread (task, try_in_thread);
}

SnakeLevelTrial *
snake_level_try_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}
