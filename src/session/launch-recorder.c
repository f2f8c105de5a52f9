#include "session/launch-recorder.h"

#include "storage/file-io.h"

struct _SnakeLaunchRecorder {
  GObject parent_instance;

  SnakeSession *session;
  SnakeStorage *storage;
  GFile *file;
  SnakeMatch *latest;
};

G_DEFINE_FINAL_TYPE (SnakeLaunchRecorder, snake_launch_recorder, G_TYPE_OBJECT)

gboolean
snake_launch_recorder_write (SnakeLaunchRecorder *self, GError **error)
{
  SnakeLayer layer = snake_session_get_layer_match (self->session, SNAKE_LAYER_GUEST) != NULL
                         ? SNAKE_LAYER_GUEST
                         : SNAKE_LAYER_OWN;
  g_autoptr (SnakeRecord) record = snake_match_copy_record (
      self->latest != NULL ? self->latest : snake_session_get_layer_match (self->session, layer));

  return snake_save_record (self->file, record, error);
}

static void
on_stepped (SnakeLaunchRecorder *self)
{
  if (snake_session_get_layer (self->session) != SNAKE_LAYER_SHOW)
    g_set_object (&self->latest, snake_session_get_match (self->session));
}

static void
write_or_tell (SnakeLaunchRecorder *self, SnakeMatch *match)
{
  if (match == self->latest && !snake_launch_recorder_write (self, NULL))
    snake_storage_add_notice (self->storage, SNAKE_NOTICE_FILES_FAILED);
}

/* A round of Versus is a record of its own, though the match is not finished. */
static void
on_phase_changed (SnakeLaunchRecorder *self)
{
  SnakeMatch *match = snake_session_get_match (self->session);

  if (snake_match_get_phase (match) == SNAKE_PHASE_ENDED && snake_match_is_under_way (match))
    write_or_tell (self, match);
}

static void
snake_launch_recorder_finalize (GObject *object)
{
  SnakeLaunchRecorder *self = SNAKE_LAUNCH_RECORDER (object);

  g_clear_object (&self->latest);
  g_object_unref (self->file);
  g_object_unref (self->storage);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_launch_recorder_parent_class)->finalize (object);
}

static void
snake_launch_recorder_class_init (SnakeLaunchRecorderClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_launch_recorder_finalize;
}

static void
snake_launch_recorder_init (SnakeLaunchRecorder *self)
{
}

SnakeLaunchRecorder *
snake_launch_recorder_new (SnakeSession *session, SnakeStorage *storage, GFile *file)
{
  SnakeLaunchRecorder *self = g_object_new (SNAKE_TYPE_LAUNCH_RECORDER, NULL);

  self->session = g_object_ref (session);
  self->storage = g_object_ref (storage);
  self->file = g_object_ref (file);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "finished", G_CALLBACK (write_or_tell), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
