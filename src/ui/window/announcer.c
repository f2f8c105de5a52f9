#include "ui/window/announcer.h"

#include "ui/board/description.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"
#include "ui/window/spoken-text.h"
#include "ui/window/status-card.h"
#include "ui/window/title-text.h"

/* A screen reader drops the events of a program that has not yet registered on its bus. GTK does
 * that when it is first idle, and gives no sign when it has finished. */
#define REGISTRATION_MS 500

struct _SnakeAnnouncer {
  GObject parent_instance;

  GtkWindow *window;
  SnakeModel *model;
  SnakeStatusCard *card;
  GtkWidget *board;
  GListModel *toast_widgets;

  /* What is still to do. */
  guint idle_id;
  guint registration_id;
  GString *news;
  gboolean phase_changed;
  gboolean was_activated;
  gboolean has_opened;

  /* What was said last. */
  char *mode;
  char *difficulty;
  char *state;
  gboolean stands_still;

  /* Weak pointers. */
  GtkWidget *speaker; /* whose description has the latest words */
  GtkWidget *focus;
};

G_DEFINE_FINAL_TYPE (SnakeAnnouncer, snake_announcer, G_TYPE_OBJECT)

static guint prepared_signal;

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

/* GTK 4.8 puts a widget on the bus when it first gets the focus, and only then sends the changes
 * that it held back, to be read a second time. A change of focusability puts it there sooner. */
static void
introduce (GtkWidget *widget)
{
  if (!gtk_widget_is_focus (widget)) {
    gtk_widget_set_focusable (widget, FALSE);
    gtk_widget_set_focusable (widget, TRUE);
  }
}

/* The widget that stands for the game. Something that is only watched has none until it ends. */
static GtkWidget *
find_subject (SnakeAnnouncer *self)
{
  GtkWidget *button = snake_status_card_get_button (self->card);

  if (button != NULL)
    return button;
  return snake_match_is_watched (snake_model_get_match (self->model)) ? NULL : self->board;
}

/* Takes @text, and returns whether it differs from @last, which it replaces. */
static gboolean
replace (char **last, char *text)
{
  g_autofree char *before = *last;

  *last = text;
  return g_strcmp0 (before, text) != 0;
}

/* Whichever of the mode and the difficulty has changed. Some cards name the latter themselves. */
static void
add_choices (SnakeAnnouncer *self, SnakeMatch *match, GString *words)
{
  if (replace (&self->mode, snake_title_for_match (match)))
    snake_append_phrase (words, self->mode);
  if (replace (&self->difficulty, snake_describe_difficulty (snake_match_get_record (match))) &&
      strstr (self->state, self->difficulty) == NULL)
    snake_append_phrase (words, self->difficulty);
}

static void
speak (SnakeAnnouncer *self)
{
  SnakeMatch *match = snake_model_get_match (self->model);
  GtkWidget *subject = find_subject (self);
  GtkWidget *speaker = gtk_window_get_focus (self->window);
  g_autoptr (GString) words = g_string_new (self->news->str);
  gboolean is_new =
      replace (&self->state, subject != NULL ? snake_speak_state (self->model) : NULL);

  if (subject != NULL && subject != self->board && !snake_match_is_hurried (match) &&
      snake_match_get_phase (match) != SNAKE_PHASE_ENDED)
    add_choices (self, match, words);

  /* Whoever comes back to the window has yet to hear the state, however old it is. */
  is_new |=
      words->len > self->news->len || (words->len > 0 && !gtk_window_is_active (self->window));
  g_string_truncate (self->news, 0);
  if (words->len == 0 && (!is_new || subject == NULL))
    return;

  if (subject != NULL && (is_new || self->phase_changed))
    speaker = subject;
  if (subject != NULL && is_new && *self->state != '\0')
    snake_append_phrase (words, self->state);

  g_set_weak_pointer (&self->speaker, speaker);
  if (speaker != NULL) {
    introduce (speaker);
    describe (speaker, words->str);
  }
}

static gboolean
on_registered (gpointer data)
{
  SnakeAnnouncer *self = data;

  self->registration_id = 0;
  if (gtk_window_is_active (self->window))
    snake_repeat_focus (self->window);
  return G_SOURCE_REMOVE;
}

static gboolean
on_idle (gpointer data)
{
  SnakeAnnouncer *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->idle_id = 0;
  speak (self);

  /* A screen reader overlooks the focus in a window that is not active yet. */
  if (!gtk_window_is_active (self->window))
    return G_SOURCE_REMOVE;

  if (self->phase_changed) {
    self->phase_changed = FALSE;
    g_signal_emit (self, prepared_signal, 0);
  }
  if (self->was_activated && focus == gtk_window_get_focus (self->window))
    snake_repeat_focus (self->window);
  self->was_activated = FALSE;
  return G_SOURCE_REMOVE;
}

/* At this priority, the focus has moved before the next key is read. */
static void
speak_soon (SnakeAnnouncer *self)
{
  if (self->idle_id == 0)
    self->idle_id = g_idle_add_full (G_PRIORITY_HIGH, on_idle, self, NULL);
}

/* Takes @text, which may be NULL. */
static void
add_news (SnakeAnnouncer *self, char *text)
{
  if (text != NULL) {
    snake_take_phrase (self->news, text);
    speak_soon (self);
  }
}

static void
on_phase_changed (SnakeAnnouncer *self)
{
  self->phase_changed = TRUE;
  speak_soon (self);
}

static void
on_stepped (SnakeAnnouncer *self, const SnakeEvents *events)
{
  SnakeMatch *match = snake_model_get_match (self->model);
  gboolean stood_still = self->stands_still;

  if (snake_match_is_watched (match))
    return;

  self->stands_still = !snake_match_is_moving (match, G_MAXINT64);
  add_news (self, snake_speak_crashes (match, events));
  if (self->stands_still || stood_still)
    speak_soon (self);
}

static void
on_active_changed (SnakeAnnouncer *self)
{
  self->was_activated = gtk_window_is_active (self->window);
  if (!self->was_activated)
    return;

  if (!self->has_opened)
    self->registration_id =
        g_timeout_add_full (G_PRIORITY_LOW, REGISTRATION_MS, on_registered, self, NULL);
  self->has_opened = TRUE;
  speak_soon (self);
}

/* News is not told again when the focus comes back. */
static void
on_focus_changed (SnakeAnnouncer *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkWidget *left = self->focus;

  /* A screen reader learns late that the focus is in a menu, and would read the change. */
  if (focus == NULL || focus == left || snake_has_open_menu (GTK_WIDGET (self->window)))
    return;

  g_set_weak_pointer (&self->focus, focus);
  if (left == self->board) {
    g_autofree char *text = snake_describe_board (snake_model_get_match (self->model));

    describe (left, text);
  } else if (left != NULL && left == self->speaker) {
    if (left == snake_status_card_get_button (self->card) && self->state != NULL)
      describe (left, self->state);
    else
      gtk_accessible_reset_property (GTK_ACCESSIBLE (left), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  }
}

/* An overlay has no signal for the toast whose turn has come, but it gets a child for it. */
static void
on_toasts_changed (SnakeAnnouncer *self, guint position, guint removed, guint added)
{
  /* A newer libadwaita announces a plain title itself, once there is a window to do it in. */
  gboolean titles_are_read = adw_get_minor_version () >= 7 && self->has_opened;

  for (guint i = position; i < position + added; i++) {
    g_autoptr (GObject) child = g_list_model_get_item (self->toast_widgets, i);
    g_autoptr (AdwToast) toast = NULL;

    g_object_get (child, "toast", &toast, NULL);
    if (!titles_are_read || adw_toast_get_custom_title (toast) != NULL)
      add_news (self, snake_speak_toast (toast));
  }
}

static void
snake_announcer_finalize (GObject *object)
{
  SnakeAnnouncer *self = SNAKE_ANNOUNCER (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_handle_id (&self->registration_id, g_source_remove);
  g_clear_weak_pointer (&self->speaker);
  g_clear_weak_pointer (&self->focus);
  g_clear_object (&self->toast_widgets);
  g_string_free (self->news, TRUE);
  g_free (self->mode);
  g_free (self->difficulty);
  g_free (self->state);

  G_OBJECT_CLASS (snake_announcer_parent_class)->finalize (object);
}

static void
snake_announcer_class_init (SnakeAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_announcer_finalize;

  prepared_signal = g_signal_new ("prepared", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
snake_announcer_init (SnakeAnnouncer *self)
{
  self->news = g_string_new (NULL);
}

static void
listen_to (SnakeAnnouncer *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

SnakeAnnouncer *
snake_announcer_new (GtkWindow *window, SnakeModel *model, SnakeStage *stage)
{
  SnakeAnnouncer *self = g_object_new (SNAKE_TYPE_ANNOUNCER, NULL);

  self->window = window;
  self->model = model;
  self->card = SNAKE_STATUS_CARD (snake_stage_get_card (stage));
  self->board = GTK_WIDGET (snake_stage_get_board (stage));
  self->toast_widgets = gtk_widget_observe_children (GTK_WIDGET (snake_stage_get_toasts (stage)));

  listen_to (self, snake_model_get_session (model), "notify::phase", G_CALLBACK (on_phase_changed));
  listen_to (self, snake_model_get_session (model), "stepped", G_CALLBACK (on_stepped));
  listen_to (self, window, "notify::is-active", G_CALLBACK (on_active_changed));
  listen_to (self, window, "notify::focus-widget", G_CALLBACK (on_focus_changed));
  /* GTK chooses a first focus as it shows the window, so the first words cannot wait. */
  listen_to (self, window, "realize", G_CALLBACK (speak));
  listen_to (self, self->toast_widgets, "items-changed", G_CALLBACK (on_toasts_changed));

  on_phase_changed (self);
  return self;
}
