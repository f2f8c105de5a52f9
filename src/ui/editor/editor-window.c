#include "ui/editor/editor-window.h"

#include <glib/gi18n.h>

#include "editor/brushes.h"
#include "formats/level-problems.h"
#include "formats/level-text.h"
#include "modes/levels.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/messages.h"
#include "ui/dialogs/page-window.h"
#include "ui/dialogs/sharing.h"
#include "ui/editor/details-window.h"
#include "ui/editor/draft-view.h"
#include "ui/editor/problem-bar.h"
#include "ui/editor/tool-bar.h"
#include "ui/editor/trial-dialog.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

struct _SnakeEditorWindow {
  AdwWindow parent_instance;

  SnakeDraft *draft;
  SnakeSettings *settings;
  SnakeLevel *level; /* the draft as it was last checked */
  gboolean has_fault;
  guint check_id;
  GCancellable *cancellable; /* of the computer's try or a paste */
  SnakeLevelTrial *trial;

  AdwWindowTitle *heading;
  SnakeToolBar *tools;
  AdwToastOverlay *toasts;
  SnakeDraftView *view;
  SnakeProblemBar *problems;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (SnakeEditorWindow, snake_editor_window, ADW_TYPE_WINDOW)

enum {
  TRY,
  WATCH,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

void
snake_editor_window_show_toast (SnakeEditorWindow *self, const char *text)
{
  AdwToast *toast = snake_toast_new (text);

  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
show_hint (SnakeEditorWindow *self)
{
  g_autofree char *id = NULL;
  g_autofree char *hint = NULL;

  g_object_get (self->view, "brush", &id, NULL);
  hint = g_strdup_printf (_ ("%s: %s"), _ (snake_brush_find (id)->name),
                          _ (snake_brush_find (id)->hint));
  snake_problem_bar_show_hint (self->problems, hint);
}

static void
show_symmetry (SnakeEditorWindow *self)
{
  g_autofree char *symmetry = NULL;

  g_object_get (self->view, "symmetry", &symmetry, NULL);
  snake_tool_bar_show_symmetry (self->tools, !g_str_equal (symmetry, "none"));
}

static void
show_heading (SnakeEditorWindow *self)
{
  const SnakeLevel *level = self->level;
  g_autofree char *name = snake_name_level (0, level->name);
  g_autoptr (GString) facts = g_string_new (NULL);

  snake_take_phrase (facts, snake_format_size (level->columns, level->rows));
  if (level->quota > 0)
    snake_take_phrase (facts, snake_describe_quota (level->quota));
  snake_describe_twists (facts, level->twists);
  adw_window_title_set_title (self->heading, name);
  adw_window_title_set_subtitle (self->heading, facts->str);
}

static void
check (SnakeEditorWindow *self)
{
  g_autoptr (GPtrArray) problems = NULL;

  g_clear_handle_id (&self->check_id, g_source_remove);
  g_clear_pointer (&self->level, snake_level_unref);
  self->level = snake_draft_dup_level (self->draft);
  problems = snake_level_find_problems (self->level);
  self->has_fault = problems->len > 0 && snake_problem_is_fault (problems->pdata[0]);
  snake_draft_view_show_problems (self->view, problems);
  snake_problem_bar_show_problems (self->problems, problems);
  show_heading (self);
}

static void
on_check_due (gpointer data)
{
  SNAKE_EDITOR_WINDOW (data)->check_id = 0;
  check (data);
}

/* Returns a fresh cancellable, which belongs to the window. */
static GCancellable *
cancel (SnakeEditorWindow *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  self->cancellable = g_cancellable_new ();
  return self->cancellable;
}

/* The stroke is drawn first: an idle comes after the frame. */
static void
on_draft_changed (SnakeEditorWindow *self)
{
  cancel (self);
  if (self->check_id == 0)
    self->check_id = g_idle_add_once (on_check_due, self);
}

static SnakeLevel *
get_level (gpointer data)
{
  SnakeEditorWindow *self = data;

  if (self->check_id != 0)
    check (self);
  return self->level;
}

/* A button that is merely disabled would not say why. */
static SnakeLevel *
get_playable_level (SnakeEditorWindow *self)
{
  SnakeLevel *level = get_level (self);

  if (self->has_fault)
    snake_problem_bar_open (self->problems);
  return self->has_fault ? NULL : level;
}

static void
try_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  SnakeLevel *level = get_playable_level (self);

  if (level != NULL)
    g_signal_emit (self, signals[TRY], 0, level);
}

static void
watch_trial (SnakeEditorWindow *self)
{
  g_signal_emit (self, signals[WATCH], 0, self->trial->best);
}

static void
on_computer_tried (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeEditorWindow) self = data;
  g_autoptr (GError) error = NULL;
  SnakeLevelTrial *trial = snake_level_try_finish (result, &error);
  GtkWindow *dialog = NULL;

  if (trial == NULL) {
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
      snake_editor_window_show_toast (self, error->message);
    return;
  }

  g_clear_pointer (&self->trial, snake_level_trial_free);
  self->trial = trial;
  dialog = snake_trial_dialog_new (trial, self->level->quota);
  g_signal_connect_object (dialog, "response::watch", G_CALLBACK (watch_trial), self,
                           G_CONNECT_SWAPPED);
  gtk_window_set_transient_for (dialog, GTK_WINDOW (self));
  gtk_window_present (dialog);
}

static void
ask_computer (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeEditorWindow *self = data;
  SnakeLevel *level = get_playable_level (self);

  if (level != NULL)
    snake_level_try_async (level, snake_settings_get_rules (self->settings).step_ms, cancel (self),
                           on_computer_tried, g_object_ref (self));
}

static void
show_details (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeEditorWindow *self = data;

  snake_present_dialog (snake_details_window_new (self->draft, self->settings), GTK_WINDOW (self));
}

static void
show_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (GtkBuilder) builder = snake_page_window_build ("editor/drawing-help", NULL);

  snake_present_dialog (GTK_WINDOW (gtk_builder_get_object (builder, "window")), self);
}

/* A file with a fault would open for nobody. */
static void
export_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeEditorWindow *self = data;
  SnakeLevel *level = get_playable_level (self);

  if (level != NULL)
    snake_export_level (self->toasts, level);
}

static void
copy_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_copy_level (SNAKE_EDITOR_WINDOW (self)->toasts, get_level (self));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (SnakeEditorWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *text =
      gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, &error);
  g_autoptr (SnakeLevel) level =
      text != NULL ? snake_level_parse_draft (text, strlen (text), &error) : NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (level != NULL) {
    snake_draft_replace (self->draft, level);
    snake_editor_window_show_toast (self, _ ("Level replaced; Undo brings yours back"));
  } else {
    snake_show_error (GTK_WINDOW (self), _ ("Could Not Paste a Level"),
                      text != NULL ? error->message : _ ("The clipboard has no text"));
  }
}

static void
paste_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self), cancel (self), on_pasted,
                                 g_object_ref (self));
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_draft_undo (SNAKE_EDITOR_WINDOW (self)->draft);
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_draft_redo (SNAKE_EDITOR_WINDOW (self)->draft);
}

static void
zoom (GSimpleAction *action, GVariant *steps, gpointer self)
{
  snake_draft_view_zoom (SNAKE_EDITOR_WINDOW (self)->view, g_variant_get_int32 (steps));
}

static void
focus_view (SnakeEditorWindow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

/* A problem with no cell lies in the rules. */
static void
go_to (GSimpleAction *action, GVariant *cell, gpointer self)
{
  if (g_variant_get_int32 (cell) == SNAKE_NO_CELL)
    show_details (action, NULL, self);
  else
    snake_draft_view_go_to (SNAKE_EDITOR_WINDOW (self)->view, g_variant_get_int32 (cell));
}

static void
add_actions (SnakeEditorWindow *self)
{
  static const GActionEntry entries[] = {
    { "try", try_level },
    { "ask-computer", ask_computer },
    { "details", show_details },
    { "export", export_level },
    { "copy", copy_level },
    { "paste", paste_level },
    { "undo", undo },
    { "redo", redo },
    { "zoom", zoom, "i" },
    { "go-to", go_to, "i" },
    { "help", show_help },
  };
  static const char *const choices[] = { "brush", "shape", "symmetry" };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *actions = G_ACTION_MAP (group);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  for (gsize i = 0; i < G_N_ELEMENTS (choices); i++) {
    g_autoptr (GPropertyAction) choice = g_property_action_new (choices[i], self->view, choices[i]);

    g_action_map_add_action (actions, G_ACTION (choice));
  }
  g_object_bind_property (self->draft, "can-undo", g_action_map_lookup_action (actions, "undo"),
                          "enabled", G_BINDING_SYNC_CREATE);
  g_object_bind_property (self->draft, "can-redo", g_action_map_lookup_action (actions, "redo"),
                          "enabled", G_BINDING_SYNC_CREATE);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (group));
}

static void
snake_editor_window_dispose (GObject *object)
{
  SnakeEditorWindow *self = SNAKE_EDITOR_WINDOW (object);

  g_clear_handle_id (&self->check_id, g_source_remove);
  G_OBJECT_CLASS (snake_editor_window_parent_class)->dispose (object);

  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->trial, snake_level_trial_free);
  g_clear_pointer (&self->level, snake_level_unref);
  g_clear_object (&self->draft);
  g_clear_object (&self->settings);
}

static void
snake_editor_window_class_init (SnakeEditorWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_editor_window_dispose;

  signals[TRY] = g_signal_new ("try", SNAKE_TYPE_EDITOR_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  signals[WATCH] = g_signal_new ("watch", SNAKE_TYPE_EDITOR_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (SNAKE_TYPE_DRAFT_VIEW);
  g_type_ensure (SNAKE_TYPE_PROBLEM_BAR);
  g_type_ensure (SNAKE_TYPE_TOOL_BAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/editor/editor-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeEditorWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, SnakeEditorWindow, tools);
  gtk_widget_class_bind_template_child (widget_class, SnakeEditorWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, SnakeEditorWindow, view);
  gtk_widget_class_bind_template_child (widget_class, SnakeEditorWindow, problems);
  gtk_widget_class_bind_template_child (widget_class, SnakeEditorWindow, buttons);
  gtk_widget_class_bind_template_callback (widget_class, snake_editor_window_show_toast);
  gtk_widget_class_bind_template_callback (widget_class, show_hint);
  gtk_widget_class_bind_template_callback (widget_class, show_symmetry);
}

static void
snake_editor_window_init (SnakeEditorWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* All but Try It make room in a narrow window. */
  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons);
       button != gtk_widget_get_last_child (self->buttons);
       button = gtk_widget_get_next_sibling (button))
    g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "wrap", TRUE, "justify",
                  GTK_JUSTIFY_CENTER, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (focus_view), NULL);
  /* What is under way holds a reference, so dispose would come too late to end it. */
  g_signal_connect (self, "unmap", G_CALLBACK (cancel), NULL);
}

GtkWindow *
snake_editor_window_new (SnakeDraft *draft, SnakeSettings *settings)
{
  SnakeEditorWindow *self = g_object_new (SNAKE_TYPE_EDITOR_WINDOW, NULL);

  self->draft = g_object_ref (draft);
  self->settings = g_object_ref (settings);
  g_object_set (self->view, "settings", settings, "draft", draft, NULL);
  add_actions (self);
  snake_tool_bar_add_brushes (self->tools, settings);
  show_hint (self);
  check (self);
  g_signal_connect_object (draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
