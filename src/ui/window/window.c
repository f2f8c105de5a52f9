#include "ui/window/window.h"

#include <glib/gi18n.h>

#include "ui/dialogs/dialog.h"
#include "ui/input/gamepad.h"
#include "ui/input/keyboard.h"
#include "ui/input/layout.h"
#include "ui/input/swipe.h"
#include "ui/widgets/pause-button.h"
#include "ui/widgets/widgets.h"
#include "ui/window/achievement-toast.h"
#include "ui/window/announcer.h"
#include "ui/window/dialog-actions.h"
#include "ui/window/editor-actions.h"
#include "ui/window/feedback.h"
#include "ui/window/game-actions.h"
#include "ui/window/goal-bar.h"
#include "ui/window/mode-chooser.h"
#include "ui/window/replay-bar.h"
#include "ui/window/score-bar.h"
#include "ui/window/stage.h"
#include "ui/window/tally-bar.h"
#include "ui/window/wake-lock.h"
#include "ui/window/window-size.h"

struct _SnakeWindow {
  AdwApplicationWindow parent_instance;

  SnakeModel *model;
  SnakeOrigins *origins;
  SnakeFileOpener *opener;
  SnakeGameActions *game_actions;
  SnakeDialogActions *dialog_actions;
  SnakeEditorActions *editor_actions;
  SnakeKeyboard *keyboard;
  SnakeSwipe *swipe;
  SnakeGamepads *gamepads;
  SnakeFeedback *feedback;
  SnakeAchievementToast *achievement_toast;
  SnakeAnnouncer *announcer;
  SnakeWindowSize *size;
  SnakeWakeLock *wake_lock;

  guint notices_shown;

  SnakeModeChooser *mode_chooser;
  SnakeStage *stage;
  GtkWidget *replay_bar;
};

G_DEFINE_FINAL_TYPE (SnakeWindow, snake_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  PROP_MODEL = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
focus_stage (SnakeWindow *self)
{
  if (!snake_has_open_menu (GTK_WIDGET (self)) &&
      !gtk_widget_grab_focus (snake_stage_get_card (self->stage)) &&
      !gtk_widget_grab_focus (self->replay_bar))
    gtk_widget_grab_focus (GTK_WIDGET (snake_stage_get_board (self->stage)));
}

static void
pause_game (SnakeWindow *self)
{
  snake_session_pause (snake_model_get_session (self->model));
}

static gboolean
pause_if_inactive (gpointer self)
{
  if (!gtk_window_is_active (self))
    pause_game (self);
  return G_SOURCE_REMOVE;
}

/* On X11 a menu that closes takes the focus away and gives it back, which must not pause what the
 * menu has started. So the events that are waiting go first. */
static void
on_active_changed (SnakeWindow *self)
{
  if (gtk_window_is_active (GTK_WINDOW (self)))
    snake_session_follow_date (snake_model_get_session (self->model));
  else
    g_idle_add_full (G_PRIORITY_HIGH_IDLE, pause_if_inactive, g_object_ref (self), g_object_unref);
}

static void
on_menu_toggled (SnakeWindow *self)
{
  if (snake_has_open_menu (GTK_WIDGET (self)))
    pause_game (self);
  else
    focus_stage (self);
}

static void
open_modes (GtkWidget *widget, const char *action, GVariant *parameter)
{
  snake_mode_chooser_open (SNAKE_WINDOW (widget)->mode_chooser);
}

static gboolean
is_false (SnakeWindow *self, gboolean value)
{
  return !value;
}

static gboolean
is_not_paused (SnakeWindow *self, SnakePhase phase)
{
  return phase != SNAKE_PHASE_PAUSED;
}

/* The board is never cropped, so larger cells need a larger window. */
static void
on_cell_size_changed (SnakeWindow *self)
{
  int width = 0;
  int height = 0;

  snake_board_view_get_shortfall (snake_stage_get_board (self->stage), &width, &height);
  snake_window_size_grow (self->size, width, height);
}

static void
show_notices (SnakeWindow *self)
{
  const struct {
    SnakeNotice notice;
    const char *text;
  } texts[] = {
    { SNAKE_NOTICE_RESTORED, _ ("Scores and preferences were restored") },
    { SNAKE_NOTICE_REPAIRED, _ ("Damaged settings were repaired") },
    { SNAKE_NOTICE_SETTINGS_FAILED, _ ("Scores and preferences cannot be saved") },
    { SNAKE_NOTICE_FILES_FAILED, _ ("Games and replays cannot be saved") },
    { SNAKE_NOTICE_LEVELS_FAILED, _ ("Levels cannot be saved") },
  };
  guint notices = snake_storage_get_notices (snake_model_get_storage (self->model));

  /* They wait until play stands still. */
  if (snake_match_is_playing (snake_model_get_match (self->model)))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (notices & ~self->notices_shown & texts[i].notice)
      adw_toast_overlay_add_toast (snake_stage_get_toasts (self->stage),
                                   snake_toast_new (texts[i].text));
  self->notices_shown = notices;
}

void
snake_window_open (SnakeWindow *self, GFile *file)
{
  snake_file_opener_open (self->opener, file, SNAKE_OPEN_TO_WATCH, NULL);
}

static void
snake_window_constructed (GObject *object)
{
  SnakeWindow *self = SNAKE_WINDOW (object);
  GtkWindow *window = GTK_WINDOW (self);
  SnakeSession *session = snake_model_get_session (self->model);
  SnakeSettings *settings = snake_model_get_settings (self->model);
  SnakeBoardView *board = snake_stage_get_board (self->stage);
  AdwToastOverlay *toasts = snake_stage_get_toasts (self->stage);
  g_autoptr (GPropertyAction) fullscreen =
      g_property_action_new ("fullscreen", self, "fullscreened");

  G_OBJECT_CLASS (snake_window_parent_class)->constructed (object);

  /* First, so that it leaves the queue of toasts before those ahead of it do. */
  self->achievement_toast = snake_achievement_toast_new (self->model, self->stage);
  self->origins = snake_origins_new (session);
  self->opener = snake_file_opener_new (window, session, self->origins, toasts);
  self->game_actions =
      snake_game_actions_new (GTK_APPLICATION_WINDOW (self), self->model, self->origins, toasts);
  self->dialog_actions =
      snake_dialog_actions_new (GTK_APPLICATION_WINDOW (self), self->model, self->opener, toasts);
  self->editor_actions = snake_editor_actions_new (GTK_APPLICATION_WINDOW (self), self->model);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (fullscreen));

  self->keyboard = snake_keyboard_new (window, self->model);
  /* After the keyboard, so as to see the keys before it takes them. The board names them. */
  snake_layout_follow (snake_layout_get_default (), window, session);
  g_signal_connect_object (snake_layout_get_default (), "changed",
                           G_CALLBACK (gtk_widget_queue_draw), board, G_CONNECT_SWAPPED);
  self->swipe = snake_swipe_new (GTK_WIDGET (board), session);
  self->gamepads = snake_gamepads_new (window, session);
  self->feedback = snake_feedback_new (self->model, board);
  self->announcer = snake_announcer_new (window, self->model, self->stage);
  g_signal_connect_swapped (self->announcer, "prepared", G_CALLBACK (focus_stage), self);
  self->size = snake_window_size_new (window, self->model);
  self->wake_lock = snake_wake_lock_new (window, session);

  /* This comes after the board has heard. */
  g_signal_connect_object (settings, "notify::cell-size", G_CALLBACK (on_cell_size_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (snake_model_get_storage (self->model), "notify::notices",
                           G_CALLBACK (show_notices), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (show_notices), self,
                           G_CONNECT_SWAPPED);
  show_notices (self);
}

static void
snake_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, SNAKE_WINDOW (object)->model);
}

static void
snake_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SNAKE_WINDOW (object)->model = g_value_dup_object (value);
}

static void
snake_window_dispose (GObject *object)
{
  SnakeWindow *self = SNAKE_WINDOW (object);

  if (self->opener != NULL)
    snake_file_opener_close (self->opener);
  g_clear_object (&self->opener);
  g_clear_object (&self->origins);
  g_clear_object (&self->game_actions);
  g_clear_object (&self->dialog_actions);
  g_clear_object (&self->editor_actions);
  g_clear_object (&self->keyboard);
  g_clear_object (&self->swipe);
  g_clear_object (&self->gamepads);
  g_clear_object (&self->feedback);
  g_clear_object (&self->achievement_toast);
  g_clear_object (&self->announcer);
  g_clear_object (&self->wake_lock);

  G_OBJECT_CLASS (snake_window_parent_class)->dispose (object);
  /* It stores the size as the window is unmapped. */
  g_clear_object (&self->size);
}

static void
snake_window_finalize (GObject *object)
{
  g_object_unref (SNAKE_WINDOW (object)->model);

  G_OBJECT_CLASS (snake_window_parent_class)->finalize (object);
}

static void
snake_window_class_init (SnakeWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = snake_window_constructed;
  object_class->get_property = snake_window_get_property;
  object_class->set_property = snake_window_set_property;
  object_class->dispose = snake_window_dispose;
  object_class->finalize = snake_window_finalize;

  properties[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, SNAKE_TYPE_MODEL,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (SNAKE_TYPE_MODE_CHOOSER);
  g_type_ensure (SNAKE_TYPE_PAUSE_BUTTON);
  g_type_ensure (SNAKE_TYPE_REPLAY_BAR);
  g_type_ensure (SNAKE_TYPE_GOAL_BAR);
  g_type_ensure (SNAKE_TYPE_SCORE_BAR);
  g_type_ensure (SNAKE_TYPE_STAGE);
  g_type_ensure (SNAKE_TYPE_TALLY_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Snake/window/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, mode_chooser);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, replay_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_toggled);
  gtk_widget_class_bind_template_callback (widget_class, is_false);
  gtk_widget_class_bind_template_callback (widget_class, is_not_paused);
  gtk_widget_class_install_action (widget_class, "modes.open", NULL, open_modes);
}

static void
snake_window_init (SnakeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SnakeWindow *
snake_window_new (GtkApplication *application, SnakeModel *model)
{
  SnakeWindow *self =
      g_object_new (SNAKE_TYPE_WINDOW, "application", application, "model", model, NULL);

  snake_prepare_help_overlay (
      gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (self)));
  return self;
}
