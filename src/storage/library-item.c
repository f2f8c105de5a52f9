#include "storage/library-item.h"

#include "formats/level-text.h"

struct _SnakeLibraryItem {
  GObject parent_instance;

  char *id;
  gint64 time;
  GFile *file; /* until it has been read */
  gsize size;
  SnakeLevel *level;
};

G_DEFINE_FINAL_TYPE (SnakeLibraryItem, snake_library_item, G_TYPE_OBJECT)

const char *
snake_library_item_get_id (SnakeLibraryItem *self)
{
  return self->id;
}

gint64
snake_library_item_get_time (SnakeLibraryItem *self)
{
  return self->time;
}

SnakeLevel *
snake_library_item_get_level (SnakeLibraryItem *self)
{
  g_autoptr (GFile) file = g_steal_pointer (&self->file);
  g_autofree char *text = NULL;
  gsize length = 0;

  if (file != NULL && self->size <= SNAKE_LEVEL_MAX_BYTES &&
      g_file_load_contents (file, NULL, &text, &length, NULL, NULL))
    self->level = snake_level_parse_draft (text, length, NULL);
  return self->level;
}

gboolean
snake_library_item_has_text (SnakeLibraryItem *self, const char *text)
{
  g_autofree char *own = NULL;

  if ((self->file != NULL && self->size != strlen (text)) ||
      snake_library_item_get_level (self) == NULL)
    return FALSE;

  own = snake_level_to_text (self->level);
  return g_str_equal (own, text);
}

static void
snake_library_item_finalize (GObject *object)
{
  SnakeLibraryItem *self = SNAKE_LIBRARY_ITEM (object);

  g_free (self->id);
  g_clear_object (&self->file);
  g_clear_pointer (&self->level, snake_level_unref);

  G_OBJECT_CLASS (snake_library_item_parent_class)->finalize (object);
}

static void
snake_library_item_class_init (SnakeLibraryItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_library_item_finalize;
}

static void
snake_library_item_init (SnakeLibraryItem *self)
{
}

SnakeLibraryItem *
snake_library_item_new (const char *id, SnakeLevel *level, gint64 time)
{
  SnakeLibraryItem *self = g_object_new (SNAKE_TYPE_LIBRARY_ITEM, NULL);

  self->id = g_strdup (id);
  self->level = level != NULL ? snake_level_ref (level) : NULL;
  self->time = time;
  return self;
}

SnakeLibraryItem *
snake_library_item_new_for_file (const char *id, GFile *file, gsize size, gint64 time)
{
  SnakeLibraryItem *self = snake_library_item_new (id, NULL, time);

  self->file = g_object_ref (file);
  self->size = size;
  return self;
}
