#include "ui/actions.h"

#include "ui/dialogs/about.h"
#include "ui/dialogs/preferences-window.h"
#include "ui/dialogs/scores-window.h"

/* How long the end card ignores keys, so that one pressed too late cannot dismiss it. */
#define END_GUARD (600 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  GtkWindow *window;
  SnakeDirector *director;
  gint64 guarded_until;
} Actions;

static SnakeMatch *
get_match (const Actions *actions)
{
  return snake_director_get_match (actions->director);
}

static void
present (const Actions *actions, GtkWindow *dialog)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), shortcuts);

  snake_match_pause (get_match (actions));
  gtk_window_set_transient_for (dialog, actions->window);
  gtk_window_set_destroy_with_parent (dialog, TRUE);
  gtk_window_set_modal (dialog, TRUE);
  gtk_window_present (dialog);
}

static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_director_new_game (((Actions *) data)->director);
}

static void
proceed (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_director_proceed (((Actions *) data)->director);
}

static void
proceed_by_key (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  Actions *actions = data;

  if (g_get_monotonic_time () >= actions->guarded_until)
    snake_director_proceed (actions->director);
}

static void
toggle_pause (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeMatch *match = get_match (data);

  (snake_match_get_phase (match) == SNAKE_PHASE_PAUSED ? snake_match_play
                                                       : snake_match_pause) (match);
}

static void
escape (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  snake_match_pause (get_match (data));
}

static void
show_scores (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present (data, snake_scores_window_new (((Actions *) data)->director));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present (data, snake_preferences_window_new (
                     snake_director_get_settings (((Actions *) data)->director)));
}

static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/com/example/Snake/dialogs/shortcuts-window.ui");

  present (data, GTK_WINDOW (gtk_builder_get_object (builder, "window")));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  present (data, snake_about_window_new ());
}

static void
toggle_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  GtkWindow *window = ((Actions *) data)->window;

  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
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

  actions->guarded_until = phase == SNAKE_PHASE_ENDED ? g_get_monotonic_time () + END_GUARD : 0;
  enable (actions, "pause", phase != SNAKE_PHASE_READY && phase != SNAKE_PHASE_ENDED);
}

void
snake_actions_attach (GtkApplicationWindow *window, SnakeDirector *director)
{
  static const GActionEntry entries[] = {
    { "new-game", new_game },
    { "proceed", proceed },
    { "proceed-by-key", proceed_by_key },
    { "pause", toggle_pause },
    { "escape", escape },
    { "scores", show_scores },
    { "preferences", show_preferences },
    { "shortcuts", show_shortcuts },
    { "about", show_about },
    { "fullscreen", toggle_fullscreen },
  };
  Actions *actions = g_new0 (Actions, 1);

  actions->window = GTK_WINDOW (window);
  actions->director = director;
  g_object_set_data_full (G_OBJECT (window), "snake-actions", actions, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), actions);
  g_signal_connect_swapped (director, "changed", G_CALLBACK (update), actions);
  update (actions);
}
