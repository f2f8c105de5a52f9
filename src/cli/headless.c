#include "cli/headless.h"

#include <signal.h>
#include <unistd.h>

#include "cli/verify.h"
#include "session/new-game.h"
#include "session/seats.h"
#include "storage/file-io.h"
#include "storage/storage.h"

static volatile sig_atomic_t interrupted;

static void
interrupt (int number)
{
  interrupted = TRUE;
}

static void
show_progress (const SnakeGame *game)
{
  static int shown = -1;
  int percent = 100 * game->players[0].body.length / game->board.n_cells;

  if (percent != shown)
    g_printerr ("\r%3d%%", percent);
  shown = percent;
}

/* Returns the game at its end. */
static SnakeGame *
play (SnakeRecord *record)
{
  SnakeGame *game = snake_record_start (record, NULL);
  g_auto (SnakeSeats) seats = { 0 };
  int limit = g_str_equal (record->info.mode, "classic") ? SNAKE_RECORD_MAX_STEPS
                                                         : SNAKE_HEADLESS_STEP_LIMIT;
  gboolean has_terminal = isatty (STDERR_FILENO);

  signal (SIGINT, interrupt);
  signal (SIGTERM, interrupt);
  snake_seats_init (&seats, record, game);
  while (!game->over && game->steps < limit && !interrupted) {
    SnakeDirection directions[SNAKE_MAX_SEATS];

    snake_seats_collect (&seats, directions);
    snake_record_step (record, game, directions);
    if (has_terminal && snake_events_find_bite (&game->events, 0) != NULL)
      show_progress (game);
  }
  if (has_terminal)
    g_printerr ("\r    \r");

  snake_record_set_end (record, game);
  return game;
}

static SnakeRecord *
set_up (GSettings *backing, SnakeLaunch launch, GError **error)
{
  g_autoptr (SnakeStorage) storage = snake_storage_new (backing);
  SnakeSettings *settings = snake_storage_get_settings (storage);
  g_autoptr (SnakeLevel) level = NULL;

  snake_launch_settle_mode (&launch, snake_settings_get_mode (settings));
  if (launch.file == NULL)
    return snake_new_game_for_computer (settings, &launch);
  level = snake_load_level (launch.file, error);
  return level != NULL ? snake_new_game_on_level (settings, &launch, level) : NULL;
}

gboolean
snake_play_headless (GSettings *settings, const SnakeLaunch *launch, GError **error)
{
  g_autoptr (SnakeRecord) record = set_up (settings, *launch, error);
  g_autoptr (SnakeGame) game = record != NULL ? play (record) : NULL;

  if (game == NULL)
    return FALSE;
  if (launch->record_file != NULL && !snake_save_record (launch->record_file, record, error))
    return FALSE;
  snake_print_summary (game);
  return TRUE;
}
