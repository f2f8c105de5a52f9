/* Names that tell the copies of a level apart. */
#include "storage/library.h"

/* That leaves room for a number in the longest name that a level may have. */
#define MOST_STEM_CHARACTERS 55

/* The caller owns the set. */
static GHashTable *
collect_names (SnakeLibrary *library)
{
  g_autoptr (GPtrArray) items = snake_library_list (library, SNAKE_SHELF_KEPT);
  GHashTable *names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < items->len; i++) {
    const SnakeLevel *level = snake_library_item_get_level (items->pdata[i]);

    if (level != NULL && *level->name != '\0')
      g_hash_table_add (names, g_strdup (level->name));
  }
  return names;
}

/* @number takes the place of any that @name ends in. */
static char *
number_name (const char *name, int number)
{
  g_auto (GStrv) parts = g_regex_split_simple (" [0-9]+$", name, 0, 0);
  g_autofree char *stem =
      g_utf8_substring (parts[0], 0, MIN (g_utf8_strlen (parts[0], -1), MOST_STEM_CHARACTERS));

  return g_strdup_printf ("%s %d", g_strchomp (stem), number);
}

void
snake_library_name_copy (SnakeLibrary *self, SnakeLevel *level)
{
  g_autoptr (GHashTable) taken = collect_names (self);

  for (int number = 2; g_hash_table_contains (taken, level->name); number++) {
    g_autofree char *old = level->name;

    level->name = number_name (old, number);
  }
}
