#include "ui/window/tally-bar.h"

#include <glib/gi18n.h>

#include "modes/rounds.h"
#include "ui/board/picture.h"
#include "ui/widgets/format.h"

#define OUT_OPACITY 0.45

typedef struct {
  GtkWidget *box;
  GtkLabel *eaten;
  GtkLabel *rounds;
} Tally;

struct _SnakeTallyBar {
  SnakePanel parent_instance;

  Tally tallies[SNAKE_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (SnakeTallyBar, snake_tally_bar, SNAKE_TYPE_PANEL)

static GtkLabel *
add_label (GtkWidget *box, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

/* They lie as the snakes start and the keys are, in any language. */
static void
add_tallies (SnakeTallyBar *self)
{
  static const int seats_from_the_left[] = { 1, 2, 0, 3 };
  SnakeSettings *settings = snake_model_get_settings (snake_panel_get_model (self));
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_widget_set_direction (row, GTK_TEXT_DIR_LTR);
  for (gsize i = 0; i < G_N_ELEMENTS (seats_from_the_left); i++) {
    Tally *tally = &self->tallies[seats_from_the_left[i]];
    GtkWidget *lines = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

    tally->box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
    tally->eaten = add_label (lines, "bites");
    tally->rounds = add_label (lines, "rounds");
    gtk_box_append (GTK_BOX (tally->box), snake_badge_new (settings, seats_from_the_left[i]));
    gtk_box_append (GTK_BOX (tally->box), lines);
    gtk_box_append (GTK_BOX (row), tally->box);
  }
  adw_bin_set_child (ADW_BIN (self), row);
}

static void
show_tally (const Tally *tally, const SnakeRecord *record, const SnakeGame *game, int seat)
{
  gboolean is_out = snake_player_has_crashed (&game->players[seat]);
  int rounds = snake_rounds_won (record, game, seat);
  g_autofree char *bites = snake_format_share (game->players[seat].eaten, game->rules.quota);
  g_autoptr (GString) dots = g_string_new (NULL);
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (int round = 0; round < SNAKE_ROUNDS_TO_WIN; round++)
    g_string_append (dots, round < rounds ? "●" : "○");
  snake_take_phrase (spoken, snake_name_player (record, seat));
  gtk_widget_set_tooltip_text (tally->box, spoken->str);
  snake_take_phrase (spoken,
                     g_strdup_printf (ngettext ("%d round won", "%d rounds won", rounds), rounds));

  /* Translators: this snake has crashed, and is out of the round; keep it short */
  gtk_label_set_label (tally->eaten, is_out ? _ ("Out") : bites);
  gtk_widget_set_opacity (gtk_widget_get_first_child (tally->box), is_out ? OUT_OPACITY : 1);
  gtk_label_set_label (tally->rounds, dots->str);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tally->rounds), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  spoken->str, -1);
}

static void
update (SnakeTallyBar *self)
{
  SnakeMatch *match = snake_panel_get_match (self);
  const SnakeGame *game = snake_match_get_game (match);

  gtk_widget_set_visible (GTK_WIDGET (self), snake_rules_have_rounds (&game->rules));
  if (!snake_rules_have_rounds (&game->rules))
    return;

  if (self->tallies[0].box == NULL)
    add_tallies (self);
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++) {
    gtk_widget_set_visible (self->tallies[seat].box, seat < game->rules.seats);
    if (seat < game->rules.seats)
      show_tally (&self->tallies[seat], snake_match_get_record (match), game, seat);
  }
}

static void
snake_tally_bar_connect_model (SnakePanel *panel, SnakeModel *model)
{
  SnakeScoreboard *scoreboard = snake_model_get_scoreboard (model);

  g_signal_connect_object (scoreboard, "notify::eaten", G_CALLBACK (update), panel,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (scoreboard, "notify::survivors", G_CALLBACK (update), panel,
                           G_CONNECT_SWAPPED);
  update (SNAKE_TALLY_BAR (panel));
}

static void
snake_tally_bar_class_init (SnakeTallyBarClass *klass)
{
  SNAKE_PANEL_CLASS (klass)->connect_model = snake_tally_bar_connect_model;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tally-bar");
}

static void
snake_tally_bar_init (SnakeTallyBar *self)
{
}
