#include "ui/window/window-size.h"

#define LARGEST_SIDE 16384

typedef struct {
  int width;
  int height;
} Size;

/* The schema's default, which stands for no choice. */
static const Size usual = { 640, 720 };
static const Size smallest = { 480, 440 };
static const Size largest = { 1120, 720 };
static const Size around_board = { 40, 120 };

/* A window that changed its size for every level would be restless. */
#define BEARABLE_FILL 0.8

struct _SnakeWindowSize {
  GObject parent_instance;

  GtkWindow *window;
  SnakeModel *model;
  Size automatic; /* the latest size that was not the player's; 0 if they came with one */
};

G_DEFINE_FINAL_TYPE (SnakeWindowSize, snake_window_size, G_TYPE_OBJECT)

static Size
get_size (SnakeWindowSize *self)
{
  Size size;

  gtk_window_get_default_size (self->window, &size.width, &size.height);
  return size;
}

static gboolean
are_equal (Size one, Size other)
{
  return one.width == other.width && one.height == other.height;
}

static gboolean
fills_screen (SnakeWindowSize *self)
{
  return gtk_window_is_maximized (self->window) || gtk_window_is_fullscreen (self->window);
}

static Size
limit_to_screen (SnakeWindowSize *self, Size size)
{
  GdkDisplay *display = gtk_widget_get_display (GTK_WIDGET (self->window));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));
  g_autoptr (GdkMonitor) first = g_list_model_get_item (gdk_display_get_monitors (display), 0);
  GdkMonitor *monitor =
      surface != NULL ? gdk_display_get_monitor_at_surface (display, surface) : first;
  GdkRectangle screen;

  if (monitor == NULL)
    return size;
  gdk_monitor_get_geometry (monitor, &screen);
  return (Size){ MIN (size.width, screen.width * 9 / 10),
                 MIN (size.height, screen.height * 9 / 10) };
}

static int
get_cell_size (const SnakeBoard *board, Size window)
{
  return MAX (1, MIN ((window.width - around_board.width) / board->columns,
                      (window.height - around_board.height) / board->rows));
}

/* The part of the room that the board takes. */
static double
get_fill (const SnakeBoard *board, Size window)
{
  double cell = get_cell_size (board, window);

  return cell * cell * board->n_cells /
         ((window.width - around_board.width) * (window.height - around_board.height));
}

static void
suit_board (SnakeWindowSize *self)
{
  const SnakeBoard *board = &snake_match_get_game (snake_model_get_match (self->model))->board;
  int cell = get_cell_size (board, limit_to_screen (self, largest));
  Size best = limit_to_screen (
      self, (Size){ MAX (smallest.width, board->columns * cell + around_board.width),
                    MAX (smallest.height, board->rows * cell + around_board.height) });

  if (!are_equal (get_size (self), self->automatic) || fills_screen (self) ||
      get_fill (board, self->automatic) >= BEARABLE_FILL * get_fill (board, best))
    return;

  self->automatic = best;
  gtk_window_set_default_size (self->window, best.width, best.height);
}

static void
store_size (SnakeWindowSize *self)
{
  Size size = are_equal (get_size (self), self->automatic) ? usual : get_size (self);

  snake_settings_set_window (snake_model_get_settings (self->model), size.width, size.height,
                             gtk_window_is_maximized (self->window));
}

void
snake_window_size_grow (SnakeWindowSize *self, int width, int height)
{
  Size old = get_size (self);
  Size wanted = limit_to_screen (self, (Size){ old.width + width, old.height + height });

  if (!fills_screen (self))
    gtk_window_set_default_size (self->window, MAX (old.width, wanted.width),
                                 MAX (old.height, wanted.height));
}

static void
snake_window_size_finalize (GObject *object)
{
  g_object_unref (SNAKE_WINDOW_SIZE (object)->model);

  G_OBJECT_CLASS (snake_window_size_parent_class)->finalize (object);
}

static void
snake_window_size_class_init (SnakeWindowSizeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_window_size_finalize;
}

static void
snake_window_size_init (SnakeWindowSize *self)
{
}

SnakeWindowSize *
snake_window_size_new (GtkWindow *window, SnakeModel *model)
{
  SnakeWindowSize *self = g_object_new (SNAKE_TYPE_WINDOW_SIZE, NULL);
  gboolean is_maximized = FALSE;
  Size size;

  self->window = window;
  self->model = g_object_ref (model);

  snake_settings_get_window (snake_model_get_settings (model), &size.width, &size.height,
                             &is_maximized);
  if (are_equal (size, usual))
    size = self->automatic = limit_to_screen (self, usual);
  gtk_window_set_default_size (window, CLAMP (size.width, 1, LARGEST_SIDE),
                               CLAMP (size.height, 1, LARGEST_SIDE));
  suit_board (self);
  if (is_maximized)
    gtk_window_maximize (window);

  g_signal_connect_object (snake_model_get_session (model), "notify::match",
                           G_CALLBACK (suit_board), self, G_CONNECT_SWAPPED);
  /* A binding would write to disk all through a resize. */
  g_signal_connect_object (window, "unmap", G_CALLBACK (store_size), self, G_CONNECT_SWAPPED);
  return self;
}
