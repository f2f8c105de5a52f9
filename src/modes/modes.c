#include "modes/modes.h"

#include <glib/gi18n.h>

#include "formats/record-text.h"
#include "modes/resources.h"

static const SnakeMode main_modes[] = {
  {
      .id = "classic",
      .name = NC_ ("mode", "Classic"),
      .summary = N_ ("Eat, grow and mind your tail"),
      .help = N_ ("Each food makes the snake longer. A wall or its own body ends the game. Fill "
                  "the board to win."),
      .source = SNAKE_SOURCE_PREFERENCES,
      .is_main = TRUE,
  },
  {
      .id = "maze",
      .name = NC_ ("mode", "Journey"),
      .summary = N_ ("A journey through sixty levels in six worlds"),
      .help = N_ ("Take enough bites to clear a level, and play it well to earn three stars. "
                  "Later worlds bring twists. Gaps in the border lead to the opposite side, and "
                  "matching rings are portals."),
      .source = SNAKE_SOURCE_LEVEL,
      .is_main = TRUE,
  },
  {
      .id = "daily",
      .name = NC_ ("mode", "Daily"),
      .summary = N_ ("A new game each day, the same for everyone"),
      .help = N_ ("The date decides the board, the twists and the food. Play every day to build "
                  "a streak."),
      .source = SNAKE_SOURCE_DATE,
      .is_main = TRUE,
  },
  {
      .id = "versus",
      .name = NC_ ("mode", "Versus"),
      .summary = N_ ("Against friends or bots, or two together"),
      .help = N_ ("Two to four snakes. The last one alive, or the first to take 12 bites, wins "
                  "the round. Three rounds win the match. Two people can also play together, for "
                  "one score."),
      .source = SNAKE_SOURCE_PLAYERS,
      .is_main = TRUE,
  },
};

static const SnakeMode custom = {
  .id = "custom",
  /* Translators: a game mode in which the player combines the others */
  .name = NC_ ("mode", "Custom"),
  .summary = N_ ("Mix the twists as you like"),
  .help = N_ ("Switch on several twists together, on the open field or in a maze."),
  .source = SNAKE_SOURCE_CUSTOM,
};

static gpointer
build_list (gpointer data)
{
  GArray *modes = g_array_new (TRUE, FALSE, sizeof (SnakeMode));

  g_array_append_vals (modes, main_modes, G_N_ELEMENTS (main_modes));
  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++) {
    SnakeMode mode = {
      .id = twist->id,
      .name = twist->name,
      .summary = twist->summary,
      .help = twist->help,
      .source = SNAKE_SOURCE_PREFERENCES,
      .twists = snake_twist_get_bit (twist),
    };

    g_array_append_val (modes, mode);
  }
  g_array_append_val (modes, custom);
  return g_array_free (modes, FALSE);
}

const SnakeMode *
snake_modes_list (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, build_list, NULL);
}

const SnakeMode *
snake_mode_find (const char *id)
{
  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++)
    if (g_str_equal (mode->id, id))
      return mode;
  return NULL;
}

const SnakeMode *
snake_mode_find_or_classic (const char *id)
{
  const SnakeMode *mode = snake_mode_find (id);

  return mode != NULL ? mode : snake_mode_find ("classic");
}

const char *
snake_mode_get_name (const SnakeMode *mode)
{
  return g_dpgettext2 (NULL, "mode", mode->name);
}

gboolean
snake_mode_has_source (const char *id, SnakeSource source)
{
  const SnakeMode *mode = snake_mode_find (id);

  return mode != NULL && mode->source == source;
}

SnakeGame *
snake_mode_load_picture (const SnakeMode *mode)
{
  g_autofree char *path = g_strdup_printf ("/com/example/Snake/pictures/%s.snake", mode->id);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (snake_modes_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (SnakeRecord) record =
      snake_record_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);

  return snake_record_verify (record, NULL, NULL, NULL);
}
