#include "ui/window/origins.h"

#include "session/late-game.h"

struct _SnakeOrigins {
  GObject parent_instance;

  SnakeSession *session;
  char *actions[SNAKE_N_LAYERS];
  SnakeMatch *replay; /* a weak pointer to what the topmost of those belongs to */
};

G_DEFINE_FINAL_TYPE (SnakeOrigins, snake_origins, G_TYPE_OBJECT)

/* A race or a level keeps its origin through Play Again, which brings another match. */
static void
on_match_changed (SnakeOrigins *self)
{
  SnakeMatch *guest = snake_session_get_layer_match (self->session, SNAKE_LAYER_GUEST);
  SnakeMatch *show = snake_session_get_layer_match (self->session, SNAKE_LAYER_SHOW);

  if (guest == NULL || snake_session_is_late (self->session, guest))
    g_clear_pointer (&self->actions[SNAKE_LAYER_GUEST], g_free);
  if (show == NULL || show != self->replay)
    g_clear_pointer (&self->actions[SNAKE_LAYER_SHOW], g_free);
}

void
snake_origins_set (SnakeOrigins *self, const char *action)
{
  SnakeLayer layer = snake_session_get_layer (self->session);

  g_free (self->actions[layer]);
  self->actions[layer] = g_strdup (action);
  g_set_weak_pointer (&self->replay,
                      snake_session_get_layer_match (self->session, SNAKE_LAYER_SHOW));
}

void
snake_origins_go_back (SnakeOrigins *self, GActionGroup *window)
{
  g_autofree char *action =
      g_steal_pointer (&self->actions[snake_session_get_layer (self->session)]);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  snake_session_leave (self->session);
  if (action != NULL && g_action_parse_detailed_name (action, &name, &target, NULL))
    g_action_group_activate_action (window, name, target);
}

static void
snake_origins_finalize (GObject *object)
{
  SnakeOrigins *self = SNAKE_ORIGINS (object);

  for (int layer = 0; layer < SNAKE_N_LAYERS; layer++)
    g_free (self->actions[layer]);
  g_clear_weak_pointer (&self->replay);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_origins_parent_class)->finalize (object);
}

static void
snake_origins_class_init (SnakeOriginsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_origins_finalize;
}

static void
snake_origins_init (SnakeOrigins *self)
{
}

SnakeOrigins *
snake_origins_new (SnakeSession *session)
{
  SnakeOrigins *self = g_object_new (SNAKE_TYPE_ORIGINS, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::match", G_CALLBACK (on_match_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
