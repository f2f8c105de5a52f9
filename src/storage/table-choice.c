#include "storage/table-choice.h"

#include "modes/worlds.h"
#include "storage/score-category.h"

/* A clock that was ahead leaves tables of days that the calendar does not reach yet. */
static gboolean
is_in_calendar (const SnakeCategory *category, int today)
{
  return category->mode->source == SNAKE_SOURCE_DATE && category->day > 0 && category->day <= today;
}

static gboolean
is_on_map (const SnakeCategory *category)
{
  return category->mode->source == SNAKE_SOURCE_LEVEL &&
         snake_world_of_level (category->level_number) != NULL;
}

static gboolean
share_a_place (const SnakeCategory *a, const SnakeCategory *b)
{
  return a->mode == b->mode &&
         (is_on_map (a) ? a->level_number == b->level_number : a->day != 0 && a->day == b->day);
}

GStrv
snake_list_other_tables (SnakeScoreStore *scores, const char *category, int today)
{
  g_auto (GStrv) names = snake_score_store_list_categories (scores);
  g_auto (SnakeCategory) shown = { 0 };
  GPtrArray *others = g_ptr_array_new ();
  int n_own = 0;

  snake_category_parse (&shown, category);
  for (char **name = names; *name != NULL; name++) {
    g_auto (SnakeCategory) other = { 0 };

    if (g_str_equal (*name, category) || !snake_category_parse (&other, *name))
      continue;
    if (share_a_place (&other, &shown))
      g_ptr_array_insert (others, n_own++, g_strdup (*name));
    else if (!is_in_calendar (&other, today) && !is_on_map (&other))
      g_ptr_array_add (others, g_strdup (*name));
  }
  g_ptr_array_add (others, NULL);
  return (GStrv) g_ptr_array_free (others, FALSE);
}
