#include "config.h"

#include "storage/backend.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

#include "engine/error.h"

#define TABLE_SCHEMA APP_ID ".ScoreTable"
#define TABLE_PREFIX "tables/"
#define TABLE_KEY "entries"

static GSettingsSchema *
find_schema (const char *id)
{
  static GSettingsSchemaSource *own;
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = NULL;

  /* An uninstalled build names its schemas, which must win over those of an installed one. */
  if (g_getenv ("GSETTINGS_SCHEMA_DIR") != NULL && usual != NULL)
    schema = g_settings_schema_source_lookup (usual, id, TRUE);
  if (schema != NULL)
    return schema;

  if (own == NULL)
    own = g_settings_schema_source_new_from_directory (SCHEMA_DIR, usual, TRUE, NULL);
  if (own == NULL && usual == NULL)
    return NULL;
  return g_settings_schema_source_lookup (own != NULL ? own : usual, id, TRUE);
}

GSettings *
snake_backend_open (GSettingsBackend *backend, GError **error)
{
  g_autoptr (GSettingsSchema) schema = find_schema (APP_ID);
  g_autoptr (GSettingsSchema) table_schema = find_schema (TABLE_SCHEMA);

  if (schema == NULL || table_schema == NULL) {
    snake_fail (error, SNAKE_ERROR_INVALID,
                _ ("The settings schema is not installed; run “meson install” or “build-aux/run”"));
    return NULL;
  }
  return g_settings_new_full (schema, backend, NULL);
}

/* Escaping leaves the game's own names as they are, and makes a path of any other. */
char *
snake_backend_get_table_key (const char *name)
{
  g_autofree char *escaped = g_uri_escape_string (name, "=,%", FALSE);

  return g_strconcat (TABLE_PREFIX, *name != '\0' ? escaped : "-", "/" TABLE_KEY, NULL);
}

gboolean
snake_backend_is_table_key (const char *key)
{
  return g_str_has_prefix (key, TABLE_PREFIX) && g_str_has_suffix (key, "/" TABLE_KEY) &&
         strstr (key, "//") == NULL;
}

/* The key's name within its schema. */
static const char *
get_name (const char *key)
{
  return snake_backend_is_table_key (key) ? TABLE_KEY : key;
}

static GSettingsSchema *
get_schema (const char *key)
{
  return find_schema (snake_backend_is_table_key (key) ? TABLE_SCHEMA : APP_ID);
}

/* The settings object that has @key. It shares any delay of @settings. */
static GSettings *
open_owner (GSettings *settings, const char *key)
{
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autofree char *root = NULL;
  g_autofree char *path = NULL;

  if (!snake_backend_is_table_key (key))
    return g_object_ref (settings);

  g_object_get (settings, "backend", &backend, "path", &root, NULL);
  schema = get_schema (key);
  path = g_strdup_printf ("%s%.*s", root, (int) (strlen (key) - strlen (TABLE_KEY)), key);
  return g_settings_new_full (schema, backend, path);
}

GStrv
snake_backend_list_keys (GSettings *settings)
{
  g_autoptr (GSettingsSchema) schema = find_schema (APP_ID);

  return g_settings_schema_list_keys (schema);
}

GVariant *
snake_backend_read (GSettings *settings, const char *key)
{
  g_autoptr (GSettings) owner = open_owner (settings, key);

  return g_settings_get_user_value (owner, get_name (key));
}

GVariant *
snake_backend_get_default (GSettings *settings, const char *key)
{
  g_autoptr (GSettings) owner = open_owner (settings, key);

  return g_settings_get_default_value (owner, get_name (key));
}

gboolean
snake_backend_accepts (GSettings *settings, const char *key, GVariant *value)
{
  g_autoptr (GSettingsSchema) schema = get_schema (key);
  g_autoptr (GSettingsSchemaKey) definition = NULL;

  if (!g_settings_schema_has_key (schema, get_name (key)))
    return FALSE;
  definition = g_settings_schema_get_key (schema, get_name (key));
  return g_variant_is_of_type (value, g_settings_schema_key_get_value_type (definition)) &&
         g_settings_schema_key_range_check (definition, value);
}

void
snake_backend_write (GSettings *settings, GVariant *values)
{
  g_autoptr (GSettingsBackend) backend = NULL;
  g_autoptr (GSettings) batch = NULL;
  GVariantIter iter;
  const char *key = NULL;
  GVariant *value = NULL;

  g_object_get (settings, "backend", &backend, NULL);
  batch = snake_backend_open (backend, NULL);
  g_settings_delay (batch);

  g_variant_iter_init (&iter, values);
  while (g_variant_iter_loop (&iter, "{&sv}", &key, &value)) {
    g_autoptr (GSettings) owner = open_owner (batch, key);

    /* One key that an administrator has locked would fail the whole batch. */
    if (g_settings_is_writable (owner, get_name (key)))
      g_settings_set_value (owner, get_name (key), value);
  }
  g_settings_apply (batch);
}

static gboolean
has_backend (GSettings *settings, const char *type_name)
{
  g_autoptr (GSettingsBackend) backend = NULL;

  g_object_get (settings, "backend", &backend, NULL);
  return g_str_equal (G_OBJECT_TYPE_NAME (backend), type_name);
}

gboolean
snake_backend_is_volatile (GSettings *settings)
{
  return has_backend (settings, "GMemorySettingsBackend");
}

gboolean
snake_backend_can_persist (GSettings *settings, gboolean has_session_bus)
{
  /* Without a bus, dconf accepts every write and keeps none. */
  return g_settings_is_writable (settings, SNAKE_TABLES_KEY) &&
         (has_session_bus || !has_backend (settings, "DConfSettingsBackend"));
}
