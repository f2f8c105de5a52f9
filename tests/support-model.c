/* The part of the support that runs the whole program but for its window. */
#include "support.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <signal.h>
#include <sys/resource.h>

#include "storage/backend.h"
#include "storage/score-category.h"

GSettings *
new_settings (void)
{
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();

  g_random_set_seed (1);
  return snake_backend_open (backend, NULL);
}

char *
get_key_file_path (void)
{
  return g_build_filename (g_get_user_config_dir (), "glib-2.0", "settings", "keyfile", NULL);
}

GSettings *
open_key_file (void)
{
  g_autofree char *path = get_key_file_path ();
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);

  g_random_set_seed (1);
  return snake_backend_open (backend, NULL);
}

SnakeModel *
launch (GSettings *settings, const SnakeLaunch *options)
{
  SnakeModel *model =
      snake_model_new (settings, options != NULL ? options : &(SnakeLaunch){ 0 }, TRUE);

  g_assert_true (snake_model_resume (model, NULL));
  return model;
}

void
quit (SnakeModel *model)
{
  g_assert_true (snake_model_close (model, NULL));
  g_object_unref (model);
}

void
wait_for_writes (SnakeStorage *storage)
{
  snake_store_wait (snake_storage_get_store (storage));
}

void
kill_program (SnakeModel *model)
{
  wait_for_writes (snake_model_get_storage (model));
  g_object_unref (model);
}

void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = is_full ? 0 : limit.rlim_max;
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
}

SnakeSession *
session_of (SnakeModel *model)
{
  return snake_model_get_session (model);
}

SnakeMatch *
match_of (SnakeModel *model)
{
  return snake_model_get_match (model);
}

const SnakeGame *
game_of (SnakeModel *model)
{
  return snake_match_get_game (match_of (model));
}

SnakeScoreStore *
scores_of (SnakeModel *model)
{
  return snake_storage_get_scores (snake_model_get_storage (model));
}

SnakeStore *
store_of (SnakeModel *model)
{
  return snake_storage_get_store (snake_model_get_storage (model));
}

guint
notices_of (SnakeModel *model)
{
  return snake_storage_get_notices (snake_model_get_storage (model));
}

SnakeAchievementProgress
progress_of (SnakeModel *model, const char *id)
{
  return snake_achievement_get_progress (store_of (model), snake_achievement_find (id));
}

GArray *
table_of (SnakeModel *model)
{
  g_autofree char *category =
      snake_category_name_record (snake_match_get_record (match_of (model)));

  return snake_score_store_get_table (scores_of (model), category);
}

int
best_of (SnakeModel *model)
{
  g_autoptr (GArray) table = table_of (model);

  return table->len > 0 ? g_array_index (table, SnakeScore, 0).score : 0;
}

guint
count_scores (SnakeModel *model)
{
  g_auto (GStrv) categories = snake_score_store_list_categories (scores_of (model));
  guint count = 0;

  for (char **category = categories; *category != NULL; category++) {
    g_autoptr (GArray) table = snake_score_store_get_table (scores_of (model), *category);

    count += table->len;
  }
  return count;
}

/* Sweeping is slow, but safe wherever the food falls, and it leaves the record sound. */
void
eat (SnakeModel *model, int foods)
{
  snake_session_proceed (session_of (model));
  while (game_of (model)->players[0].eaten < foods) {
    snake_session_steer (session_of (model), 0, sweep (game_of (model)));
    snake_match_beat (match_of (model));
  }
}
