#include "storage/settings-private.h"

#include "modes/levels.h"

G_DEFINE_ENUM_TYPE (SnakeSeatChoice,
                    snake_seat_choice,
                    G_DEFINE_ENUM_VALUE (SNAKE_SEAT_PERSON, "person"),
                    G_DEFINE_ENUM_VALUE (SNAKE_SEAT_GENTLE, "gentle"),
                    G_DEFINE_ENUM_VALUE (SNAKE_SEAT_CLEVER, "clever"),
                    G_DEFINE_ENUM_VALUE (SNAKE_SEAT_RUTHLESS, "ruthless"),
                    G_DEFINE_ENUM_VALUE (SNAKE_SEAT_EMPTY, "nobody"))

G_DEFINE_ENUM_TYPE (SnakeCellSize,
                    snake_cell_size,
                    G_DEFINE_ENUM_VALUE (SNAKE_CELL_SIZE_FIT, "fit"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CELL_SIZE_SMALL, "small"),
                    G_DEFINE_ENUM_VALUE (SNAKE_CELL_SIZE_BIG, "big"))

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (SnakeSettings, snake_settings, G_TYPE_OBJECT)

int
snake_settings_get_enum (SnakeSettings *self, guint id)
{
  GEnumClass *choices = G_PARAM_SPEC_ENUM (properties[id])->enum_class;

  return g_enum_get_value_by_nick (choices, g_variant_get_string (self->values[id], NULL))->value;
}

void
snake_settings_set_value (SnakeSettings *self, guint id, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);

  if (!g_variant_equal (owned, self->values[id]))
    snake_store_set (self->store, properties[id]->name, owned);
}

static void
load (SnakeSettings *self, guint id)
{
  g_autoptr (GVariant) old = self->values[id];

  self->values[id] = snake_store_get (self->store, properties[id]->name);
  if (old != NULL && !g_variant_equal (old, self->values[id]))
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
on_store_changed (SnakeSettings *self, const char *key)
{
  for (guint id = 1; id < N_PROPS; id++)
    if (g_str_equal (properties[id]->name, key))
      load (self, id);
}

static void
on_library_changed (SnakeSettings *self, const char *level_id)
{
  static const guint ids[] = { PROP_CUSTOM_OWN_LEVEL, PROP_VERSUS_OWN_LEVEL };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    if (g_str_equal (g_variant_get_string (self->values[ids[i]], NULL), level_id))
      g_object_notify_by_pspec (G_OBJECT (self), properties[ids[i]]);
}

SnakeLibrary *
snake_settings_get_library (SnakeSettings *self)
{
  return self->library;
}

static void
snake_settings_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnakeSettings *self = SNAKE_SETTINGS (object);

  if (G_VALUE_HOLDS_ENUM (value)) {
    g_value_set_enum (value, snake_settings_get_enum (self, id));
  } else if (G_VALUE_HOLDS_VARIANT (value)) {
    g_value_set_variant (value, self->values[id]);
  } else {
    g_value_unset (value);
    g_dbus_gvariant_to_gvalue (self->values[id], value);
  }
}

static void
snake_settings_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SnakeSettings *self = SNAKE_SETTINGS (object);
  g_autoptr (GVariant) stored = NULL;

  if (G_VALUE_HOLDS_ENUM (value)) {
    GEnumValue *choice =
        g_enum_get_value (G_PARAM_SPEC_ENUM (pspec)->enum_class, g_value_get_enum (value));

    stored = g_variant_ref_sink (g_variant_new_string (choice->value_nick));
  } else {
    stored = g_dbus_gvalue_to_gvariant (value, g_variant_get_type (self->values[id]));
  }
  snake_settings_set_value (self, id, stored);
}

static void
snake_settings_finalize (GObject *object)
{
  SnakeSettings *self = SNAKE_SETTINGS (object);

  for (guint id = 1; id < N_PROPS; id++)
    g_variant_unref (self->values[id]);
  g_object_unref (self->library);
  g_object_unref (self->store);

  G_OBJECT_CLASS (snake_settings_parent_class)->finalize (object);
}

/* Defaults are the schema's business. */
#define FLAGS (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

static GParamSpec *
int_spec (const char *name, int minimum, int maximum)
{
  return g_param_spec_int (name, NULL, NULL, minimum, maximum, minimum, FLAGS);
}

static GParamSpec *
boolean_spec (const char *name)
{
  return g_param_spec_boolean (name, NULL, NULL, FALSE, FLAGS);
}

static GParamSpec *
string_spec (const char *name)
{
  return g_param_spec_string (name, NULL, NULL, NULL, FLAGS);
}

static GParamSpec *
strv_spec (const char *name)
{
  return g_param_spec_boxed (name, NULL, NULL, G_TYPE_STRV, FLAGS);
}

static GParamSpec *
enum_spec (const char *name, GType type)
{
  return g_param_spec_enum (name, NULL, NULL, type, 0, FLAGS);
}

static GParamSpec *
variant_spec (const char *name, const char *type)
{
  return g_param_spec_variant (name, NULL, NULL, G_VARIANT_TYPE (type), NULL, FLAGS);
}

static void
snake_settings_class_init (SnakeSettingsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snake_settings_get_property;
  object_class->set_property = snake_settings_set_property;
  object_class->finalize = snake_settings_finalize;

  properties[PROP_COLUMNS] = int_spec ("columns", SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
  properties[PROP_ROWS] = int_spec ("rows", SNAKE_MIN_SIDE, SNAKE_MAX_SIDE);
  properties[PROP_STEP_MS] = int_spec ("step-ms", SNAKE_MIN_STEP_MS, SNAKE_MAX_STEP_MS);
  properties[PROP_START_LENGTH] =
      int_spec ("start-length", SNAKE_MIN_START_LENGTH, SNAKE_MAX_START_LENGTH);
  properties[PROP_MODE] = string_spec ("mode");
  properties[PROP_LEVEL] = int_spec ("level", 1, SNAKE_N_LEVELS);
  properties[PROP_TWISTS] = strv_spec ("twists");
  properties[PROP_CUSTOM_LEVEL] = int_spec ("custom-level", 0, SNAKE_N_LEVELS);
  properties[PROP_CUSTOM_OWN_LEVEL] = string_spec ("custom-own-level");
  properties[PROP_PLAYER_1] = enum_spec ("player-1", SNAKE_TYPE_SEAT_CHOICE);
  properties[PROP_PLAYER_2] = enum_spec ("player-2", SNAKE_TYPE_SEAT_CHOICE);
  properties[PROP_PLAYER_3] = enum_spec ("player-3", SNAKE_TYPE_SEAT_CHOICE);
  properties[PROP_PLAYER_4] = enum_spec ("player-4", SNAKE_TYPE_SEAT_CHOICE);
  properties[PROP_VERSUS_LEVEL] = int_spec ("versus-level", 0, SNAKE_N_LEVELS);
  properties[PROP_VERSUS_OWN_LEVEL] = string_spec ("versus-own-level");
  properties[PROP_VERSUS_TWISTS] = strv_spec ("versus-twists");
  properties[PROP_REMAINS] = boolean_spec ("remains");
  properties[PROP_CLOSING_WALLS] = boolean_spec ("closing-walls");
  properties[PROP_TOGETHER] = boolean_spec ("together");
  properties[PROP_STEP_BY_STEP] = boolean_spec ("step-by-step");
  properties[PROP_STEERING_KEYS] = variant_spec ("steering-keys", KEYS_TYPE);
  properties[PROP_THEME] = string_spec ("theme");
  properties[PROP_SKIN] = string_spec ("skin");
  properties[PROP_FOOD] = string_spec ("food");
  properties[PROP_CELL_SIZE] = enum_spec ("cell-size", SNAKE_TYPE_CELL_SIZE);
  properties[PROP_SMOOTH_MOTION] = boolean_spec ("smooth-motion");
  properties[PROP_SOUND] = boolean_spec ("sound");
  properties[PROP_WINDOW_SIZE] = variant_spec ("window-size", "(ii)");
  properties[PROP_WINDOW_MAXIMIZED] = boolean_spec ("window-maximized");
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snake_settings_init (SnakeSettings *self)
{
}

SnakeSettings *
snake_settings_new (SnakeStore *store, SnakeLibrary *library)
{
  SnakeSettings *self = g_object_new (SNAKE_TYPE_SETTINGS, NULL);

  self->store = g_object_ref (store);
  self->library = g_object_ref (library);
  for (guint id = 1; id < N_PROPS; id++)
    load (self, id);
  g_signal_connect_object (store, "changed", G_CALLBACK (on_store_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "changed", G_CALLBACK (on_library_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
