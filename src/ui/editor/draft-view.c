#include "ui/board/current-look.h"
#include "ui/board/nodes.h"
#include "ui/editor/draft-view-private.h"

#define SMALLEST_SIZE 120

/* What the cursor is brought to is shown at least this large. */
#define LEGIBLE_CELL_PIXELS 12

G_DEFINE_FINAL_TYPE (SnakeDraftView, snake_draft_view, GTK_TYPE_WIDGET)

enum {
  PROP_DRAFT = 1,
  PROP_SETTINGS,
  PROP_BRUSH,
  PROP_SHAPE,
  PROP_SYMMETRY,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];
static guint refused_signal;

SnakeTool
snake_draft_view_get_tool (SnakeDraftView *self, gboolean erases)
{
  SnakeTool tool = self->tool;

  if (!tool.brush->has_shapes)
    tool.shape = SNAKE_SHAPE_FREE;
  if (erases)
    tool.brush = snake_brush_of_tile (SNAKE_LEVEL_FLOOR);
  return tool;
}

static void
refresh (SnakeDraftView *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  snake_draft_view_queue_speech (self);
}

void
snake_draft_view_drop_stroke (SnakeDraftView *self)
{
  if (self->drawing_hand != SNAKE_HAND_NONE)
    snake_draft_wipe_sketch (self->draft);
  self->drawing_hand = SNAKE_HAND_NONE;
  self->is_trailing = FALSE;
  refresh (self);
}

void
snake_draft_view_begin_stroke (SnakeDraftView *self, SnakeHand hand, SnakeTool tool, SnakeSpot spot)
{
  snake_draft_view_drop_stroke (self);
  self->drawing_hand = hand;
  self->stroke = snake_stroke_begin (self->draft, tool, spot);
}

void
snake_draft_view_end_stroke (SnakeDraftView *self, gboolean continues)
{
  self->drawing_hand = SNAKE_HAND_NONE;
  snake_draft_keep_sketch (self->draft, continues);
  refresh (self);
  if (self->stroke.refusal != NULL)
    g_signal_emit (self, refused_signal, 0, self->stroke.refusal);
}

void
snake_draft_view_move_cursor (SnakeDraftView *self, SnakeSpot spot)
{
  self->cursor = snake_spot_clamp (spot, snake_draft_get_sketch (self->draft));
  self->shows_cursor = TRUE;
  self->is_trailing = FALSE;
  if (self->drawing_hand == SNAKE_HAND_KEYS)
    snake_stroke_move (&self->stroke, self->cursor);
  snake_viewport_reveal (&self->viewport, self->cursor);
  refresh (self);
}

void
snake_draft_view_go_to (SnakeDraftView *self, int cell)
{
  SnakeViewport *viewport = &self->viewport;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (cell < 0)
    return;

  snake_draft_view_drop_stroke (self);
  self->cursor = snake_spot_of_cell (cell, snake_draft_get_sketch (self->draft));
  if (gtk_widget_get_mapped (GTK_WIDGET (self))) {
    SnakePoint point;

    if (snake_viewport_get_cell_size (viewport) < LEGIBLE_CELL_PIXELS)
      snake_viewport_zoom_to (viewport, LEGIBLE_CELL_PIXELS, (SnakePoint){ 0, 0 });
    point = snake_viewport_locate (viewport, self->cursor);
    snake_viewport_pan (viewport, point.x - viewport->across.room / 2.0,
                        point.y - viewport->down.room / 2.0);
  }
  snake_draft_view_move_cursor (self, self->cursor);
}

void
snake_draft_view_zoom (SnakeDraftView *self, int steps)
{
  SnakeViewport *viewport = &self->viewport;
  GdkRectangle cells = snake_viewport_get_cells (viewport);
  SnakePoint anchor = { viewport->across.room / 2.0, viewport->down.room / 2.0 };

  if (gdk_rectangle_contains_point (&cells, self->cursor.x, self->cursor.y))
    anchor = snake_viewport_locate (viewport, self->cursor);
  if (steps == 0)
    snake_viewport_zoom_to (viewport, 0, anchor);
  else
    snake_viewport_zoom_by (viewport, steps, anchor);
}

void
snake_draft_view_show_problems (SnakeDraftView *self, GPtrArray *problems)
{
  g_autoptr (GPtrArray) old = self->problems;

  self->problems = problems != NULL ? g_ptr_array_ref (problems) : NULL;
  refresh (self);
}

static void
snapshot_aim (SnakeDraftView *self, SnakeSpot spot, float width, GtkSnapshot *snapshot)
{
  const SnakeLevel *level = snake_draft_get_sketch (self->draft);
  int cell = snake_spot_get_cell (spot, level);
  int images[SNAKE_MAX_IMAGES];

  if (cell == SNAKE_NO_CELL)
    return;
  for (int i = snake_list_images (level, self->tool.symmetry, cell, images) - 1; i >= 0; i--)
    snake_draft_scene_snapshot_frame (self->scene, images[i], i == 0 ? width : 1, i == 0 ? 1 : 0.6F,
                                      snapshot);
}

static void
snake_draft_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SnakeDraftView *self = SNAKE_DRAFT_VIEW (widget);

  if (self->settings == NULL)
    return;
  if (self->scene == NULL)
    self->scene =
        snake_draft_scene_new (snake_current_look_get (self->settings, (SnakeLookChoice){ 0 }),
                               snake_widget_has_gpu (widget));

  gtk_snapshot_save (snapshot);
  snake_snapshot_move_to_pixel (snapshot, widget, snake_viewport_get_origin (&self->viewport));
  snake_draft_scene_snapshot_level (self->scene, snake_draft_get_sketch (self->draft),
                                    &self->viewport, snapshot);
  snake_draft_scene_snapshot_axes (self->scene, self->tool.symmetry, snapshot);
  if (self->is_hovered)
    snapshot_aim (self, snake_viewport_pick (&self->viewport, self->pointer), 1, snapshot);
  if (self->shows_cursor && gtk_widget_is_focus (widget))
    snapshot_aim (self, self->cursor, 3, snapshot);
  for (guint i = 0; self->problems != NULL && i < self->problems->len; i++)
    snake_draft_scene_snapshot_problem (self->scene, self->problems->pdata[i], snapshot);
  gtk_snapshot_restore (snapshot);

  GTK_WIDGET_CLASS (snake_draft_view_parent_class)->snapshot (widget, snapshot);
}

static void
snake_draft_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  *minimum = SMALLEST_SIZE;
  *natural = SMALLEST_SIZE;
}

/* Returns how broad it is, or 0 if it is not needed. */
static int
place_scrollbar (SnakeDraftView *self, GtkOrientation orientation, int width, int height)
{
  GtkWidget *bar = self->scrollbars[orientation];
  GtkAdjustment *scroll = gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (bar));
  int breadth = 0;

  gtk_widget_set_child_visible (bar, gtk_adjustment_get_upper (scroll) >
                                         gtk_adjustment_get_page_size (scroll));
  if (!gtk_widget_get_child_visible (bar))
    return 0;

  gtk_widget_measure (bar, !orientation, -1, &breadth, NULL, NULL, NULL);
  gtk_widget_size_allocate (bar,
                            orientation == GTK_ORIENTATION_HORIZONTAL
                                ? &(GtkAllocation){ 0, height - breadth, width, breadth }
                                : &(GtkAllocation){ width - breadth, 0, breadth, height },
                            -1);
  return breadth;
}

static void
snake_draft_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SnakeDraftView *self = SNAKE_DRAFT_VIEW (widget);

  self->is_allocating = TRUE;
  snake_viewport_lay_out (&self->viewport, snake_draft_get_sketch (self->draft), widget);
  self->is_allocating = FALSE;
  height -= place_scrollbar (self, GTK_ORIENTATION_HORIZONTAL, width, height);
  place_scrollbar (self, GTK_ORIENTATION_VERTICAL, width, height);
}

static void
on_zoomed (SnakeDraftView *self)
{
  if (!self->is_allocating)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_draft_changed (SnakeDraftView *self)
{
  const SnakeLevel *level = snake_draft_get_sketch (self->draft);

  snake_draft_view_drop_stroke (self);
  self->n_edits++;
  self->cursor = snake_spot_clamp (self->cursor, level);
  if (level->columns != self->viewport.across.n_cells || level->rows != self->viewport.down.n_cells)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* Without a draft, it shows a blank one. */
static void
set_draft (SnakeDraftView *self, SnakeDraft *draft)
{
  const SnakeLevel *level = NULL;

  if (self->draft != NULL) {
    snake_draft_view_drop_stroke (self);
    g_signal_handlers_disconnect_by_data (self->draft, self);
  }
  g_set_object (&self->draft, draft);
  if (draft == NULL)
    self->draft = g_object_new (SNAKE_TYPE_DRAFT, NULL);
  g_signal_connect_object (self->draft, "changed", G_CALLBACK (on_draft_changed), self,
                           G_CONNECT_SWAPPED);

  level = snake_draft_get_sketch (self->draft);
  self->cursor = (SnakeSpot){ level->columns / 2, level->rows / 2 };
  self->viewport.zoom = 0;
  snake_draft_view_show_problems (self, NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
drop_scene (SnakeDraftView *self)
{
  g_clear_pointer (&self->scene, snake_draft_scene_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static guint
find_id (const char *const *ids, const GValue *value, guint fallback)
{
  for (guint i = 0; ids[i] != NULL; i++)
    if (g_strcmp0 (ids[i], g_value_get_string (value)) == 0)
      return i;
  return fallback;
}

static void
snake_draft_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnakeDraftView *self = SNAKE_DRAFT_VIEW (object);

  snake_draft_view_drop_stroke (self);
  switch (id) {
  case PROP_DRAFT:
    set_draft (self, g_value_get_object (value));
    break;
  case PROP_SETTINGS:
    if (g_set_object (&self->settings, g_value_get_object (value)) && self->settings != NULL)
      snake_current_look_watch (self->settings, G_CALLBACK (drop_scene), self);
    drop_scene (self);
    break;
  case PROP_BRUSH:
    if (snake_brush_find (g_value_get_string (value)) != NULL)
      self->tool.brush = snake_brush_find (g_value_get_string (value));
    break;
  case PROP_SHAPE:
    self->tool.shape = find_id (snake_shape_ids, value, self->tool.shape);
    break;
  case PROP_SYMMETRY:
    self->tool.symmetry = find_id (snake_symmetry_ids, value, self->tool.symmetry);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
}

static void
snake_draft_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnakeDraftView *self = SNAKE_DRAFT_VIEW (object);
  const char *ids[N_PROPS] = { [PROP_BRUSH] = self->tool.brush->id,
                               [PROP_SHAPE] = snake_shape_ids[self->tool.shape],
                               [PROP_SYMMETRY] = snake_symmetry_ids[self->tool.symmetry] };

  if (id == PROP_DRAFT)
    g_value_set_object (value, self->draft);
  else if (id == PROP_SETTINGS)
    g_value_set_object (value, self->settings);
  else
    g_value_set_static_string (value, ids[id]);
}

static void
snake_draft_view_dispose (GObject *object)
{
  SnakeDraftView *self = SNAKE_DRAFT_VIEW (object);

  g_clear_pointer (&self->scrollbars[GTK_ORIENTATION_HORIZONTAL], gtk_widget_unparent);
  g_clear_pointer (&self->scrollbars[GTK_ORIENTATION_VERTICAL], gtk_widget_unparent);

  G_OBJECT_CLASS (snake_draft_view_parent_class)->dispose (object);
}

static void
snake_draft_view_finalize (GObject *object)
{
  SnakeDraftView *self = SNAKE_DRAFT_VIEW (object);

  g_clear_handle_id (&self->speech_id, g_source_remove);
  g_clear_pointer (&self->scene, snake_draft_scene_free);
  g_clear_pointer (&self->problems, g_ptr_array_unref);
  g_clear_object (&self->draft);
  g_clear_object (&self->settings);
  snake_viewport_clear (&self->viewport);

  G_OBJECT_CLASS (snake_draft_view_parent_class)->finalize (object);
}

static void
snake_draft_view_class_init (SnakeDraftViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = snake_draft_view_get_property;
  object_class->set_property = snake_draft_view_set_property;
  object_class->dispose = snake_draft_view_dispose;
  object_class->finalize = snake_draft_view_finalize;
  widget_class->measure = snake_draft_view_measure;
  widget_class->size_allocate = snake_draft_view_size_allocate;
  widget_class->snapshot = snake_draft_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  properties[PROP_DRAFT] = g_param_spec_object ("draft", NULL, NULL, SNAKE_TYPE_DRAFT, flags);
  properties[PROP_SETTINGS] =
      g_param_spec_object ("settings", NULL, NULL, SNAKE_TYPE_SETTINGS, flags);
  properties[PROP_BRUSH] = g_param_spec_string ("brush", NULL, NULL, "wall", flags);
  properties[PROP_SHAPE] = g_param_spec_string ("shape", NULL, NULL, "free", flags);
  properties[PROP_SYMMETRY] = g_param_spec_string ("symmetry", NULL, NULL, "none", flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  refused_signal = g_signal_new ("refused", SNAKE_TYPE_DRAFT_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  gtk_widget_class_set_activate_signal (
      widget_class, g_signal_new_class_handler (
                        "activate", SNAKE_TYPE_DRAFT_VIEW, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION,
                        G_CALLBACK (snake_draft_view_activate), NULL, NULL, NULL, G_TYPE_NONE, 0));
}

static void
add_scrollbar (SnakeDraftView *self, GtkOrientation orientation, GtkAdjustment *scroll)
{
  GtkWidget *bar = gtk_scrollbar_new (orientation, scroll);

  /* The board is the same way round in every language. */
  gtk_widget_set_direction (bar, GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_first_child (bar), GTK_TEXT_DIR_LTR);
  gtk_widget_set_cursor_from_name (bar, "default");
  gtk_widget_set_parent (bar, GTK_WIDGET (self));
  self->scrollbars[orientation] = bar;

  g_signal_connect_object (scroll, "changed", G_CALLBACK (on_zoomed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

static void
snake_draft_view_init (SnakeDraftView *self)
{
  g_object_set (self, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE, "overflow",
                GTK_OVERFLOW_HIDDEN, NULL);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);

  self->tool.brush = snake_brushes;
  self->shows_cursor = TRUE;
  snake_viewport_init (&self->viewport);
  add_scrollbar (self, GTK_ORIENTATION_HORIZONTAL, self->viewport.across.scroll);
  add_scrollbar (self, GTK_ORIENTATION_VERTICAL, self->viewport.down.scroll);
  snake_draft_view_add_gestures (self);
  snake_draft_view_add_keys (self);
  snake_draft_view_add_speech (self);
  set_draft (self, NULL);
}
