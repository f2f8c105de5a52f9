#include "ui/window/editor-actions.h"

#include <glib/gi18n.h>

#include "formats/level-text.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/messages.h"
#include "ui/editor/editor-window.h"

struct _SnakeEditorActions {
  GObject parent_instance;

  GtkWindow *window;
  SnakeModel *model;

  /* These outlast the editor, so that closing it by mistake costs no history. */
  SnakeDraft *draft;
  char *id;

  GtkWindow *editor;  /* a weak pointer; it is hidden during a try */
  SnakeMatch *before; /* a weak pointer to what a try lies on */
  guint return_id;
  gboolean has_warned;
};

G_DEFINE_FINAL_TYPE (SnakeEditorActions, snake_editor_actions, G_TYPE_OBJECT)

static SnakeLibrary *
get_library (SnakeEditorActions *self)
{
  return snake_storage_get_library (snake_model_get_storage (self->model));
}

static SnakeSession *
get_session (SnakeEditorActions *self)
{
  return snake_model_get_session (self->model);
}

static void
save (SnakeEditorActions *self)
{
  g_autoptr (SnakeLevel) level = snake_draft_dup_level (self->draft);

  snake_library_save (get_library (self), self->id, level);
}

/* The main window's notice would lie unseen behind the editor. */
static void
on_saving_failed (SnakeEditorActions *self)
{
  if (self->editor != NULL && !self->has_warned)
    snake_editor_window_show_toast (SNAKE_EDITOR_WINDOW (self->editor),
                                    _ ("Not saved; copy or export the level"));
  self->has_warned = TRUE;
}

static void
step_aside (SnakeEditorActions *self)
{
  SnakeMatch *guest = snake_session_get_layer_match (get_session (self), SNAKE_LAYER_GUEST);

  g_set_weak_pointer (
      &self->before,
      guest != NULL ? guest : snake_session_get_layer_match (get_session (self), SNAKE_LAYER_OWN));
  gtk_widget_set_visible (GTK_WIDGET (self->editor), FALSE);
  gtk_window_present (self->window);
}

static void
on_try (SnakeEditorActions *self, SnakeLevel *level)
{
  step_aside (self);
  snake_session_try_level (get_session (self), level);
}

static void
on_watch (SnakeEditorActions *self, const SnakeRecord *record)
{
  step_aside (self);
  snake_session_watch (get_session (self), snake_record_copy (record, record->steps));
}

/* A player who went from the try to some other game is not called back. */
static void
return_to_editor (gpointer data)
{
  SnakeEditorActions *self = data;

  self->return_id = 0;
  if (self->editor == NULL || snake_session_get_layer (get_session (self)) == SNAKE_LAYER_SHOW)
    return;

  if (snake_model_get_match (self->model) == self->before)
    gtk_window_present (self->editor);
  else
    gtk_window_destroy (self->editor);
}

static void
on_match_changed (SnakeEditorActions *self)
{
  if (self->editor != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->editor)) &&
      self->return_id == 0)
    self->return_id = g_idle_add_once (return_to_editor, self);
}

static gboolean
on_close_request (SnakeEditorActions *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->editor), FALSE);
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.my-levels", NULL);
  return GDK_EVENT_PROPAGATE;
}

static void
present_editor (SnakeEditorActions *self)
{
  if (self->editor != NULL)
    gtk_window_destroy (self->editor);
  g_set_weak_pointer (
      &self->editor, snake_editor_window_new (self->draft, snake_model_get_settings (self->model)));
  g_signal_connect_object (self->editor, "try", G_CALLBACK (on_try), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "watch", G_CALLBACK (on_watch), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->editor, "close-request", G_CALLBACK (on_close_request), self,
                           G_CONNECT_SWAPPED);
  self->has_warned = FALSE;
  snake_session_pause (get_session (self));
  snake_present_dialog (self->editor, self->window);
}

/* Without an @id the level is new, and is saved from its first edit on. */
static void
edit (SnakeEditorActions *self, const char *id, const SnakeLevel *level)
{
  g_free (self->id);
  self->id = id != NULL ? g_strdup (id) : snake_library_new_id (get_library (self));
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);
  g_clear_object (&self->draft);
  self->draft = snake_draft_new (level);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  present_editor (self);
}

static gboolean
has_draft_of (SnakeEditorActions *self, const char *id, const SnakeLevel *level)
{
  g_autoptr (SnakeLevel) drawn = NULL;
  g_autofree char *drawn_text = NULL;
  g_autofree char *text = NULL;

  if (g_strcmp0 (id, self->id) != 0)
    return FALSE;

  /* Another window may have changed it since. */
  drawn = snake_draft_dup_level (self->draft);
  drawn_text = snake_level_to_text (drawn);
  text = snake_level_to_text (level);
  return g_str_equal (drawn_text, text);
}

static void
edit_level (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeEditorActions *self = data;
  const char *id = g_variant_get_string (parameter, NULL);
  g_autoptr (SnakeLevel) level =
      *id != '\0' ? snake_library_load (get_library (self), id) : snake_level_new_blank ();

  if (level == NULL)
    snake_show_error (self->window, _ ("Could Not Open the Level"),
                      _ ("Its file is gone, or cannot be read"));
  else if (has_draft_of (self, id, level))
    present_editor (self);
  else
    edit (self, *id != '\0' ? id : NULL, level);
}

static void
edit_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeEditorActions *self = data;
  const char *text = g_variant_get_string (parameter, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SnakeLevel) level = snake_level_parse_draft (text, strlen (text), &error);

  if (level == NULL) {
    snake_show_error (self->window, _ ("Could Not Open the Level"), error->message);
    return;
  }
  snake_library_name_copy (get_library (self), level);
  edit (self, NULL, level);
}

static void
snake_editor_actions_finalize (GObject *object)
{
  SnakeEditorActions *self = SNAKE_EDITOR_ACTIONS (object);

  g_clear_handle_id (&self->return_id, g_source_remove);
  g_clear_weak_pointer (&self->editor);
  g_clear_weak_pointer (&self->before);
  g_clear_object (&self->draft);
  g_free (self->id);
  g_object_unref (self->model);

  G_OBJECT_CLASS (snake_editor_actions_parent_class)->finalize (object);
}

static void
snake_editor_actions_class_init (SnakeEditorActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_editor_actions_finalize;
}

static void
snake_editor_actions_init (SnakeEditorActions *self)
{
}

SnakeEditorActions *
snake_editor_actions_new (GtkApplicationWindow *window, SnakeModel *model)
{
  static const GActionEntry entries[] = {
    { "edit-level", edit_level, "s" },
    { "edit-copy", edit_copy, "s" },
  };
  SnakeEditorActions *self = g_object_new (SNAKE_TYPE_EDITOR_ACTIONS, NULL);

  self->window = GTK_WINDOW (window);
  self->model = g_object_ref (model);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), self);
  g_signal_connect_object (snake_model_get_session (model), "notify::match",
                           G_CALLBACK (on_match_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (get_library (self), "failed", G_CALLBACK (on_saving_failed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
