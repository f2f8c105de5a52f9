/* The preferences in the game's own types. */
#include "modes/levels.h"
#include "storage/settings-private.h"

static int
get_int (SnakeSettings *self, guint id)
{
  return g_variant_get_int32 (self->values[id]);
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
  return snake_settings_get_enum (self, PROP_PLAYER_1 + seat);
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
  snake_settings_set_value (self,
                            source == SNAKE_SOURCE_PLAYERS ? PROP_VERSUS_LEVEL : PROP_CUSTOM_LEVEL,
                            g_variant_new_int32 (number));
  snake_settings_set_value (self, get_own_level_id (source), g_variant_new_string (id));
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
  snake_settings_set_value (self, get_twists_id (source), g_variant_builder_end (&ids));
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
  g_autoptr (GVariant) value = snake_store_get_default (self->store, "steering-keys");

  return unpack_keys (value);
}

void
snake_settings_set_keys (SnakeSettings *self, const SnakeKeys *keys)
{
  g_autoptr (GBytes) bytes = g_bytes_new (keys, sizeof *keys);

  snake_settings_set_value (self, PROP_STEERING_KEYS,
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

  return pixels[snake_settings_get_enum (self, PROP_CELL_SIZE)];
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
  snake_settings_set_value (self, PROP_WINDOW_SIZE, g_variant_new ("(ii)", width, height));
  snake_settings_set_value (self, PROP_WINDOW_MAXIMIZED, g_variant_new_boolean (maximized));
}
