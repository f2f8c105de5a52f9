/* The keyboard, and through its bindings a gamepad. */
#include "ui/editor/draft-view-private.h"

#define LEAP 10

typedef gboolean (*KeyFunc) (SnakeDraftView *self, SnakeSpot by);

typedef struct {
  guint key;
  guint keypad_key;
  GdkModifierType modifiers;
  KeyFunc press;
  SnakeSpot by; /* how far */
} Binding;

static SnakeSpot
add (SnakeSpot spot, SnakeSpot by)
{
  return (SnakeSpot){ spot.x + by.x, spot.y + by.y };
}

static gboolean
is_at_edge (SnakeDraftView *self, SnakeSpot by)
{
  return snake_spot_get_cell (add (self->cursor, by), snake_draft_get_sketch (self->draft)) ==
         SNAKE_NO_CELL;
}

static gboolean
jump (SnakeDraftView *self, SnakeSpot by)
{
  snake_draft_view_move_cursor (self, add (self->cursor, by));
  return TRUE;
}

/* A gamepad, which sends no key event, has no Tab. So it leaves by the edge. */
static gboolean
step (SnakeDraftView *self, SnakeSpot by)
{
  if (gtk_event_controller_get_current_event (self->keys) == NULL && is_at_edge (self, by) &&
      self->drawing_hand == SNAKE_HAND_NONE)
    return FALSE;
  return jump (self, by);
}

static gboolean
trail (SnakeDraftView *self, SnakeSpot by)
{
  SnakeTool tool = { self->tool.brush, SNAKE_SHAPE_FREE, self->tool.symmetry };
  SnakeSpot from = self->cursor;
  gboolean continues = self->is_trailing;
  guint n_edits = self->n_edits;

  if (self->drawing_hand != SNAKE_HAND_NONE || is_at_edge (self, by))
    return jump (self, by);

  jump (self, by);
  /* The snake comes along, and faces the way that it goes. */
  if (tool.brush->kind == SNAKE_CELL_BODY)
    from = self->cursor;
  snake_draft_view_begin_stroke (self, SNAKE_HAND_KEYS, tool, from);
  snake_stroke_move (&self->stroke, add (from, by));
  snake_draft_view_end_stroke (self, continues);
  self->is_trailing = continues || self->n_edits != n_edits;
  return TRUE;
}

static gboolean
erase (SnakeDraftView *self, SnakeSpot by)
{
  snake_draft_view_begin_stroke (self, SNAKE_HAND_KEYS, snake_draft_view_get_tool (self, TRUE),
                                 self->cursor);
  snake_draft_view_end_stroke (self, FALSE);
  return jump (self, by);
}

static gboolean
drop (SnakeDraftView *self, SnakeSpot by)
{
  gboolean was_drawing = self->drawing_hand != SNAKE_HAND_NONE;

  snake_draft_view_drop_stroke (self);
  return was_drawing;
}

static gboolean
zoom (SnakeDraftView *self, SnakeSpot by)
{
  snake_draft_view_zoom (self, by.x);
  return TRUE;
}

static gboolean
activate (SnakeDraftView *self, SnakeSpot by)
{
  return gtk_widget_activate (GTK_WIDGET (self));
}

void
snake_draft_view_activate (SnakeDraftView *self)
{
  SnakeTool tool = snake_draft_view_get_tool (self, FALSE);
  gboolean is_second_end = self->drawing_hand == SNAKE_HAND_KEYS;

  snake_draft_view_move_cursor (self, self->cursor);
  if (!is_second_end)
    snake_draft_view_begin_stroke (self, SNAKE_HAND_KEYS, tool, self->cursor);
  if (is_second_end || tool.shape == SNAKE_SHAPE_FREE)
    snake_draft_view_end_stroke (self, FALSE);
}

static const Binding bindings[] = {
  { GDK_KEY_Up, GDK_KEY_KP_Up, 0, step, { 0, -1 } },
  { GDK_KEY_Right, GDK_KEY_KP_Right, 0, step, { 1, 0 } },
  { GDK_KEY_Down, GDK_KEY_KP_Down, 0, step, { 0, 1 } },
  { GDK_KEY_Left, GDK_KEY_KP_Left, 0, step, { -1, 0 } },
  { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_SHIFT_MASK, trail, { 0, -1 } },
  { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_SHIFT_MASK, trail, { 1, 0 } },
  { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_SHIFT_MASK, trail, { 0, 1 } },
  { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_SHIFT_MASK, trail, { -1, 0 } },
  { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_CONTROL_MASK, jump, { 0, -LEAP } },
  { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_CONTROL_MASK, jump, { LEAP, 0 } },
  { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_CONTROL_MASK, jump, { 0, LEAP } },
  { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_CONTROL_MASK, jump, { -LEAP, 0 } },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, jump, { 0, -SNAKE_MAX_SIDE } },
  { GDK_KEY_End, GDK_KEY_KP_End, 0, jump, { SNAKE_MAX_SIDE, 0 } },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, jump, { 0, SNAKE_MAX_SIDE } },
  { GDK_KEY_Home, GDK_KEY_KP_Home, 0, jump, { -SNAKE_MAX_SIDE, 0 } },
  { GDK_KEY_space, GDK_KEY_KP_Space, 0, activate },
  { GDK_KEY_Return, GDK_KEY_KP_Enter, 0, activate },
  { GDK_KEY_Delete, GDK_KEY_KP_Delete, 0, erase },
  { GDK_KEY_BackSpace, 0, 0, erase },
  { GDK_KEY_Escape, 0, 0, drop },
  { GDK_KEY_plus, GDK_KEY_KP_Add, 0, zoom, { 1 } },
  { GDK_KEY_equal, 0, 0, zoom, { 1 } },
  { GDK_KEY_minus, GDK_KEY_KP_Subtract, 0, zoom, { -1 } },
};

static gboolean
on_key (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  const Binding *binding = data;

  return binding->press (SNAKE_DRAFT_VIEW (widget), binding->by);
}

static void
bind_key (SnakeDraftView *self, const Binding *binding, guint key)
{
  if (key != 0)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (self->keys),
        gtk_shortcut_new (gtk_keyval_trigger_new (key, binding->modifiers),
                          gtk_callback_action_new (on_key, (gpointer) binding, NULL)));
}

static void
on_focus_changed (SnakeDraftView *self)
{
  if (self->drawing_hand != SNAKE_HAND_POINTER) {
    self->shows_cursor = TRUE;
    snake_draft_view_drop_stroke (self);
  }
}

void
snake_draft_view_add_keys (SnakeDraftView *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->keys = gtk_shortcut_controller_new ();
  for (const Binding *binding = bindings; binding < bindings + G_N_ELEMENTS (bindings); binding++) {
    bind_key (self, binding, binding->key);
    bind_key (self, binding, binding->keypad_key);
  }
  gtk_widget_add_controller (GTK_WIDGET (self), self->keys);

  g_signal_connect_swapped (focus, "notify::is-focus", G_CALLBACK (on_focus_changed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}
