#include "ui/window/achievement-toast.h"

#include <glib/gi18n.h>

#include "modes/achievements.h"
#include "ui/board/emblem.h"
#include "ui/widgets/format.h"

#define EMBLEM_SIZE 36
#define MOST_EMBLEMS 3
#define WIDEST_LINE 50
#define TIMEOUT_SECONDS 10
#define TIME_TO_SEE G_TIME_SPAN_SECOND

struct _SnakeAchievementToast {
  GObject parent_instance;

  SnakeModel *model;
  SnakeStage *stage;

  GPtrArray *news; /* of SnakeAchievement */
  gboolean is_due; /* a game has finished, and nothing has been played since */
  guint idle_id;

  AdwToast *toast;       /* while it is up */
  guint n_shown;         /* the first of the news are in it */
  gint64 in_sight_since; /* G_MAXINT64 while it waits behind another */
};

G_DEFINE_FINAL_TYPE (SnakeAchievementToast, snake_achievement_toast, G_TYPE_OBJECT)

static void
add_line (GtkWidget *box, const char *text, const char *style)
{
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", WIDEST_LINE, "css-classes",
                                (const char *[]){ style, NULL }, NULL));
}

/* Of several, the number leads: a narrow window cuts their names short. */
static void
add_lines (GtkWidget *box, GPtrArray *news)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *number = g_strdup_printf (
      ngettext ("%u new achievement", "%u new achievements", news->len), news->len);

  for (guint i = 0; i < news->len; i++)
    snake_append_phrase (names, snake_achievement_get_name (news->pdata[i]));
  add_line (box, news->len == 1 ? _ ("New achievement") : number,
            news->len == 1 ? "caption" : "heading");
  add_line (box, names->str, news->len == 1 ? "heading" : "caption");
}

static GtkWidget *
new_title (GPtrArray *news)
{
  GtkWidget *title = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *emblems = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint i = 0; i < MIN (news->len, MOST_EMBLEMS); i++) {
    const SnakeAchievement *achievement = news->pdata[i];

    gtk_box_append (GTK_BOX (emblems), snake_emblem_new (achievement->id, TRUE, EMBLEM_SIZE));
  }
  add_lines (lines, news);

  gtk_widget_set_valign (emblems, GTK_ALIGN_CENTER);
  gtk_widget_set_valign (lines, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (emblems, "emblems");
  gtk_widget_add_css_class (title, "achievements");
  gtk_box_append (GTK_BOX (title), emblems);
  gtk_box_append (GTK_BOX (title), lines);
  return title;
}

static void
on_dismissed (SnakeAchievementToast *self)
{
  g_ptr_array_remove_range (self->news, 0, self->n_shown);
  g_clear_object (&self->toast);
}

static void
on_mapped (SnakeAchievementToast *self)
{
  self->in_sight_since = g_get_monotonic_time ();
}

/* It goes up with the card, so that a screen reader tells of both at once. The stage keeps both
 * out of sight during a finale. */
static gboolean
show (gpointer data)
{
  SnakeAchievementToast *self = data;
  GtkWidget *title = new_title (self->news);

  self->idle_id = 0;
  self->toast = adw_toast_new ("");
  self->n_shown = self->news->len;
  self->in_sight_since = G_MAXINT64;

  g_signal_connect_object (title, "map", G_CALLBACK (on_mapped), self, G_CONNECT_SWAPPED);
  adw_toast_set_custom_title (self->toast, title);
  /* Translators: a button that opens the list of achievements; keep it short */
  adw_toast_set_button_label (self->toast, C_ ("achievements", "View"));
  adw_toast_set_action_name (self->toast, "win.achievements");
  adw_toast_set_timeout (self->toast, TIMEOUT_SECONDS);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (snake_stage_get_toasts (self->stage), g_object_ref (self->toast));
  return G_SOURCE_REMOVE;
}

static void
withdraw (SnakeAchievementToast *self)
{
  gboolean in_finale = FALSE;

  g_object_get (snake_stage_get_board (self->stage), "in-finale", &in_finale, NULL);
  if (in_finale || g_get_monotonic_time () - self->in_sight_since < TIME_TO_SEE)
    self->n_shown = 0;
  adw_toast_dismiss (self->toast);
}

static void
on_phase_changed (SnakeAchievementToast *self)
{
  SnakeMatch *match = snake_model_get_match (self->model);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  if (snake_match_is_playing (match) || snake_match_is_under_way (match)) {
    self->is_due = FALSE;
    if (self->toast != NULL)
      withdraw (self);
  } else if (self->is_due && self->toast == NULL && self->news->len > 0) {
    /* After the toast that offers Undo, if there is one, and before the announcer speaks. */
    self->idle_id = g_idle_add_full (G_PRIORITY_HIGH - 1, show, self, NULL);
  }
}

static void
on_finished (SnakeAchievementToast *self, SnakeMatch *match)
{
  self->is_due |= !snake_match_is_watched (match);
}

static void
on_finale_changed (SnakeAchievementToast *self)
{
  gint64 now = g_get_monotonic_time ();

  self->in_sight_since = MAX (self->in_sight_since, now);
}

static void
on_earned (SnakeAchievementToast *self, gpointer achievement)
{
  g_ptr_array_add (self->news, achievement);
}

static void
snake_achievement_toast_finalize (GObject *object)
{
  SnakeAchievementToast *self = SNAKE_ACHIEVEMENT_TOAST (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_clear_object (&self->toast);
  g_ptr_array_unref (self->news);

  G_OBJECT_CLASS (snake_achievement_toast_parent_class)->finalize (object);
}

static void
snake_achievement_toast_class_init (SnakeAchievementToastClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_achievement_toast_finalize;
}

static void
snake_achievement_toast_init (SnakeAchievementToast *self)
{
  self->news = g_ptr_array_new ();
}

SnakeAchievementToast *
snake_achievement_toast_new (SnakeModel *model, SnakeStage *stage)
{
  SnakeAchievementToast *self = g_object_new (SNAKE_TYPE_ACHIEVEMENT_TOAST, NULL);
  SnakeSession *session = snake_model_get_session (model);

  self->model = model;
  self->stage = stage;
  g_signal_connect_object (snake_model_get_achievement_recorder (model), "earned",
                           G_CALLBACK (on_earned), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::phase", G_CALLBACK (on_phase_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (snake_stage_get_board (stage), "notify::in-finale",
                           G_CALLBACK (on_finale_changed), self, G_CONNECT_SWAPPED);
  return self;
}
