#include "ui/window/score-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets/format.h"

struct _SnakeScoreBar {
  SnakePanel parent_instance;
};

G_DEFINE_FINAL_TYPE (SnakeScoreBar, snake_score_bar, SNAKE_TYPE_PANEL)

/* The template calls these whenever one of their arguments changes. */

static gboolean
is_alone (SnakeScoreBar *self, SnakeMatch *match)
{
  return match != NULL && snake_match_get_game (match)->rules.seats == 1;
}

static char *
format_number (SnakeScoreBar *self, int number)
{
  return snake_format_number (number);
}

static GStrv
style_best (SnakeScoreBar *self, gboolean is_leading)
{
  return g_strsplit (is_leading ? "figure accent" : "figure", " ", -1);
}

static char *
write_note (SnakeScoreBar *self, int eaten)
{
  const SnakeRecord *record = snake_match_get_record (snake_panel_get_match (self));
  GString *note = g_string_new (NULL);

  if (record->rules.quota > 0)
    /* Translators: food eaten so far, out of the number needed to win */
    g_string_printf (note, _ ("%d of %d"), eaten, record->rules.quota);
  if (record->info.aids & SNAKE_AID_REWIND)
    /* Translators: marks a game that went on after a rewind, and is not ranked */
    snake_append_phrase (note, _ ("Practice"));
  return g_string_free (note, FALSE);
}

static gboolean
has_text (SnakeScoreBar *self, const char *text)
{
  return *text != '\0';
}

static void
snake_score_bar_class_init (SnakeScoreBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "score-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/window/score-bar.ui");
  gtk_widget_class_bind_template_callback (widget_class, is_alone);
  gtk_widget_class_bind_template_callback (widget_class, format_number);
  gtk_widget_class_bind_template_callback (widget_class, style_best);
  gtk_widget_class_bind_template_callback (widget_class, write_note);
  gtk_widget_class_bind_template_callback (widget_class, has_text);
}

static void
snake_score_bar_init (SnakeScoreBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
