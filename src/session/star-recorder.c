#include "session/star-recorder.h"

#include "storage/progress.h"

struct _SnakeStarRecorder {
  GObject parent_instance;

  SnakeStorage *storage;
  SnakeJudge *judge;
};

G_DEFINE_FINAL_TYPE (SnakeStarRecorder, snake_star_recorder, G_TYPE_OBJECT)

static GParamSpec *detours_property;

static int
get_detours (SnakeStarRecorder *self)
{
  return self->judge != NULL ? snake_judge_get_detours (self->judge) : 0;
}

static void
on_match_changed (SnakeStarRecorder *self, GParamSpec *pspec, SnakeSession *session)
{
  SnakeMatch *match = snake_session_get_match (session);

  g_clear_pointer (&self->judge, snake_judge_free);
  if (snake_match_is_ranked (match) && snake_stars_are_open_to (snake_match_get_record (match)))
    self->judge = snake_judge_new (snake_match_get_record (match));
  g_object_notify_by_pspec (G_OBJECT (self), detours_property);
}

static void
on_stepped (SnakeStarRecorder *self, const SnakeEvents *events, SnakeSession *session)
{
  int detours = get_detours (self);

  if (self->judge == NULL)
    return;

  snake_judge_see (self->judge, snake_match_get_game (snake_session_get_match (session)));
  if (snake_judge_get_earned (self->judge) != 0)
    snake_progress_add_stars (snake_storage_get_store (self->storage),
                              snake_judge_get_level (self->judge),
                              snake_judge_get_earned (self->judge));
  if (get_detours (self) != detours)
    g_object_notify_by_pspec (G_OBJECT (self), detours_property);
}

const SnakeJudge *
snake_star_recorder_get_judge (SnakeStarRecorder *self)
{
  return self->judge;
}

static void
snake_star_recorder_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, get_detours (SNAKE_STAR_RECORDER (object)));
}

static void
snake_star_recorder_finalize (GObject *object)
{
  SnakeStarRecorder *self = SNAKE_STAR_RECORDER (object);

  g_clear_pointer (&self->judge, snake_judge_free);
  g_object_unref (self->storage);

  G_OBJECT_CLASS (snake_star_recorder_parent_class)->finalize (object);
}

static void
snake_star_recorder_class_init (SnakeStarRecorderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snake_star_recorder_get_property;
  object_class->finalize = snake_star_recorder_finalize;

  detours_property = g_param_spec_int ("detours", NULL, NULL, 0, G_MAXINT, 0,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, detours_property);
}

static void
snake_star_recorder_init (SnakeStarRecorder *self)
{
}

SnakeStarRecorder *
snake_star_recorder_new (SnakeSession *session, SnakeStorage *storage)
{
  SnakeStarRecorder *self = g_object_new (SNAKE_TYPE_STAR_RECORDER, NULL);

  self->storage = g_object_ref (storage);
  g_signal_connect_object (session, "notify::match", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  on_match_changed (self, NULL, session);
  return self;
}
