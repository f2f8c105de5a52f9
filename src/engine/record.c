#include "engine/record.h"

#include <glib/gi18n.h>

#include "engine/error.h"

SnakeRecord *
snake_record_new (const SnakeRules *rules, SnakeLevel *level, guint64 seed)
{
  SnakeRecord *record = g_new0 (SnakeRecord, 1);

  record->rules = *rules;
  record->level = level != NULL ? snake_level_ref (level) : NULL;
  record->seed = seed;
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    record->tracks[seat] = g_byte_array_new ();
  return record;
}

void
snake_record_free (SnakeRecord *record)
{
  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++)
    g_byte_array_unref (record->tracks[seat]);
  g_clear_pointer (&record->level, snake_level_unref);
  g_free (record);
}

SnakeRecord *
snake_record_copy (const SnakeRecord *record, int steps)
{
  SnakeRecord *copy = snake_record_new (&record->rules, record->level, record->seed);

  copy->info = record->info;
  copy->checksum = record->checksum;
  copy->score = record->score;
  copy->elapsed_ms = record->elapsed_ms;
  copy->steps = MIN (steps, record->steps);
  for (int seat = 0; seat < record->rules.seats; seat++) {
    g_byte_array_append (copy->tracks[seat], record->tracks[seat]->data, record->tracks[seat]->len);
    if (steps < record->steps)
      snake_track_truncate (copy->tracks[seat], steps);
  }
  return copy;
}

void
snake_record_set_end (SnakeRecord *record, const SnakeGame *game)
{
  record->checksum = snake_game_checksum (game);
  record->score = snake_game_get_score (game);
  record->elapsed_ms = game->elapsed_ms;
}

gboolean
snake_record_is_ranked (const SnakeRecord *record)
{
  for (int seat = 1; seat < record->rules.seats; seat++)
    if (!record->rules.together || record->info.drivers[seat] != SNAKE_DRIVER_PERSON ||
        record->info.drivers[0] != SNAKE_DRIVER_PERSON)
      return FALSE;
  return !(record->info.aids & (SNAKE_AID_REWIND | SNAKE_AID_COMPUTER));
}

SnakeGame *
snake_record_start (const SnakeRecord *record, GError **error)
{
  return snake_game_new (&record->rules, record->level, record->seed, error);
}

const SnakeEvents *
snake_record_step (SnakeRecord *record, SnakeGame *game, const SnakeDirection *directions)
{
  for (int seat = 0; seat < record->rules.seats; seat++)
    snake_track_append (
        record->tracks[seat],
        directions[seat] != SNAKE_NO_DIRECTION ? directions[seat] : game->players[seat].heading, 1);
  record->steps++;
  return snake_game_step (game, directions);
}

gboolean
snake_record_has_next (const SnakeRecord *record, const SnakeGame *game)
{
  return !game->over && game->steps < record->steps;
}

const SnakeEvents *
snake_record_play_next (const SnakeRecord *record, SnakeRecordCursor *cursor, SnakeGame *game)
{
  SnakeDirection directions[SNAKE_MAX_SEATS];

  for (int seat = 0; seat < record->rules.seats; seat++)
    directions[seat] = snake_track_read (record->tracks[seat], &cursor->seats[seat]);
  return snake_game_step (game, directions);
}

SnakeGame *
snake_record_verify (const SnakeRecord *record,
                     SnakeRecordObserver observer,
                     gpointer data,
                     GError **error)
{
  g_autoptr (SnakeGame) game = snake_record_start (record, error);
  SnakeRecordCursor cursor = { 0 };

  if (game == NULL)
    return NULL;

  while ((observer == NULL || observer (game, data)) && snake_record_has_next (record, game))
    snake_record_play_next (record, &cursor, game);
  if (game->steps != record->steps || snake_game_checksum (game) != record->checksum) {
    snake_fail (error, SNAKE_ERROR_ALTERED,
                _ ("The replay has been altered: its moves do not lead to its result"));
    return NULL;
  }
  return g_steal_pointer (&game);
}
