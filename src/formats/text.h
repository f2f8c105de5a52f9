#pragma once

#include <glib.h>

/* Narrows a file's bytes to its text, past any byte order mark. Fails unless it is UTF-8. */
gboolean snake_text_open (const char **text, gsize *length, GError **error);
