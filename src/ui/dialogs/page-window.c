#include "ui/dialogs/page-window.h"

struct _SnakePageWindow {
  AdwWindow parent_instance;

  AdwBin *holder;
};

G_DEFINE_FINAL_TYPE (SnakePageWindow, snake_page_window, ADW_TYPE_WINDOW)

static void
snake_page_window_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  adw_bin_set_child (SNAKE_PAGE_WINDOW (object)->holder, g_value_get_object (value));
}

static void
snake_page_window_class_init (SnakePageWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = snake_page_window_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   g_param_spec_object ("page", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/com/example/Snake/dialogs/page-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SnakePageWindow, holder);
}

static void
snake_page_window_init (SnakePageWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkBuilder *
snake_page_window_build (const char *name, gpointer subject)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Snake/%s.ui", name);
  g_autoptr (GError) error = NULL;
  GtkBuilder *builder = gtk_builder_new ();

  g_type_ensure (SNAKE_TYPE_PAGE_WINDOW);
  if (subject != NULL)
    gtk_builder_expose_object (builder, "subject", subject);
  if (!gtk_builder_add_from_resource (builder, path, &error))
    g_error ("%s", error->message);
  return builder;
}
