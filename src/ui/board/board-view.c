#include "ui/board/board-view.h"

#include "ui/board/current-theme.h"
#include "ui/board/description.h"
#include "ui/board/markers.h"
#include "ui/board/name-tags.h"
#include "ui/board/score-popups.h"
#include "ui/board/tiles.h"

/* Room for the border, and for the mark of a crash into it. */
#define PADDING (SNAKE_BOARD_MARGIN + 8)

#define GHOST_OPACITY 0.35

struct _SnakeBoardView {
  GtkDrawingArea parent_instance;

  SnakeModel *model;
  SnakeSettings *settings;
  SnakeMatch *match;
  GSignalGroup *match_signals;

  const SnakeTheme *theme;
  int largest_cell; /* 0 for no limit */
  gboolean smooth;
  guint tick_id;

  /* What the cached nodes were drawn for. */
  int cell_size;
  double scale;

  SnakeTiles *tiles;
  SnakeTiles *ghost_tiles;
  GskRenderNode *markers;
  int marked_step;
  SnakeScorePopups popups;
};

G_DEFINE_FINAL_TYPE (SnakeBoardView, snake_board_view, GTK_TYPE_DRAWING_AREA)

static void
drop_caches (SnakeBoardView *self)
{
  g_clear_pointer (&self->tiles, snake_tiles_free);
  g_clear_pointer (&self->ghost_tiles, snake_tiles_free);
  g_clear_pointer (&self->markers, gsk_render_node_unref);
  self->marked_step = -1;
  snake_score_popups_clear (&self->popups);
}

static gint64
get_frame_time (SnakeBoardView *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  return clock != NULL ? gdk_frame_clock_get_frame_time (clock) : g_get_monotonic_time ();
}

/* Since GTK 4.12 a surface's scale may be a fraction. */
static double
get_scale (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  double scale = gtk_widget_get_scale_factor (widget);

  if (surface != NULL &&
      g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale") != NULL)
    g_object_get (surface, "scale", &scale, NULL);
  return scale;
}

static SnakeFrame
get_frame (SnakeBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SnakeGame *game = snake_match_get_game (self->match);
  double scale = get_scale (widget);
  double fit = MIN ((gtk_widget_get_width (widget) - 2.0 * PADDING) / game->board.columns,
                    (gtk_widget_get_height (widget) - 2.0 * PADDING) / game->board.rows);
  SnakeFrame frame = {
    .game = game,
    .theme = self->theme,
    .progress = self->smooth ? snake_match_get_progress (self->match, get_frame_time (self)) : 1,
    .cell_size =
        MAX (1, (int) (scale * (self->largest_cell > 0 ? MIN (fit, self->largest_cell) : fit))),
    .scale = scale,
  };

  for (int seat = 0; seat < game->rules.seats; seat++)
    frame.aims[seat] = snake_match_get_aim (self->match, seat);
  return frame;
}

/* Centres the board, on whole device pixels: between them, tiles would show their seams. */
static void
move_to_board (GtkWidget *widget, const SnakeFrame *frame, GtkSnapshot *snapshot)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t in_window;
  double x = 0;
  double y = 0;

  gtk_native_get_surface_transform (native, &x, &y);
  if (gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &in_window)) {
    x += in_window.x;
    y += in_window.y;
  }
  x = floor ((x + gtk_widget_get_width (widget) / 2.0) * frame->scale -
             frame->game->board.columns * frame->cell_size / 2.0) /
          frame->scale -
      x;
  y = floor ((y + gtk_widget_get_height (widget) / 2.0) * frame->scale -
             frame->game->board.rows * frame->cell_size / 2.0) /
          frame->scale -
      y;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
}

static void
snapshot_markers (SnakeBoardView *self, const SnakeFrame *frame, GtkSnapshot *snapshot)
{
  if (self->marked_step != frame->game->steps) {
    g_clear_pointer (&self->markers, gsk_render_node_unref);
    self->markers = snake_markers_new (frame);
    self->marked_step = frame->game->steps;
  }
  if (self->markers != NULL)
    gtk_snapshot_append_node (snapshot, self->markers);
}

static void
snapshot_ghost (SnakeBoardView *self, SnakeFrame frame, GtkSnapshot *snapshot)
{
  const SnakePlayback *ghost = snake_match_get_ghost (self->match);

  /* It vanishes once it has been outlived. */
  if (ghost == NULL || ghost->game->steps < frame.game->steps)
    return;

  frame.game = ghost->game;
  frame.aims[0] = ghost->game->players[0].heading;
  if (self->ghost_tiles == NULL)
    self->ghost_tiles = snake_tiles_new (&frame, TRUE);
  gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
  snake_tiles_snapshot (self->ghost_tiles, &frame, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
snake_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SnakeBoardView *self = SNAKE_BOARD_VIEW (widget);
  SnakeFrame frame = get_frame (self);

  if (frame.cell_size != self->cell_size || frame.scale != self->scale)
    drop_caches (self);
  if (self->tiles == NULL) {
    self->cell_size = frame.cell_size;
    self->scale = frame.scale;

    self->tiles = snake_tiles_new (&frame, FALSE);
  }

  gtk_snapshot_save (snapshot);
  move_to_board (widget, &frame, snapshot);
  snake_tiles_snapshot (self->tiles, &frame, snapshot);
  snapshot_ghost (self, frame, snapshot);
  snapshot_markers (self, &frame, snapshot);
  snake_name_tags_snapshot (widget, &frame, snapshot, self->match, self->settings);
  snake_score_popups_snapshot (&self->popups, &frame, snapshot, get_frame_time (self),
                               self->smooth);
  gtk_snapshot_restore (snapshot);
}

static gboolean
is_gliding (SnakeBoardView *self)
{
  return self->smooth && (snake_match_is_moving (self->match, get_frame_time (self)) ||
                          snake_score_popups_are_showing (&self->popups));
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SnakeBoardView *self = SNAKE_BOARD_VIEW (widget);

  gtk_widget_queue_draw (widget);
  if (is_gliding (self))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

/* Only a board that stands still can be read out in time. */
static void
describe (SnakeBoardView *self)
{
  g_autofree char *text = NULL;

  if (snake_match_is_moving (self->match, G_MAXINT64))
    return;
  text = snake_describe_board (self->match);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

static void
redraw (SnakeBoardView *self)
{
  describe (self);
  if (self->tick_id == 0 && is_gliding (self))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_phase_changed (SnakeBoardView *self)
{
  snake_score_popups_clear (&self->popups);
  redraw (self);
}

static void
read_look (SnakeBoardView *self)
{
  self->theme = snake_current_theme_get (self->settings);
  self->largest_cell = snake_settings_get_largest_cell (self->settings);
  self->smooth = snake_settings_get_smooth_motion (self->settings) &&
                 adw_get_enable_animations (GTK_WIDGET (self));
  drop_caches (self);
  if (self->match != NULL)
    redraw (self);
}

static void
on_match_changed (SnakeBoardView *self)
{
  g_set_object (&self->match, snake_model_get_match (self->model));
  g_signal_group_set_target (self->match_signals, self->match);
  drop_caches (self);
  redraw (self);
}

static void
snake_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnakeBoardView *self = SNAKE_BOARD_VIEW (object);

  g_return_if_fail (self->model == NULL);

  self->model = g_value_dup_object (value);
  self->settings = snake_model_get_settings (self->model);
  snake_current_theme_watch (self->settings, G_CALLBACK (read_look), self);
  g_signal_connect_object (snake_model_get_session (self->model), "notify::match",
                           G_CALLBACK (on_match_changed), self, G_CONNECT_SWAPPED);
  read_look (self);
  on_match_changed (self);
}

void
snake_board_view_add_popup (SnakeBoardView *self, int seat, const char *text, gboolean grand)
{
  SnakeFrame frame = get_frame (self);

  snake_score_popups_add (&self->popups, GTK_WIDGET (self), &frame,
                          snake_body_head (&frame.game->players[seat].body), text, grand);
}

void
snake_board_view_get_shortfall (SnakeBoardView *self, int *width, int *height)
{
  const SnakeBoard *board = &snake_match_get_game (self->match)->board;

  *width = MAX (0, board->columns * self->largest_cell + 2 * PADDING -
                       gtk_widget_get_width (GTK_WIDGET (self)));
  *height = MAX (0, board->rows * self->largest_cell + 2 * PADDING -
                        gtk_widget_get_height (GTK_WIDGET (self)));
}

static void
snake_board_view_finalize (GObject *object)
{
  SnakeBoardView *self = SNAKE_BOARD_VIEW (object);

  drop_caches (self);
  g_object_unref (self->match_signals);
  g_clear_object (&self->match);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (snake_board_view_parent_class)->finalize (object);
}

static void
snake_board_view_class_init (SnakeBoardViewClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = snake_board_view_set_property;
  G_OBJECT_CLASS (klass)->finalize = snake_board_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = snake_board_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);

  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("model", NULL, NULL, SNAKE_TYPE_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
snake_board_view_init (SnakeBoardView *self)
{
  /* The largest board must fit at one pixel a cell. */
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self),
                                      SNAKE_MAX_SIDE + 2 * SNAKE_BOARD_MARGIN);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self),
                                       SNAKE_MAX_SIDE + 2 * SNAKE_BOARD_MARGIN);

  self->match_signals = g_signal_group_new (SNAKE_TYPE_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "stepped", G_CALLBACK (redraw), self);
  g_signal_group_connect_swapped (self->match_signals, "seeked", G_CALLBACK (redraw), self);
  g_signal_group_connect_swapped (self->match_signals, "steered", G_CALLBACK (redraw), self);
  g_signal_group_connect_swapped (self->match_signals, "notify::phase",
                                  G_CALLBACK (on_phase_changed), self);
}
