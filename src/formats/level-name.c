#include "formats/level-name.h"

#define MAX_CHARACTERS 60

/* The rules know nothing of this, so it is told by the size of the level's box. */
typedef struct {
  SnakeLevel level;
  char mark;
} Borrower;

char *
snake_level_make_name (const char *text)
{
  g_autofree char *line = g_strchug (g_strdelimit (g_utf8_make_valid (text, -1), "\r\n", ' '));

  return g_strchomp (g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), MAX_CHARACTERS)));
}

void
snake_level_borrow_name (SnakeLevel **level, const char *name)
{
  Borrower *borrower = NULL;

  if (*(*level)->name != '\0' || name == NULL || *name == '\0')
    return;

  borrower = g_atomic_rc_box_new0 (Borrower);
  borrower->level = **level;
  borrower->level.name = snake_level_make_name (name);
  borrower->level.tiles = g_steal_pointer (&(*level)->tiles);
  snake_level_unref (*level);
  *level = &borrower->level;
}

gboolean
snake_level_name_is_borrowed (const SnakeLevel *level)
{
  return *level->name != '\0' && g_atomic_rc_box_get_size ((gpointer) level) == sizeof (Borrower);
}
