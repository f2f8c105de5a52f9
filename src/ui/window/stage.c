#include "ui/window/stage.h"

#include "ui/window/placement.h"
#include "ui/window/status-card.h"

#define SIDE_MARGINS 8
#define SLIDE_PIXELS 28
#define SLIDE_MS 250

struct _SnakeStage {
  SnakePanel parent_instance;

  GdkRectangle card_area;
  AdwAnimation *slide;

  SnakeBoardView *board;
  GtkWidget *card;
  GtkWidget *toasts;
};

G_DEFINE_FINAL_TYPE (SnakeStage, snake_stage, SNAKE_TYPE_PANEL)

static void
measure (GtkWidget *widget, int room, GdkRectangle *area)
{
  int least_width = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, &area->width, NULL,
                      NULL);
  area->width = MAX (least_width, MIN (area->width, room));
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, area->width, NULL, &area->height, NULL,
                      NULL);
}

/* In a window too small for both, a toast covers the card's words and not its buttons. */
static void
reserve_card (SnakeStage *self, GArray *survey)
{
  GtkWidget *button = snake_status_card_get_button (SNAKE_STATUS_CARD (self->card));
  GdkRectangle buttons = self->card_area;
  graphene_rect_t bounds;

  snake_placement_reserve (survey, &self->card_area);
  if (button != NULL && gtk_widget_compute_bounds (button, self->card, &bounds)) {
    buttons.y += (int) bounds.origin.y;
    buttons.height -= (int) bounds.origin.y;
    snake_placement_reserve (survey, &buttons);
  }
}

/* As far as the window still has room there. */
static void
keep_card_in_place (SnakeStage *self, GdkRectangle *area)
{
  GtkWidget *board = GTK_WIDGET (self->board);
  int x = self->card_area.x + (self->card_area.width - area->width) / 2;

  area->x = MAX (0, MIN (x, gtk_widget_get_width (board) - area->width));
  area->y = MAX (0, MIN (self->card_area.y, gtk_widget_get_height (board) - area->height));
}

/* The card is placed first, so the toasts can keep clear of it. */
static gboolean
place_child (SnakeStage *self, GtkWidget *child, GdkRectangle *area)
{
  GtkWidget *board = GTK_WIDGET (self->board);
  GtkWidget *content = child == self->toasts ? gtk_widget_get_last_child (child) : child;
  g_autoptr (GArray) survey = NULL;

  *area = (GdkRectangle){ 0 };
  if (content == NULL)
    return TRUE;

  survey =
      snake_placement_survey (self->board, snake_match_get_game (snake_panel_get_match (self)));
  if (child == self->toasts && gtk_widget_get_visible (self->card))
    reserve_card (self, survey);
  measure (content, gtk_widget_get_width (board) - SIDE_MARGINS, area);
  if (child == self->card && snake_status_card_is_pinned (SNAKE_STATUS_CARD (child)))
    keep_card_in_place (self, area);
  else
    snake_placement_find (survey, board, area);

  if (child == self->card) {
    gboolean is_at_top = 2 * area->y + area->height < gtk_widget_get_height (board);

    self->card_area = *area;
    area->y += (int) ((1 - gtk_widget_get_opacity (child)) * (is_at_top ? -1 : 1) * SLIDE_PIXELS);
  }
  return TRUE;
}

/* The card's opacity is also how far it has slid in. Toasts come into sight with it. */
static void
reveal_card (double share, gpointer data)
{
  SnakeStage *self = data;

  gtk_widget_set_opacity (self->card, share);
  gtk_widget_set_opacity (self->toasts, share);
  gtk_widget_queue_resize (self->card);
}

/* During a finale the card is unseen, but has the focus and works: nobody has to wait for it. */
static void
on_finale_changed (SnakeStage *self)
{
  gboolean in_finale = FALSE;

  g_object_get (self->board, "in-finale", &in_finale, NULL);
  if (in_finale) {
    adw_animation_reset (self->slide);
    reveal_card (0, self);
  } else {
    adw_animation_play (self->slide);
  }
}

static gboolean
has_room_for_toasts (SnakeStage *self, gboolean is_playing, gboolean is_watched)
{
  return !is_playing || is_watched;
}

SnakeBoardView *
snake_stage_get_board (SnakeStage *self)
{
  return self->board;
}

GtkWidget *
snake_stage_get_card (SnakeStage *self)
{
  return self->card;
}

AdwToastOverlay *
snake_stage_get_toasts (SnakeStage *self)
{
  return ADW_TOAST_OVERLAY (self->toasts);
}

static void
snake_stage_dispose (GObject *object)
{
  g_clear_object (&SNAKE_STAGE (object)->slide);

  G_OBJECT_CLASS (snake_stage_parent_class)->dispose (object);
}

static void
snake_stage_class_init (SnakeStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_stage_dispose;

  g_type_ensure (SNAKE_TYPE_BOARD_VIEW);
  g_type_ensure (SNAKE_TYPE_STATUS_CARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/com/example/Snake/window/stage.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeStage, board);
  gtk_widget_class_bind_template_child (widget_class, SnakeStage, card);
  gtk_widget_class_bind_template_child (widget_class, SnakeStage, toasts);
  gtk_widget_class_bind_template_callback (widget_class, place_child);
  gtk_widget_class_bind_template_callback (widget_class, on_finale_changed);
  gtk_widget_class_bind_template_callback (widget_class, has_room_for_toasts);
}

static void
snake_stage_init (SnakeStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->slide =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, SLIDE_MS,
                               adw_callback_animation_target_new (reveal_card, self, NULL));
}
