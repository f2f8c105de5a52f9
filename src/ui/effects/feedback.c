#include "ui/effects/feedback.h"

#include <glib/gi18n.h>

#include "ui/effects/sound.h"

/* Any faster, and sounds and words would be a blur. */
#define FASTEST_WITH_FEEDBACK 2

static void
popup (SnakeSession *session, SnakeBoardView *board, const SnakeEvent *meal)
{
  int seat = meal->seat;
  SnakeMatch *match = snake_session_get_match (session);
  const SnakePlayer *player = &snake_match_get_game (match)->players[seat];
  int to_beat = snake_session_get_score_to_beat (session);
  g_autofree char *points =
      g_strdup_printf ("%s%d", meal->points < 0 ? "−" : "+", ABS (meal->points));

  /* Versus counts food, not points. */
  if (snake_match_get_game (match)->rules.seats > 1)
    snake_board_view_add_popup (board, seat, "+1", FALSE);
  else if (to_beat > 0 && player->score > to_beat && player->score - meal->points <= to_beat &&
           snake_match_is_ranked (match))
    snake_board_view_add_popup (board, seat, _ ("New best!"), TRUE);
  else
    snake_board_view_add_popup (board, seat, points, meal->points > SNAKE_FOOD_POINTS);
}

static void
play (SnakeSession *session, const char *sound)
{
  if (sound != NULL && g_settings_get_boolean (snake_session_get_settings (session), "sound"))
    snake_sound_play (sound);
}

/* Returns NULL for an event that makes no sound. */
static const char *
find_sound (SnakeMatch *match, const SnakeEvent *event)
{
  const SnakeRecord *record = snake_match_get_record (match);

  if (event->kind == SNAKE_EVENT_WON)
    return "win";
  if (event->kind == SNAKE_EVENT_CRASHED)
    return "crash";
  if (event->kind == SNAKE_EVENT_ATE && snake_cell_traits[event->content.kind].is_harmful)
    return "poison";
  if (event->kind == SNAKE_EVENT_ATE)
    return event->points > SNAKE_FOOD_POINTS ? "bonus" : "eat";
  /* A computer's turns make no sound, or a person's own would be lost among them. */
  if (event->kind == SNAKE_EVENT_TURNED && !snake_match_is_replay (match) &&
      record->info.drivers[event->seat] == SNAKE_DRIVER_PERSON)
    return "turn";
  return NULL;
}

static const char *
choose_sound (SnakeMatch *match, const SnakeEvents *events)
{
  static const char *const by_importance[] = { "win", "crash", "poison", "bonus", "eat", "turn" };

  for (gsize i = 0; i < G_N_ELEMENTS (by_importance); i++)
    for (int j = 0; j < events->length; j++)
      if (g_strcmp0 (find_sound (match, &events->list[j]), by_importance[i]) == 0)
        return by_importance[i];
  return NULL;
}

void
snake_give_count_feedback (SnakeSession *session)
{
  play (session, "turn");
}

void
snake_give_feedback (SnakeSession *session, SnakeBoardView *board, const SnakeEvents *events)
{
  SnakeMatch *match = snake_session_get_match (session);
  const SnakeGame *game = snake_match_get_game (match);

  if (snake_match_get_speed (match) > FASTEST_WITH_FEEDBACK)
    return;

  play (session, game->steps == 1 && !game->over ? "start" : choose_sound (match, events));
  for (int i = 0; i < events->length; i++)
    if (events->list[i].points != 0)
      popup (session, board, &events->list[i]);
}
