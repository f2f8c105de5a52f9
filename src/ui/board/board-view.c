#include "ui/board/board-view.h"

#include "modes/worlds.h"
#include "ui/board/current-look.h"
#include "ui/board/description.h"
#include "ui/board/name-tags.h"
#include "ui/board/nodes.h"
#include "ui/board/scene.h"
#include "ui/board/score-popups.h"
#include "ui/board/tiles.h"

/* Room for the border, and for the mark of a crash into it. */
#define PADDING (SNAKE_BOARD_MARGIN + 8)

#define ROOM_FOR_CARD 230
#define JOLT_PIXELS 6

/* The time that the card takes to slide in after a finale, with some to spare. */
#define AFTER_FINALE_SECONDS 0.4

struct _SnakeBoardView {
  GtkDrawingArea parent_instance;

  SnakeModel *model;
  SnakeSettings *settings;
  SnakeMatch *match;
  GSignalGroup *match_signals;

  SnakeLook look;
  int largest_cell; /* 0 for no limit */
  gboolean glides;
  gboolean allows_motion; /* of anything but the snakes */

  SnakeEffects *effects;
  gboolean in_finale;
  gboolean holds_store;
  guint tick_id;
  guint wake_id;

  /* What was drawn for this cell size and scale. */
  int cell_size;
  double scale;
  SnakeScene *scene;
  SnakeScorePopups popups;
};

G_DEFINE_FINAL_TYPE (SnakeBoardView, snake_board_view, GTK_TYPE_DRAWING_AREA)

enum {
  PROP_MODEL = 1,
  PROP_IN_FINALE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

static void
drop_caches (SnakeBoardView *self)
{
  g_clear_pointer (&self->scene, snake_scene_free);
  snake_score_popups_clear (&self->popups);
}

/* The effects' clock. A frame's own time may lie before the step that the frame shows. */
static double
get_seconds (void)
{
  return (double) g_get_monotonic_time () / G_USEC_PER_SEC;
}

/* Without smooth motion, a game in play draws only when it has to. */
static gboolean
is_animated (SnakeBoardView *self)
{
  return self->allows_motion && (self->glides || snake_match_get_game (self->match)->over);
}

static gint64
get_frame_time (SnakeBoardView *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  return clock != NULL ? gdk_frame_clock_get_frame_time (clock) : g_get_monotonic_time ();
}

static SnakeFrame
get_frame (SnakeBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const SnakeGame *game = snake_match_get_game (self->match);
  double scale = snake_widget_get_scale (widget);
  double fit = MIN ((gtk_widget_get_width (widget) - 2.0 * PADDING) / game->board.columns,
                    (gtk_widget_get_height (widget) - 2.0 * PADDING) / game->board.rows);

  return (SnakeFrame){
    .game = game,
    .look = &self->look,
    .progress = self->glides ? snake_match_get_progress (self->match, get_frame_time (self)) : 1,
    .cell_size =
        MAX (1, (int) (scale * (self->largest_cell > 0 ? MIN (fit, self->largest_cell) : fit))),
    .scale = scale,
    .has_gpu = snake_widget_has_gpu (widget),
  };
}

/* From the top of the view. The board is centred, unless moving up leaves room for a card. */
static double
get_board_top (GtkWidget *widget, const SnakeFrame *frame)
{
  double spare =
      gtk_widget_get_height (widget) - frame->game->board.rows * frame->cell_size / frame->scale;

  return MIN (spare / 2, MAX (PADDING, spare - ROOM_FOR_CARD));
}

static void
move_to_board (GtkWidget *widget, const SnakeFrame *frame, SnakePoint jolt, GtkSnapshot *snapshot)
{
  double spare =
      gtk_widget_get_width (widget) - frame->game->board.columns * frame->cell_size / frame->scale;

  snake_snapshot_move_to_pixel (
      snapshot, widget,
      (SnakePoint){ spare / 2 + snake_frame_pixels (frame, JOLT_PIXELS * jolt.x) / frame->scale,
                    get_board_top (widget, frame) +
                        snake_frame_pixels (frame, JOLT_PIXELS * jolt.y) / frame->scale });
}

static gboolean
is_gliding (SnakeBoardView *self)
{
  return self->glides && snake_match_is_moving (self->match, get_frame_time (self));
}

static SnakeCues
get_cues (SnakeBoardView *self)
{
  const SnakeGame *game = snake_match_get_game (self->match);
  SnakeCues cues = { .is_moving = is_gliding (self) };

  for (int seat = 0; seat < game->rules.seats; seat++) {
    cues.aims[seat] = snake_match_get_aim (self->match, seat);
    cues.alarmed[seat] = snake_match_is_in_grace (self->match, seat);
  }
  for (int image = game->rules.seats; image < game->n_snakes; image++) {
    cues.aims[image] = snake_direction_opposite (cues.aims[0]);
    cues.alarmed[image] = cues.alarmed[0];
  }
  return cues;
}

static void
snake_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SnakeBoardView *self = SNAKE_BOARD_VIEW (widget);
  const SnakePlayback *ghost = snake_match_get_ghost (self->match);
  SnakeFrame frame = get_frame (self);
  SnakeCues cues = get_cues (self);
  SnakeOverlay overlay;
  double now = get_seconds ();

  snake_effects_apply (self->effects, &cues, now, &frame, &overlay);
  if (frame.cell_size != self->cell_size || frame.scale != self->scale)
    drop_caches (self);
  if (self->scene == NULL) {
    self->cell_size = frame.cell_size;
    self->scale = frame.scale;
    self->scene = snake_scene_new (&frame);
  }

  gtk_snapshot_save (snapshot);
  move_to_board (widget, &frame, overlay.jolt, snapshot);
  snake_scene_snapshot_cells (self->scene, &frame, &overlay, snapshot);
  /* A ghost vanishes once it has been outlived. */
  if (ghost != NULL && ghost->game->steps >= frame.game->steps)
    snake_scene_snapshot_ghost (self->scene, &frame, ghost->game, snapshot);
  snake_score_popups_snapshot (&self->popups, &frame, snapshot, now, is_animated (self));
  snake_scene_snapshot_heads (self->scene, &frame, &overlay, snapshot);
  snake_name_tags_snapshot (widget, &frame, snapshot, self->match, self->settings);
  gtk_snapshot_restore (snapshot);
}

/* When something next ends, or G_MAXDOUBLE if the picture is final. */
static double
get_next_end (SnakeBoardView *self, double now)
{
  double finale_end = snake_effects_get_finale_end (self->effects);
  double next = MIN (snake_effects_get_next_end (self->effects, now),
                     snake_score_popups_get_next_end (&self->popups, now));

  if (finale_end <= now)
    finale_end += AFTER_FINALE_SECONDS;
  return finale_end > now ? MIN (next, finale_end) : next;
}

static gboolean
needs_frames (SnakeBoardView *self)
{
  return is_gliding (self) ||
         (is_animated (self) && get_next_end (self, get_seconds ()) < G_MAXDOUBLE);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SnakeBoardView *self = SNAKE_BOARD_VIEW (widget);

  gtk_widget_queue_draw (widget);
  if (needs_frames (self))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

static void
set_holds_store (SnakeBoardView *self, gboolean holds)
{
  if (holds && !self->holds_store)
    snake_store_hold (snake_storage_get_store (snake_model_get_storage (self->model)));
  else if (!holds && self->holds_store)
    snake_store_release (snake_storage_get_store (snake_model_get_storage (self->model)));
  self->holds_store = holds;
}

static gboolean on_wake (gpointer data);

/* Draws, and arranges to draw again: in every frame while anything moves, or else when something
 * that stands still is due to go. A finale has the timeout too: a hidden window gets no frames. */
static void
redraw (SnakeBoardView *self)
{
  double now = get_seconds ();
  double next = get_next_end (self, now);
  double finale_end = snake_effects_get_finale_end (self->effects);

  if (self->tick_id == 0 && needs_frames (self))
    self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
  g_clear_handle_id (&self->wake_id, g_source_remove);
  if (next < G_MAXDOUBLE && (!is_animated (self) || finale_end > 0))
    self->wake_id = g_timeout_add ((guint) ceil (1000 * (next - now)), on_wake, self);
  gtk_widget_queue_draw (GTK_WIDGET (self));

  set_holds_store (self, finale_end > 0 && next < G_MAXDOUBLE);
  if (self->in_finale != (now < finale_end)) {
    self->in_finale = now < finale_end;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_IN_FINALE]);
  }
}

static gboolean
on_wake (gpointer data)
{
  SnakeBoardView *self = data;

  self->wake_id = 0;
  redraw (self);
  return G_SOURCE_REMOVE;
}

/* Only a board that stands still can be read out in time. While a person plays on it, the window's
 * announcer chooses the words. */
static void
on_game_changed (SnakeBoardView *self)
{
  if (!snake_match_is_moving (self->match, G_MAXINT64) &&
      (!gtk_widget_is_focus (GTK_WIDGET (self)) || snake_match_is_watched (self->match))) {
    g_autofree char *text = snake_describe_board (self->match);

    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
  }
  redraw (self);
}

static void
on_stepped (SnakeBoardView *self)
{
  const SnakeGame *game = snake_match_get_game (self->match);

  snake_effects_set_animated (self->effects, is_animated (self));
  if (snake_step_is_worth_showing (game, snake_match_get_speed (self->match)))
    snake_effects_add_step (self->effects, game, get_seconds ());
  else
    snake_effects_skip_step (self->effects, game, get_seconds ());
  on_game_changed (self);
}

/* Leaves the game as it is, with nothing frozen halfway. */
static void
end_effects (SnakeBoardView *self)
{
  snake_effects_set_animated (self->effects, is_animated (self));
  snake_effects_reset (self->effects, snake_match_get_game (self->match));
  snake_score_popups_clear (&self->popups);
  on_game_changed (self);
}

static void
on_phase_changed (SnakeBoardView *self)
{
  if (snake_match_get_phase (self->match) == SNAKE_PHASE_PAUSED)
    end_effects (self);
  else
    on_game_changed (self);
}

static void
start_afresh (SnakeBoardView *self)
{
  SnakeSettings *settings = self->settings;
  const SnakeWorld *world = NULL;

  g_set_object (&self->match, snake_model_get_match (self->model));
  g_signal_group_set_target (self->match_signals, self->match);
  world = snake_world_of_level (snake_match_get_record (self->match)->info.level_number);
  self->look = snake_current_look_get (
      settings, (SnakeLookChoice){ .world = world != NULL ? world->id : NULL });
  self->largest_cell = snake_settings_get_largest_cell (settings);
  self->glides =
      snake_settings_get_smooth_motion (settings) && adw_get_enable_animations (GTK_WIDGET (self));
  self->allows_motion = snake_current_look_allows_motion (GTK_WIDGET (self));
  drop_caches (self);
  end_effects (self);
}

void
snake_board_view_add_popup (SnakeBoardView *self, int seat, const char *text, gboolean grand)
{
  SnakeFrame frame = get_frame (self);

  snake_score_popups_add (&self->popups, GTK_WIDGET (self), &frame, seat, text, grand,
                          get_seconds ());
  redraw (self);
}

void
snake_board_view_celebrate (SnakeBoardView *self, int seat)
{
  snake_effects_set_animated (self->effects, is_animated (self));
  snake_effects_celebrate (self->effects, snake_match_get_game (self->match), seat, get_seconds ());
  redraw (self);
}

GdkRectangle
snake_board_view_get_cell_bounds (SnakeBoardView *self, int cell)
{
  SnakeFrame frame = get_frame (self);
  SnakePoint center = snake_frame_center (&frame, cell);
  double size = frame.cell_size / frame.scale;
  double x = gtk_widget_get_width (GTK_WIDGET (self)) - frame.game->board.columns * size;
  double y = get_board_top (GTK_WIDGET (self), &frame);

  return (GdkRectangle){ (int) (x / 2 + (center.x - 0.5) * size),
                         (int) (y + (center.y - 0.5) * size), (int) ceil (size),
                         (int) ceil (size) };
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
snake_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SNAKE_BOARD_VIEW (object)->in_finale);
}

static void
snake_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnakeBoardView *self = SNAKE_BOARD_VIEW (object);

  g_return_if_fail (self->model == NULL);

  self->model = g_value_dup_object (value);
  self->settings = snake_model_get_settings (self->model);
  snake_current_look_watch (self->settings, G_CALLBACK (start_afresh), self);
  g_signal_connect_object (snake_model_get_session (self->model), "notify::match",
                           G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  start_afresh (self);
}

static void
snake_board_view_finalize (GObject *object)
{
  SnakeBoardView *self = SNAKE_BOARD_VIEW (object);

  g_clear_handle_id (&self->wake_id, g_source_remove);
  set_holds_store (self, FALSE);
  drop_caches (self);
  snake_effects_free (self->effects);
  g_object_unref (self->match_signals);
  g_clear_object (&self->match);
  g_clear_object (&self->model);

  G_OBJECT_CLASS (snake_board_view_parent_class)->finalize (object);
}

static void
snake_board_view_class_init (SnakeBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snake_board_view_get_property;
  object_class->set_property = snake_board_view_set_property;
  object_class->finalize = snake_board_view_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = snake_board_view_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);

  properties[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, SNAKE_TYPE_MODEL,
                                                G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_IN_FINALE] = g_param_spec_boolean ("in-finale", NULL, NULL, FALSE,
                                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snake_board_view_init (SnakeBoardView *self)
{
  GSignalGroup *signals = g_signal_group_new (SNAKE_TYPE_MATCH);

  /* The largest board must fit at one pixel a cell. */
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (self),
                                      SNAKE_MAX_SIDE + 2 * SNAKE_BOARD_MARGIN);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self),
                                       SNAKE_MAX_SIDE + 2 * SNAKE_BOARD_MARGIN);

  self->effects = snake_effects_new (g_random_int ());
  self->match_signals = signals;
  g_signal_group_connect_swapped (signals, "stepped", G_CALLBACK (on_stepped), self);
  g_signal_group_connect_swapped (signals, "seeked", G_CALLBACK (end_effects), self);
  g_signal_group_connect_swapped (signals, "steered", G_CALLBACK (on_game_changed), self);
  g_signal_group_connect_swapped (signals, "grace-began", G_CALLBACK (redraw), self);
  g_signal_group_connect_swapped (signals, "notify::phase", G_CALLBACK (on_phase_changed), self);
}
