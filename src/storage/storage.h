#pragma once

#include "storage/library.h"
#include "storage/record-folder.h"
#include "storage/score-store.h"
#include "storage/settings.h"

/* What the player should be told, once. */
typedef enum {
  SNAKE_NOTICE_SETTINGS_FAILED = 1 << 0,
  SNAKE_NOTICE_FILES_FAILED = 1 << 1,
  SNAKE_NOTICE_RESTORED = 1 << 2,
  SNAKE_NOTICE_REPAIRED = 1 << 3,
  SNAKE_NOTICE_LEVELS_FAILED = 1 << 4,
} SnakeNotice;

/* Owns all that outlasts the process, and ties its parts together.
 *
 * Properties:
 *   notices  the SnakeNotice flags that have come up since the launch
 */
#define SNAKE_TYPE_STORAGE (snake_storage_get_type ())
G_DECLARE_FINAL_TYPE (SnakeStorage, snake_storage, SNAKE, STORAGE, GObject)

/* As it comes, it is good for reading the preferences, and touches no file. */
SnakeStorage *snake_storage_new (GSettings *settings);

/* Restores, repairs and migrates whatever needs it. */
void snake_storage_open (SnakeStorage *self, gboolean has_session_bus);

/* Waits until all is written that can be. */
void snake_storage_close (SnakeStorage *self);

/* These belong to @self. */
SnakeStore *snake_storage_get_store (SnakeStorage *self);
SnakeSettings *snake_storage_get_settings (SnakeStorage *self);
SnakeScoreStore *snake_storage_get_scores (SnakeStorage *self);
SnakeRecordFolder *snake_storage_get_records (SnakeStorage *self);
SnakeLibrary *snake_storage_get_library (SnakeStorage *self);

guint snake_storage_get_notices (SnakeStorage *self);
void snake_storage_add_notice (SnakeStorage *self, SnakeNotice notice);
