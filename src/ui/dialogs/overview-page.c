#include "ui/dialogs/overview-page.h"

#include <glib/gi18n.h>

#include "modes/levels.h"
#include "modes/stars.h"
#include "storage/days.h"
#include "storage/progress.h"
#include "ui/dialogs/best-row.h"
#include "ui/dialogs/list-bin.h"
#include "ui/widgets/daily-format.h"
#include "ui/widgets/first-frame.h"
#include "ui/widgets/format.h"
#include "ui/widgets/stars-view.h"
#include "ui/widgets/widgets.h"

/* Enough to fill the dialog. The others wait for the second frame. */
#define N_FIRST_ROWS 7

struct _SnakeOverviewPage {
  AdwBin parent_instance;

  SnakeStorage *storage;
  const SnakeMode *next_mode; /* the first that has not been looked at */

  GtkWidget *totals;
  GtkLabel *games;
  GtkLabel *eaten;
  GtkLabel *longest;
  GtkLabel *played;
  AdwActionRow *journey;
  AdwActionRow *daily;
  GtkBox *medals;
  GtkWidget *modes;
  GtkListBox *bests;
};

G_DEFINE_FINAL_TYPE (SnakeOverviewPage, snake_overview_page, ADW_TYPE_BIN)

static void
append_figure (GString *words, const char *caption, const char *value)
{
  /* Translators: a caption and its number, such as “Games: 12” */
  snake_take_phrase (words, g_strdup_printf (C_ ("figure", "%s: %s"), caption, value));
}

static void
show_totals (SnakeOverviewPage *self, SnakeStore *store)
{
  SnakeTotals totals = snake_progress_get_totals (store);
  g_autofree char *played = snake_format_duration ((gint64) totals.time_ms);
  GtkLabel *const values[] = { self->games, self->eaten, self->longest, self->played };
  g_autoptr (GString) words = g_string_new (NULL);

  snake_show_number (self->games, totals.games);
  snake_show_number (self->eaten, totals.eaten);
  snake_show_number (self->longest, totals.longest);
  gtk_label_set_label (self->played, played);

  for (gsize i = 0; i < G_N_ELEMENTS (values); i++) {
    GtkWidget *caption = gtk_widget_get_next_sibling (GTK_WIDGET (values[i]));

    append_figure (words, gtk_label_get_label (GTK_LABEL (caption)),
                   gtk_label_get_label (values[i]));
  }
  snake_name_row (self->totals, words->str, "");
}

static void
show_journey (SnakeOverviewPage *self, SnakeStore *store)
{
  g_autofree char *stars = snake_describe_stars (
      snake_progress_count_stars (store, 1, SNAKE_N_LEVELS), SNAKE_N_LEVELS * SNAKE_N_STARS);

  adw_action_row_set_subtitle (self->journey, stars);
  snake_name_row (GTK_WIDGET (self->journey),
                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->journey)), stars);
}

static GtkWidget *
new_medal (SnakeMedal medal, const char *count)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                 GTK_ALIGN_CENTER, NULL);
  GtkWidget *label = gtk_label_new (count);

  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", snake_medal_get_icon_name (medal),
                                "pixel-size", 24, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static void
show_daily (SnakeOverviewPage *self, SnakeStore *store)
{
  g_autoptr (GString) words = g_string_new (NULL);

  snake_take_phrase (words, snake_format_streak (snake_get_current_streak (store)));
  adw_action_row_set_subtitle (self->daily, words->str);

  for (SnakeMedal medal = SNAKE_MEDAL_GOLD; medal > SNAKE_MEDAL_NONE; medal--) {
    g_autofree char *count = snake_format_number (snake_days_count_medals (store, medal));

    gtk_box_append (self->medals, new_medal (medal, count));
    append_figure (words, snake_medal_get_name (medal), count);
  }
  snake_name_row (GTK_WIDGET (self->daily),
                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->daily)), words->str);
}

/* Returns how many it added. */
static int
add_bests (SnakeOverviewPage *self, int most)
{
  int n_added = 0;

  for (; self->next_mode->id != NULL && n_added < most; self->next_mode++) {
    GtkWidget *row = snake_best_row_new (self->storage, self->next_mode);

    if (row != NULL) {
      gtk_list_box_append (self->bests, row);
      n_added++;
    }
  }
  return n_added;
}

static void
add_other_bests (GtkWidget *widget)
{
  add_bests (SNAKE_OVERVIEW_PAGE (widget), G_MAXINT);
}

static void
snake_overview_page_finalize (GObject *object)
{
  g_object_unref (SNAKE_OVERVIEW_PAGE (object)->storage);

  G_OBJECT_CLASS (snake_overview_page_parent_class)->finalize (object);
}

static void
snake_overview_page_class_init (SnakeOverviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snake_overview_page_finalize;

  g_type_ensure (SNAKE_TYPE_LIST_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/overview-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, totals);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, games);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, eaten);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, longest);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, played);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, journey);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, daily);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, medals);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, modes);
  gtk_widget_class_bind_template_child (widget_class, SnakeOverviewPage, bests);
}

static void
snake_overview_page_init (SnakeOverviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
snake_overview_page_new (SnakeStorage *storage)
{
  SnakeOverviewPage *self = g_object_new (SNAKE_TYPE_OVERVIEW_PAGE, NULL);
  SnakeStore *store = snake_storage_get_store (storage);

  self->storage = g_object_ref (storage);
  self->next_mode = snake_modes_list ();
  show_totals (self, store);
  show_journey (self, store);
  show_daily (self, store);
  gtk_widget_set_visible (self->modes, add_bests (self, N_FIRST_ROWS) > 0);
  snake_after_first_frame (GTK_WIDGET (self), add_other_bests);
  return GTK_WIDGET (self);
}
