#include "ui/widgets/tabs.h"

void
snake_prepare_tabs (GtkWidget *switcher)
{
  for (GtkWidget *tab = gtk_widget_get_first_child (switcher); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab)) {
    GtkLabel *label = GTK_LABEL (gtk_button_get_child (GTK_BUTTON (tab)));

    gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
    gtk_accessible_update_property (GTK_ACCESSIBLE (tab), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    gtk_label_get_text (label), -1);
  }
}
