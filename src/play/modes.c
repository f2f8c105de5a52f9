#include "play/modes.h"

#include <glib/gi18n.h>

const SnakeMode snake_modes[] = {
  { "classic", NC_("mode", "Classic") }, { NULL },
};

const SnakeMode *
snake_mode_find (const char *id)
{
  for (const SnakeMode *mode = snake_modes; mode->id != NULL; mode++)
    if (g_str_equal (mode->id, id))
      return mode;
  return NULL;
}

const char *
snake_mode_get_name (const SnakeMode *mode)
{
  return g_dpgettext2 (NULL, "mode", mode->name);
}
