#include "formats/level-name.h"

#define MAX_CHARACTERS 60

char *
snake_level_make_name (const char *text)
{
  g_autofree char *line = g_strchug (g_strdelimit (g_utf8_make_valid (text, -1), "\r\n", ' '));

  return g_strchomp (g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_CHARACTERS)));
}

void
snake_level_borrow_name (SnakeLevel *level, const char *name)
{
  if (*level->name != '\0' || name == NULL)
    return;

  g_free (level->name);
  level->name = snake_level_make_name (name);
  level->borrows_name = *level->name != '\0';
}
