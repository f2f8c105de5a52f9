#include "ui/dialogs/world-view.h"

#include <glib/gi18n.h>

#include "storage/progress.h"
#include "ui/board/current-look.h"
#include "ui/board/picture.h"
#include "ui/dialogs/level-button.h"
#include "ui/widgets/stars-view.h"

#define LEVELS_PER_ROW 5
#define BODY_PIXELS 12
#define DOT_PIXELS 4

struct _SnakeWorldView {
  GtkWidget parent_instance;

  SnakeSettings *settings;
  int first_level;
  GtkWidget *buttons[SNAKE_LEVELS_PER_WORLD];
  gboolean is_cleared[SNAKE_LEVELS_PER_WORLD];

  GtkLabel *name;
  GtkLabel *idea;
  GtkLabel *count;
  GtkDrawingArea *trail;
  GtkGrid *levels;
};

G_DEFINE_FINAL_TYPE (SnakeWorldView, snake_world_view, GTK_TYPE_WIDGET)

static graphene_point_t
locate (SnakeWorldView *self, int index)
{
  graphene_rect_t bounds = { 0 };
  graphene_point_t center = { 0 };

  if (gtk_widget_compute_bounds (snake_level_button_get_picture (self->buttons[index]),
                                 GTK_WIDGET (self->trail), &bounds))
    graphene_rect_get_center (&bounds, &center);
  return center;
}

/* It winds along a row, and swings out round the stars to get to the next. */
static void
trace_leg (SnakeWorldView *self, cairo_t *cr, int index)
{
  graphene_point_t from = locate (self, index);
  graphene_point_t to = locate (self, index + 1);
  double width = to.x - from.x;
  double bend = width * (index % 2 == 0 ? 0.5 : -0.5);

  cairo_move_to (cr, from.x, from.y);
  if (index + 1 == LEVELS_PER_ROW) {
    double swing = (from.x - locate (self, index - 1).x) * 0.72;

    cairo_curve_to (cr, from.x + swing, from.y, to.x + swing, to.y, to.x, to.y);
  } else {
    cairo_curve_to (cr, from.x + width / 2, from.y + bend, to.x - width / 2, to.y - bend, to.x,
                    to.y);
  }
}

static void
draw_trail (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  SnakeWorldView *self = data;
  SnakeLook look = snake_current_look_get (self->settings, (SnakeLookChoice){ 0 });
  SnakeColor body = look.colors.seats[0];

  for (int index = 0; index + 1 < SNAKE_LEVELS_PER_WORLD; index++) {
    trace_leg (self, cr, index);
    cairo_set_dash (cr, (double[]){ 0, 2 * DOT_PIXELS }, self->is_cleared[index] ? 0 : 2, 0);
    if (self->is_cleared[index]) {
      snake_stroke_round (cr, snake_color_mix (body, 0x000000, 0.35), BODY_PIXELS);
      trace_leg (self, cr, index);
      snake_stroke_round (cr, body, BODY_PIXELS - 3);
    } else {
      snake_stroke_round (cr, snake_color_mix (look.colors.text, look.colors.board, 0.45),
                          DOT_PIXELS);
    }
  }
}

GtkWidget *
snake_world_view_get_button (SnakeWorldView *self, int number)
{
  return self->buttons[number - self->first_level];
}

static void
snake_world_view_dispose (GObject *object)
{
  GtkWidget *child = NULL;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  g_clear_object (&SNAKE_WORLD_VIEW (object)->settings);

  G_OBJECT_CLASS (snake_world_view_parent_class)->dispose (object);
}

static void
snake_world_view_class_init (SnakeWorldViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_world_view_dispose;

  gtk_widget_class_set_css_name (widget_class, "world");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/world-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeWorldView, name);
  gtk_widget_class_bind_template_child (widget_class, SnakeWorldView, idea);
  gtk_widget_class_bind_template_child (widget_class, SnakeWorldView, count);
  gtk_widget_class_bind_template_child (widget_class, SnakeWorldView, trail);
  gtk_widget_class_bind_template_child (widget_class, SnakeWorldView, levels);
}

static void
snake_world_view_init (SnakeWorldView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->trail, draw_trail, self, NULL);
}

GtkWidget *
snake_world_view_new (const SnakeWorld *world, SnakeStorage *storage)
{
  SnakeWorldView *self = g_object_new (SNAKE_TYPE_WORLD_VIEW, NULL);
  SnakeStore *store = snake_storage_get_store (storage);

  self->settings = g_object_ref (snake_storage_get_settings (storage));
  self->first_level = snake_world_get_first_level (world);
  gtk_label_set_label (self->name, _ (world->name));
  gtk_label_set_label (self->idea, _ (world->idea));
  snake_show_star_count (self->count, store, self->first_level, SNAKE_LEVELS_PER_WORLD);
  gtk_widget_insert_after (snake_backdrop_new (self->settings, world->id), GTK_WIDGET (self), NULL);
  snake_current_look_watch (self->settings, G_CALLBACK (gtk_widget_queue_draw), self->trail);

  for (int index = 0; index < SNAKE_LEVELS_PER_WORLD; index++) {
    guint stars = snake_progress_get_stars (store, self->first_level + index);
    int row = index / LEVELS_PER_ROW;

    self->is_cleared[index] = stars != 0;
    self->buttons[index] =
        snake_level_button_new (self->first_level + index, stars, self->settings);
    gtk_grid_attach (self->levels, self->buttons[index],
                     row == 0 ? index : SNAKE_LEVELS_PER_WORLD - 1 - index, row, 1, 1);
  }
  return GTK_WIDGET (self);
}
