#include "modes/levels.h"

#include <gio/gio.h>

#include "formats/level-text.h"
#include "modes/levels-resources.h"

SnakeLevel *
snake_levels_load (int number)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Snake/levels/%02d.snakelevel", number);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (snake_levels_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return snake_level_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}
