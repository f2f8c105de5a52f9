#include "ui/window/tally-bar.h"

#include <glib/gi18n.h>

#include "modes/rounds.h"
#include "ui/board/picture.h"
#include "ui/widgets/format.h"
#include "ui/widgets/widgets.h"

typedef struct {
  GtkWidget *box;
  GtkLabel *eaten;
  GtkLabel *rounds;
} Tally;

struct _SnakeTallyBar {
  SnakePanel parent_instance;

  GSignalGroup *match_signals;
  GtkWidget *box;
  Tally tallies[SNAKE_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (SnakeTallyBar, snake_tally_bar, SNAKE_TYPE_PANEL)

static void
add_tally (SnakeTallyBar *self, SnakeSettings *settings, int seat)
{
  Tally *tally = &self->tallies[seat];

  tally->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 3);
  tally->eaten = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "css-classes",
                               (const char *[]){ "heading", "numeric", NULL }, NULL);
  tally->rounds = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                (const char *[]){ "rounds", NULL }, NULL);
  gtk_box_append (GTK_BOX (tally->box), snake_badge_new (settings, seat));
  gtk_box_append (GTK_BOX (tally->box), GTK_WIDGET (tally->eaten));
  gtk_box_append (GTK_BOX (tally->box), GTK_WIDGET (tally->rounds));
  gtk_box_append (GTK_BOX (self->box), tally->box);
}

static void
show_tally (const Tally *tally, int seat, int eaten, int rounds)
{
  g_autoptr (GString) dots = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (int round = 0; round < SNAKE_ROUNDS_TO_WIN; round++)
    g_string_append (dots, round < rounds ? "●" : "○");
  snake_take_phrase (spoken, snake_name_seat (seat));
  snake_take_phrase (spoken,
                     g_strdup_printf (ngettext ("%d round won", "%d rounds won", rounds), rounds));

  snake_show_number (tally->eaten, eaten);
  gtk_label_set_label (tally->rounds, dots->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tally->rounds), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken->str, -1);
}

static void
update (SnakeTallyBar *self)
{
  SnakeMatch *match = snake_panel_get_match (self);
  const SnakeGame *game = snake_match_get_game (match);

  gtk_widget_set_visible (GTK_WIDGET (self), game->rules.seats > 1);
  for (int seat = 0; seat < SNAKE_MAX_SEATS && game->rules.seats > 1; seat++) {
    if (self->tallies[seat].box == NULL)
      add_tally (self, snake_model_get_settings (snake_panel_get_model (self)), seat);
    gtk_widget_set_visible (self->tallies[seat].box, seat < game->rules.seats);
    show_tally (&self->tallies[seat], seat, game->players[seat].eaten,
                snake_rounds_won (snake_match_get_record (match), game, seat));
  }
}

static void
snake_tally_bar_dispose (GObject *object)
{
  g_clear_object (&SNAKE_TALLY_BAR (object)->match_signals);

  G_OBJECT_CLASS (snake_tally_bar_parent_class)->dispose (object);
}

static void
snake_tally_bar_class_init (SnakeTallyBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = snake_tally_bar_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tally-bar");
}

static void
snake_tally_bar_init (SnakeTallyBar *self)
{
  self->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  adw_bin_set_child (ADW_BIN (self), self->box);

  self->match_signals = g_signal_group_new (SNAKE_TYPE_MATCH);
  g_signal_group_connect_swapped (self->match_signals, "notify::eaten", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->match_signals, "notify::phase", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->match_signals, "bind", G_CALLBACK (update), self);
  g_object_bind_property (self, "match", self->match_signals, "target", G_BINDING_DEFAULT);
}
