#pragma once

#include <gio/gio.h>

/* Compares GSettings with the safety copy. The caller owns the a{sv} that these return. */

guint64 snake_recovery_get_revision (GSettings *settings);

/* Whether GSettings has missed a write, or a key has gone other than by being reset on purpose. */
gboolean snake_recovery_is_needed (GSettings *settings, GVariant *copy);

/* The tables and their list grow with the years, so the function above leaves them out. Whoever
 * finds one missing asks the second of these. */
gboolean snake_recovery_is_checked_late (const char *key);
gboolean snake_recovery_has_lost (GSettings *settings, GVariant *copy, const char *key);

/* After `gsettings reset-recursively`: the defaults of all that was reset, and of the tables, which
 * that command does not reach. Otherwise NULL. */
GVariant *snake_recovery_find_reset (GSettings *settings, GVariant *copy);

/* The values of @copy that GSettings lacks or is behind with. */
GVariant *snake_recovery_find_lost (GSettings *settings, GVariant *copy);

/* The values that @copy lacks or has wrong, with the revision; or NULL if it is up to date. */
GVariant *snake_recovery_find_uncopied (GSettings *settings, GVariant *copy);
