#pragma once

#include <gio/gio.h>

/* GSettings as it is, by key. A key is one of the main schema, such as "theme", or one of a score
 * table, "tables/NAME/entries". The caller owns all that is returned. */

/* Finds the schemas in the installation's own prefix as well as in the usual places. @backend is
 * NULL for the desktop's. */
GSettings *snake_backend_open (GSettingsBackend *backend, GError **error);

/* Lists the names of the score tables. */
#define SNAKE_TABLES_KEY "score-tables"

/* @name may be any text. */
char *snake_backend_get_table_key (const char *name);
gboolean snake_backend_is_table_key (const char *key);

/* The keys of the main schema. */
GStrv snake_backend_list_keys (GSettings *settings);

/* Returns NULL where nothing readable is stored. */
GVariant *snake_backend_read (GSettings *settings, const char *key);
GVariant *snake_backend_get_default (GSettings *settings, const char *key);

/* Whether this version has @key, and @value is fit for it. */
gboolean snake_backend_accepts (GSettings *settings, const char *key, GVariant *value);

/* Writes all of @values, an a{sv}, or none. Reading back after g_settings_sync() tells which. */
void snake_backend_write (GSettings *settings, GVariant *values);

/* Whether the backend is meant to forget everything at exit. */
gboolean snake_backend_is_volatile (GSettings *settings);

/* Whether writes can outlast the process. */
gboolean snake_backend_can_persist (GSettings *settings, gboolean has_session_bus);
