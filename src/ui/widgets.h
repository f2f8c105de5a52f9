#pragma once

#include <adwaita.h>

#include "modes/modes.h"

/* Small pieces of interface that several windows need. */

/* Names an icon button, for the pointer and for screen readers. */
void snake_name_button (GtkWidget *button, const char *name);

/* GTK 4.8 does not pass a drop-down's name on to the button inside, which gets the focus. */
void snake_name_drop_down (GtkDropDown *drop_down, const char *name);

void snake_show_number (GtkLabel *label, gint64 number);
void snake_show_play_or_pause (GtkButton *button, gboolean is_running);

/* A row with the mode's picture and name, and @text below. */
GtkWidget *snake_mode_row_new (const SnakeMode *mode, GSettings *settings, const char *text);

/* Shows @dialog as a modal window that Escape closes. */
void snake_present_dialog (GtkWindow *dialog, GtkWindow *parent);

/* Asks whether to end the game under way, and invokes @then if so. */
void snake_ask_to_end_game (GtkWindow *parent, GClosure *then);

gboolean snake_dialog_is_open (void);
gboolean snake_focus_is_in_menu (GtkWindow *window);

/* Both texts are plain, never markup. */
void snake_show_error (GtkWindow *parent, const char *heading, const char *body);
AdwToast *snake_toast_new (const char *text);
