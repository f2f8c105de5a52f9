#include "ui/editor/problem-bar.h"

#include "engine/cell.h"
#include "formats/problem.h"
#include "ui/widgets/widgets.h"

#define LIST_WIDTH_CHARACTERS 30

struct _SnakeProblemBar {
  GtkBox parent_instance;

  GtkLabel *hint;
  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *first;
  GtkLabel *count;
  GtkBox *list;
};

G_DEFINE_FINAL_TYPE (SnakeProblemBar, snake_problem_bar, GTK_TYPE_BOX)

static void
show_icon (GtkImage *icon, const SnakeProblem *problem)
{
  gboolean is_fault = snake_problem_is_fault (problem);

  gtk_image_set_from_icon_name (icon,
                                is_fault ? "dialog-error-symbolic" : "dialog-warning-symbolic");
  gtk_widget_set_css_classes (GTK_WIDGET (icon),
                              (const char *[]){ is_fault ? "error" : "warning", NULL });
}

static GtkWidget *
new_entry (SnakeProblemBar *self, const SnakeProblem *problem)
{
  int cell = problem->cells->len > 0 ? g_array_index (problem->cells, int, 0) : SNAKE_NO_CELL;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkImage *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "action-target",
                    g_variant_new_int32 (cell), "action-name", "editor.go-to", NULL);

  show_icon (icon, problem);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (icon));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "label", problem->text, "wrap", TRUE, "xalign", 0.0,
                                "max-width-chars", LIST_WIDTH_CHARACTERS, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  problem->text, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (gtk_menu_button_popdown), self->button);
  return button;
}

void
snake_problem_bar_show_problems (SnakeProblemBar *self, GPtrArray *problems)
{
  const SnakeProblem *first = problems->len > 0 ? problems->pdata[0] : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->button), first != NULL);
  if (first == NULL)
    return;

  show_icon (self->icon, first);
  gtk_label_set_label (self->first, first->text);
  snake_show_number (self->count, problems->len);
  gtk_widget_set_visible (GTK_WIDGET (self->count), problems->len > 1);
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (self->button))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, first->text, -1);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  first->text, -1);

  snake_empty_box (self->list);
  for (guint i = 0; i < problems->len; i++)
    gtk_box_append (self->list, new_entry (self, problems->pdata[i]));
}

void
snake_problem_bar_show_hint (SnakeProblemBar *self, const char *hint)
{
  gtk_label_set_label (self->hint, hint);
}

void
snake_problem_bar_open (SnakeProblemBar *self)
{
  gtk_menu_button_popup (self->button);
}

static void
snake_problem_bar_class_init (SnakeProblemBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "problem-bar");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/editor/problem-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeProblemBar, hint);
  gtk_widget_class_bind_template_child (widget_class, SnakeProblemBar, button);
  gtk_widget_class_bind_template_child (widget_class, SnakeProblemBar, icon);
  gtk_widget_class_bind_template_child (widget_class, SnakeProblemBar, first);
  gtk_widget_class_bind_template_child (widget_class, SnakeProblemBar, count);
  gtk_widget_class_bind_template_child (widget_class, SnakeProblemBar, list);
}

static void
snake_problem_bar_init (SnakeProblemBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
