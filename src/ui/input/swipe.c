#include "ui/input/swipe.h"

#define THRESHOLD_PIXELS 16

typedef struct {
  SnakeSession *session;
  double x; /* where the drag last passed the threshold */
  double y;
  SnakeDirection direction;
} Swipe;

static void
on_drag_begin (Swipe *swipe)
{
  *swipe = (Swipe){ swipe->session, 0, 0, SNAKE_NO_DIRECTION };
}

static void
on_drag_update (Swipe *swipe, double x, double y)
{
  SnakeMatch *match = snake_session_get_match (swipe->session);
  SnakeDirection direction = snake_direction_from_vector (x - swipe->x, y - swipe->y);

  if (MAX (ABS (x - swipe->x), ABS (y - swipe->y)) < THRESHOLD_PIXELS)
    return;

  if (direction != swipe->direction)
    snake_match_steer (match, snake_match_find_person (match, 0), direction);
  *swipe = (Swipe){ swipe->session, x, y, direction };
}

void
snake_swipe_attach (GtkWidget *widget, SnakeSession *session)
{
  GtkGesture *drag = gtk_gesture_drag_new ();
  Swipe *swipe = g_new0 (Swipe, 1);

  swipe->session = session;
  g_object_set_data_full (G_OBJECT (drag), "snake-swipe", swipe, g_free);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), swipe);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), swipe);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}
