#include "ui/dialogs/map-window.h"

#include "formats/level-text.h"
#include "modes/levels.h"
#include "session/new-game.h"
#include "storage/progress.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/level-button.h"
#include "ui/dialogs/library-page.h"
#include "ui/dialogs/scores-window.h"
#include "ui/dialogs/world-view.h"
#include "ui/widgets/first-frame.h"
#include "ui/widgets/format.h"
#include "ui/widgets/goals-view.h"
#include "ui/widgets/stars-view.h"
#include "ui/widgets/tabs.h"

#define PICTURE_PIXELS 72

struct _SnakeMapWindow {
  AdwWindow parent_instance;

  SnakeModel *model;
  GtkWidget *worlds[SNAKE_N_WORLDS];
  GAction *level_action;
  int selected;
  gboolean has_scrolled;

  GtkWidget *new_level; /* in the place of the stars: a narrow header has no room for both */
  GtkWidget *switcher;
  GtkStack *pages;
  GtkWidget *journey;
  AdwBin *library; /* empty until it is first shown */
  GtkLabel *total;
  AdwBin *picture;
  GtkLabel *name;
  GtkLabel *detail;
  SnakeGoalsView *goals;
  GtkWidget *play;
  GtkScrolledWindow *scroller;
  GtkBox *map;
};

G_DEFINE_FINAL_TYPE (SnakeMapWindow, snake_map_window, ADW_TYPE_WINDOW)

static SnakeStorage *
get_storage (SnakeMapWindow *self)
{
  return snake_model_get_storage (self->model);
}

static GtkWidget *
make_world (SnakeMapWindow *self, int index)
{
  GtkWidget *before = NULL;

  if (self->worlds[index] != NULL)
    return self->worlds[index];

  for (int i = 0; i < index; i++)
    before = self->worlds[i] != NULL ? self->worlds[i] : before;
  self->worlds[index] = snake_world_view_new (&snake_worlds[index], get_storage (self));
  gtk_box_insert_child_after (self->map, self->worlds[index], before);
  return self->worlds[index];
}

static void
make_all_worlds (GtkWidget *widget)
{
  SnakeMapWindow *self = SNAKE_MAP_WINDOW (widget);

  for (int i = 0; i < SNAKE_N_WORLDS; i++)
    make_world (self, i);
  self->has_scrolled = FALSE;
}

static GtkWidget *
get_world (SnakeMapWindow *self)
{
  return make_world (self, (int) (snake_world_of_level (self->selected) - snake_worlds));
}

static GtkWidget *
get_button (SnakeMapWindow *self)
{
  return snake_world_view_get_button (SNAKE_WORLD_VIEW (get_world (self)), self->selected);
}

/* The selected level, at the player's difficulty. */
static SnakeRecord *
new_record (SnakeMapWindow *self)
{
  return snake_new_game_in_journey (snake_model_get_settings (self->model), self->selected);
}

static char *
describe_level (SnakeMapWindow *self)
{
  g_autoptr (SnakeRecord) record = new_record (self);
  g_autofree char *category = snake_category_name_record (record);
  g_autoptr (GArray) table =
      snake_score_store_get_table (snake_storage_get_scores (get_storage (self)), category);
  GString *text = g_string_new (NULL);

  snake_take_phrase (text, snake_name_level (self->selected, NULL));
  snake_describe_twists (text, record->rules.twists);
  snake_describe_best (text, table, &record->rules);
  return g_string_free (text, FALSE);
}

static void
select_level (SnakeMapWindow *self, int number)
{
  g_auto (SnakeGoals) goals = snake_goals_for_level (
      number, snake_progress_get_stars (snake_storage_get_store (get_storage (self)), number));
  g_autoptr (GString) spoken = g_string_new (NULL);
  g_autofree char *detail = NULL;

  self->selected = number;
  detail = describe_level (self);
  g_simple_action_set_state (G_SIMPLE_ACTION (self->level_action), g_variant_new_int32 (number));
  gtk_label_set_label (self->name, snake_levels_get_name (number));
  gtk_label_set_label (self->detail, detail);
  snake_goals_view_show (self->goals, &goals);
  adw_bin_set_child (
      self->picture,
      snake_level_picture_new (number, snake_model_get_settings (self->model), PICTURE_PIXELS));

  for (int i = 0; i < SNAKE_N_GOALS; i++)
    snake_take_phrase (spoken, snake_goals_describe (&goals, i));
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_button (self)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken->str, -1);
}

static gboolean
shows_journey (SnakeMapWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == self->journey;
}

/* GTK 4.8 does not tell a screen reader of a window that has had a focus before it was mapped. */
static void
focus_level (SnakeMapWindow *self)
{
  gtk_widget_grab_focus (shows_journey (self) ? get_button (self)
                                              : adw_bin_get_child (self->library));
}

static void
go_to_level (SnakeMapWindow *self, int number)
{
  select_level (self, CLAMP (number, 1, SNAKE_N_LEVELS));
  focus_level (self);
}

static gboolean
jump (GtkWidget *widget, GVariant *levels, gpointer data)
{
  SnakeMapWindow *self = data;

  go_to_level (self, self->selected + g_variant_get_int32 (levels));
  return TRUE;
}

/* The scrolled window would take these keys, and leave the selection behind. */
static void
add_jumps (SnakeMapWindow *self)
{
  static const struct {
    guint key;
    int levels;
  } jumps[] = {
    { GDK_KEY_Home, -SNAKE_N_LEVELS },
    { GDK_KEY_End, SNAKE_N_LEVELS },
    { GDK_KEY_Page_Up, -SNAKE_LEVELS_PER_WORLD },
    { GDK_KEY_Page_Down, SNAKE_LEVELS_PER_WORLD },
  };
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  for (gsize i = 0; i < G_N_ELEMENTS (jumps); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (keys),
        gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (jumps[i].key, 0),
                                         gtk_callback_action_new (jump, self, NULL), "i",
                                         jumps[i].levels));
  gtk_widget_add_controller (self->journey, keys);
}

static void
on_focus_moved (SnakeMapWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->map)) &&
      focus != get_button (self))
    select_level (self, g_variant_get_int32 (
                            gtk_actionable_get_action_target_value (GTK_ACTIONABLE (focus))));
}

static void
play (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeMapWindow *self = data;

  snake_leave_dialogs (GTK_WINDOW (self), "win.level", g_variant_new_int32 (self->selected));
}

/* The first press brings a level to the front, and the second plays it. */
static void
on_level_pressed (GSimpleAction *action, GVariant *number, gpointer data)
{
  SnakeMapWindow *self = data;

  if (g_variant_get_int32 (number) == self->selected)
    play (NULL, NULL, self);
  else
    go_to_level (self, g_variant_get_int32 (number));
}

static void
show_scores (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeMapWindow *self = data;
  g_autoptr (SnakeRecord) record = new_record (self);
  g_autofree char *category = snake_category_name_record (record);

  snake_present_dialog (snake_scores_window_new_for_category (self->model, category),
                        GTK_WINDOW (self));
}

static void
edit_copy (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SnakeMapWindow *self = data;
  g_autoptr (SnakeLevel) level = snake_levels_load (self->selected);

  g_free (level->name);
  level->name = g_strdup (snake_levels_get_name (self->selected));
  snake_leave_dialogs (GTK_WINDOW (self), "win.edit-copy",
                       g_variant_new_take_string (snake_level_to_text (level)));
}

static void
new_level (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  snake_leave_dialogs (self, "win.edit-level", g_variant_new_string (""));
}

/* The map is one stop for Tab, which would otherwise select every level on its way to a button. */
static gboolean
snake_map_window_focus (GtkWidget *widget, GtkDirectionType way)
{
  SnakeMapWindow *self = SNAKE_MAP_WINDOW (widget);
  gboolean is_tab = way == GTK_DIR_TAB_FORWARD || way == GTK_DIR_TAB_BACKWARD;
  gboolean is_on_map = shows_journey (self) && gtk_widget_is_focus (get_button (self));
  gboolean has_moved = FALSE;

  if (!shows_journey (self))
    return GTK_WIDGET_CLASS (snake_map_window_parent_class)->focus (widget, way);
  if (is_on_map && !is_tab && gtk_widget_child_focus (GTK_WIDGET (self->map), way))
    return TRUE;
  if (is_on_map && (is_tab || way == GTK_DIR_UP))
    return gtk_widget_grab_focus (self->play);
  /* Past the end of a row, the trail leads on. */
  if (is_on_map && way != GTK_DIR_DOWN)
    go_to_level (self,
                 self->selected + (self->selected % (SNAKE_LEVELS_PER_WORLD / 2) == 0 ? 1 : -1));
  if (is_on_map)
    return TRUE;

  gtk_widget_set_can_focus (GTK_WIDGET (self->scroller), FALSE);
  has_moved = gtk_widget_child_focus (adw_window_get_content (ADW_WINDOW (self)), way);
  gtk_widget_set_can_focus (GTK_WIDGET (self->scroller), TRUE);
  return has_moved || gtk_widget_grab_focus (get_button (self));
}

/* Where the selected world lies is known only once the map has been laid out. */
static void
snake_map_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SnakeMapWindow *self = SNAKE_MAP_WINDOW (widget);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t world;
  graphene_rect_t level;

  GTK_WIDGET_CLASS (snake_map_window_parent_class)->size_allocate (widget, width, height, baseline);
  if (!self->has_scrolled && shows_journey (self) &&
      gtk_widget_compute_bounds (get_world (self), GTK_WIDGET (self->map), &world) &&
      gtk_widget_compute_bounds (get_button (self), GTK_WIDGET (self->scroller), &level)) {
    self->has_scrolled = TRUE;
    gtk_adjustment_set_value (scroll,
                              MAX (world.origin.y, gtk_adjustment_get_value (scroll) +
                                                       level.origin.y + level.size.height -
                                                       gtk_adjustment_get_page_size (scroll)));
    GTK_WIDGET_CLASS (snake_map_window_parent_class)
        ->size_allocate (widget, width, height, baseline);
  }
}

/* The player's place in the journey, unless they have just cleared it and have yet to go on. */
static int
find_next_level (SnakeStorage *storage)
{
  SnakeStore *store = snake_storage_get_store (storage);
  int place = snake_settings_get_level (snake_storage_get_settings (storage), SNAKE_SOURCE_LEVEL);

  return place + (place < SNAKE_N_LEVELS && snake_progress_get_stars (store, place) != 0 &&
                  snake_progress_get_stars (store, place + 1) == 0);
}

/* The first frame waits only for the two worlds that are in view. */
static void
fill_visible_page (SnakeMapWindow *self)
{
  int top = 0;

  gtk_widget_set_visible (self->new_level, !shows_journey (self));
  if (shows_journey (self) && self->selected == 0) {
    select_level (self, find_next_level (get_storage (self)));
    top = MIN ((int) (snake_world_of_level (self->selected) - snake_worlds), SNAKE_N_WORLDS - 2);
    make_world (self, top);
    make_world (self, top + 1);
    snake_after_first_frame (GTK_WIDGET (self), make_all_worlds);
  } else if (!shows_journey (self) && adw_bin_get_child (self->library) == NULL) {
    adw_bin_set_child (self->library, snake_library_page_new (self->model));
  }
}

static void
on_page_turned (SnakeMapWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  /* The stack also turns as it is taken apart. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  fill_visible_page (self);
  if (focus == NULL || !gtk_widget_is_ancestor (focus, self->switcher))
    focus_level (self);
}

static void
snake_map_window_finalize (GObject *object)
{
  g_object_unref (SNAKE_MAP_WINDOW (object)->model);

  G_OBJECT_CLASS (snake_map_window_parent_class)->finalize (object);
}

static void
snake_map_window_class_init (SnakeMapWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = snake_map_window_finalize;
  widget_class->size_allocate = snake_map_window_size_allocate;
  widget_class->focus = snake_map_window_focus;

  g_type_ensure (SNAKE_TYPE_GOALS_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/map-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, new_level);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, journey);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, library);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, total);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, picture);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, name);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, detail);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, goals);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, play);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, SnakeMapWindow, map);
}

static void
snake_map_window_init (SnakeMapWindow *self)
{
  static const GActionEntry entries[] = {
    { "level", on_level_pressed, "i", "0" },
    { "play", play },
    { "scores", show_scores },
    { "edit-copy", edit_copy },
    { "new-level", new_level },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  snake_prepare_tabs (self->switcher);
  add_jumps (self);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "map", G_ACTION_GROUP (actions));
  self->level_action = g_action_map_lookup_action (G_ACTION_MAP (actions), "level");
}

GtkWindow *
snake_map_window_new (SnakeModel *model, const char *page)
{
  SnakeMapWindow *self = g_object_new (SNAKE_TYPE_MAP_WINDOW, NULL);
  SnakeStorage *storage = snake_model_get_storage (model);

  self->model = g_object_ref (model);
  snake_show_star_count (self->total, snake_storage_get_store (storage), 1, SNAKE_N_LEVELS);
  gtk_stack_set_visible_child_name (self->pages, page);
  fill_visible_page (self);

  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (on_page_turned),
                            self);
  g_signal_connect_after (self, "map", G_CALLBACK (focus_level), NULL);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  return GTK_WINDOW (self);
}
