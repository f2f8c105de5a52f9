#include "ui/input/swipe.h"

#define THRESHOLD_PIXELS 16

struct _SnakeSwipe {
  GObject parent_instance;

  SnakeSession *session;
  double x; /* where the drag last passed the threshold */
  double y;
  SnakeDirection direction;
};

G_DEFINE_FINAL_TYPE (SnakeSwipe, snake_swipe, G_TYPE_OBJECT)

static void
mark (SnakeSwipe *self, double x, double y, SnakeDirection direction)
{
  self->x = x;
  self->y = y;
  self->direction = direction;
}

static void
on_drag_begin (SnakeSwipe *self)
{
  mark (self, 0, 0, SNAKE_NO_DIRECTION);
}

static void
on_drag_update (SnakeSwipe *self, double x, double y)
{
  int seat = snake_match_find_person (snake_session_get_match (self->session), 0);
  SnakeDirection direction = snake_direction_from_vector (x - self->x, y - self->y);

  if (MAX (ABS (x - self->x), ABS (y - self->y)) < THRESHOLD_PIXELS)
    return;

  if (direction != self->direction)
    snake_session_steer (self->session, seat, direction);
  mark (self, x, y, direction);
}

static void
snake_swipe_finalize (GObject *object)
{
  g_object_unref (SNAKE_SWIPE (object)->session);

  G_OBJECT_CLASS (snake_swipe_parent_class)->finalize (object);
}

static void
snake_swipe_class_init (SnakeSwipeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_swipe_finalize;
}

static void
snake_swipe_init (SnakeSwipe *self)
{
}

SnakeSwipe *
snake_swipe_new (GtkWidget *widget, SnakeSession *session)
{
  SnakeSwipe *self = g_object_new (SNAKE_TYPE_SWIPE, NULL);
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->session = g_object_ref (session);
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_drag_begin), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (on_drag_update), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  return self;
}
