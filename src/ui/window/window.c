#include "ui/window/window.h"

#include <glib/gi18n.h>

#include "modes/daily.h"
#include "ui/board/board-view.h"
#include "ui/effects/feedback.h"
#include "ui/input/keyboard.h"
#include "ui/input/swipe.h"
#include "ui/widgets.h"
#include "ui/window/mode-chooser.h"
#include "ui/window/replay-bar.h"
#include "ui/window/score-bar.h"
#include "ui/window/status-card.h"
#include "ui/window/tally-bar.h"
#include "ui/window/window-size.h"

struct _SnakeWindow {
  AdwApplicationWindow parent_instance;

  SnakeSession *session;

  guint inhibit_cookie;
  gboolean menu_is_open;

  AdwToastOverlay *toasts;
  GtkWidget *back_button;
  GtkButton *pause_button;
  SnakeModeChooser *mode_chooser;
  SnakeScoreBar *score_bar;
  SnakeTallyBar *tally_bar;
  SnakeBoardView *board;
  SnakeStatusCard *card;
  SnakeReplayBar *replay_bar;
};

G_DEFINE_FINAL_TYPE (SnakeWindow, snake_window, ADW_TYPE_APPLICATION_WINDOW)

static SnakeMatch *
get_match (SnakeWindow *self)
{
  return snake_session_get_match (self->session);
}

static void
focus_stage (SnakeWindow *self)
{
  if (!self->menu_is_open && !gtk_widget_grab_focus (GTK_WIDGET (self->card)) &&
      !gtk_widget_grab_focus (GTK_WIDGET (self->replay_bar)))
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
keep_screen_awake (SnakeWindow *self, gboolean awake)
{
  GtkApplication *application = gtk_window_get_application (GTK_WINDOW (self));

  if (application == NULL || awake == (self->inhibit_cookie != 0))
    return;

  if (awake) {
    self->inhibit_cookie = gtk_application_inhibit (
        application, GTK_WINDOW (self), GTK_APPLICATION_INHIBIT_IDLE, _ ("A game is under way"));
  } else {
    gtk_application_uninhibit (application, self->inhibit_cookie);
    self->inhibit_cookie = 0;
  }
}

static void
update_figures (SnakeWindow *self)
{
  snake_score_bar_update (self->score_bar, self->session);
  snake_tally_bar_update (self->tally_bar, self->session);
}

static void
update (SnakeWindow *self)
{
  SnakePhase phase = snake_match_get_phase (get_match (self));

  gtk_widget_set_visible (self->back_button,
                          snake_session_get_layer (self->session) != SNAKE_LAYER_OWN);
  gtk_widget_set_visible (GTK_WIDGET (self->pause_button),
                          !snake_match_is_watched (get_match (self)));
  snake_show_play_or_pause (self->pause_button, phase != SNAKE_PHASE_PAUSED);
  snake_replay_bar_set_match (self->replay_bar, get_match (self));

  snake_board_view_set_match (self->board, get_match (self));
  update_figures (self);
  snake_mode_chooser_update (self->mode_chooser, self->session);
  snake_status_card_update (self->card, self->session);

  keep_screen_awake (self, snake_match_is_playing (get_match (self)));
  if (phase == SNAKE_PHASE_COUNTDOWN)
    snake_give_count_feedback (self->session);
  focus_stage (self);
}

static void
on_stepped (SnakeWindow *self, const SnakeEvents *events)
{
  if (events->length > 2)
    update_figures (self);
  snake_give_feedback (self->session, self->board, events);
}

static void
on_active_changed (SnakeWindow *self)
{
  SnakeMatch *match = get_match (self);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  int day = snake_match_get_record (match)->info.day;

  if (!gtk_window_is_active (GTK_WINDOW (self)))
    snake_match_pause (match);
  else if (day != 0 && day != snake_daily_get_day (now) &&
           snake_match_get_phase (match) == SNAKE_PHASE_READY)
    snake_session_redeal (self->session); /* The window was left open overnight. */
}

static void
on_menu_toggled (SnakeWindow *self, GParamSpec *pspec, GtkWidget *popover)
{
  self->menu_is_open = gtk_widget_get_visible (popover);
  if (self->menu_is_open)
    snake_match_pause (get_match (self));
  else
    focus_stage (self);
}

static gboolean
place_card (SnakeWindow *self, GtkWidget *card, GdkRectangle *place, GtkWidget *overlay)
{
  *place = snake_status_card_place (SNAKE_STATUS_CARD (card), gtk_widget_get_width (overlay),
                                    gtk_widget_get_height (overlay));
  return TRUE;
}

/* The board is never cropped, so larger cells need a larger window. */
static void
on_cell_size_changed (SnakeWindow *self)
{
  int width = 0;
  int height = 0;

  snake_board_view_get_shortfall (self->board, &width, &height);
  snake_window_grow (GTK_WINDOW (self), width, height);
}

void
snake_window_add_toast (SnakeWindow *self, AdwToast *toast)
{
  g_autoptr (AdwToast) owned = toast;

  /* Work in a thread can finish after the window has closed. */
  if (self->toasts != NULL)
    adw_toast_overlay_add_toast (self->toasts, g_steal_pointer (&owned));
}

static void
on_trouble (SnakeWindow *self, const char *message)
{
  snake_window_add_toast (self, snake_toast_new (message));
}

SnakeSession *
snake_window_get_session (SnakeWindow *self)
{
  return self->session;
}

static void
snake_window_dispose (GObject *object)
{
  SnakeWindow *self = SNAKE_WINDOW (object);

  g_signal_handlers_disconnect_by_data (self->session, self);
  g_signal_handlers_disconnect_by_data (snake_session_get_settings (self->session), self);
  gtk_widget_dispose_template (GTK_WIDGET (self), SNAKE_TYPE_WINDOW);

  G_OBJECT_CLASS (snake_window_parent_class)->dispose (object);
}

static void
snake_window_class_init (SnakeWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_window_dispose;

  g_type_ensure (SNAKE_TYPE_BOARD_VIEW);
  g_type_ensure (SNAKE_TYPE_STATUS_CARD);
  g_type_ensure (SNAKE_TYPE_MODE_CHOOSER);
  g_type_ensure (SNAKE_TYPE_REPLAY_BAR);
  g_type_ensure (SNAKE_TYPE_SCORE_BAR);
  g_type_ensure (SNAKE_TYPE_TALLY_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Snake/window/window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, pause_button);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, score_bar);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, tally_bar);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, board);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, card);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, mode_chooser);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, SnakeWindow, replay_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_active_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_toggled);
  gtk_widget_class_bind_template_callback (widget_class, place_card);
  gtk_widget_class_bind_template_callback (widget_class, focus_stage);
}

static void
snake_window_init (SnakeWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (snake_mode_chooser_get_popover (self->mode_chooser), "notify::visible",
                            G_CALLBACK (on_menu_toggled), self);
}

SnakeWindow *
snake_window_new (GtkApplication *application, SnakeSession *session)
{
  SnakeWindow *self = g_object_new (SNAKE_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = snake_session_get_settings (session);

  self->session = session;
  snake_board_view_set_settings (self->board, settings);
  snake_window_remember_size (GTK_WINDOW (self), settings);

  snake_keyboard_attach (GTK_WINDOW (self), session);
  snake_swipe_attach (GTK_WIDGET (self->board), session);

  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "stepped", G_CALLBACK (on_stepped), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_session_get_keeper (session), "trouble", G_CALLBACK (on_trouble),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::scores", G_CALLBACK (update_figures), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::cell-size", G_CALLBACK (on_cell_size_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}
