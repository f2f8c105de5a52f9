#include "ui/input/keys.h"

#include "ui/input/layout.h"

#define KEYCODE_P 33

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
  guint keyval = snake_layout_get_keyval (snake_layout_get_default (), keycode);

  if (keyval == 0)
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
