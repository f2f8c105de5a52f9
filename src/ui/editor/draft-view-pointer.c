/* The mouse, the touchpad and fingers. */
#include "ui/editor/draft-view-private.h"

#define WHEEL_PIXELS 60

/* Pixels of smooth scrolling that count as a click of the wheel. */
#define SMOOTH_STEP 24

static SnakePoint
get_point (GtkGesture *gesture)
{
  SnakePoint point = { 0, 0 };

  gtk_gesture_get_bounding_box_center (gesture, &point.x, &point.y);
  return point;
}

static void
on_drag_begin (SnakeDraftView *self, double x, double y, GtkGestureSingle *drag)
{
  guint button = gtk_gesture_single_get_current_button (drag);
  SnakeSpot spot = snake_viewport_pick (&self->viewport, (SnakePoint){ x, y });

  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->shows_cursor = FALSE;
  self->grip = (SnakePoint){ x, y };
  if (button == GDK_BUTTON_PRIMARY || button == GDK_BUTTON_SECONDARY) {
    snake_draft_view_begin_stroke (self, SNAKE_HAND_POINTER,
                                   snake_draft_view_get_tool (self, button == GDK_BUTTON_SECONDARY),
                                   spot);
    self->cursor = snake_spot_clamp (spot, snake_draft_get_sketch (self->draft));
  }
}

static void
pull (SnakeDraftView *self, SnakePoint point)
{
  snake_viewport_pan (&self->viewport, self->grip.x - point.x, self->grip.y - point.y);
  self->grip = point;
}

static void
draw_to (SnakeDraftView *self, SnakePoint point)
{
  SnakeSpot spot = snake_viewport_pick (&self->viewport, point);

  if (self->drawing_hand == SNAKE_HAND_POINTER &&
      (spot.x != self->stroke.to.x || spot.y != self->stroke.to.y)) {
    snake_stroke_move (&self->stroke, spot);
    gtk_widget_queue_draw (GTK_WIDGET (self));
  }
}

/* GTK gives one motion for each frame. A quick curve needs those in between. */
static void
draw_history (SnakeDraftView *self, GtkGesture *drag)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (drag));
  g_autofree GdkTimeCoord *history = NULL;
  SnakePoint point = get_point (drag);
  SnakePoint on_surface;
  guint length = 0;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_MOTION_NOTIFY ||
      self->stroke.tool.shape != SNAKE_SHAPE_FREE ||
      !gdk_event_get_position (event, &on_surface.x, &on_surface.y))
    return;

  history = gdk_event_get_history (event, &length);
  for (guint i = 0; i < length; i++)
    if ((history[i].flags & GDK_AXIS_FLAG_X) && (history[i].flags & GDK_AXIS_FLAG_Y))
      draw_to (self, (SnakePoint){ point.x + history[i].axes[GDK_AXIS_X] - on_surface.x,
                                   point.y + history[i].axes[GDK_AXIS_Y] - on_surface.y });
}

static void
on_drag_update (SnakeDraftView *self, double dx, double dy, GtkGesture *drag)
{
  if (gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (drag)) == GDK_BUTTON_MIDDLE)
    pull (self, get_point (drag));
  draw_history (self, drag);
  draw_to (self, get_point (drag));
}

static void
on_drag_end (SnakeDraftView *self, double dx, double dy, GtkGestureDrag *drag)
{
  SnakePoint start = { 0, 0 };

  /* A flick may end before any motion is told. */
  gtk_gesture_drag_get_start_point (drag, &start.x, &start.y);
  draw_to (self, (SnakePoint){ start.x + dx, start.y + dy });
  if (self->drawing_hand == SNAKE_HAND_POINTER)
    snake_draft_view_end_stroke (self, FALSE);
}

/* The first finger has begun a stroke by now. */
static void
on_pinch_begin (SnakeDraftView *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  snake_draft_view_drop_stroke (self);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  self->grip = get_point (pinch);
  self->size_before_pinch = snake_viewport_get_cell_size (&self->viewport);
}

static void
on_pinch_update (SnakeDraftView *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  snake_viewport_zoom_to (&self->viewport,
                          self->size_before_pinch *
                              gtk_gesture_zoom_get_scale_delta (GTK_GESTURE_ZOOM (pinch)),
                          self->grip);
  pull (self, get_point (pinch));
}

static gboolean
on_scroll (SnakeDraftView *self, double dx, double dy, GtkEventController *scroll)
{
  GdkModifierType keys = gtk_event_controller_get_current_event_state (scroll);
  gboolean is_wheel = gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (scroll)) ==
                      GDK_SCROLL_UNIT_WHEEL;
  double unit = is_wheel ? 1 : 1.0 / SMOOTH_STEP;

  if (keys & GDK_CONTROL_MASK)
    snake_viewport_zoom_by (&self->viewport, -dy * unit, self->pointer);
  else if (keys & GDK_SHIFT_MASK)
    snake_viewport_pan (&self->viewport, dy * unit * WHEEL_PIXELS, dx * unit * WHEEL_PIXELS);
  else
    snake_viewport_pan (&self->viewport, dx * unit * WHEEL_PIXELS, dy * unit * WHEEL_PIXELS);
  draw_to (self, self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_motion (SnakeDraftView *self, double x, double y)
{
  SnakeSpot before = snake_viewport_pick (&self->viewport, self->pointer);
  SnakeSpot spot = snake_viewport_pick (&self->viewport, (SnakePoint){ x, y });

  if (!self->is_hovered || spot.x != before.x || spot.y != before.y)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointer = (SnakePoint){ x, y };
  self->is_hovered = TRUE;
}

static void
on_leave (SnakeDraftView *self)
{
  self->is_hovered = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
snake_draft_view_add_gestures (SnakeDraftView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gpointer drag = g_object_new (GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  /* It must see the second finger first: to the drag, that is the end of the stroke. */
  gpointer pinch =
      g_object_new (GTK_TYPE_GESTURE_ZOOM, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  gpointer scroll = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  gpointer motion = gtk_event_controller_motion_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (snake_draft_view_drop_stroke), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "update", G_CALLBACK (on_pinch_update), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);

  gtk_widget_add_controller (widget, drag);
  gtk_widget_add_controller (widget, pinch);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_set_cursor_from_name (widget, "crosshair");
}
