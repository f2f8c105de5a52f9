#include "ui/window/actions.h"

#include <glib/gi18n.h>

#include "modes/levels.h"
#include "ui/dialogs/about.h"
#include "ui/dialogs/file-choosers.h"
#include "ui/dialogs/help-window.h"
#include "ui/dialogs/level-picker.h"
#include "ui/dialogs/players-window.h"
#include "ui/dialogs/preferences-window.h"
#include "ui/dialogs/scores-window.h"
#include "ui/dialogs/twists-window.h"
#include "ui/widgets.h"

/* How long the end card ignores keys, so that one pressed too late cannot dismiss it. */
#define END_GUARD (600 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  GtkWindow *window;
  SnakeSession *session;
  GtkWindow *preferences;
  gint64 guarded_until;
} Actions;

static SnakeMatch *
get_match (const Actions *actions)
{
  return snake_session_get_match (actions->session);
}

static void
present (const Actions *actions, GtkWindow *dialog)
{
  snake_match_pause (get_match (actions));
  snake_present_dialog (dialog, actions->window);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_session_new_game (((Actions *) data)->session);
}

static void
proceed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_session_proceed (((Actions *) data)->session);
}

static void
proceed_by_key (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *actions = data;

  if (g_get_monotonic_time () >= actions->guarded_until)
    snake_session_proceed (actions->session);
}

static void
toggle_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeMatch *match = get_match (data);

  (snake_match_is_playing (match) ? snake_match_pause : snake_match_play) (match);
}

static void
leave (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *actions = data;
  SnakeSession *session = actions->session;

  if (snake_session_get_layer (session) == SNAKE_LAYER_GUEST &&
      snake_session_has_guest_under_way (session)) {
    snake_match_pause (get_match (actions));
    snake_ask_to_end_game (
        actions->window,
        g_cclosure_new_object_swap (G_CALLBACK (snake_session_leave), G_OBJECT (session)));
  } else {
    snake_session_leave (session);
  }
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  if (snake_match_is_watched (get_match (data)) && !snake_match_is_playing (get_match (data)))
    leave (action, parameter, data);
  else
    snake_match_pause (get_match (data));
}

static void
rewind_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_session_rewind (((Actions *) data)->session);
}

static void
watch_replay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_session_watch (((Actions *) data)->session, snake_match_copy_record (get_match (data)));
}

static void
watch_computer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_session_watch_computer (((Actions *) data)->session);
}

/* Paused, to give the player time to get from the button to the keys. */
static void
take_over (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_match_pause (get_match (data));
  snake_match_take_over (get_match (data));
}

static void
save_replay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_match_pause (get_match (data));
  snake_choose_where_to_save (SNAKE_WINDOW (((Actions *) data)->window),
                              snake_match_copy_record (get_match (data)));
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_match_pause (get_match (data));
  snake_choose_file_to_open (SNAKE_WINDOW (((Actions *) data)->window));
}

/* A choice never throws a game away, but the player may. */
static void
apply_choice (const Actions *actions)
{
  AdwToast *toast = NULL;

  if (snake_session_redeal (actions->session))
    return;

  toast = snake_toast_new (_ ("Applies to the next game"));
  adw_toast_set_button_label (toast, _ ("_New Game"));
  adw_toast_set_action_name (toast, "win.new-game");
  snake_window_add_toast (SNAKE_WINDOW (actions->window), toast);
}

static void
choose_mode (GSimpleAction *action, GVariant *id, gpointer data)
{
  const SnakeMode *mode = snake_mode_find (g_variant_get_string (id, NULL));

  if (mode != NULL) {
    snake_session_set_mode (((Actions *) data)->session, mode);
    apply_choice (data);
  }
}

static void
choose_level (GSimpleAction *action, GVariant *number, gpointer data)
{
  g_settings_set_int (snake_session_get_settings (((Actions *) data)->session), "level",
                      CLAMP (g_variant_get_int32 (number), 1, SNAKE_N_LEVELS));
  apply_choice (data);
}

static void
show_mode_options (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeSession *session = ((Actions *) data)->session;
  const char *mode = snake_match_get_record (get_match (data))->info.mode;

  if (snake_mode_has_source (mode, SNAKE_SOURCE_LEVEL))
    present (data, snake_level_picker_new (session));
  else if (snake_mode_has_source (mode, SNAKE_SOURCE_PLAYERS))
    present (data, snake_players_window_new (snake_session_get_settings (session)));
  else if (snake_mode_has_source (mode, SNAKE_SOURCE_CUSTOM))
    present (data, snake_twists_window_new (snake_session_get_settings (session)));
}

static void
show_scores (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present (data, snake_scores_window_new (SNAKE_WINDOW (((Actions *) data)->window)));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *actions = data;

  if (actions->preferences != NULL) {
    snake_match_pause (get_match (actions));
    gtk_window_present (actions->preferences);
    return;
  }

  /* It is hidden, never destroyed: GTK 4.8 trips over a page switcher that has been used. */
  actions->preferences =
      snake_preferences_window_new (snake_session_get_settings (actions->session));
  present (actions, actions->preferences);
  gtk_window_set_hide_on_close (actions->preferences, TRUE);
  gtk_window_set_destroy_with_parent (actions->preferences, FALSE);
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/com/example/Snake/dialogs/shortcuts-window.ui");

  present (data, GTK_WINDOW (gtk_builder_get_object (builder, "window")));
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present (data, snake_help_window_new (snake_session_get_settings (((Actions *) data)->session)));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present (data, snake_about_window_new ());
}

static void
enable (const Actions *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (actions->window), name)), enabled);
}

static void
update (Actions *actions)
{
  SnakePhase phase = snake_match_get_phase (get_match (actions));

  gboolean is_replay = snake_match_is_replay (get_match (actions));
  gboolean has_ended = phase == SNAKE_PHASE_ENDED && !is_replay;

  actions->guarded_until = has_ended ? g_get_monotonic_time () + END_GUARD : 0;
  enable (actions, "pause",
          !has_ended &&
              (phase != SNAKE_PHASE_READY || snake_match_is_watched (get_match (actions))));
  enable (actions, "take-over", snake_match_can_take_over (get_match (actions)));
  enable (actions, "leave", snake_session_get_layer (actions->session) != SNAKE_LAYER_OWN);
  enable (actions, "rewind", has_ended && snake_session_can_rewind (actions->session));
  enable (actions, "replay", has_ended);
  enable (actions, "save-replay", phase != SNAKE_PHASE_READY);
}

void
snake_actions_attach (SnakeWindow *window)
{
  static const GActionEntry entries[] = {
    { "new-game", new_game },
    { "proceed", proceed },
    { "proceed-by-key", proceed_by_key },
    { "pause", toggle_pause },
    { "escape", escape },
    { "leave", leave },
    { "rewind", rewind_game },
    { "replay", watch_replay },
    { "save-replay", save_replay },
    { "autopilot", watch_computer },
    { "take-over", take_over },
    { "open", open_file },
    { "mode", choose_mode, "s" },
    { "level", choose_level, "i" },
    { "mode-options", show_mode_options },
    { "scores", show_scores },
    { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },
    { "help", show_help },
    { "about", show_about },

  };
  SnakeSession *session = snake_window_get_session (window);
  g_autoptr (GPropertyAction) fullscreen =
      g_property_action_new ("fullscreen", window, "fullscreened");
  Actions *actions = g_new0 (Actions, 1);
  GClosure *on_changed = g_cclosure_new_swap (G_CALLBACK (update), actions, NULL);

  actions->window = GTK_WINDOW (window);
  actions->session = session;
  g_object_set_data_full (G_OBJECT (window), "snake-actions", actions, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), actions);
  g_action_map_add_action (G_ACTION_MAP (window), G_ACTION (fullscreen));
  g_object_watch_closure (G_OBJECT (window), on_changed);
  g_signal_connect_closure (session, "changed", on_changed, FALSE);
  update (actions);
}
