#include "session/score-recorder.h"

#include "modes/levels.h"
#include "modes/stars.h"
#include "storage/progress.h"
#include "storage/score-category.h"

struct _SnakeScoreRecorder {
  GObject parent_instance;

  SnakeSession *session;
  SnakeStorage *storage;

  /* Of the match on the board. */
  char *category;
  int score_to_beat;
  int stored_best;
  int best_time_ms;

  guint64 latest_replay; /* which may still be on its way to the disk */
};

G_DEFINE_FINAL_TYPE (SnakeScoreRecorder, snake_score_recorder, G_TYPE_OBJECT)

enum {
  PROP_BEST = 1,
  PROP_IS_LEADING,
  PROP_BEST_TIME,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static SnakeResult
get_result (SnakeMatch *match, const char *category)
{
  const SnakeGame *game = snake_match_get_game (match);
  const SnakePlayer *player = &game->players[0];

  return (SnakeResult){
    .category = category,
    .score = { snake_match_get_record (match)->info.id, snake_game_get_score (game),
               player->body.length, game->elapsed_ms, g_get_real_time () / G_USEC_PER_SEC },
    .eaten = game->items.n_eaten,
  };
}

/* Where there is a ghost, that is the one to beat, and not the best. */
static gboolean
has_ghost (SnakeMatch *match)
{
  return snake_match_get_ghost (match) != NULL;
}

static void
notify_best (SnakeScoreRecorder *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_IS_LEADING]);
}

static void
look_up_best (SnakeScoreRecorder *self)
{
  SnakeScoreStore *scores = snake_storage_get_scores (self->storage);
  SnakeMatch *match = snake_session_get_match (self->session);
  guint64 own_id = snake_match_is_ranked (match) ? snake_match_get_record (match)->info.id : 0;
  g_autoptr (GArray) table = snake_score_store_get_table (scores, self->category);

  self->score_to_beat = has_ghost (match) ? 0 : snake_score_table_get_best (table, own_id);
  self->stored_best = table->len > 0 ? g_array_index (table, SnakeScore, 0).score : 0;
  self->best_time_ms =
      (int) snake_score_table_get_best_time (table, &snake_match_get_game (match)->rules);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST_TIME]);
  notify_best (self);
}

static void
on_match_changed (SnakeScoreRecorder *self)
{
  g_free (self->category);
  self->category =
      snake_category_name_record (snake_match_get_record (snake_session_get_match (self->session)));
  look_up_best (self);
}

static void
on_stepped (SnakeScoreRecorder *self, const SnakeEvents *events)
{
  SnakeMatch *match = snake_session_get_match (self->session);
  SnakeResult result;

  if (snake_events_find (events, SNAKE_EVENT_ATE, SNAKE_ANY_SEAT) == NULL ||
      !snake_match_is_ranked (match))
    return;

  result = get_result (match, self->category);
  if (result.score.score > self->stored_best)
    snake_score_store_set_unfinished (snake_storage_get_scores (self->storage), &result);
  else
    notify_best (self);
}

void
snake_score_recorder_record (SnakeScoreRecorder *self, SnakeMatch *match)
{
  SnakeStore *store = snake_storage_get_store (self->storage);
  const SnakeRecord *record = snake_match_get_record (match);
  const SnakeGame *game = snake_match_get_game (match);
  g_autofree char *category = snake_category_name_record (record);
  SnakeResult result = get_result (match, category);

  if (!snake_match_is_ranked (match))
    return;

  if (snake_score_store_add (snake_storage_get_scores (self->storage), &result)) {
    g_autoptr (GFile) replay = snake_record_folder_get_replay (record->info.id);

    snake_record_folder_write (snake_storage_get_records (self->storage), replay,
                               snake_match_copy_record (match));
    self->latest_replay = record->info.id;
  }
  if (snake_levels_get_cleared (record, game) != 0 && snake_stars_are_open_to (record))
    snake_progress_set_cleared (store, snake_levels_get_cleared (record, game));
  if (snake_levels_get_next (record, game) != 0)
    g_object_set (snake_storage_get_settings (self->storage), "level",
                  snake_levels_get_next (record, game), NULL);

  /* The score must be on disk before the saved game is taken off it. */
  snake_store_checkpoint (store);
}

void
snake_score_recorder_settle (SnakeScoreRecorder *self)
{
  g_autoptr (GPtrArray) games = snake_session_list_games (self->session);
  g_autoptr (GArray) resumed = g_array_new (FALSE, FALSE, sizeof (SnakeScore));

  for (guint i = 0; i < games->len; i++) {
    SnakeResult result = get_result (games->pdata[i], NULL);

    g_array_append_val (resumed, result.score);
  }
  snake_score_store_add_unfinished (snake_storage_get_scores (self->storage), resumed);
}

guint64
snake_score_recorder_find_ghost (SnakeScoreRecorder *self)
{
  g_autoptr (GArray) table =
      snake_score_store_get_table (snake_storage_get_scores (self->storage), self->category);

  for (guint i = 0; i < table->len; i++) {
    guint64 id = g_array_index (table, SnakeScore, i).id;
    g_autoptr (GFile) replay = snake_record_folder_get_replay (id);

    if (id == self->latest_replay || g_file_query_exists (replay, NULL))
      return id;
  }
  return 0;
}

int
snake_score_recorder_get_score_to_beat (SnakeScoreRecorder *self)
{
  return self->score_to_beat;
}

static void
snake_score_recorder_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnakeScoreRecorder *self = SNAKE_SCORE_RECORDER (object);
  SnakeMatch *match = snake_session_get_match (self->session);
  int score = snake_game_get_score (snake_match_get_game (match));
  gboolean is_leading =
      snake_match_is_ranked (match) && !has_ghost (match) && score > self->score_to_beat;

  switch (id) {
  case PROP_BEST:
    g_value_set_int (value, is_leading ? score : self->score_to_beat);
    break;
  case PROP_IS_LEADING:
    g_value_set_boolean (value, is_leading);
    break;
  case PROP_BEST_TIME:
    g_value_set_int (value, self->best_time_ms);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
snake_score_recorder_finalize (GObject *object)
{
  SnakeScoreRecorder *self = SNAKE_SCORE_RECORDER (object);

  g_free (self->category);
  g_object_unref (self->storage);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_score_recorder_parent_class)->finalize (object);
}

static void
snake_score_recorder_class_init (SnakeScoreRecorderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = snake_score_recorder_get_property;
  object_class->finalize = snake_score_recorder_finalize;

  properties[PROP_BEST] = g_param_spec_int ("best", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_IS_LEADING] = g_param_spec_boolean ("is-leading", NULL, NULL, FALSE, flags);
  properties[PROP_BEST_TIME] = g_param_spec_int ("best-time", NULL, NULL, 0, G_MAXINT, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snake_score_recorder_init (SnakeScoreRecorder *self)
{
}

SnakeScoreRecorder *
snake_score_recorder_new (SnakeSession *session, SnakeStorage *storage)
{
  SnakeScoreRecorder *self = g_object_new (SNAKE_TYPE_SCORE_RECORDER, NULL);

  self->session = g_object_ref (session);
  self->storage = g_object_ref (storage);
  g_signal_connect_object (session, "notify::match", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "finished", G_CALLBACK (snake_score_recorder_record), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_storage_get_scores (storage), "changed", G_CALLBACK (look_up_best),
                           self, G_CONNECT_SWAPPED);
  on_match_changed (self);
  return self;
}
