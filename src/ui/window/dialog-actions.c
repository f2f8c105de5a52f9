#include "ui/window/dialog-actions.h"

#include "session/new-game.h"
#include "ui/dialogs/about.h"
#include "ui/dialogs/calendar-window.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/file-choosers.h"
#include "ui/dialogs/help-window.h"
#include "ui/dialogs/map-window.h"
#include "ui/dialogs/players-window.h"
#include "ui/dialogs/preferences-window.h"
#include "ui/dialogs/scores-window.h"
#include "ui/dialogs/sharing.h"
#include "ui/dialogs/twists-window.h"
#include "ui/window/daily-text.h"
#include "ui/window/receiver.h"

struct _SnakeDialogActions {
  GObject parent_instance;

  GtkWindow *window;
  SnakeFileOpener *opener;
  AdwToastOverlay *toasts;
  SnakeModel *model;
  GtkWindow *preferences;
};

G_DEFINE_FINAL_TYPE (SnakeDialogActions, snake_dialog_actions, G_TYPE_OBJECT)

static void
pause_game (SnakeDialogActions *self)
{
  snake_session_pause (snake_model_get_session (self->model));
}

static void
present (SnakeDialogActions *self, GtkWindow *dialog)
{
  pause_game (self);
  snake_present_dialog (dialog, self->window);
}

static void
save_replay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  pause_game (self);
  snake_save_replay (self->toasts, snake_match_copy_record (snake_model_get_match (self->model)));
}

static void
on_file_chosen (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeFileOpener) opener = data;
  g_autoptr (GFile) file = snake_choose_file_finish (result);

  if (file != NULL)
    snake_file_opener_open (opener, file, SNAKE_OPEN_TO_WATCH, NULL);
}

static void
open_file (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  pause_game (self);
  snake_choose_file_to_open_async (snake_file_opener_get_front (self->opener), on_file_chosen,
                                   g_object_ref (self->opener));
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  pause_game (self);
  snake_receive_paste (self->window, self->opener);
}

static void
play_level (GSimpleAction *action, GVariant *id, gpointer data)
{
  SnakeDialogActions *self = data;
  g_autoptr (SnakeLevel) level =
      snake_library_load (snake_storage_get_library (snake_model_get_storage (self->model)),
                          g_variant_get_string (id, NULL));

  if (level != NULL && snake_level_is_playable (level))
    snake_file_opener_play (self->opener, level);
}

static void
open_replay (SnakeDialogActions *self, guint64 id, SnakeOpenPurpose purpose, const char *origin)
{
  g_autoptr (GFile) file = snake_record_folder_get_replay (id);

  snake_file_opener_open (self->opener, file, purpose, origin);
}

/* @score is a game's ID and its table. */
static void
open_score (SnakeDialogActions *self, GVariant *score, SnakeOpenPurpose purpose)
{
  guint64 id = 0;
  g_autoptr (GVariant) category = NULL;
  g_autofree char *origin = NULL;

  g_variant_get (score, "(t@s)", &id, &category);
  origin = g_action_print_detailed_name ("score-table", category);
  open_replay (self, id, purpose, origin);
}

static void
watch_score (GSimpleAction *action, GVariant *score, gpointer self)
{
  open_score (self, score, SNAKE_OPEN_TO_WATCH);
}

static void
race_score (GSimpleAction *action, GVariant *score, gpointer self)
{
  open_score (self, score, SNAKE_OPEN_TO_RACE);
}

static void
race_best (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;
  guint64 id = snake_score_recorder_find_ghost (snake_model_get_score_recorder (self->model));

  if (id != 0)
    open_replay (self, id, SNAKE_OPEN_TO_RACE, NULL);
}

static void
race_replay (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  pause_game (self);
  snake_file_opener_race (self->opener,
                          snake_match_copy_record (snake_model_get_match (self->model)));
}

static void
copy_result (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;
  SnakeSharedResult result = snake_get_shared_result (self->model);

  snake_copy_result (self->toasts, &result);
}

static void
show_calendar (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  present (self, snake_calendar_window_new (self->model));
}

static void
show_mode_options (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;
  const SnakeRecordInfo *info = &snake_match_get_record (snake_model_get_match (self->model))->info;
  const char *mode = info->mode;

  if (snake_mode_has_source (mode, SNAKE_SOURCE_LEVEL))
    present (self,
             snake_map_window_new (self->model, info->level_number != 0 ? "journey" : "library"));
  else if (snake_mode_has_source (mode, SNAKE_SOURCE_DATE))
    show_calendar (action, parameter, self);
  else if (snake_mode_has_source (mode, SNAKE_SOURCE_PLAYERS))
    present (self, snake_players_window_new (snake_model_get_settings (self->model)));
  else if (snake_mode_has_source (mode, SNAKE_SOURCE_CUSTOM))
    present (self,
             snake_twists_window_new (snake_model_get_settings (self->model), SNAKE_SOURCE_CUSTOM));
}

static void
show_scores (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  present (self, snake_scores_window_new (self->model));
}

static void
show_score_table (GSimpleAction *action, GVariant *category, gpointer data)
{
  SnakeDialogActions *self = data;

  present (self, snake_scores_window_new_for_category (self->model,
                                                       g_variant_get_string (category, NULL)));
}

static void
show_achievements (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  present (self, snake_scores_window_new_for_achievements (self->model));
}

static void
show_map (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  present (self, snake_map_window_new (self->model, "journey"));
}

static void
show_library (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  present (self, snake_map_window_new (self->model, "library"));
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  if (self->preferences != NULL) {
    pause_game (self);
    gtk_window_present (self->preferences);
    return;
  }

  /* It is hidden, never destroyed: GTK 4.8 trips over a page switcher that has been used. */
  self->preferences = snake_preferences_window_new (snake_model_get_settings (self->model));
  present (self, self->preferences);
  gtk_window_set_hide_on_close (self->preferences, TRUE);
  gtk_window_set_destroy_with_parent (self->preferences, FALSE);
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeDialogActions *self = data;

  present (self, snake_help_window_new (self->model));
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  present (self, snake_about_window_new ());
}

static void
snake_dialog_actions_finalize (GObject *object)
{
  g_object_unref (SNAKE_DIALOG_ACTIONS (object)->model);

  G_OBJECT_CLASS (snake_dialog_actions_parent_class)->finalize (object);
}

static void
snake_dialog_actions_class_init (SnakeDialogActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_dialog_actions_finalize;
}

static void
snake_dialog_actions_init (SnakeDialogActions *self)
{
}

SnakeDialogActions *
snake_dialog_actions_new (GtkApplicationWindow *window,
                          SnakeModel *model,
                          SnakeFileOpener *opener,
                          AdwToastOverlay *toasts)
{
  static const GActionEntry entries[] = {
    { "save-replay", save_replay },
    { "open", open_file },
    { "paste", paste },
    { "play-level", play_level, "s" },
    { "watch-score", watch_score, "(ts)" },
    { "race-score", race_score, "(ts)" },
    { "race-best", race_best },
    { "race", race_replay },
    { "mode-options", show_mode_options },
    { "calendar", show_calendar },
    { "copy-result", copy_result },
    { "scores", show_scores },
    { "score-table", show_score_table, "s" },
    { "achievements", show_achievements },
    { "levels", show_map },
    { "my-levels", show_library },
    { "preferences", show_preferences },
    { "help", show_help },
    { "about", show_about },
  };
  static const struct {
    const char *action;
    const char *property;
  } conditions[] = {
    { "save-replay", "has-begun" },
    { "race", "can-race" },
    { "copy-result", "can-copy-result" },
  };
  SnakeDialogActions *self = g_object_new (SNAKE_TYPE_DIALOG_ACTIONS, NULL);

  self->window = GTK_WINDOW (window);
  self->opener = opener;
  self->toasts = toasts;
  self->model = g_object_ref (model);

  snake_receive_on (self->window, opener);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (conditions); i++)
    g_object_bind_property (
        snake_model_get_availability (model), conditions[i].property,
        g_action_map_lookup_action (G_ACTION_MAP (window), conditions[i].action), "enabled",
        G_BINDING_SYNC_CREATE);
  return self;
}
