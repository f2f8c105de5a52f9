#include "session/availability.h"

#include "modes/medals.h"
#include "session/next.h"

struct _SnakeAvailability {
  GObject parent_instance;

  SnakeSession *session;
};

G_DEFINE_FINAL_TYPE (SnakeAvailability, snake_availability, G_TYPE_OBJECT)

static gboolean
has_begun (SnakeSession *session)
{
  return snake_match_get_phase (snake_session_get_match (session)) != SNAKE_PHASE_READY;
}

/* A replay that has run out is only paused at its end. */
static gboolean
has_ended (SnakeSession *session)
{
  SnakeMatch *match = snake_session_get_match (session);

  return snake_match_get_phase (match) == SNAKE_PHASE_ENDED && !snake_match_is_replay (match);
}

static gboolean
can_copy_result (SnakeSession *session)
{
  SnakeMatch *match = snake_session_get_match (session);

  return has_ended (session) && snake_medals_are_open_to (snake_match_get_record (match)) &&
         snake_game_get_score (snake_match_get_game (match)) > 0;
}

static gboolean
can_finish (SnakeSession *session)
{
  return snake_match_can_finish (snake_session_get_match (session));
}

static gboolean
can_leave (SnakeSession *session)
{
  return snake_session_get_layer (session) != SNAKE_LAYER_OWN;
}

static gboolean
can_pause (SnakeSession *session)
{
  return !has_ended (session) &&
         (has_begun (session) || snake_match_is_watched (snake_session_get_match (session)));
}

static gboolean
can_race (SnakeSession *session)
{
  SnakeMatch *match = snake_session_get_match (session);

  return snake_match_is_replay (match) && snake_match_get_game (match)->rules.seats == 1;
}

static gboolean
can_skip (SnakeSession *session)
{
  return snake_next_for_match (snake_session_get_match (session)) == SNAKE_NEXT_SKIP;
}

static gboolean
can_take_over (SnakeSession *session)
{
  return snake_match_can_take_over (snake_session_get_match (session));
}

/* A property's ID is its place here, from 1. */
static const struct {
  const char *name;
  gboolean (*test) (SnakeSession *session);
} conditions[] = {
  { "can-copy-result", can_copy_result },
  { "can-finish", can_finish },
  { "can-leave", can_leave },
  { "can-pause", can_pause },
  { "can-race", can_race },
  { "can-rewind", snake_session_can_rewind },
  { "can-skip", can_skip },
  { "can-take-over", can_take_over },
  { "can-undo", snake_session_can_undo },
  { "has-begun", has_begun },
  { "has-ended", has_ended },
};

static void
notify_all (SnakeAvailability *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (conditions); i++)
    g_object_notify (G_OBJECT (self), conditions[i].name);
}

static void
snake_availability_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, conditions[id - 1].test (SNAKE_AVAILABILITY (object)->session));
}

static void
snake_availability_finalize (GObject *object)
{
  g_object_unref (SNAKE_AVAILABILITY (object)->session);

  G_OBJECT_CLASS (snake_availability_parent_class)->finalize (object);
}

static void
snake_availability_class_init (SnakeAvailabilityClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snake_availability_get_property;
  object_class->finalize = snake_availability_finalize;

  for (guint i = 0; i < G_N_ELEMENTS (conditions); i++)
    g_object_class_install_property (
        object_class, i + 1,
        g_param_spec_boolean (conditions[i].name, NULL, NULL, FALSE,
                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
snake_availability_init (SnakeAvailability *self)
{
}

SnakeAvailability *
snake_availability_new (SnakeSession *session)
{
  SnakeAvailability *self = g_object_new (SNAKE_TYPE_AVAILABILITY, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (notify_all), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::can-undo", G_CALLBACK (notify_all), self,
                           G_CONNECT_SWAPPED);
  return self;
}
