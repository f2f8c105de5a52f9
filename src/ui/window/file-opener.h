#pragma once

#include <adwaita.h>

#include "session/model.h"
#include "ui/window/origins.h"

/* What to do with a replay. A level is always played. */
typedef enum {
  SNAKE_OPEN_TO_WATCH,
  SNAKE_OPEN_TO_RACE,
} SnakeOpenPurpose;

/* Checks a replay or a level on a thread, and puts it on the board or says what is wrong. A
 * level also joins My Levels. */
#define SNAKE_TYPE_FILE_OPENER (snake_file_opener_get_type ())
G_DECLARE_FINAL_TYPE (SnakeFileOpener, snake_file_opener, SNAKE, FILE_OPENER, GObject)

/* @window must own the result and @toasts, and close it before it goes. */
SnakeFileOpener *snake_file_opener_new (GtkWindow *window,
                                        SnakeSession *session,
                                        SnakeOrigins *origins,
                                        AdwToastOverlay *toasts);

/* Only the latest file is wanted, so this cancels the one before. @origin is for
 * snake_origins_set(). */
void snake_file_opener_open (SnakeFileOpener *self,
                             GFile *file,
                             SnakeOpenPurpose purpose,
                             const char *origin);

/* The same for the first of the GFiles @files. Levels among the others only join My Levels. */
void snake_file_opener_open_all (SnakeFileOpener *self, GSList *files);

/* The same for what was pasted or dropped as text. */
void snake_file_opener_open_text (SnakeFileOpener *self, const char *text);

/* Plays @level, which comes from My Levels and has no faults. */
void snake_file_opener_play (SnakeFileOpener *self, SnakeLevel *level);

/* The window, or the map if that lies over it: the parent for a chooser or an error. */
GtkWindow *snake_file_opener_get_front (SnakeFileOpener *self);

/* Takes @ghost, which is open already, and races it. */
void snake_file_opener_race (SnakeFileOpener *self, SnakeRecord *ghost);

/* Cancels, and opens nothing more. */
void snake_file_opener_close (SnakeFileOpener *self);
