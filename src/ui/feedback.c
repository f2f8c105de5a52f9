#include "ui/feedback.h"

#include <glib/gi18n.h>

#include "ui/sound.h"

/* Any faster, and sounds and words would be a blur. */
#define FASTEST_WITH_FEEDBACK 2

static void
flourish (SnakeDirector *director, SnakeBoardView *board, int seat)
{
  SnakeMatch *match = snake_director_get_match (director);
  const SnakePlayer *player = &snake_match_get_game (match)->players[seat];
  int to_beat = snake_director_get_score_to_beat (director);
  g_autofree char *points =
      g_strdup_printf ("%s%d", player->points < 0 ? "−" : "+", ABS (player->points));

  if (to_beat > 0 && player->score > to_beat && player->score - player->points <= to_beat &&
      snake_match_is_ranked (match))
    snake_board_view_flourish (board, seat, _("New best!"), TRUE);
  else
    snake_board_view_flourish (board, seat, points, (player->events & SNAKE_EVENT_BONUS) != 0);
}

void
snake_give_feedback (SnakeDirector *director, SnakeBoardView *board, guint events)
{
  SnakeMatch *match = snake_director_get_match (director);
  const SnakeGame *game = snake_match_get_game (match);
  const char *sound = game->steps == 1 && !game->over ? "start" : snake_sound_for_events (events);

  if (events == 0 || snake_match_get_speed (match) > FASTEST_WITH_FEEDBACK)
    return;

  if (sound != NULL && g_settings_get_boolean (snake_director_get_settings (director), "sound"))
    snake_sound_play (sound);

  for (int seat = 0; seat < game->rules.seats; seat++)
    if (game->players[seat].points != 0)
      flourish (director, board, seat);
}
