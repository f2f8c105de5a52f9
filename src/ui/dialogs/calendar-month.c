#include "ui/dialogs/calendar-month.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#include "modes/daily.h"
#include "storage/days.h"
#include "ui/widgets/daily-format.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

#define WEEK 7
#define N_CELLS (6 * WEEK)
#define FIRST_DAY 719163 /* 1 January 1970 */

typedef struct {
  GtkWidget *button;
  GtkLabel *number;
  GtkImage *mark;
  GtkWidget *late;
} Cell;

struct _SnakeCalendarMonth {
  GtkWidget parent_instance;

  SnakeStore *store;
  Cell cells[N_CELLS];
  int first_cell_day;
  int day;
};

G_DEFINE_FINAL_TYPE (SnakeCalendarMonth, snake_calendar_month, GTK_TYPE_WIDGET)

static GParamSpec *day_property;
static guint day_activated_signal;

/* GLib has no call for this. glibc counts from a date of the locale's choosing, and hands that over
 * as a number in the place of a string. */
static GDateWeekday
get_first_weekday (void)
{
#ifdef __GLIBC__
  union {
    const char *string;
    unsigned int number;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  int after_sunday = (origin.number == 19971201) + *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;

  return (after_sunday + WEEK - 1) % WEEK + G_DATE_MONDAY;
#else
  return G_DATE_MONDAY;
#endif
}

static GDate
get_date (int day)
{
  GDate date = { 0 };

  g_date_set_julian (&date, day);
  return date;
}

static gboolean
is_in_month (SnakeCalendarMonth *self, int day)
{
  GDate chosen = get_date (self->day);
  GDate date = get_date (day);

  return g_date_get_month (&date) == g_date_get_month (&chosen);
}

static GtkWidget *
get_chosen_button (SnakeCalendarMonth *self)
{
  return self->cells[self->day - self->first_cell_day].button;
}

static char *
describe_day (int day, SnakeDayResult result)
{
  GString *text = g_string_new (NULL);

  snake_take_phrase (text, snake_format_day_in_words (day));
  if (day == snake_daily_get_today ())
    snake_append_phrase (text, _ ("Today"));
  if (result.medal != SNAKE_MEDAL_NONE)
    snake_append_phrase (text, snake_describe_medal (result.medal));
  if (result.is_late)
    snake_append_phrase (text, _ ("Played late"));
  else if (result.is_played && result.medal == SNAKE_MEDAL_NONE)
    /* Translators: a day on which the daily game was played, for no medal */
    snake_append_phrase (text, C_ ("day", "Played"));
  return g_string_free (text, FALSE);
}

static void
show_cell (SnakeCalendarMonth *self, const Cell *cell, int day, int today)
{
  SnakeDayResult result =
      day <= today ? snake_days_get_result (self->store, day) : (SnakeDayResult){ 0 };
  g_autofree char *description = describe_day (day, result);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) classes = NULL;
  GDate date = get_date (day);

  g_strv_builder_add (builder, "flat");
  if (day == self->day)
    g_strv_builder_add (builder, "chosen");
  if (day == today)
    g_strv_builder_add (builder, "today");
  if (result.is_played)
    g_strv_builder_add (builder, result.medal != SNAKE_MEDAL_NONE ? "medal" : "played");
  classes = g_strv_builder_end (builder);

  gtk_widget_set_css_classes (cell->button, (const char **) classes);
  gtk_widget_set_sensitive (cell->button, day <= today);
  gtk_accessible_update_property (GTK_ACCESSIBLE (cell->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  description, -1);
  snake_show_number (cell->number, g_date_get_day (&date));
  gtk_image_set_from_icon_name (cell->mark, result.is_played && result.medal == SNAKE_MEDAL_NONE
                                                ? "object-select-symbolic"
                                                : snake_medal_get_icon_name (result.medal));
  gtk_widget_set_visible (cell->late, result.is_late);
}

static void
show_month (SnakeCalendarMonth *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  int today = MAX (snake_daily_get_today (), self->day);
  GDate first = get_date (self->day);

  g_date_set_day (&first, 1);
  self->first_cell_day = (int) (g_date_get_julian (&first) -
                                (g_date_get_weekday (&first) + WEEK - get_first_weekday ()) % WEEK);

  for (int i = 0; i < N_CELLS; i++) {
    gboolean is_shown = is_in_month (self, self->first_cell_day + i);

    /* A hidden cell keeps its room, so that every month has the same height. */
    gtk_widget_set_child_visible (self->cells[i].button, is_shown);
    gtk_accessible_update_state (GTK_ACCESSIBLE (self->cells[i].button),
                                 GTK_ACCESSIBLE_STATE_HIDDEN, !is_shown, -1);
    if (is_shown)
      show_cell (self, &self->cells[i], self->first_cell_day + i, today);
  }
  if (had_focus)
    gtk_widget_grab_focus (get_chosen_button (self));
}

int
snake_calendar_month_get_day (SnakeCalendarMonth *self)
{
  return self->day;
}

void
snake_calendar_month_set_day (SnakeCalendarMonth *self, int day)
{
  self->day = MAX (FIRST_DAY, MIN (day, snake_daily_get_today ()));
  show_month (self);
  g_object_notify_by_pspec (G_OBJECT (self), day_property);
}

void
snake_calendar_month_turn (SnakeCalendarMonth *self, int months)
{
  GDate date = get_date (self->day);

  if (months > 0)
    g_date_add_months (&date, months);
  else
    g_date_subtract_months (&date, -months);
  snake_calendar_month_set_day (self, (int) g_date_get_julian (&date));
}

void
snake_calendar_month_set_store (SnakeCalendarMonth *self, SnakeStore *store)
{
  g_set_object (&self->store, store);
}

static void
on_clicked (SnakeCalendarMonth *self, GtkWidget *button)
{
  for (int i = 0; i < N_CELLS; i++)
    if (self->cells[i].button == button && self->first_cell_day + i != self->day)
      snake_calendar_month_set_day (self, self->first_cell_day + i);
}

static void
on_activated (SnakeCalendarMonth *self, GtkWidget *button)
{
  /* The button would click a moment later, when it may stand for another day. */
  g_signal_stop_emission_by_name (button, "activate");
  on_clicked (self, button);
  g_signal_emit (self, day_activated_signal, 0);
}

static gboolean
snake_calendar_month_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_chosen_button (SNAKE_CALENDAR_MONTH (widget)));
}

static gboolean
snake_calendar_month_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SnakeCalendarMonth *self = SNAKE_CALENDAR_MONTH (widget);
  gboolean is_rtl = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int day = self->day;

  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (widget);

  if (direction == GTK_DIR_LEFT || direction == GTK_DIR_RIGHT) {
    day += (direction == GTK_DIR_LEFT) == is_rtl ? 1 : -1;
  } else if (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN) {
    day += direction == GTK_DIR_DOWN ? WEEK : -WEEK;
    if (!is_in_month (self, day) || day > snake_daily_get_today ())
      return FALSE;
  } else {
    return FALSE;
  }
  snake_calendar_month_set_day (self, day);
  return TRUE;
}

static void
snake_calendar_month_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, SNAKE_CALENDAR_MONTH (object)->day);
}

static void
snake_calendar_month_dispose (GObject *object)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (object)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (object)));
  g_clear_object (&SNAKE_CALENDAR_MONTH (object)->store);

  G_OBJECT_CLASS (snake_calendar_month_parent_class)->dispose (object);
}

static void
snake_calendar_month_class_init (SnakeCalendarMonthClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = snake_calendar_month_get_property;
  object_class->dispose = snake_calendar_month_dispose;
  widget_class->focus = snake_calendar_month_focus;
  widget_class->grab_focus = snake_calendar_month_grab_focus;

  day_property = g_param_spec_int ("day", NULL, NULL, 0, G_MAXINT, 0,
                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, day_property);
  day_activated_signal = g_signal_new ("day-activated", SNAKE_TYPE_CALENDAR_MONTH,
                                       G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "calendar-month");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_GRID_LAYOUT);
}

static void
attach (SnakeCalendarMonth *self, GtkWidget *child, int place)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self));

  gtk_widget_set_parent (child, GTK_WIDGET (self));
  g_object_set (gtk_layout_manager_get_layout_child (layout, child), "column", place % WEEK, "row",
                place / WEEK, NULL);
}

/* Screen readers get the weekday with each day. */
static GtkWidget *
new_heading (int column)
{
  /* Day 1 was a Monday. */
  g_autofree char *name =
      snake_format_date (100000 * WEEK + (int) get_first_weekday () + column, "%a");

  return g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                       (const char *[]){ "caption", "dim-label", NULL }, NULL);
}

static Cell
new_cell (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *overlay =
      g_object_new (GTK_TYPE_OVERLAY, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  Cell cell = {
    .button = gtk_button_new (),
    .number = GTK_LABEL (gtk_label_new (NULL)),
    .mark = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                          "css-classes", (const char *[]){ "mark", NULL }, NULL),
    .late = g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                          "icon-name", "document-open-recent-symbolic", "halign", GTK_ALIGN_END,
                          "valign", GTK_ALIGN_END, "css-classes", (const char *[]){ "late", NULL },
                          NULL),
  };

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (cell.number));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (cell.mark));
  gtk_overlay_set_child (GTK_OVERLAY (overlay), box);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), cell.late);
  gtk_button_set_child (GTK_BUTTON (cell.button), overlay);
  return cell;
}

static void
snake_calendar_month_init (SnakeCalendarMonth *self)
{
  g_object_set (gtk_widget_get_layout_manager (GTK_WIDGET (self)), "column-homogeneous", TRUE,
                NULL);
  for (int column = 0; column < WEEK; column++)
    attach (self, new_heading (column), column);

  for (int i = 0; i < N_CELLS; i++) {
    self->cells[i] = new_cell ();
    attach (self, self->cells[i].button, WEEK + i);
    g_signal_connect_swapped (self->cells[i].button, "clicked", G_CALLBACK (on_clicked), self);
    g_signal_connect_swapped (self->cells[i].button, "activate", G_CALLBACK (on_activated), self);
  }
}
