#pragma once

#include "editor/stroke.h"
#include "formats/level-text.h"

/* 8 by 8, with the head at (3, 5). */
#define ROOM "########\n#......#\n#......#\n#......#\n#......#\n#..>...#\n#......#\n########\n"

static inline SnakeDraft *
new_draft (const char *text)
{
  g_autoptr (SnakeLevel) level = snake_level_parse (text, strlen (text), NULL);

  g_assert_nonnull (level);
  return snake_draft_new (level);
}

static inline char *
get_text (SnakeDraft *draft)
{
  g_autoptr (SnakeLevel) level = snake_draft_dup_level (draft);

  return snake_level_to_text (level);
}

static inline void
assert_text (SnakeDraft *draft, const char *expected)
{
  g_autofree char *text = get_text (draft);

  g_assert_cmpstr (text, ==, expected);
}

/* Returns the refusal. */
static inline const char *
drag (SnakeDraft *draft, SnakeTool tool, SnakeSpot from, SnakeSpot to)
{
  SnakeStroke stroke = snake_stroke_begin (draft, tool, from);

  snake_stroke_move (&stroke, to);
  snake_draft_keep_sketch (draft, FALSE);
  return stroke.refusal;
}

static inline const char *
press (SnakeDraft *draft, const char *brush, SnakeSymmetry symmetry, int x, int y)
{
  return drag (draft, (SnakeTool){ snake_brush_find (brush), SNAKE_SHAPE_FREE, symmetry },
               (SnakeSpot){ x, y }, (SnakeSpot){ x, y });
}
