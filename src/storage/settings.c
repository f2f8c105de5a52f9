#include "storage/settings.h"

#include "modes/levels.h"

#define KEYS_TYPE "((uuuu)(uuuu)(uuuu)(uuuu))"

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

enum {
  PROP_COLUMNS = 1,
  PROP_ROWS,
  PROP_STEP_MS,
  PROP_START_LENGTH,
  PROP_MODE,
  PROP_LEVEL,
  PROP_TWISTS,
  PROP_CUSTOM_LEVEL,
  PROP_CUSTOM_OWN_LEVEL,
  PROP_PLAYER_1,
  PROP_PLAYER_2,
  PROP_PLAYER_3,
  PROP_PLAYER_4,
  PROP_VERSUS_LEVEL,
  PROP_VERSUS_OWN_LEVEL,
  PROP_VERSUS_TWISTS,
  PROP_REMAINS,
  PROP_CLOSING_WALLS,
  PROP_TOGETHER,
  PROP_STEP_BY_STEP,
  PROP_STEERING_KEYS,
  PROP_THEME,
  PROP_SKIN,
  PROP_FOOD,
  PROP_CELL_SIZE,
  PROP_SMOOTH_MOTION,
  PROP_SOUND,
  PROP_WINDOW_SIZE,
  PROP_WINDOW_MAXIMIZED,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

struct _SnakeSettings {
  GObject parent_instance;

  SnakeStore *store;
  SnakeLibrary *library;
  GVariant *values[N_PROPS]; /* as they are stored */
};

G_DEFINE_FINAL_TYPE (SnakeSettings, snake_settings, G_TYPE_OBJECT)

static int
get_int (SnakeSettings *self, guint id)
{
  return g_variant_get_int32 (self->values[id]);
}

static int
get_enum (SnakeSettings *self, guint id)
{
  GEnumClass *choices = G_PARAM_SPEC_ENUM (properties[id])->enum_class;

  return g_enum_get_value_by_nick (choices, g_variant_get_string (self->values[id], NULL))->value;
}

/* Consumes a floating @value. */
static void
set_value (SnakeSettings *self, guint id, GVariant *value)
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

SnakeRules
snake_settings_get_rules (SnakeSettings *self)
{
  return (SnakeRules){
    .columns = get_int (self, PROP_COLUMNS),
    .rows = get_int (self, PROP_ROWS),
    .step_ms = get_int (self, PROP_STEP_MS),
    .start_length = get_int (self, PROP_START_LENGTH),
    .seats = 1,
  };
}

void
snake_settings_apply_preset (SnakeSettings *self, const SnakePreset *preset)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (preset->columns != 0)
    g_object_set (self, "columns", preset->columns, "rows", preset->rows, NULL);
  if (preset->step_ms != 0)
    g_object_set (self, "step-ms", preset->step_ms, NULL);
  g_object_thaw_notify (G_OBJECT (self));
}

const SnakeMode *
snake_settings_get_mode (SnakeSettings *self)
{
  return snake_mode_find_or_classic (g_variant_get_string (self->values[PROP_MODE], NULL));
}

gboolean
snake_settings_get_step_by_step (SnakeSettings *self)
{
  return g_variant_get_boolean (self->values[PROP_STEP_BY_STEP]);
}

SnakeSeatChoice
snake_settings_get_player (SnakeSettings *self, int seat)
{
  return get_enum (self, PROP_PLAYER_1 + seat);
}

int
snake_settings_get_level (SnakeSettings *self, SnakeSource source)
{
  switch (source) {
  case SNAKE_SOURCE_LEVEL:
    return MIN (get_int (self, PROP_LEVEL), SNAKE_N_LEVELS);
  case SNAKE_SOURCE_PLAYERS:
    return MIN (get_int (self, PROP_VERSUS_LEVEL), SNAKE_N_LEVELS);
  case SNAKE_SOURCE_CUSTOM:
    return MIN (get_int (self, PROP_CUSTOM_LEVEL), SNAKE_N_LEVELS);
  case SNAKE_SOURCE_PREFERENCES:
  case SNAKE_SOURCE_DATE:
    break;
  }
  return 0;
}

static guint
get_own_level_id (SnakeSource source)
{
  return source == SNAKE_SOURCE_PLAYERS ? PROP_VERSUS_OWN_LEVEL : PROP_CUSTOM_OWN_LEVEL;
}

const char *
snake_settings_get_own_level (SnakeSettings *self, SnakeSource source)
{
  return snake_settings_get_level (self, source) == 0
             ? g_variant_get_string (self->values[get_own_level_id (source)], NULL)
             : "";
}

void
snake_settings_set_board (SnakeSettings *self, SnakeSource source, int number, const char *id)
{
  g_object_freeze_notify (G_OBJECT (self));
  set_value (self, source == SNAKE_SOURCE_PLAYERS ? PROP_VERSUS_LEVEL : PROP_CUSTOM_LEVEL,
             g_variant_new_int32 (number));
  set_value (self, get_own_level_id (source), g_variant_new_string (id));
  g_object_thaw_notify (G_OBJECT (self));
}

static guint
get_twists_id (SnakeSource source)
{
  return source == SNAKE_SOURCE_PLAYERS ? PROP_VERSUS_TWISTS : PROP_TWISTS;
}

int
snake_settings_get_twists (SnakeSettings *self, SnakeSource source)
{
  g_autofree const char **ids = g_variant_get_strv (self->values[get_twists_id (source)], NULL);
  int seats = source == SNAKE_SOURCE_PLAYERS ? 2 : 1;
  int twists = 0;

  for (const char **id = ids; *id != NULL; id++)
    if (snake_twists_find_conflict (twists | snake_twists_find_bit (*id), seats) == NULL)
      twists |= snake_twists_find_bit (*id);
  return twists;
}

void
snake_settings_set_twists (SnakeSettings *self, SnakeSource source, int twists)
{
  GVariantBuilder ids;

  g_variant_builder_init (&ids, G_VARIANT_TYPE_STRING_ARRAY);
  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
    if (twists & snake_twist_get_bit (twist))
      g_variant_builder_add (&ids, "s", twist->id);
  set_value (self, get_twists_id (source), g_variant_builder_end (&ids));
}

void
snake_settings_apply_versus_choices (SnakeSettings *self, SnakeRules *rules)
{
  rules->twists = snake_settings_get_twists (self, SNAKE_SOURCE_PLAYERS);
  rules->together = g_variant_get_boolean (self->values[PROP_TOGETHER]);
  /* Together there are no rounds to end, and no crash to outlive. */
  rules->remains = !rules->together && g_variant_get_boolean (self->values[PROP_REMAINS]);
  rules->closing_walls =
      !rules->together && g_variant_get_boolean (self->values[PROP_CLOSING_WALLS]);
}

/* The schema fixes the type at 16 numbers, which GVariant lays out just like the array. */
static SnakeKeys
unpack_keys (GVariant *value)
{
  SnakeKeys keys;

  g_assert (g_variant_get_size (value) == sizeof keys);
  g_variant_store (value, &keys);
  return keys;
}

SnakeKeys
snake_settings_get_keys (SnakeSettings *self)
{
  return unpack_keys (self->values[PROP_STEERING_KEYS]);
}

SnakeKeys
snake_settings_get_default_keys (SnakeSettings *self)
{
  g_autoptr (GVariant) value =
      snake_store_get_default (self->store, properties[PROP_STEERING_KEYS]->name);

  return unpack_keys (value);
}

void
snake_settings_set_keys (SnakeSettings *self, const SnakeKeys *keys)
{
  g_autoptr (GBytes) bytes = g_bytes_new (keys, sizeof *keys);

  set_value (self, PROP_STEERING_KEYS,
             g_variant_new_from_bytes (G_VARIANT_TYPE (KEYS_TYPE), bytes, TRUE));
}

const char *
snake_settings_get_theme (SnakeSettings *self)
{
  return g_variant_get_string (self->values[PROP_THEME], NULL);
}

const char *
snake_settings_get_skin (SnakeSettings *self)
{
  return g_variant_get_string (self->values[PROP_SKIN], NULL);
}

const char *
snake_settings_get_food (SnakeSettings *self)
{
  return g_variant_get_string (self->values[PROP_FOOD], NULL);
}

int
snake_settings_get_largest_cell (SnakeSettings *self)
{
  static const int pixels[] = { [SNAKE_CELL_SIZE_SMALL] = 20, [SNAKE_CELL_SIZE_BIG] = 30 };

  return pixels[get_enum (self, PROP_CELL_SIZE)];
}

gboolean
snake_settings_get_smooth_motion (SnakeSettings *self)
{
  return g_variant_get_boolean (self->values[PROP_SMOOTH_MOTION]);
}

gboolean
snake_settings_get_sound (SnakeSettings *self)
{
  return g_variant_get_boolean (self->values[PROP_SOUND]);
}

void
snake_settings_get_window (SnakeSettings *self, int *width, int *height, gboolean *maximized)
{
  g_variant_get (self->values[PROP_WINDOW_SIZE], "(ii)", width, height);
  *maximized = g_variant_get_boolean (self->values[PROP_WINDOW_MAXIMIZED]);
}

void
snake_settings_set_window (SnakeSettings *self, int width, int height, gboolean maximized)
{
  set_value (self, PROP_WINDOW_SIZE, g_variant_new ("(ii)", width, height));
  set_value (self, PROP_WINDOW_MAXIMIZED, g_variant_new_boolean (maximized));
}

static void
snake_settings_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnakeSettings *self = SNAKE_SETTINGS (object);

  if (G_VALUE_HOLDS_ENUM (value)) {
    g_value_set_enum (value, get_enum (self, id));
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
  set_value (self, id, stored);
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
  properties[PROP_MODE] = g_param_spec_string ("mode", NULL, NULL, NULL, FLAGS);
  properties[PROP_LEVEL] = int_spec ("level", 1, SNAKE_N_LEVELS);
  properties[PROP_TWISTS] = g_param_spec_boxed ("twists", NULL, NULL, G_TYPE_STRV, FLAGS);
  properties[PROP_CUSTOM_LEVEL] = int_spec ("custom-level", 0, SNAKE_N_LEVELS);
  properties[PROP_CUSTOM_OWN_LEVEL] =
      g_param_spec_string ("custom-own-level", NULL, NULL, NULL, FLAGS);
  properties[PROP_PLAYER_1] = enum_spec ("player-1", SNAKE_TYPE_SEAT_CHOICE);
  properties[PROP_PLAYER_2] = enum_spec ("player-2", SNAKE_TYPE_SEAT_CHOICE);
  properties[PROP_PLAYER_3] = enum_spec ("player-3", SNAKE_TYPE_SEAT_CHOICE);
  properties[PROP_PLAYER_4] = enum_spec ("player-4", SNAKE_TYPE_SEAT_CHOICE);
  properties[PROP_VERSUS_LEVEL] = int_spec ("versus-level", 0, SNAKE_N_LEVELS);
  properties[PROP_VERSUS_OWN_LEVEL] =
      g_param_spec_string ("versus-own-level", NULL, NULL, NULL, FLAGS);
  properties[PROP_VERSUS_TWISTS] =
      g_param_spec_boxed ("versus-twists", NULL, NULL, G_TYPE_STRV, FLAGS);
  properties[PROP_REMAINS] = boolean_spec ("remains");
  properties[PROP_CLOSING_WALLS] = boolean_spec ("closing-walls");
  properties[PROP_TOGETHER] = boolean_spec ("together");
  properties[PROP_STEP_BY_STEP] = boolean_spec ("step-by-step");
  properties[PROP_STEERING_KEYS] = variant_spec ("steering-keys", KEYS_TYPE);
  properties[PROP_THEME] = g_param_spec_string ("theme", NULL, NULL, NULL, FLAGS);
  properties[PROP_SKIN] = g_param_spec_string ("skin", NULL, NULL, NULL, FLAGS);
  properties[PROP_FOOD] = g_param_spec_string ("food", NULL, NULL, NULL, FLAGS);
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
