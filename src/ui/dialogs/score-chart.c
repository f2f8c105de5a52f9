#include "ui/dialogs/score-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "storage/recent-games.h"
#include "ui/widgets/format.h"

#define BAR_WIDTH 4
#define BAR_PITCH 6
#define SHORTEST_BAR 2
#define WIDTH (SNAKE_N_RECENT_GAMES * BAR_PITCH - (BAR_PITCH - BAR_WIDTH))
#define HEIGHT 22

struct _SnakeScoreChart {
  GtkWidget parent_instance;

  GArray *scores;
};

G_DEFINE_FINAL_TYPE (SnakeScoreChart, snake_score_chart, GTK_TYPE_WIDGET)

/* @age is 0 for the latest game. */
static void
append_bar (GtkWidget *widget, GtkSnapshot *snapshot, guint age, float share, float opacity)
{
  float height = roundf (SHORTEST_BAR + share * (HEIGHT - SHORTEST_BAR));
  float x = (float) age * BAR_PITCH;
  GdkRGBA color;

  if (gtk_widget_get_direction (widget) != GTK_TEXT_DIR_RTL)
    x = WIDTH - BAR_WIDTH - x;
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  color.alpha *= opacity;
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (x, HEIGHT - height, BAR_WIDTH, height));
}

static void
snake_score_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GArray *scores = SNAKE_SCORE_CHART (widget)->scores;
  int highest = 1;

  for (guint i = 0; i < scores->len; i++)
    highest = MAX (highest, g_array_index (scores, int, i));
  for (guint age = 0; age < scores->len; age++)
    append_bar (widget, snapshot, age,
                (float) g_array_index (scores, int, scores->len - 1 - age) / (float) highest,
                age == 0 ? 1 : 0.55F);
  /* The places still to fill make one game look like a chart too. */
  for (guint age = scores->len; age < SNAKE_N_RECENT_GAMES; age++)
    append_bar (widget, snapshot, age, 0, 0.15F);
}

static void
snake_score_chart_finalize (GObject *object)
{
  g_array_unref (SNAKE_SCORE_CHART (object)->scores);

  G_OBJECT_CLASS (snake_score_chart_parent_class)->finalize (object);
}

static void
snake_score_chart_class_init (SnakeScoreChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snake_score_chart_finalize;
  widget_class->snapshot = snake_score_chart_snapshot;
  gtk_widget_class_set_css_name (widget_class, "score-chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
snake_score_chart_init (SnakeScoreChart *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), WIDTH, HEIGHT);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_END);
}

GtkWidget *
snake_score_chart_new (GArray *scores)
{
  SnakeScoreChart *self = g_object_new (SNAKE_TYPE_SCORE_CHART, NULL);

  self->scores = g_array_copy (scores);
  return GTK_WIDGET (self);
}

char *
snake_score_chart_describe (GArray *scores)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (scores->len == 0)
    return g_strdup ("");
  for (guint i = scores->len; i > 0; i--)
    snake_take_phrase (list, snake_format_number (g_array_index (scores, int, i - 1)));
  /* Translators: %s is a list of scores */
  return g_strdup_printf (_ ("Recent games, the latest first: %s"), list->str);
}
