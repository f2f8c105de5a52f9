#include "storage/storage.h"

#include "storage/backend.h"
#include "storage/file-io.h"
#include "storage/key-file.h"
#include "storage/migration.h"
#include "storage/recovery.h"

struct _SnakeStorage {
  GObject parent_instance;

  GSettings *backing;
  SnakeStore *store;
  SnakeSettings *settings;
  SnakeScoreStore *scores;
  SnakeRecordFolder *records;
  SnakeLibrary *library;
  guint notices;
};

G_DEFINE_FINAL_TYPE (SnakeStorage, snake_storage, G_TYPE_OBJECT)

enum {
  PROP_NOTICES = 1,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

void
snake_storage_add_notice (SnakeStorage *self, SnakeNotice notice)
{
  if (!(self->notices & notice)) {
    self->notices |= notice;
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NOTICES]);
  }
}

static void
on_store_failed (SnakeStorage *self)
{
  snake_storage_add_notice (self, SNAKE_NOTICE_SETTINGS_FAILED);
}

static void
on_restored (SnakeStorage *self)
{
  snake_storage_add_notice (self, SNAKE_NOTICE_RESTORED);
}

static void
on_record_failed (SnakeStorage *self)
{
  snake_storage_add_notice (self, SNAKE_NOTICE_FILES_FAILED);
}

static void
on_level_failed (SnakeStorage *self)
{
  snake_storage_add_notice (self, SNAKE_NOTICE_LEVELS_FAILED);
}

static void
on_score_dropped (SnakeStorage *self, guint64 id)
{
  g_autoptr (GFile) replay = snake_record_folder_get_replay (id);

  snake_record_folder_remove (self->records, replay);
}

/* Settings that this version has never written have no safety copy. If they are damaged, the next
 * write would drop what is left. Returns FALSE if they must not be written to. */
static gboolean
repair (SnakeStorage *self)
{
  g_autoptr (GBytes) damaged = snake_key_file_find_damage (self->backing);
  g_autoptr (GFile) aside = NULL;
  g_autofree char *scores = NULL;

  if (damaged == NULL)
    return TRUE;

  scores = snake_key_file_get_text (self->backing, "scores");
  if (scores != NULL)
    snake_salvage_scores (self->store, scores);
  snake_storage_add_notice (self, SNAKE_NOTICE_REPAIRED);

  aside = snake_get_damaged_file ("keyfile");
  snake_make_parent_folder (aside);
  return snake_save_bytes (aside, damaged, NULL);
}

void
snake_storage_open (SnakeStorage *self, gboolean has_session_bus)
{
  gboolean can_persist = snake_backend_can_persist (self->backing, has_session_bus);

  snake_store_open (self->store);
  if (snake_recovery_get_revision (self->backing) == 0 && !(self->notices & SNAKE_NOTICE_RESTORED))
    can_persist &= repair (self);
  snake_migrate_scores (self->store);

  if (!can_persist) {
    snake_store_stop_writing (self->store);
    snake_storage_add_notice (self, SNAKE_NOTICE_SETTINGS_FAILED);
  }
}

void
snake_storage_close (SnakeStorage *self)
{
  snake_library_flush (self->library);
  snake_store_close (self->store);
}

SnakeStore *
snake_storage_get_store (SnakeStorage *self)
{
  return self->store;
}

SnakeSettings *
snake_storage_get_settings (SnakeStorage *self)
{
  return self->settings;
}

SnakeScoreStore *
snake_storage_get_scores (SnakeStorage *self)
{
  return self->scores;
}

SnakeRecordFolder *
snake_storage_get_records (SnakeStorage *self)
{
  return self->records;
}

SnakeLibrary *
snake_storage_get_library (SnakeStorage *self)
{
  return self->library;
}

guint
snake_storage_get_notices (SnakeStorage *self)
{
  return self->notices;
}

static void
snake_storage_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_uint (value, SNAKE_STORAGE (object)->notices);
}

static void
snake_storage_finalize (GObject *object)
{
  SnakeStorage *self = SNAKE_STORAGE (object);

  g_object_unref (self->library);
  g_object_unref (self->records);
  g_object_unref (self->scores);
  g_object_unref (self->settings);
  g_object_unref (self->store);
  g_object_unref (self->backing);

  G_OBJECT_CLASS (snake_storage_parent_class)->finalize (object);
}

static void
snake_storage_class_init (SnakeStorageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = snake_storage_get_property;
  object_class->finalize = snake_storage_finalize;

  properties[PROP_NOTICES] = g_param_spec_uint ("notices", NULL, NULL, 0, G_MAXUINT, 0,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
snake_storage_init (SnakeStorage *self)
{
}

SnakeStorage *
snake_storage_new (GSettings *settings)
{
  SnakeStorage *self = g_object_new (SNAKE_TYPE_STORAGE, NULL);
  g_autoptr (SnakeWorker) worker = snake_worker_new ();

  self->backing = g_object_ref (settings);
  self->store = snake_store_new (settings, worker);
  self->library = snake_library_new (worker);
  self->settings = snake_settings_new (self->store, self->library);
  self->scores = snake_score_store_new (self->store);
  self->records = snake_record_folder_new (worker);

  g_signal_connect_object (self->store, "failed", G_CALLBACK (on_store_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "restored", G_CALLBACK (on_restored), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->scores, "dropped", G_CALLBACK (on_score_dropped), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->records, "failed", G_CALLBACK (on_record_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "failed", G_CALLBACK (on_level_failed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
