#include "ui/widgets/first-frame.h"

typedef struct {
  GtkWidget *widget; /* weak */
  SnakeWidgetFunc func;
} Call;

static void
on_idle (gpointer data)
{
  g_autofree Call *call = data;

  if (call->widget != NULL && gtk_widget_get_realized (call->widget))
    call->func (call->widget);
  g_clear_weak_pointer (&call->widget);
}

/* A tick comes before its frame is drawn. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer func)
{
  Call *call = g_new0 (Call, 1);

  g_set_weak_pointer (&call->widget, widget);
  call->func = *(SnakeWidgetFunc *) func;
  g_idle_add_once (on_idle, call);
  return G_SOURCE_REMOVE;
}

void
snake_after_first_frame (GtkWidget *widget, SnakeWidgetFunc func)
{
  gtk_widget_add_tick_callback (widget, on_tick, g_memdup2 (&func, sizeof func), g_free);
}
