#include "storage/library.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "formats/level-text.h"
#include "storage/file-endings.h"
#include "storage/file-io.h"

#define ATTRIBUTES "standard::name,standard::type,standard::size,time::*"

/* A stroke of the editor is many edits, and each write waits for the disk. */
#define WRITE_DELAY_MS 300

struct _SnakeLibrary {
  GObject parent_instance;

  SnakeWorker *worker;
  GHashTable *changes; /* by ID, those that are not known to be on the disk */
  gint64 latest_time;
  guint write_id;
};

G_DEFINE_FINAL_TYPE (SnakeLibrary, snake_library, G_TYPE_OBJECT)

enum {
  CHANGED,
  FAILED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* How a level is to be. */
typedef struct {
  SnakeLibraryItem *item;
  SnakeShelf shelf;
  gboolean is_edited; /* or else only moved */
  gboolean is_sent;   /* to the worker, which does not look at this */
} Change;

static const char *const folders[] = {
  [SNAKE_SHELF_KEPT] = "levels",
  [SNAKE_SHELF_DELETED] = "levels/deleted",
};

static void
clear_change (gpointer change)
{
  g_object_unref (((Change *) change)->item);
}

static void
release_change (gpointer change)
{
  g_rc_box_release_full (change, clear_change);
}

static SnakeShelf
get_other_shelf (SnakeShelf shelf)
{
  return shelf == SNAKE_SHELF_KEPT ? SNAKE_SHELF_DELETED : SNAKE_SHELF_KEPT;
}

/* An ID may come from the settings or from an action, and must not lead out of the folder. */
static gboolean
is_id (const char *id)
{
  return *id != '\0' && strchr (id, G_DIR_SEPARATOR) == NULL && g_utf8_validate (id, -1, NULL);
}

static GFile *
get_file (const char *id, SnakeShelf shelf)
{
  g_autofree char *name = g_strconcat (folders[shelf], "/", id, SNAKE_LEVEL_ENDING, NULL);

  return snake_get_data_file (name);
}

/* NULL for what is no ordinary file. */
static SnakeLibraryItem *
new_item (const char *id, SnakeShelf shelf, GFileInfo *info)
{
  g_autoptr (GFile) file = get_file (id, shelf);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;
  return snake_library_item_new_for_file (
      id, file, g_file_info_get_size (info),
      (gint64) (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) *
                    G_USEC_PER_SEC +
                g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED_USEC)));
}

static SnakeLibraryItem *
find_on_disk (const char *id, SnakeShelf shelf)
{
  g_autoptr (GFile) file = get_file (id, shelf);
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);

  return new_item (id, shelf, info);
}

SnakeLibraryItem *
snake_library_find (SnakeLibrary *self, const char *id, SnakeShelf shelf)
{
  const Change *change = g_hash_table_lookup (self->changes, id);

  if (change != NULL)
    return change->shelf == shelf ? g_object_ref (change->item) : NULL;
  return is_id (id) ? find_on_disk (id, shelf) : NULL;
}

SnakeLevel *
snake_library_load (SnakeLibrary *self, const char *id)
{
  g_autoptr (SnakeLibraryItem) item = snake_library_find (self, id, SNAKE_SHELF_KEPT);
  SnakeLevel *level = item != NULL ? snake_library_item_get_level (item) : NULL;

  return level != NULL ? snake_level_ref (level) : NULL;
}

static int
compare_items (gconstpointer one, gconstpointer other)
{
  SnakeLibraryItem *first = *(SnakeLibraryItem *const *) one;
  SnakeLibraryItem *second = *(SnakeLibraryItem *const *) other;
  gint64 first_time = snake_library_item_get_time (first);
  gint64 second_time = snake_library_item_get_time (second);

  if (first_time != second_time)
    return first_time > second_time ? -1 : 1;
  return strcmp (snake_library_item_get_id (second), snake_library_item_get_id (first));
}

GPtrArray *
snake_library_list (SnakeLibrary *self, SnakeShelf shelf)
{
  GPtrArray *items = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GFile) folder = snake_get_data_file (folders[shelf]);
  g_autoptr (GFileEnumerator) files =
      g_file_enumerate_children (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  g_autoptr (GList) changes = g_hash_table_get_values (self->changes);
  GFileInfo *info = NULL;

  while (files != NULL && g_file_enumerator_iterate (files, &info, NULL, NULL, NULL) &&
         info != NULL) {
    const char *name = g_file_info_get_name (info);
    g_autofree char *id = g_strndup (name, g_str_has_suffix (name, SNAKE_LEVEL_ENDING)
                                               ? strlen (name) - strlen (SNAKE_LEVEL_ENDING)
                                               : 0);
    SnakeLibraryItem *item = is_id (id) && !g_hash_table_contains (self->changes, id)
                                 ? new_item (id, shelf, info)
                                 : NULL;

    if (item != NULL)
      g_ptr_array_add (items, item);
  }
  for (GList *link = changes; link != NULL; link = link->next) {
    const Change *change = link->data;

    if (change->shelf == shelf)
      g_ptr_array_add (items, g_object_ref (change->item));
  }
  g_ptr_array_sort (items, compare_items);
  return items;
}

static gboolean
write_level (SnakeLibraryItem *item, SnakeShelf shelf, GFile *file)
{
  g_autoptr (SnakeLibraryItem) old = find_on_disk (snake_library_item_get_id (item), shelf);
  g_autoptr (GFile) aside = snake_get_damaged_file ("snakelevel");
  char *text = snake_level_to_text (snake_library_item_get_level (item));
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  /* What this version cannot read may still be somebody's work. */
  if (old != NULL && snake_library_item_get_level (old) == NULL &&
      !g_file_move (file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL))
    return FALSE;
  return snake_save_bytes (file, bytes, NULL);
}

/* The files' times are the order of the list. GIO 2.74 would drop the microseconds. */
static void
set_time (GFile *file, gint64 time)
{
  struct timespec stamp = { time / G_USEC_PER_SEC, time % G_USEC_PER_SEC * 1000 };

  utimensat (AT_FDCWD, g_file_peek_path (file), (struct timespec[]){ stamp, stamp }, 0);
}

/* Files that are put in the folder by hand may have one name twice. */
static gboolean
vacate (GFile *file, const Change *change)
{
  g_autofree char *id =
      g_strdup_printf ("%" G_GINT64_FORMAT, snake_library_item_get_time (change->item));
  g_autoptr (GFile) aside = get_file (id, change->shelf);

  return !g_file_query_exists (file, NULL) ||
         g_file_move (file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Change *change = data;
  const char *id = snake_library_item_get_id (change->item);
  g_autoptr (GFile) file = get_file (id, change->shelf);
  g_autoptr (GFile) former = get_file (id, get_other_shelf (change->shelf));
  gboolean is_done = TRUE;

  snake_make_parent_folder (file);
  if (g_file_query_exists (former, NULL) &&
      (change->shelf == SNAKE_SHELF_DELETED || !g_file_query_exists (file, NULL)))
    is_done = vacate (file, change) &&
              g_file_move (former, file, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL);
  if (is_done && change->is_edited)
    is_done = write_level (change->item, change->shelf, file);
  if (is_done)
    set_time (file, snake_library_item_get_time (change->item));
  g_task_return_boolean (task, is_done);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  SnakeLibrary *self = SNAKE_LIBRARY (source);
  Change *change = g_task_get_task_data (G_TASK (result));
  const char *id = snake_library_item_get_id (change->item);

  change->is_sent = FALSE;
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    g_signal_emit (self, signals[FAILED], 0);
  else if (g_hash_table_lookup (self->changes, id) == change)
    g_hash_table_remove (self->changes, id);
}

void
snake_library_flush (SnakeLibrary *self)
{
  g_autoptr (GList) changes = g_hash_table_get_values (self->changes);

  g_clear_handle_id (&self->write_id, g_source_remove);
  for (GList *link = changes; link != NULL; link = link->next) {
    Change *change = link->data;
    g_autoptr (GTask) task = NULL;

    if (change->is_sent)
      continue;
    change->is_sent = TRUE;
    task = g_task_new (self, NULL, on_written, NULL);
    g_task_set_task_data (task, g_rc_box_acquire (change), release_change);
    snake_worker_run (self->worker, task, write_in_thread);
  }
}

static void
on_write_due (gpointer data)
{
  SnakeLibrary *self = data;

  self->write_id = 0;
  snake_library_flush (self);
}

/* Takes the item of @change. */
static void
make_change (SnakeLibrary *self, Change change)
{
  g_autofree char *id = g_strdup (snake_library_item_get_id (change.item));

  g_hash_table_insert (self->changes, g_strdup (id), g_rc_box_dup (sizeof change, &change));
  if (self->write_id == 0)
    self->write_id = g_timeout_add_once (WRITE_DELAY_MS, on_write_due, self);
  g_signal_emit (self, signals[CHANGED], 0, id);
}

static gint64
take_time (SnakeLibrary *self)
{
  self->latest_time = MAX (self->latest_time + 1, g_get_real_time ());
  return self->latest_time;
}

char *
snake_library_new_id (SnakeLibrary *self)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT, take_time (self));
}

void
snake_library_save (SnakeLibrary *self, const char *id, SnakeLevel *level)
{
  g_return_if_fail (is_id (id));

  make_change (self, (Change){ .item = snake_library_item_new (id, level, take_time (self)),
                               .is_edited = TRUE });
}

void
snake_library_add (SnakeLibrary *self, SnakeLevel *level)
{
  g_autoptr (GPtrArray) items = snake_library_list (self, SNAKE_SHELF_KEPT);
  g_autofree char *text = snake_level_to_text (level);
  g_autofree char *id = NULL;

  for (guint i = 0; i < items->len && id == NULL; i++)
    if (snake_library_item_has_text (items->pdata[i], text))
      id = g_strdup (snake_library_item_get_id (items->pdata[i]));
  if (id == NULL)
    id = snake_library_new_id (self);
  snake_library_save (self, id, level);
  snake_library_flush (self);
}

void
snake_library_move (SnakeLibrary *self, const char *id, SnakeShelf shelf)
{
  g_autoptr (SnakeLibraryItem) item = snake_library_find (self, id, get_other_shelf (shelf));
  const Change *earlier = g_hash_table_lookup (self->changes, id);

  if (item == NULL)
    return;

  make_change (self, (Change){ .item = snake_library_item_new (
                                   id, snake_library_item_get_level (item), take_time (self)),
                               .shelf = shelf,
                               .is_edited = earlier != NULL && earlier->is_edited });
  snake_library_flush (self);
}

static void
snake_library_finalize (GObject *object)
{
  SnakeLibrary *self = SNAKE_LIBRARY (object);

  g_clear_handle_id (&self->write_id, g_source_remove);
  g_hash_table_unref (self->changes);
  g_object_unref (self->worker);

  G_OBJECT_CLASS (snake_library_parent_class)->finalize (object);
}

static void
snake_library_class_init (SnakeLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_library_finalize;

  signals[CHANGED] = g_signal_new ("changed", SNAKE_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FAILED] = g_signal_new ("failed", SNAKE_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
snake_library_init (SnakeLibrary *self)
{
  self->changes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, release_change);
}

SnakeLibrary *
snake_library_new (SnakeWorker *worker)
{
  SnakeLibrary *self = g_object_new (SNAKE_TYPE_LIBRARY, NULL);

  self->worker = g_object_ref (worker);
  return self;
}
