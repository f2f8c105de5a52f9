#include "storage/progress.h"

#include "modes/modes.h"

gboolean
snake_progress_has_cleared (GSettings *settings, int level_number)
{
  return level_number < 64 &&
         (g_settings_get_uint64 (settings, "cleared-levels") >> level_number & 1);
}

int
snake_progress_get_streak (GSettings *settings, int today)
{
  int last_day = 0;
  int length = 0;

  g_settings_get (settings, "daily-streak", "(ii)", &last_day, &length);
  return last_day >= today - 1 ? CLAMP (length, 0, today) : 0;
}

static void
note_day (GSettings *settings, int day)
{
  int last_day = 0;

  g_settings_get (settings, "daily-streak", "(ii)", &last_day, NULL);
  if (day > last_day)
    g_settings_set (settings, "daily-streak", "(ii)", day,
                    snake_progress_get_streak (settings, day) + 1);
}

SnakeTotals
snake_progress_get_totals (GSettings *settings)
{
  SnakeTotals totals;

  g_settings_get (settings, "totals", "(uuut)", &totals.games, &totals.eaten, &totals.longest,
                  &totals.time_ms);
  return totals;
}

static void
add_to_totals (GSettings *settings, const SnakeGame *game)
{
  SnakeTotals totals = snake_progress_get_totals (settings);
  const SnakePlayer *player = &game->players[0];

  g_settings_set (settings, "totals", "(uuut)", totals.games + 1, totals.eaten + player->eaten,
                  MAX (totals.longest, (guint32) player->body.length),
                  totals.time_ms + game->elapsed_ms);
}

void
snake_progress_note (GSettings *settings, const SnakeRecord *record, const SnakeGame *game)
{
  const SnakeRecordInfo *info = &record->info;

  add_to_totals (settings, game);
  if (snake_mode_has_source (info->mode, SNAKE_SOURCE_LEVEL) && game->winner == 0 &&
      info->level_number > 0 && info->level_number < 64)
    g_settings_set_uint64 (settings, "cleared-levels",
                           g_settings_get_uint64 (settings, "cleared-levels") |
                               G_GUINT64_CONSTANT (1) << info->level_number);
  if (info->day != 0 && info->ghost == 0 && game->players[0].eaten > 0)
    note_day (settings, info->day);
}
