#include "play/deal.h"

static guint64
new_id (void)
{
  static gint64 latest;

  latest = MAX (latest + 1, g_get_real_time ());
  return latest;
}

static int
choose (int override, GSettings *settings, const char *key)
{
  return override != 0 ? override : g_settings_get_int (settings, key);
}

SnakeRecord *
snake_deal (GSettings *settings, const SnakeLaunch *launch)
{
  g_autofree char *mode_id = g_settings_get_string (settings, "mode");
  const SnakeMode *mode = launch->mode != NULL ? launch->mode : snake_mode_find (mode_id);
  SnakeRules rules = {
    .columns = choose (launch->rules.columns, settings, "columns"),
    .rows = choose (launch->rules.rows, settings, "rows"),
    .step_ms = choose (launch->rules.step_ms, settings, "step-ms"),
    .start_length = g_settings_get_int (settings, "start-length"),
    .seats = 1,
    .twists = mode->twists,
  };
  SnakeRecord *record =
      snake_record_new (&rules, NULL, launch->has_seed ? launch->seed : g_random_int ());

  g_strlcpy (record->label.mode, mode->id, sizeof record->label.mode);
  record->label.id = new_id ();
  if (launch->has_seed)
    record->label.aids |= SNAKE_AID_KNOWN_FOOD;
  return record;
}

SnakeRecord *
snake_deal_again (const SnakeRecord *record)
{
  SnakeRecord *again = snake_record_copy (record, 0);

  again->label.id = new_id ();
  again->label.aids &= ~SNAKE_AID_REWIND;
  if (!(again->label.aids & SNAKE_AID_KNOWN_FOOD))
    again->seed = g_random_int ();
  return again;
}

SnakeRecord *
snake_deal_race (const SnakeRecord *ghost)
{
  SnakeRecord *race = snake_deal_again (ghost);

  race->seed = ghost->seed;
  race->label.ghost = ghost->label.id;
  race->label.aids |= SNAKE_AID_KNOWN_FOOD;
  return race;
}

gboolean
snake_deal_depends_on (const char *key)
{
  static const char *const keys[] = { "columns", "rows", "step-ms", "start-length", "mode", NULL };

  return g_strv_contains (keys, key);
}
