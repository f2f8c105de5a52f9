/* The yardstick for the cost of a frame: the least that GTK takes to move anything at all.
 * With no argument it is the game's own window, in which a square takes the place of the board and
 * no game runs. With --drawing-area it is a bare window, in which Cairo draws the square, and GTK
 * cannot know how little has changed. */
#include <adwaita.h>

#include "storage/backend.h"
#include "ui/application.h"
#include "ui/board/board-view.h"
#include "ui/window/status-card.h"

#define SQUARE_PIXELS 24
#define PIXELS_A_SECOND 240

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

/* Returns the square's x, and sees to it that there is another frame. */
static gint64
move_square (GtkWidget *widget)
{
  static guint tick_id;
  gint64 now = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (widget));

  if (tick_id == 0)
    tick_id = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
  return now * PIXELS_A_SECOND / G_USEC_PER_SEC % MAX (1, gtk_widget_get_width (widget));
}

static void
draw_square (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_rectangle (cr, move_square (GTK_WIDGET (area)), 300, SQUARE_PIXELS, SQUARE_PIXELS);
  cairo_fill (cr);
}

static void
snapshot_square (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gint64 x = move_square (widget);

  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.2f, 0.7f, 0.4f, 1 },
                             &GRAPHENE_RECT_INIT (x, 300, SQUARE_PIXELS, SQUARE_PIXELS));
}

static void
hide (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gtk_widget_set_child_visible (widget, FALSE);
}

static void
replace_snapshot (GType type, void (*snapshot) (GtkWidget *, GtkSnapshot *))
{
  GTK_WIDGET_CLASS (g_type_class_ref (type))->snapshot = snapshot;
}

static void
show_bare_window (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "vexpand", TRUE, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_square, NULL, NULL);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), area);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 720);
  gtk_window_present (GTK_WINDOW (window));
}

static int
run_bare (void)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("com.example.Square", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (show_bare_window), NULL);
  return g_application_run (G_APPLICATION (application), 0, NULL);
}

static int
run_in_game_window (void)
{
  g_autoptr (GSettings) settings = snake_backend_open (NULL, NULL);

  gtk_init ();
  replace_snapshot (SNAKE_TYPE_BOARD_VIEW, snapshot_square);
  replace_snapshot (SNAKE_TYPE_STATUS_CARD, hide);
  return snake_application_run (settings, &(SnakeLaunch){ 0 }, NULL) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int
main (int argc, char **argv)
{
  return argc > 1 && g_str_equal (argv[1], "--drawing-area") ? run_bare () : run_in_game_window ();
}
