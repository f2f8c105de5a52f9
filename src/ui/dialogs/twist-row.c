#include "ui/dialogs/twist-row.h"

#include <glib/gi18n.h>

#include "ui/dialogs/mode-row.h"
#include "ui/widgets/widgets.h"

#define BARRED_OPACITY 0.25

struct _SnakeTwistRow {
  AdwActionRow parent_instance;

  SnakeSettings *settings;
  SnakeSource source;
  int chosen;
  const SnakeTwist *twist;
  GtkWidget *toggle;
};

G_DEFINE_FINAL_TYPE (SnakeTwistRow, snake_twist_row, ADW_TYPE_ACTION_ROW)

/* Returns NULL if the twist can be switched on. */
static char *
explain_conflict (SnakeTwistRow *self)
{
  int own = snake_twist_get_bit (self->twist);
  const char *reason =
      snake_twists_find_conflict (own, self->source == SNAKE_SOURCE_PLAYERS ? 2 : 1);

  if (reason != NULL)
    /* Translators: %s says why a twist cannot be played in Versus */
    return g_strdup_printf (_ ("Not in Versus. %s"), reason);

  for (const SnakeTwist *other = snake_twists; other->id != NULL; other++) {
    reason = snake_twists_find_conflict (own | (self->chosen & snake_twist_get_bit (other)), 1);
    if (reason != NULL)
      /* Translators: the name of another twist, and why the two do not go together */
      return g_strdup_printf (_ ("Not with %s. %s"), g_dpgettext2 (NULL, "mode", other->name),
                              reason);
  }
  return NULL;
}

static void
update (SnakeTwistRow *self)
{
  g_autofree char *conflict = explain_conflict (self);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self),
                               conflict != NULL ? conflict : _ (self->twist->summary));
  gtk_widget_set_sensitive (self->toggle, conflict == NULL);
  gtk_widget_set_opacity (snake_find_descendant (GTK_WIDGET (self), GTK_TYPE_DRAWING_AREA),
                          conflict == NULL ? 1 : BARRED_OPACITY);
  gtk_switch_set_active (GTK_SWITCH (self->toggle),
                         (self->chosen & snake_twist_get_bit (self->twist)) != 0);
}

static void
on_switched (SnakeTwistRow *self)
{
  int own = snake_twist_get_bit (self->twist);

  if (gtk_switch_get_active (GTK_SWITCH (self->toggle)) != ((self->chosen & own) != 0))
    g_object_set (self, "twists", self->chosen ^ own, NULL);
}

static void
snake_twist_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_int (value, SNAKE_TWIST_ROW (object)->chosen);
}

static void
snake_twist_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SNAKE_TWIST_ROW (object)->chosen = g_value_get_int (value);
  update (SNAKE_TWIST_ROW (object));
}

static void
snake_twist_row_finalize (GObject *object)
{
  g_object_unref (SNAKE_TWIST_ROW (object)->settings);

  G_OBJECT_CLASS (snake_twist_row_parent_class)->finalize (object);
}

static void
snake_twist_row_class_init (SnakeTwistRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snake_twist_row_get_property;
  object_class->set_property = snake_twist_row_set_property;
  object_class->finalize = snake_twist_row_finalize;

  g_object_class_install_property (object_class, 1,
                                   g_param_spec_int ("twists", NULL, NULL, 0, G_MAXINT, 0,
                                                     G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
snake_twist_row_init (SnakeTwistRow *self)
{
  self->toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  adw_action_row_add_suffix (ADW_ACTION_ROW (self), self->toggle);
  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (self), self->toggle);
}

GtkWidget *
snake_twist_row_new_unbound (const SnakeTwist *twist, SnakeSettings *settings)
{
  SnakeTwistRow *self = g_object_new (SNAKE_TYPE_TWIST_ROW, NULL);
  const SnakeMode *mode = snake_mode_find (twist->id);

  self->settings = g_object_ref (settings);
  self->source = SNAKE_SOURCE_LEVEL;
  self->twist = twist;
  snake_mode_row_fill (ADW_ACTION_ROW (self), mode, settings);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->toggle), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  snake_mode_get_name (mode), -1);
  update (self);

  g_signal_connect_swapped (self->toggle, "notify::active", G_CALLBACK (on_switched), self);
  return GTK_WIDGET (self);
}

static void
load (SnakeTwistRow *self)
{
  self->chosen = snake_settings_get_twists (self->settings, self->source);
  update (self);
}

static void
store (SnakeTwistRow *self)
{
  snake_settings_set_twists (self->settings, self->source, self->chosen);
}

GtkWidget *
snake_twist_row_new (const SnakeTwist *twist, SnakeSettings *settings, SnakeSource source)
{
  SnakeTwistRow *self = SNAKE_TWIST_ROW (snake_twist_row_new_unbound (twist, settings));

  self->source = source;
  load (self);
  g_signal_connect (self, "notify::twists", G_CALLBACK (store), NULL);
  g_signal_connect_object (
      settings, source == SNAKE_SOURCE_PLAYERS ? "notify::versus-twists" : "notify::twists",
      G_CALLBACK (load), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
