#include "modes/levels.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "formats/level-text.h"
#include "modes/modes.h"
#include "modes/resources.h"

/* They are not in the files, whose text is part of every record. */
static const char *const names[] = {
  NC_ ("level", "First Bite"),      NC_ ("level", "Four Bushes"),
  NC_ ("level", "Hedgerows"),       NC_ ("level", "Garden Gates"),
  NC_ ("level", "Sunny Face"),      NC_ ("level", "Rabbit Hole"),
  NC_ ("level", "Sweetheart"),      NC_ ("level", "Sheepfold"),
  NC_ ("level", "Fishpond"),        NC_ ("level", "Four Fields"),
  NC_ ("level", "Mirage"),          NC_ ("level", "Dry River"),
  NC_ ("level", "Oasis"),           NC_ ("level", "Lost Anchor"),
  NC_ ("level", "Caravan"),         NC_ ("level", "Pyramids"),
  NC_ ("level", "Whirlwind"),       NC_ ("level", "Cactus Field"),
  NC_ ("level", "Sandstorm"),       NC_ ("level", "Desert Temple"),
  NC_ ("level", "Sealed Chambers"), NC_ ("level", "Stalactites"),
  NC_ ("level", "Crystal"),         NC_ ("level", "Echo Hall"),
  NC_ ("level", "Grottoes"),        NC_ ("level", "Bat Roost"),
  NC_ ("level", "Geode"),           NC_ ("level", "Old Mine"),
  NC_ ("level", "Catacombs"),       NC_ ("level", "Dragon’s Eye"),
  NC_ ("level", "Tollgate"),        NC_ ("level", "Boathouses"),
  NC_ ("level", "First Cargo"),     NC_ ("level", "Fishing Piers"),
  NC_ ("level", "Loading Bays"),    NC_ ("level", "Lighthouse"),
  NC_ ("level", "Ferry Crossing"),  NC_ ("level", "Canal Locks"),
  NC_ ("level", "Warehouse"),       NC_ ("level", "Flagship"),
  NC_ ("level", "Butterfly Court"), NC_ ("level", "Colonnade"),
  NC_ ("level", "Stone Garden"),    NC_ ("level", "Aviary"),
  NC_ ("level", "Aqueduct"),        NC_ ("level", "Amphitheater"),
  NC_ ("level", "Fallen Tower"),    NC_ ("level", "Mosaic"),
  NC_ ("level", "Labyrinth"),       NC_ ("level", "Medusa"),
  NC_ ("level", "There and Back"),  NC_ ("level", "Ice Floes"),
  NC_ ("level", "Reflection"),      NC_ ("level", "Snowflake"),
  NC_ ("level", "Crevasse"),        NC_ ("level", "Igloos"),
  NC_ ("level", "Two Peaks"),       NC_ ("level", "Aurora"),
  NC_ ("level", "Icicles"),         NC_ ("level", "North Pole"),
};

G_STATIC_ASSERT (G_N_ELEMENTS (names) == SNAKE_N_LEVELS);

SnakeLevel *
snake_levels_load (int number)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Snake/levels/%02d.snakelevel", number);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (snake_modes_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return snake_level_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
}

const char *
snake_levels_get_name (int number)
{
  return number >= 1 && number <= SNAKE_N_LEVELS ? g_dpgettext2 (NULL, "level", names[number - 1])
                                                 : NULL;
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

char *
snake_describe_quota (int quota)
{
  /* Translators: a bite is one piece of food eaten */
  return g_strdup_printf (ngettext ("%d bite to win", "%d bites to win", quota), quota);
}
