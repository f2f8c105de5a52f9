#include "ui/widgets/figure.h"

struct _SnakeFigure {
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkLabel *value;
};

G_DEFINE_FINAL_TYPE (SnakeFigure, snake_figure, GTK_TYPE_BOX)

enum {
  PROP_CAPTION = 1,
  PROP_VALUE,
};

static void
snake_figure_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnakeFigure *self = SNAKE_FIGURE (object);

  gtk_label_set_label (id == PROP_CAPTION ? self->caption : self->value,
                       g_value_get_string (value));
}

static void
snake_figure_class_init (SnakeFigureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = snake_figure_set_property;
  g_object_class_install_property (object_class, PROP_CAPTION,
                                   g_param_spec_string ("caption", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_VALUE,
                                   g_param_spec_string ("value", NULL, NULL, NULL, flags));

  gtk_widget_class_set_css_name (widget_class, "figure");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/widgets/figure.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakeFigure, caption);
  gtk_widget_class_bind_template_child (widget_class, SnakeFigure, value);
}

static void
snake_figure_init (SnakeFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
