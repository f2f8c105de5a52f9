#pragma once

#include "ui/window/file-opener.h"

/* Levels and replays that come from other programs, as files or as text. */

/* Opens what is dropped on @window, and makes Ctrl+V there fire "win.paste". */
void snake_receive_on (GtkWindow *window, SnakeFileOpener *opener);

/* Opens what is on the clipboard of @window. */
void snake_receive_paste (GtkWindow *window, SnakeFileOpener *opener);
