#include "modes/levels.h"

#include <gio/gio.h>

#include "formats/level-text.h"
#include "modes/modes.h"
#include "modes/resources.h"

SnakeLevel *
snake_levels_load (int number)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Snake/levels/%02d.snakelevel", number);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (snake_modes_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return snake_level_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

int
snake_levels_get_cleared (const SnakeRecord *record, const SnakeGame *game)
{
  gboolean is_cleared = snake_mode_has_source (record->info.mode, SNAKE_SOURCE_LEVEL) &&
                        game->winner == 0 && snake_record_is_ranked (record);

  return is_cleared ? record->info.level_number : 0;
}

int
snake_levels_get_next (const SnakeRecord *record, const SnakeGame *game)
{
  int cleared = snake_levels_get_cleared (record, game);

  return cleared > 0 && cleared < SNAKE_N_LEVELS && record->info.ghost == 0 ? cleared + 1 : 0;
}
