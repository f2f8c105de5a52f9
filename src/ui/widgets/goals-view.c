#include "ui/widgets/goals-view.h"

struct _SnakeGoalsView {
  GtkBox parent_instance;

  GtkBox *row;
  GtkLabel *note;
};

G_DEFINE_FINAL_TYPE (SnakeGoalsView, snake_goals_view, GTK_TYPE_BOX)

static GtkWidget *
new_goal (const SnakeGoals *goals, int index)
{
  g_autofree char *words = snake_goals_describe (goals, index);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *icon = gtk_image_new_from_icon_name (goals->list[index].icon_name);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", goals->list[index].condition, "wrap", TRUE,
                    "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (icon), GTK_ACCESSIBLE_PROPERTY_LABEL, words, -1);
  gtk_widget_add_css_class (label, "caption");
  gtk_widget_add_css_class (box, goals->list[index].is_reached ? "reached" : "open");
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

void
snake_goals_view_show (SnakeGoalsView *self, const SnakeGoals *goals)
{
  /* GTK 4.8 goes on measuring a box that was once empty as if its height ignored its width. */
  if (self->row != NULL)
    gtk_box_remove (GTK_BOX (self), GTK_WIDGET (self->row));
  self->row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 10, NULL);
  for (int i = 0; i < SNAKE_N_GOALS && snake_goals_exist (goals); i++)
    gtk_box_append (self->row, new_goal (goals, i));
  gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->row));

  gtk_label_set_label (self->note, goals->note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), goals->note != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), snake_goals_exist (goals));
}

static void
snake_goals_view_class_init (SnakeGoalsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "goals");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/widgets/goals-view.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeGoalsView, note);
}

static void
snake_goals_view_init (SnakeGoalsView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
