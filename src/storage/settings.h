#pragma once

#include <gio/gio.h>

/* Finds the schema in the installation's own prefix as well as in the usual places. */
GSettings *snake_settings_new (GError **error);

/* Whether writes will outlast the process. */
gboolean snake_settings_can_persist (GSettings *settings, gboolean has_session_bus);

/* A copy in memory, so that preferences and scores work where they cannot be stored. */
GSettings *snake_settings_new_scratch (GSettings *settings);

/* A second view of the same settings, whose writes wait for g_settings_apply(). */
GSettings *snake_settings_new_batch (GSettings *settings);
