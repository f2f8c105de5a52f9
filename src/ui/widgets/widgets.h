#pragma once

#include <adwaita.h>

/* Small pieces of interface that several windows need. */

/* Names an icon button, for the pointer and for screen readers. */
void snake_name_button (GtkWidget *button, const char *name);

/* GTK 4.8 does not pass a drop-down's name on to the button inside, which gets the focus. */
void snake_name_drop_down (GtkDropDown *drop_down, const char *name);

void snake_show_number (GtkLabel *label, gint64 number);

void snake_empty_box (GtkBox *box);

/* The first visible widget of this type inside @widget, or NULL. */
GtkWidget *snake_find_descendant (GtkWidget *widget, GType type);

/* Whether a popover is open anywhere inside @widget. A window stays active while one is. */
gboolean snake_has_open_menu (GtkWidget *widget);

/* GTK 4.8 tells of the focus before it tells that the window is active, so a screen reader stays on
 * the window itself. This tells it again; one that is at the focus already says nothing. */
void snake_repeat_focus (GtkWindow *window);

/* @text is plain, never markup. */
AdwToast *snake_toast_new (const char *text);
