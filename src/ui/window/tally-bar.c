#include "ui/window/tally-bar.h"

#include <glib/gi18n.h>

#include "modes/rounds.h"
#include "ui/board/picture.h"
#include "ui/format.h"
#include "ui/widgets.h"

typedef struct {
  GtkWidget *box;
  GtkLabel *eaten;
  GtkLabel *rounds;
} Tally;

struct _SnakeTallyBar {
  GtkBox parent_instance;

  Tally tallies[SNAKE_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (SnakeTallyBar, snake_tally_bar, GTK_TYPE_BOX)

static void
add_tally (SnakeTallyBar *self, GSettings *settings, int seat)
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
  gtk_box_append (GTK_BOX (self), tally->box);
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

void
snake_tally_bar_update (SnakeTallyBar *self, SnakeSession *session)
{
  SnakeMatch *match = snake_session_get_match (session);
  const SnakeGame *game = snake_match_get_game (match);

  gtk_widget_set_visible (GTK_WIDGET (self), game->rules.seats > 1);
  for (int seat = 0; seat < SNAKE_MAX_SEATS && game->rules.seats > 1; seat++) {
    if (self->tallies[seat].box == NULL)
      add_tally (self, snake_session_get_settings (session), seat);
    gtk_widget_set_visible (self->tallies[seat].box, seat < game->rules.seats);
    show_tally (&self->tallies[seat], seat, game->players[seat].eaten,
                snake_rounds_won (snake_match_get_record (match), game, seat));
  }
}

static void
snake_tally_bar_class_init (SnakeTallyBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tally-bar");
}

static void
snake_tally_bar_init (SnakeTallyBar *self)
{
}
