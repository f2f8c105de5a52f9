#pragma once

#include "ui/window/stage.h"

/* Tells a screen reader what happens in the window, each thing once.
 *
 * The words become the description of the widget with the focus, since every GTK passes that on and
 * every Orca reads it; gtk_accessible_announce() needs a new one of each. A description is read
 * when the focus arrives and again whenever it changes, so all that happens together is put in
 * place together, before the focus moves.
 *
 * Signals:
 *   prepared ()  the words for a new phase are in place: now the focus may go to the stage
 */
#define SNAKE_TYPE_ANNOUNCER (snake_announcer_get_type ())
G_DECLARE_FINAL_TYPE (SnakeAnnouncer, snake_announcer, SNAKE, ANNOUNCER, GObject)

/* The caller owns the result, and must drop it before any of the three goes. */
SnakeAnnouncer *snake_announcer_new (GtkWindow *window, SnakeModel *model, SnakeStage *stage);
