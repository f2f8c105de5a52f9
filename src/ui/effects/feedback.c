#include "ui/effects/feedback.h"

#include <glib/gi18n.h>

#include "ui/effects/sound.h"

/* Any faster, and sounds and words would be a blur. */
#define FASTEST_WITH_FEEDBACK 2

static void
popup (SnakeSession *session, SnakeBoardView *board, int seat)
{
  SnakeMatch *match = snake_session_get_match (session);
  const SnakePlayer *player = &snake_match_get_game (match)->players[seat];
  int to_beat = snake_session_get_score_to_beat (session);
  g_autofree char *points =
      g_strdup_printf ("%s%d", player->points < 0 ? "−" : "+", ABS (player->points));

  /* Versus counts food, not points. */
  if (snake_match_get_game (match)->rules.seats > 1)
    snake_board_view_add_popup (board, seat, "+1", FALSE);
  else if (to_beat > 0 && player->score > to_beat && player->score - player->points <= to_beat &&
           snake_match_is_ranked (match))
    snake_board_view_add_popup (board, seat, _ ("New best!"), TRUE);
  else
    snake_board_view_add_popup (board, seat, points, (player->events & SNAKE_EVENT_BONUS) != 0);
}

static void
play (SnakeSession *session, const char *sound)
{
  if (sound != NULL && g_settings_get_boolean (snake_session_get_settings (session), "sound"))
    snake_sound_play (sound);
}

/* A computer's turns make no sound, or a person's own would be lost among them. */
static gboolean
person_turned (SnakeMatch *match)
{
  int seat = SNAKE_NO_SEAT;

  for (int n = 0; (seat = snake_match_find_person (match, n)) != SNAKE_NO_SEAT; n++)
    if (snake_match_get_game (match)->players[seat].events & SNAKE_EVENT_TURNED)
      return TRUE;
  return FALSE;
}

void
snake_give_count_feedback (SnakeSession *session)
{
  play (session, "turn");
}

void
snake_give_feedback (SnakeSession *session, SnakeBoardView *board, guint events)
{
  SnakeMatch *match = snake_session_get_match (session);
  const SnakeGame *game = snake_match_get_game (match);

  if (events == 0 || snake_match_get_speed (match) > FASTEST_WITH_FEEDBACK)
    return;

  if (!person_turned (match))
    events &= ~SNAKE_EVENT_TURNED;
  play (session, game->steps == 1 && !game->over ? "start" : snake_sound_for_events (events));

  for (int seat = 0; seat < game->rules.seats; seat++)
    if (game->players[seat].points != 0)
      popup (session, board, seat);
}
