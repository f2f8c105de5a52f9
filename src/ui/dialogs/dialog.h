#pragma once

#include <gtk/gtk.h>

/* What all dialogs have in common. GTK owns each until it is closed, so whoever makes one only
 * presents it. */

/* Shows @dialog as a modal window that Escape closes. */
void snake_present_dialog (GtkWindow *dialog, GtkWindow *parent);

/* Closes @dialog and those below it, and fires an action of the main window. */
void snake_leave_dialogs (GtkWindow *dialog, const char *action, GVariant *parameter);

/* Gives the shortcuts window, which GtkApplication makes, the manners of the other dialogs. */
void snake_prepare_help_overlay (GtkShortcutsWindow *overlay);

gboolean snake_dialog_is_open (void);
