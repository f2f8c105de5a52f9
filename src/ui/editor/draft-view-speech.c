/* What a screen reader is told. It speaks the focused widget's description when that changes. */
#include <glib/gi18n.h>

#include "ui/editor/draft-view-private.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

static char *
name_content (const SnakeLevel *level, int cell)
{
  const char *const starts[] = { _ ("Snake facing up"), _ ("Snake facing right"),
                                 _ ("Snake facing down"), _ ("Snake facing left") };
  SnakeCell content = snake_cell_of_tile (level->tiles[cell]);

  if (cell == level->start)
    return g_strdup (starts[level->heading]);
  if (content.kind == SNAKE_CELL_PORTAL)
    /* Translators: the number tells which two portals go together */
    return g_strdup_printf (_ ("Portal %d"), content.tag > 0 ? content.tag : 10);
  if (content.kind == SNAKE_CELL_KEY)
    /* Translators: the number tells which key and lock go together */
    return g_strdup_printf (_ ("Key %d"), content.tag + 1);
  if (content.kind == SNAKE_CELL_LOCK)
    /* Translators: the number tells which key and lock go together */
    return g_strdup_printf (_ ("Lock %d"), content.tag + 1);
  return g_strdup (_ (snake_brush_of_tile (level->tiles[cell])->name));
}

static gboolean
is_under_body (const SnakeLevel *level, SnakeSpot spot)
{
  SnakeSpot head = snake_spot_of_cell (level->start, level);

  for (int behind = 1; behind < SNAKE_LEVEL_START_LENGTH; behind++)
    if (spot.x + behind * snake_direction_dx (level->heading) == head.x &&
        spot.y + behind * snake_direction_dy (level->heading) == head.y)
      return TRUE;
  return FALSE;
}

static void
tell_problems (GString *text, GPtrArray *problems, int cell)
{
  for (guint i = 0; problems != NULL && i < problems->len; i++) {
    const SnakeProblem *problem = problems->pdata[i];

    for (guint k = 0; k < problem->cells->len; k++) {
      if (g_array_index (problem->cells, int, k) == cell) {
        snake_append_phrase (text, problem->text);
        break;
      }
    }
  }
}

/* When a window becomes active, GTK 4.8 tells of its focus too early for a screen reader. */
static void
follow_window (SnakeDraftView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->was_activated && gtk_widget_is_focus (widget))
    snake_repeat_focus (GTK_WINDOW (gtk_widget_get_root (widget)));
  self->was_activated = FALSE;
}

static gboolean
speak (gpointer data)
{
  SnakeDraftView *self = data;
  const SnakeLevel *level = snake_draft_get_sketch (self->draft);
  int cell = snake_spot_get_cell (self->cursor, level);
  g_autofree char *content = name_content (level, cell);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, _ ("%s at column %d, row %d"), content, self->cursor.x + 1,
                   self->cursor.y + 1);
  if (is_under_body (level, self->cursor))
    snake_append_phrase (text, _ ("Under the snake’s body"));
  if (self->drawing_hand == SNAKE_HAND_KEYS)
    /* Translators: the width and the height of an unfinished line or box, in cells */
    snake_take_phrase (text, g_strdup_printf (_ ("Drawing %d by %d"),
                                              ABS (self->cursor.x - self->stroke.from.x) + 1,
                                              ABS (self->cursor.y - self->stroke.from.y) + 1));
  tell_problems (text, self->problems, cell);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
  follow_window (self);
  self->speech_id = 0;
  return G_SOURCE_REMOVE;
}

/* A move, its edit and the problems that follow are told as one. */
void
snake_draft_view_queue_speech (SnakeDraftView *self)
{
  if (self->speech_id == 0)
    self->speech_id = g_idle_add (speak, self);
}

static void
on_active_changed (SnakeDraftView *self, GParamSpec *pspec, GtkWindow *window)
{
  self->was_activated = gtk_window_is_active (window);
  snake_draft_view_queue_speech (self);
}

/* Not a GSignalGroup: on GLib 2.74, one that is freed while its target is disposed aborts. */
static void
on_root_changed (SnakeDraftView *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (window != NULL)
    g_signal_connect_object (window, "notify::is-active", G_CALLBACK (on_active_changed), self,
                             G_CONNECT_SWAPPED);
}

void
snake_draft_view_add_speech (SnakeDraftView *self)
{
  g_signal_connect (self, "notify::root", G_CALLBACK (on_root_changed), NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Level Board"), -1);
}
