#include "config.h"

#include "storage/settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

#include "engine/error.h"

GSettings *
snake_settings_new (GError **error)
{
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;

  /* An uninstalled build names its schema, which must win over that of an installed one. */
  if (g_getenv ("GSETTINGS_SCHEMA_DIR") == NULL || usual == NULL ||
      (schema = g_settings_schema_source_lookup (usual, APP_ID, TRUE)) == NULL) {
    own = g_settings_schema_source_new_from_directory (SCHEMA_DIR, usual, TRUE, NULL);
    if (own != NULL || usual != NULL)
      schema = g_settings_schema_source_lookup (own != NULL ? own : usual, APP_ID, TRUE);
  }

  if (schema == NULL) {
    snake_fail (error, SNAKE_ERROR_INVALID,
                _ ("The settings schema is not installed; run “meson install” or “build-aux/run”"));
    return NULL;
  }
  return g_settings_new_full (schema, NULL, NULL);
}

gboolean
snake_settings_can_persist (GSettings *settings, gboolean has_session_bus)
{
  g_autoptr (GSettingsBackend) backend = NULL;

  /* Without a bus, dconf accepts every write and keeps none. */
  g_object_get (settings, "backend", &backend, NULL);
  return g_settings_is_writable (settings, "scores") &&
         (has_session_bus || !g_str_equal (G_OBJECT_TYPE_NAME (backend), "DConfSettingsBackend"));
}

GSettings *
snake_settings_new_scratch (GSettings *settings)
{
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;
  GSettings *scratch = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  scratch = g_settings_new_full (schema, memory, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++) {
    g_autoptr (GVariant) value = g_settings_get_value (settings, *key);

    g_settings_set_value (scratch, *key, value);
  }
  return scratch;
}

GSettings *
snake_settings_new_batch (GSettings *settings)
{
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;
  GSettings *batch = NULL;

  g_object_get (settings, "settings-schema", &schema, "backend", &backend, NULL);
  batch = g_settings_new_full (schema, backend, NULL);
  g_settings_delay (batch);
  return batch;
}
