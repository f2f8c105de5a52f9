#include "ui/window/game-actions.h"

#include <glib/gi18n.h>

#include "modes/levels.h"
#include "session/late-game.h"
#include "ui/dialogs/messages.h"
#include "ui/widgets/widgets.h"

/* How long the end card ignores keys, so that one pressed too late cannot dismiss it. */
#define END_GUARD (600 * G_TIME_SPAN_MILLISECOND)

typedef void (*ChoiceFunc) (SnakeSession *session, int chosen);

struct _SnakeGameActions {
  GObject parent_instance;

  GtkWindow *window; /* a weak pointer, since a question may outlast it */
  AdwToastOverlay *toasts;
  SnakeSession *session;
  SnakeOrigins *origins;
  AdwToast *undo_toast; /* a weak pointer */
  gint64 ended_at;

  /* While the player is asked. */
  ChoiceFunc choice;
  int chosen;
};

G_DEFINE_FINAL_TYPE (SnakeGameActions, snake_game_actions, G_TYPE_OBJECT)

static SnakeSession *
get_session (gpointer self)
{
  return SNAKE_GAME_ACTIONS (self)->session;
}

static SnakeMatch *
get_match (gpointer self)
{
  return snake_session_get_match (get_session (self));
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeGameActions *self = data;
  gboolean was_under_way = snake_match_is_under_way (get_match (self));

  snake_session_new_game (self->session);
  if (was_under_way && snake_session_can_undo (self->session)) {
    g_set_weak_pointer (&self->undo_toast, snake_toast_new (_ ("Game ended")));
    adw_toast_set_button_label (self->undo_toast, _ ("_Undo"));
    adw_toast_set_action_name (self->undo_toast, "win.undo");
    adw_toast_set_priority (self->undo_toast, ADW_TOAST_PRIORITY_HIGH);
    adw_toast_overlay_add_toast (self->toasts, self->undo_toast);
  }
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_session_undo (get_session (self));
}

static void
rewind_game (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_session_rewind (get_session (self));
}

/* Ctrl+Z. Undo comes first: the next game may have crashed already, under keys meant for the
 * one that was ended. */
static void
undo_or_rewind (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (snake_session_can_undo (get_session (self)))
    snake_session_undo (get_session (self));
  else if (snake_session_can_rewind (get_session (self)))
    snake_session_rewind (get_session (self));
}

static void
proceed (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_session_proceed (get_session (self));
}

static void
proceed_by_key (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeGameActions *self = data;

  if (g_get_monotonic_time () - self->ended_at >= END_GUARD)
    snake_session_proceed (self->session);
}

static void
toggle_pause (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (snake_match_is_playing (get_match (self)))
    snake_match_pause (get_match (self));
  else
    snake_match_play (get_match (self));
}

static void
on_leave_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeGameActions) self = data;

  if (snake_ask_finish (result) && self->window != NULL)
    snake_origins_go_back (self->origins, G_ACTION_GROUP (self->window));
}

static void
leave (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeGameActions *self = data;

  if (snake_session_get_layer (self->session) == SNAKE_LAYER_GUEST &&
      snake_session_has_guest_under_way (self->session)) {
    snake_session_pause (self->session);
    snake_ask_to_end_game_async (self->window, self->session, on_leave_answered,
                                 g_object_ref (self));
  } else {
    snake_origins_go_back (self->origins, G_ACTION_GROUP (self->window));
  }
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (snake_session_is_trial (get_session (self)) ||
      (snake_match_is_watched (get_match (self)) && !snake_match_is_playing (get_match (self))))
    leave (action, parameter, self);
  else
    snake_session_pause (get_session (self));
}

static void
watch_replay (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_session_watch (get_session (self), snake_match_copy_record (get_match (self)));
}

static void
watch_computer (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_session_watch_computer (get_session (self));
}

/* Paused, to give the player time to get from the button to the keys. */
static void
take_over (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_match_pause (get_match (self));
  snake_match_take_over (get_match (self));
}

static void
finish (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_match_finish (get_match (self));
}

static void
choose_mode (GSimpleAction *action, GVariant *id, gpointer self)
{
  const SnakeMode *mode = snake_mode_find (g_variant_get_string (id, NULL));

  if (mode != NULL)
    snake_session_choose_mode (get_session (self), mode);
}

static void
choose_surprise (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_session_choose_surprise (get_session (self));
}

static void
on_end_guest_answered (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeGameActions) self = data;

  if (snake_ask_finish (result))
    self->choice (self->session, self->chosen);
}

/* Asks first if that would end a race, a level from a file or a late game. */
static void
choose (SnakeGameActions *self, ChoiceFunc choice, int chosen, gboolean ends_guest)
{
  if (ends_guest) {
    self->choice = choice;
    self->chosen = chosen;
    snake_session_pause (self->session);
    snake_ask_to_end_game_async (self->window, self->session, on_end_guest_answered,
                                 g_object_ref (self));
  } else {
    choice (self->session, chosen);
  }
}

static void
choose_level (GSimpleAction *action, GVariant *number, gpointer self)
{
  choose (self, snake_session_choose_level, CLAMP (g_variant_get_int32 (number), 1, SNAKE_N_LEVELS),
          snake_session_has_guest_under_way (get_session (self)));
}

static void
repeat_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  int number = snake_match_get_record (get_match (self))->info.level_number;

  if (number > 0)
    gtk_widget_activate_action (GTK_WIDGET (SNAKE_GAME_ACTIONS (self)->window), "win.level", "i",
                                number);
}

static void
choose_day (GSimpleAction *action, GVariant *day, gpointer self)
{
  choose (self, snake_session_choose_day, g_variant_get_int32 (day),
          snake_session_day_ends_guest (get_session (self), g_variant_get_int32 (day)));
}

/* The action's parameter and state are places in the list of difficulties. */
static void
choose_difficulty (GSimpleAction *action, GVariant *place, gpointer self)
{
  for (int i = 0; !snake_preset_is_custom (&snake_difficulties[i]); i++)
    if (i == g_variant_get_int32 (place))
      snake_session_choose_difficulty (get_session (self), &snake_difficulties[i]);
}

static void
show_difficulty (SnakeGameActions *self)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self->window), "difficulty");
  const SnakePreset *difficulty = snake_difficulty_of (snake_match_get_record (get_match (self)));

  g_simple_action_set_state (G_SIMPLE_ACTION (action),
                             g_variant_new_int32 (difficulty - snake_difficulties));
}

static void
on_ended_changed (SnakeGameActions *self, GParamSpec *pspec, SnakeAvailability *availability)
{
  gboolean has_ended = FALSE;

  g_object_get (availability, "has-ended", &has_ended, NULL);
  self->ended_at = has_ended ? g_get_monotonic_time () : 0;
}

/* The toast would lie over the next game. The header bar goes on offering Undo. */
static void
on_phase_changed (SnakeGameActions *self)
{
  if (self->undo_toast != NULL)
    adw_toast_dismiss (self->undo_toast);
  g_clear_weak_pointer (&self->undo_toast);
}

static void
snake_game_actions_finalize (GObject *object)
{
  SnakeGameActions *self = SNAKE_GAME_ACTIONS (object);

  g_clear_weak_pointer (&self->window);
  g_clear_weak_pointer (&self->undo_toast);
  g_object_unref (self->origins);
  g_object_unref (self->session);

  G_OBJECT_CLASS (snake_game_actions_parent_class)->finalize (object);
}

static void
snake_game_actions_class_init (SnakeGameActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_game_actions_finalize;
}

static void
snake_game_actions_init (SnakeGameActions *self)
{
}

SnakeGameActions *
snake_game_actions_new (GtkApplicationWindow *window,
                        SnakeModel *model,
                        SnakeOrigins *origins,
                        AdwToastOverlay *toasts)
{
  static const GActionEntry entries[] = {
    { "new-game", new_game },
    { "undo", undo },
    { "rewind", rewind_game },
    { "undo-or-rewind", undo_or_rewind },
    { "proceed", proceed },
    { "proceed-by-key", proceed_by_key },
    { "pause", toggle_pause },
    { "escape", escape },
    { "leave", leave },
    { "replay", watch_replay },
    { "autopilot", watch_computer },
    { "take-over", take_over },
    { "finish", finish },
    { "difficulty", choose_difficulty, "i", "0" },
    { "mode", choose_mode, "s" },
    { "surprise", choose_surprise },
    { "level", choose_level, "i" },
    { "repeat-level", repeat_level },
    { "day", choose_day, "i" },
  };
  static const struct {
    const char *action;
    const char *property;
  } conditions[] = {
    { "undo", "can-undo" },     { "rewind", "can-rewind" }, { "pause", "can-pause" },
    { "leave", "can-leave" },   { "replay", "has-ended" },  { "take-over", "can-take-over" },
    { "finish", "can-finish" },
  };
  SnakeGameActions *self = g_object_new (SNAKE_TYPE_GAME_ACTIONS, NULL);
  SnakeSession *session = snake_model_get_session (model);
  SnakeAvailability *availability = snake_model_get_availability (model);

  g_set_weak_pointer (&self->window, GTK_WINDOW (window));
  self->toasts = toasts;
  self->session = g_object_ref (session);
  self->origins = g_object_ref (origins);

  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (conditions); i++)
    g_object_bind_property (
        availability, conditions[i].property,
        g_action_map_lookup_action (G_ACTION_MAP (window), conditions[i].action), "enabled",
        G_BINDING_SYNC_CREATE);
  g_signal_connect_object (availability, "notify::has-ended", G_CALLBACK (on_ended_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::match", G_CALLBACK (show_difficulty), self,
                           G_CONNECT_SWAPPED);
  show_difficulty (self);
  return self;
}
