#pragma once

#include "engine/level.h"
#include "formats/level-lines.h"

/* What the lines around a level's picture say. Clear it whether or not reading succeeds. */
typedef struct {
  char *name; /* either may be NULL */
  char *file_name;
  int quota;
  int twists;
  SnakePlace twists_place;
} SnakeHeadings;

gboolean snake_headings_read (SnakeHeadings *headings, const SnakeLines *lines, GError **error);
void snake_headings_clear (SnakeHeadings *headings);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeHeadings, snake_headings_clear)
