#include "ui/input/keys.h"

#define KEY "steering-keys"
#define KEYCODE_P 33

static SnakeKeys
unpack (GVariant *value)
{
  SnakeKeys keys;

  /* The schema fixes the type at 16 numbers, which GVariant lays out just like the array. */
  g_assert (g_variant_get_size (value) == sizeof keys);
  g_variant_store (value, &keys);
  g_variant_unref (value);
  return keys;
}

SnakeKeys
snake_keys_load (GSettings *settings)
{
  return unpack (g_settings_get_value (settings, KEY));
}

SnakeKeys
snake_keys_get_defaults (GSettings *settings)
{
  return unpack (g_settings_get_default_value (settings, KEY));
}

void
snake_keys_store (const SnakeKeys *keys, GSettings *settings)
{
  g_autoptr (GBytes) bytes = g_bytes_new (keys, sizeof *keys);

  g_settings_set_value (
      settings, KEY,
      g_variant_new_from_bytes (G_VARIANT_TYPE ("((uuuu)(uuuu)(uuuu)(uuuu))"), bytes, TRUE));
}

SnakeDirection
snake_keys_find (const SnakeKeys *keys, guint keycode, int *seat)
{
  for (int set = 0; set < SNAKE_MAX_SEATS; set++) {
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
      if (keys->codes[set][direction] == keycode) {
        *seat = set;
        return direction;
      }
    }
  }
  return SNAKE_NO_DIRECTION;
}

char *
snake_key_get_name (guint keycode)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };
  guint keyval = 0;

  if (!gdk_display_translate_key (gdk_display_get_default (), keycode, 0, 0, &keyval, NULL, NULL,
                                  NULL))
    return g_strdup_printf ("%u", keycode);
  /* The keypad goes by its digits, so as not to pass for a second set of arrows. */
  if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_Insert)
    return g_strndup (&"7486293150"[keyval - GDK_KEY_KP_Home], 1);
  if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    return g_strdup (arrows[keyval - GDK_KEY_Left]);
  return gtk_accelerator_get_label (keyval, 0);
}

gboolean
snake_key_pauses (guint keyval, guint keycode)
{
  /* A layout with no Latin letters still has a key where P would be. */
  return keyval == GDK_KEY_Escape || keyval == GDK_KEY_Pause ||
         gdk_keyval_to_lower (keyval) == GDK_KEY_p ||
         (keycode == KEYCODE_P && gdk_keyval_to_unicode (keyval) > 0xFF);
}

gboolean
snake_key_proceeds (guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
         keyval == GDK_KEY_ISO_Enter;
}
