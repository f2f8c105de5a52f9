#include "editor/edit.h"

G_STATIC_ASSERT (SNAKE_MAX_SIDE <= G_MAXUINT8);

enum {
  BEFORE,
  AFTER,
  N_SIDES
};

typedef struct {
  guint8 x;
  guint8 y;
  char tiles[N_SIDES];
} Change;

struct SnakeEdit {
  SnakeLevel frames[N_SIDES]; /* all but the tiles */
  GArray *changes;
};

/* With floor all around them, levels of any two sizes can be compared. */
static char
get_tile (const SnakeLevel *level, int x, int y)
{
  if (x >= level->columns || y >= level->rows)
    return SNAKE_LEVEL_FLOOR;
  return level->tiles[y * level->columns + x];
}

static SnakeLevel *
combine (const SnakeLevel *frame, const SnakeLevel *picture)
{
  SnakeLevel *level = snake_level_new ();

  g_free (level->name);
  *level = *frame;
  level->name = g_strdup (frame->name);
  level->tiles = g_strnfill ((gsize) level->columns * level->rows, SNAKE_LEVEL_FLOOR);
  for (gssize y = 0; y < MIN (level->rows, picture->rows); y++)
    memcpy (level->tiles + y * level->columns, picture->tiles + y * picture->columns,
            MIN (level->columns, picture->columns));
  return level;
}

SnakeLevel *
snake_edit_copy_level (const SnakeLevel *level)
{
  return combine (level, level);
}

static SnakeLevel
copy_frame (const SnakeLevel *level)
{
  SnakeLevel frame = *level;

  frame.name = g_strdup (level->name);
  frame.tiles = NULL;
  return frame;
}

static gboolean
are_equal (const SnakeLevel *one, const SnakeLevel *other)
{
  return one->quota == other->quota && one->twists == other->twists &&
         one->columns == other->columns && one->start == other->start &&
         one->heading == other->heading && g_str_equal (one->name, other->name) &&
         g_str_equal (one->tiles, other->tiles);
}

SnakeEdit *
snake_edit_new (const SnakeLevel *before, const SnakeLevel *after)
{
  SnakeEdit *edit = NULL;

  if (are_equal (before, after))
    return NULL;

  edit = g_new (SnakeEdit, 1);
  *edit = (SnakeEdit){ { copy_frame (before), copy_frame (after) },
                       g_array_new (FALSE, FALSE, sizeof (Change)) };
  for (int y = 0; y < MAX (before->rows, after->rows); y++) {
    for (int x = 0; x < MAX (before->columns, after->columns); x++) {
      Change change = { x, y, { get_tile (before, x, y), get_tile (after, x, y) } };

      if (change.tiles[BEFORE] != change.tiles[AFTER])
        g_array_append_val (edit->changes, change);
    }
  }
  return edit;
}

void
snake_edit_free (SnakeEdit *edit)
{
  g_free (edit->frames[BEFORE].name);
  g_free (edit->frames[AFTER].name);
  g_array_unref (edit->changes);
  g_free (edit);
}

static SnakeLevel *
make_side (const SnakeEdit *edit, int side, const SnakeLevel *other)
{
  SnakeLevel *level = combine (&edit->frames[side], other);

  for (guint i = 0; i < edit->changes->len; i++) {
    Change change = g_array_index (edit->changes, Change, i);

    if (change.x < level->columns && change.y < level->rows)
      level->tiles[change.y * level->columns + change.x] = change.tiles[side];
  }
  return level;
}

SnakeLevel *
snake_edit_apply (const SnakeEdit *edit, const SnakeLevel *before)
{
  return make_side (edit, AFTER, before);
}

SnakeLevel *
snake_edit_revert (const SnakeEdit *edit, const SnakeLevel *after)
{
  return make_side (edit, BEFORE, after);
}
