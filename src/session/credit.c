#include "session/credit.h"

#include "modes/levels.h"
#include "modes/referee.h"
#include "modes/stars.h"
#include "storage/achievement-progress.h"
#include "storage/career.h"
#include "storage/file-io.h"
#include "storage/progress.h"
#include "storage/score-category.h"

#define VERSION_KEY "credited-version"

/* Raise it with a new achievement that old games may have earned. */
#define VERSION 1

#define TABLES_AT_A_TIME 8

typedef struct {
  GFile *file;
  gint64 date;
} Replay;

/* Belongs to the main thread while the tables are read, and then to the task. */
typedef struct {
  int values[SNAKE_N_ACHIEVEMENTS];
  gint64 dates[SNAKE_N_ACHIEVEMENTS]; /* of the first game to reach the goal, or 0 */
  guint stars[SNAKE_N_LEVELS + 1];    /* by level number */
  GArray *replays;
} Evidence;

struct _SnakeCredit {
  GObject parent_instance;

  SnakeStorage *storage;
  GStrv categories;
  guint n_read;
  Evidence *evidence;
  guint idle_id;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (SnakeCredit, snake_credit, G_TYPE_OBJECT)

static void
free_evidence (gpointer data)
{
  Evidence *evidence = data;

  for (guint i = 0; i < evidence->replays->len; i++)
    g_object_unref (g_array_index (evidence->replays, Replay, i).file);
  g_array_unref (evidence->replays);
  g_free (evidence);
}

static void
add_game (Evidence *evidence, const SnakeReferee *referee, gint64 date)
{
  for (int row = 0; row < SNAKE_N_ACHIEVEMENTS; row++) {
    const SnakeAchievement *achievement = &snake_achievements[row];

    evidence->values[row] =
        snake_achievement_merge (achievement, evidence->values[row], referee->best[row]);
    if (snake_achievement_count (achievement, referee->best[row]) >= achievement->goal &&
        (evidence->dates[row] == 0 || date < evidence->dates[row]))
      evidence->dates[row] = date;
  }
}

/* A score proves something even if its replay is lost. */
static void
add_score (Evidence *evidence, const SnakeCategory *category, const SnakeScore *score)
{
  SnakeRules rules = category->rules;
  SnakeRecordInfo info = { .level_number = category->level_number,
                           .day = category->day,
                           .aids = category->aids };
  SnakeReferee referee;

  rules.seats = rules.together ? 2 : 1;
  g_strlcpy (info.mode, category->mode->id, sizeof info.mode);
  snake_referee_init (&referee, &rules, &info, info.level_number != 0 || category->level_hash != 0);
  snake_referee_judge_summary (&referee, &(SnakeSummary){ &rules, score->score, score->length,
                                                          score->length - rules.start_length });
  add_game (evidence, &referee, score->date);
}

static void
read_table (SnakeCredit *self, const char *name)
{
  g_auto (SnakeCategory) category = { 0 };
  g_autoptr (GArray) table = NULL;

  if (!snake_category_parse (&category, name))
    return;

  table = snake_score_store_get_table (snake_storage_get_scores (self->storage), name);
  for (guint i = 0; i < table->len; i++) {
    const SnakeScore *score = &g_array_index (table, SnakeScore, i);

    if (snake_score_is_sound (score)) {
      Replay replay = { snake_record_folder_get_replay (score->id), score->date };

      add_score (self->evidence, &category, score);
      g_array_append_val (self->evidence->replays, replay);
    }
  }
}

/* Only the player's own scores have a replay in the folder. */
static SnakeRecord *
load_own_ghost (const SnakeRecord *race, GCancellable *cancellable)
{
  g_autoptr (GFile) file = snake_record_folder_get_replay (race->info.ghost);

  return snake_load_record (file, NULL, cancellable, NULL);
}

static void
add_stars (Evidence *evidence, const SnakeRecord *record)
{
  g_autoptr (SnakeJudge) judge = snake_judge_new (record);

  if (judge != NULL && snake_stars_are_open_to (record))
    evidence->stars[snake_judge_get_level (judge)] |= snake_judge_get_earned (judge);
}

static void
judge_replays_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Evidence *evidence = data;

  for (guint i = 0; i < evidence->replays->len && !g_cancellable_is_cancelled (cancellable); i++) {
    const Replay *replay = &g_array_index (evidence->replays, Replay, i);
    g_autoptr (SnakeRecord) record = snake_load_record (replay->file, NULL, cancellable, NULL);
    g_autoptr (SnakeRecord) ghost = NULL;
    SnakeReferee referee;

    if (record == NULL)
      continue;
    if (record->info.ghost != 0)
      ghost = load_own_ghost (record, cancellable);
    snake_referee_judge_record (&referee, record, ghost);
    add_game (evidence, &referee, replay->date);
    add_stars (evidence, record);
  }
  g_task_return_boolean (task, TRUE);
}

static void
grant (SnakeCredit *self, const Evidence *evidence)
{
  SnakeStore *store = snake_storage_get_store (self->storage);
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;

  /* First, because some achievements count them. */
  for (int number = 1; number <= SNAKE_N_LEVELS; number++)
    snake_progress_add_stars (store, number, evidence->stars[number]);
  for (int row = 0; row < SNAKE_N_ACHIEVEMENTS; row++) {
    const SnakeAchievement *achievement = &snake_achievements[row];

    snake_achievement_advance (store, achievement,
                               achievement->career != SNAKE_CAREER_NONE
                                   ? snake_career_get (store, achievement->career)
                                   : evidence->values[row],
                               evidence->dates[row] != 0 ? evidence->dates[row] : now);
  }
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer data)
{
  SnakeCredit *self = data;

  /* It was cancelled, and so @self is gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  grant (self, g_task_get_task_data (G_TASK (result)));
  snake_store_set (snake_storage_get_store (self->storage), VERSION_KEY,
                   g_variant_new_int32 (VERSION));
}

static void
judge_replays (SnakeCredit *self)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_judged, self);

  g_task_set_task_data (task, g_steal_pointer (&self->evidence), free_evidence);
  g_task_run_in_thread (task, judge_replays_in_thread);
}

static gboolean
read_some_tables (gpointer data)
{
  SnakeCredit *self = data;

  if (self->categories == NULL)
    self->categories = snake_score_store_list_categories (snake_storage_get_scores (self->storage));
  for (int i = 0; i < TABLES_AT_A_TIME && self->categories[self->n_read] != NULL; i++)
    read_table (self, self->categories[self->n_read++]);
  if (self->categories[self->n_read] != NULL)
    return G_SOURCE_CONTINUE;

  /* With no scores the version stays as it is, so that a first launch writes nothing. */
  if (self->n_read > 0)
    judge_replays (self);
  else
    grant (self, self->evidence);
  self->idle_id = 0;
  return G_SOURCE_REMOVE;
}

static void
snake_credit_finalize (GObject *object)
{
  SnakeCredit *self = SNAKE_CREDIT (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_pointer (&self->evidence, free_evidence);
  g_strfreev (self->categories);
  g_object_unref (self->storage);

  G_OBJECT_CLASS (snake_credit_parent_class)->finalize (object);
}

static void
snake_credit_class_init (SnakeCreditClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_credit_finalize;
}

static void
snake_credit_init (SnakeCredit *self)
{
  self->cancellable = g_cancellable_new ();
  self->evidence = g_new0 (Evidence, 1);
  self->evidence->replays = g_array_new (FALSE, FALSE, sizeof (Replay));
}

SnakeCredit *
snake_credit_new (SnakeStorage *storage)
{
  SnakeCredit *self = g_object_new (SNAKE_TYPE_CREDIT, NULL);
  g_autoptr (GVariant) version = snake_store_get (snake_storage_get_store (storage), VERSION_KEY);

  self->storage = g_object_ref (storage);
  if (g_variant_get_int32 (version) < VERSION)
    self->idle_id = g_idle_add_full (G_PRIORITY_LOW, read_some_tables, self, NULL);
  return self;
}
