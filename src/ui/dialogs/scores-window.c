#include "ui/dialogs/scores-window.h"

#include "modes/rounds.h"
#include "session/new-game.h"
#include "storage/score-category.h"
#include "ui/dialogs/achievements-page.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/overview-page.h"
#include "ui/dialogs/table-page.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/widgets.h"

struct _SnakeScoresWindow {
  AdwWindow parent_instance;

  SnakeStorage *storage;
  char *category; /* at which the table page opens */

  GtkWidget *switcher;
  GtkStack *pages;
};

G_DEFINE_FINAL_TYPE (SnakeScoresWindow, snake_scores_window, ADW_TYPE_WINDOW)

/* Each page is made when it is first shown, inside a bin that stands in for it until then. */
static AdwBin *
get_bin (SnakeScoresWindow *self, const char *name)
{
  return ADW_BIN (gtk_stack_get_child_by_name (self->pages, name));
}

static GtkWidget *
new_page (SnakeScoresWindow *self, const char *name)
{
  if (g_str_equal (name, "overview"))
    return snake_overview_page_new (self->storage);
  if (g_str_equal (name, "achievements"))
    return snake_achievements_page_new (self->storage);
  return snake_table_page_new (self->storage, self->category);
}

/* The stack would do this itself, but finds the bin empty. It waits for the window to be mapped:
 * GTK 4.8 does not tell a screen reader that it is one if it has had a focus before. */
static void
bring_focus (SnakeScoresWindow *self)
{
  GtkWidget *page = gtk_stack_get_visible_child (self->pages);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *chooser = snake_find_descendant (page, GTK_TYPE_DROP_DOWN);

  if (gtk_widget_get_mapped (page) &&
      (focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (self->pages))))
    gtk_widget_grab_focus (chooser != NULL ? chooser
                                           : snake_find_descendant (page, GTK_TYPE_LIST_BOX_ROW));
}

static void
fill_visible_page (SnakeScoresWindow *self)
{
  const char *name = gtk_stack_get_visible_child_name (self->pages);
  AdwBin *bin = get_bin (self, name);

  if (adw_bin_get_child (bin) == NULL) {
    adw_bin_set_child (bin, new_page (self, name));
    bring_focus (self);
  }
}

/* The overview is made anew, once nobody is looking at it. */
static void
on_scores_changed (SnakeScoresWindow *self)
{
  AdwBin *overview = get_bin (self, "overview");

  if (gtk_stack_get_visible_child (self->pages) != GTK_WIDGET (overview))
    adw_bin_set_child (overview, NULL);
}

static void
show_table (GtkWidget *widget, const char *action, GVariant *category)
{
  SnakeScoresWindow *self = SNAKE_SCORES_WINDOW (widget);

  g_free (self->category);
  self->category = g_variant_dup_string (category, NULL);
  adw_bin_set_child (get_bin (self, "table"), NULL);
  gtk_stack_set_visible_child_name (self->pages, "table");
}

/* "scores.NAME" becomes the main window's "win.NAME". */
static void
hand_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat ("win", strchr (action, '.'), NULL);

  snake_leave_dialogs (GTK_WINDOW (widget), name, parameter);
}

static void
snake_scores_window_dispose (GObject *object)
{
  SnakeScoresWindow *self = SNAKE_SCORES_WINDOW (object);

  /* The stack turns to each page in turn as it loses the one before. */
  if (self->storage != NULL)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  G_OBJECT_CLASS (snake_scores_window_parent_class)->dispose (object);

  g_clear_pointer (&self->category, g_free);
  g_clear_object (&self->storage);
}

static void
snake_scores_window_class_init (SnakeScoresWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = snake_scores_window_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/scores-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, SnakeScoresWindow, pages);
  gtk_widget_class_install_action (widget_class, "scores.table", "s", show_table);
  gtk_widget_class_install_action (widget_class, "scores.watch-score", "(ts)", hand_over);
  gtk_widget_class_install_action (widget_class, "scores.race-score", "(ts)", hand_over);
  gtk_widget_class_install_action (widget_class, "scores.levels", NULL, hand_over);
  gtk_widget_class_install_action (widget_class, "scores.calendar", NULL, hand_over);
}

static void
snake_scores_window_init (SnakeScoresWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  snake_prepare_tabs (self->switcher);
}

static GtkWindow *
new_window (SnakeModel *model, const char *category, const char *page)
{
  SnakeScoresWindow *self = g_object_new (SNAKE_TYPE_SCORES_WINDOW, NULL);

  self->storage = g_object_ref (snake_model_get_storage (model));
  self->category = g_strdup (category);
  gtk_stack_set_visible_child_name (self->pages, page);
  fill_visible_page (self);

  g_signal_connect_after (self, "map", G_CALLBACK (bring_focus), NULL);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (fill_visible_page),
                            self);
  g_signal_connect_object (snake_storage_get_scores (self->storage), "changed",
                           G_CALLBACK (on_scores_changed), self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}

/* A match in rounds has no table, so Classic's stands in. */
static char *
find_current_category (SnakeModel *model)
{
  const SnakeRecord *record = snake_match_get_record (snake_model_get_match (model));
  g_autoptr (SnakeRecord) classic = NULL;

  if (!snake_rules_have_rounds (&record->rules) && snake_mode_find (record->info.mode) != NULL)
    return snake_category_name_record (record);
  classic = snake_new_game (snake_model_get_settings (model),
                            &(SnakeLaunch){ .mode = snake_mode_find ("classic") });
  return snake_category_name_record (classic);
}

GtkWindow *
snake_scores_window_new (SnakeModel *model)
{
  g_autofree char *category = find_current_category (model);

  return new_window (model, category, "table");
}

GtkWindow *
snake_scores_window_new_for_category (SnakeModel *model, const char *category)
{
  return new_window (model, category, "table");
}

GtkWindow *
snake_scores_window_new_for_achievements (SnakeModel *model)
{
  g_autofree char *category = find_current_category (model);

  return new_window (model, category, "achievements");
}
