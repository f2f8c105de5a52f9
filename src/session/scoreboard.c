#include "session/scoreboard.h"

enum {
  PROP_SCORE = 1,
  PROP_LENGTH,
  PROP_EATEN,
  PROP_SURVIVORS,
  PROP_SECONDS,
  PROP_GHOST_SCORE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

struct _SnakeScoreboard {
  GObject parent_instance;

  GSignalGroup *match_signals;
  int values[N_PROPS];
};

G_DEFINE_FINAL_TYPE (SnakeScoreboard, snake_scoreboard, G_TYPE_OBJECT)

static void
update (SnakeScoreboard *self, SnakeMatch *match, gboolean notify_all)
{
  const SnakeGame *game = snake_match_get_game (match);
  const SnakePlayback *ghost = snake_match_get_ghost (match);
  int values[N_PROPS] = {
    [PROP_SCORE] = snake_game_get_score (game),
    [PROP_LENGTH] = game->players[0].body.length,
    [PROP_EATEN] = game->items.n_eaten,
    [PROP_SECONDS] = (int) (game->elapsed_ms / 1000),
  };

  if (ghost != NULL)
    values[PROP_GHOST_SCORE] = game->over ? ghost->record->score : ghost->game->players[0].score;
  for (int seat = 0; seat < game->rules.seats; seat++)
    values[PROP_SURVIVORS] += !snake_player_has_crashed (&game->players[seat]);
  if (!notify_all && memcmp (values, self->values, sizeof values) == 0)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  for (guint id = 1; id < N_PROPS; id++) {
    if (notify_all || values[id] != self->values[id])
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
    self->values[id] = values[id];
  }
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_match_changed (SnakeScoreboard *self, SnakeMatch *match)
{
  update (self, match, TRUE);
}

static void
on_stepped (SnakeScoreboard *self, const SnakeEvents *events, SnakeMatch *match)
{
  update (self, match, FALSE);
}

static void
snake_scoreboard_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, SNAKE_SCOREBOARD (object)->values[id]);
}

static void
snake_scoreboard_finalize (GObject *object)
{
  g_object_unref (SNAKE_SCOREBOARD (object)->match_signals);

  G_OBJECT_CLASS (snake_scoreboard_parent_class)->finalize (object);
}

static void
snake_scoreboard_class_init (SnakeScoreboardClass *klass)
{
  static const char *const names[N_PROPS] = {
    [PROP_SCORE] = "score",         [PROP_LENGTH] = "length",   [PROP_EATEN] = "eaten",
    [PROP_SURVIVORS] = "survivors", [PROP_SECONDS] = "seconds", [PROP_GHOST_SCORE] = "ghost-score",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snake_scoreboard_get_property;
  object_class->finalize = snake_scoreboard_finalize;

  for (guint id = 1; id < N_PROPS; id++)
    properties[id] = g_param_spec_int (names[id], NULL, NULL, 0, G_MAXINT, 0,
                                       G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snake_scoreboard_init (SnakeScoreboard *self)
{
  self->match_signals = g_signal_group_new (SNAKE_TYPE_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "stepped", G_CALLBACK (on_stepped), self);
  g_signal_group_connect_swapped (self->match_signals, "seeked", G_CALLBACK (on_match_changed),
                                  self);
  g_signal_connect_swapped (self->match_signals, "bind", G_CALLBACK (on_match_changed), self);
}

SnakeScoreboard *
snake_scoreboard_new (SnakeSession *session)
{
  SnakeScoreboard *self = g_object_new (SNAKE_TYPE_SCOREBOARD, NULL);

  g_object_bind_property (session, "match", self->match_signals, "target", G_BINDING_SYNC_CREATE);
  return self;
}
