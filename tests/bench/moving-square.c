/* The yardstick for the cost of a frame: the least that GTK takes to move anything at all. */
#include <adwaita.h>

#define SQUARE_PIXELS 24
#define PIXELS_A_SECOND 240

#define BENCH_TYPE_SQUARE (bench_square_get_type ())
G_DECLARE_FINAL_TYPE (BenchSquare, bench_square, BENCH, SQUARE, GtkWidget)

struct _BenchSquare {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (BenchSquare, bench_square, GTK_TYPE_WIDGET)

static void
bench_square_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  gint64 now = gdk_frame_clock_get_frame_time (gtk_widget_get_frame_clock (widget));
  gint64 x = now * PIXELS_A_SECOND / G_USEC_PER_SEC % MAX (1, gtk_widget_get_width (widget));

  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.2f, 0.7f, 0.4f, 1 },
                             &GRAPHENE_RECT_INIT (x, 300, SQUARE_PIXELS, SQUARE_PIXELS));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (widget);
  return G_SOURCE_CONTINUE;
}

static void
bench_square_class_init (BenchSquareClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = bench_square_snapshot;
}

static void
bench_square_init (BenchSquare *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static void
on_activate (GtkApplication *application)
{
  GtkWidget *window = adw_application_window_new (application);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), g_object_new (BENCH_TYPE_SQUARE, NULL));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (window), box);
  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 720);
  gtk_window_present (GTK_WINDOW (window));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application =
      adw_application_new ("com.example.Square", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (on_activate), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
