#include "ui/window/panel.h"

typedef struct {
  SnakeModel *model;
} SnakePanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SnakePanel, snake_panel, ADW_TYPE_BIN)

enum {
  PROP_MODEL = 1,
  PROP_MATCH,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

SnakeModel *
snake_panel_get_model (gpointer self)
{
  SnakePanelPrivate *priv = snake_panel_get_instance_private (SNAKE_PANEL (self));

  return priv->model;
}

SnakeMatch *
snake_panel_get_match (gpointer self)
{
  SnakeModel *model = snake_panel_get_model (self);

  return model != NULL ? snake_model_get_match (model) : NULL;
}

static void
notify_match (SnakePanel *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MATCH]);
}

static void
snake_panel_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MODEL)
    g_value_set_object (value, snake_panel_get_model (object));
  else
    g_value_set_object (value, snake_panel_get_match (object));
}

static void
snake_panel_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnakePanel *self = SNAKE_PANEL (object);
  SnakePanelPrivate *priv = snake_panel_get_instance_private (self);

  g_return_if_fail (priv->model == NULL);

  priv->model = g_value_dup_object (value);
  g_signal_connect_object (snake_model_get_session (priv->model), "notify::match",
                           G_CALLBACK (notify_match), self, G_CONNECT_SWAPPED);
  notify_match (self);
  if (SNAKE_PANEL_GET_CLASS (self)->connect_model != NULL)
    SNAKE_PANEL_GET_CLASS (self)->connect_model (self, priv->model);
}

static void
snake_panel_finalize (GObject *object)
{
  SnakePanelPrivate *priv = snake_panel_get_instance_private (SNAKE_PANEL (object));

  g_clear_object (&priv->model);

  G_OBJECT_CLASS (snake_panel_parent_class)->finalize (object);
}

static void
snake_panel_class_init (SnakePanelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snake_panel_get_property;
  object_class->set_property = snake_panel_set_property;
  object_class->finalize = snake_panel_finalize;

  properties[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, SNAKE_TYPE_MODEL,
                                                G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
  properties[PROP_MATCH] = g_param_spec_object ("match", NULL, NULL, SNAKE_TYPE_MATCH,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snake_panel_init (SnakePanel *self)
{
}
