#pragma once

#include <gtk/gtk.h>

/* Lets the tabs of a GtkStackSwitcher shrink, and names them without their mnemonics' marks. */
void snake_prepare_tabs (GtkWidget *switcher);
