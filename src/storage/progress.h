#pragma once

#include <gio/gio.h>

#include "engine/record.h"

/* What a player has achieved over many games, kept in the settings. */

typedef struct {
  guint32 games;
  guint32 eaten;
  guint32 longest;
  guint64 time_ms;
} SnakeTotals;

SnakeTotals snake_progress_get_totals (GSettings *settings);

/* Takes note of a ranked game that has ended or been given up. */
void snake_progress_note (GSettings *settings, const SnakeRecord *record, const SnakeGame *game);

gboolean snake_progress_has_cleared (GSettings *settings, int level_number);

/* How many days in a row, up to @today or the day before, the player has scored in Daily. */
int snake_progress_get_streak (GSettings *settings, int today);
