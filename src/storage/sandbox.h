#pragma once

#include <gio/gio.h>

/* A Flatpak has folders of its own where the player's would be, even at $HOME and /tmp. They take
 * a file without complaint, and the player never sees it. */

/* The text of /proc/self/mountinfo in a Flatpak, and NULL outside one. The caller owns it. */
char *snake_sandbox_read_mounts (void);

/* Whether @folder, which need not exist, is not the one that the player knows by its name. */
gboolean snake_sandbox_hides (const char *mounts, GFile *folder);

/* The shell command that runs @argv again with access to the folders of @names, which are files as
 * the player typed them. The caller owns it. */
char *snake_sandbox_get_command (const char *const *argv, const char *const *names);
