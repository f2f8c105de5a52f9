#include "ui/widgets/format.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "modes/presets.h"
#include "storage/score-table.h"

char *
snake_format_number (gint64 number)
{
  return g_strdup_printf ("%'" G_GINT64_FORMAT, number);
}

char *
snake_format_duration (gint64 milliseconds)
{
  gint64 seconds = milliseconds / 1000;

  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", (int) seconds / 60, (int) seconds % 60);
  return g_strdup_printf ("%" G_GINT64_FORMAT ":%02d:%02d", seconds / 3600,
                          (int) (seconds / 60 % 60), (int) (seconds % 60));
}

char *
snake_format_lap (gint64 milliseconds)
{
  g_autofree char *seconds = snake_format_duration (milliseconds);

  return g_strdup_printf ("%s%s%d", seconds, localeconv ()->decimal_point,
                          (int) (milliseconds / 100 % 10));
}

char *
snake_format_share (int count, int total)
{
  /* Translators: a count, out of the number that is needed or that there is */
  return g_strdup_printf (_ ("%d of %d"), count, total);
}

char *
snake_format_points (int score)
{
  g_autofree char *number = snake_format_number (score);

  return g_strdup_printf (ngettext ("%s point", "%s points", score), number);
}

char *
snake_format_size (int columns, int rows)
{
  return snake_preset_get_label (&(SnakePreset){ .columns = columns, .rows = rows });
}

char *
snake_format_date (int julian_day, const char *format)
{
  char text[256] = "";
  GDate date = { 0 };

  g_date_set_julian (&date, CLAMP (julian_day, 1, SNAKE_LAST_DAY));
  g_date_strftime (text, sizeof text, format, &date);
  return g_strdup (text);
}

char *
snake_format_day (int julian_day)
{
  /* Translators: a date, as in strftime; this gives “2 January 2027” */
  return snake_format_date (julian_day, _ ("%-d %B %Y"));
}

char *
snake_name_seat (int seat)
{
  return g_strdup_printf (_ ("Player %d"), seat + 1);
}

const char *
snake_name_driver (SnakeDriver driver)
{
  const char *const names[] = {
    [SNAKE_DRIVER_PERSON] = C_ ("player", "Person"),
    /* Translators: the weakest of three computer players; keep it short */
    [SNAKE_DRIVER_GENTLE] = C_ ("player", "Gentle Bot"),
    [SNAKE_DRIVER_CLEVER] = C_ ("player", "Clever Bot"),
    [SNAKE_DRIVER_RUTHLESS] = C_ ("player", "Ruthless Bot"),
    [SNAKE_DRIVER_AUTOPILOT] = C_ ("player", "Autopilot"),
  };

  return names[driver];
}

/* How many of the first @n_seats seats have the same kind of player as @seat. */
static int
count_alike (const SnakeRecord *record, int seat, int n_seats)
{
  int count = 0;

  for (int other = 0; other < n_seats; other++)
    count += record->info.drivers[other] == record->info.drivers[seat];
  return count;
}

gboolean
snake_seat_is_you (const SnakeRecord *record, int seat)
{
  return record->info.drivers[seat] == SNAKE_DRIVER_PERSON &&
         count_alike (record, seat, record->rules.seats) == 1;
}

char *
snake_name_player (const SnakeRecord *record, int seat)
{
  SnakeDriver driver = record->info.drivers[seat];

  if (snake_seat_is_you (record, seat))
    /* Translators: marks the player's own snake */
    return g_strdup (_ ("You"));
  if (driver == SNAKE_DRIVER_PERSON)
    return snake_name_seat (seat);
  if (count_alike (record, seat, record->rules.seats) == 1)
    return g_strdup (snake_name_driver (driver));
  /* Translators: one of several computer players of a kind, such as “Gentle Bot 2” */
  return g_strdup_printf (C_ ("player", "%s %d"), snake_name_driver (driver),
                          count_alike (record, seat, seat + 1));
}

char *
snake_name_level (int number, const char *name)
{
  if (number > 0)
    return g_strdup_printf (_ ("Level %d"), number);
  return g_strdup (name != NULL && *name != '\0' ? name : _ ("Untitled Level"));
}

void
snake_append_phrase (GString *list, const char *phrase)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? " · " : "", phrase);
}

void
snake_take_phrase (GString *list, char *phrase)
{
  snake_append_phrase (list, phrase);
  g_free (phrase);
}

void
snake_append_line (GString *text, const char *line)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

void
snake_take_line (GString *text, char *line)
{
  snake_append_line (text, line);
  g_free (line);
}

char *
snake_describe_difficulty (const SnakeRecord *record)
{
  const SnakeRules *rules = &record->rules;
  const SnakePreset *speed = snake_preset_find (snake_speeds, rules);
  GString *text = NULL;

  if (!snake_preset_is_custom (snake_difficulty_of (record)))
    return snake_preset_get_label (snake_difficulty_of (record));

  text = g_string_new (NULL);
  if (record->level == NULL)
    snake_take_phrase (text, snake_format_size (rules->columns, rules->rows));
  snake_take_phrase (
      text, snake_preset_get_label (&(SnakePreset){ speed->name, .step_ms = rules->step_ms }));
  return g_string_free (text, FALSE);
}

void
snake_describe_twists (GString *list, int twists)
{
  for (const SnakeTwist *twist = snake_twists; twist->id != NULL; twist++)
    if (twists & snake_twist_get_bit (twist))
      snake_append_phrase (list, g_dpgettext2 (NULL, "mode", twist->name));
}

void
snake_describe_best (GString *list, GArray *table, const SnakeRules *rules)
{
  gint64 time = snake_score_table_get_best_time (table, rules);
  g_autofree char *best = NULL;

  if (table->len == 0)
    return;

  best = time > 0 ? snake_format_lap (time)
                  : snake_format_points (g_array_index (table, SnakeScore, 0).score);
  /* Translators: %s is a time, or “120 points” */
  snake_take_phrase (list, g_strdup_printf (_ ("Best: %s"), best));
}

static void
describe_rules (GString *text, const SnakeRules *rules)
{
  const SnakePreset *difficulty = snake_preset_find (snake_difficulties, rules);

  if (difficulty->name != NULL) {
    snake_take_phrase (text, snake_preset_get_label (difficulty));
  } else {
    snake_take_phrase (text, snake_format_size (rules->columns, rules->rows));
    snake_take_phrase (text, snake_preset_get_label (&(SnakePreset){ .step_ms = rules->step_ms }));
  }
  if (rules->start_length != 4)
    snake_take_phrase (text, g_strdup_printf (_ ("Starting length %d"), rules->start_length));
}

static void
describe_setup (GString *text, const SnakeCategory *category)
{
  if (category->rules.together)
    /* Translators: two people play for one score */
    snake_append_phrase (text, _ ("Together"));
  if (category->mode->source == SNAKE_SOURCE_CUSTOM || category->rules.together)
    snake_describe_twists (text, category->rules.twists);

  if (category->day != 0) {
    snake_take_phrase (text, snake_format_day (category->day));
  } else if (category->level_number != 0 || category->level_hash != 0) {
    snake_take_phrase (text, snake_name_level (category->level_number, category->level_name));
    snake_take_phrase (
        text, snake_preset_get_label (&(SnakePreset){ .step_ms = category->rules.step_ms }));
  } else {
    describe_rules (text, &category->rules);
  }
  if (category->aids & SNAKE_AID_STEP_BY_STEP)
    snake_append_phrase (text, _ ("Step by Step"));
  if (category->aids & SNAKE_AID_KNOWN_FOOD)
    /* Translators: a kind of game in which the player could know where food would appear */
    snake_append_phrase (text, _ ("Known food"));
}

static char *
describe_table (const char *name, gboolean with_mode)
{
  GString *text = g_string_new (NULL);
  g_auto (SnakeCategory) category = { 0 };

  if (snake_category_parse (&category, name)) {
    if (with_mode && !category.rules.together)
      snake_append_phrase (text, snake_mode_get_name (category.mode));
    describe_setup (text, &category);
  }
  return g_string_free (text, FALSE);
}

char *
snake_describe_category (const char *name)
{
  return describe_table (name, TRUE);
}

char *
snake_describe_setup (const char *name)
{
  return describe_table (name, FALSE);
}
