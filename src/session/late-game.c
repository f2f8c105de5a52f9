#include "session/late-game.h"

#include "modes/daily.h"
#include "session/new-game.h"

SnakeRecord *
snake_late_game_new (SnakeSettings *settings, int day)
{
  SnakeRecord *record =
      snake_new_game (settings, &(SnakeLaunch){ .mode = snake_mode_find ("daily") });

  snake_daily_set_up (record, day);
  return record;
}

/* A race against a day's ghost is not that day's game. */
static int
get_day (SnakeMatch *match)
{
  return snake_match_is_race (match) ? 0 : snake_match_get_record (match)->info.day;
}

gboolean
snake_session_is_late (SnakeSession *self, SnakeMatch *match)
{
  return match == snake_session_get_layer_match (self, SNAKE_LAYER_GUEST) && get_day (match) != 0;
}

SnakeMatch *
snake_session_find_day (SnakeSession *self, int day)
{
  g_autoptr (GPtrArray) games = snake_session_list_games (self);

  /* From the last, since a guest lies on top. */
  for (guint i = games->len; i > 0; i--)
    if (day != 0 && get_day (games->pdata[i - 1]) == day)
      return games->pdata[i - 1];
  return NULL;
}

void
snake_session_choose_day (SnakeSession *self, int day)
{
  SnakeMatch *under_way = snake_session_find_day (self, day);
  gboolean is_guest = under_way != NULL && snake_session_is_late (self, under_way);
  int today = snake_daily_get_today ();

  if (under_way == NULL && day != today) {
    if (day > 0 && day < today)
      snake_session_play_guest (self, snake_late_game_new (snake_session_get_settings (self), day));
    return;
  }

  while (snake_session_get_layer (self) > (is_guest ? SNAKE_LAYER_GUEST : SNAKE_LAYER_OWN))
    snake_session_leave (self);
  if (!is_guest)
    snake_session_choose_mode (self, snake_mode_find ("daily"));
}

gboolean
snake_session_day_ends_guest (SnakeSession *self, int day)
{
  return snake_session_has_guest_under_way (self) &&
         snake_session_find_day (self, day) !=
             snake_session_get_layer_match (self, SNAKE_LAYER_GUEST);
}
