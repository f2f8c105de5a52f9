#include "ui/window/title-text.h"

#include <glib/gi18n.h>

#include "ui/widgets/format.h"

static char *
name_game (const SnakeRecord *record)
{
  const SnakeMode *mode = snake_mode_find (record->info.mode);

  if (record->rules.together)
    return g_strdup (_ ("Together"));
  if (record->level != NULL && snake_mode_has_source (record->info.mode, SNAKE_SOURCE_LEVEL))
    return snake_name_level (record->info.level_number, record->level->name);
  return g_strdup (mode != NULL ? snake_mode_get_name (mode) : _ ("Snake"));
}

char *
snake_title_for_match (SnakeMatch *match)
{
  const SnakeRecord *record = snake_match_get_record (match);

  if (snake_match_is_replay (match))
    /* Translators: a recording of a game */
    return g_strdup (_ ("Replay"));
  if (snake_match_is_hurried (match))
    /* Translators: every person has crashed, and the round goes on without them */
    return g_strdup (_ ("You Are Out"));
  if (snake_match_can_take_over (match))
    return g_strdup (snake_name_driver (SNAKE_DRIVER_AUTOPILOT));
  if (record->info.ghost != 0)
    /* Translators: a game against the ghost of an earlier one */
    return g_strdup (C_ ("noun", "Race"));
  return name_game (record);
}

/* What game it is and, at its end, how it came out. */
static char *
describe_replay (const SnakeRecord *record, const SnakeGame *game)
{
  GString *text = g_string_new (NULL);

  snake_take_phrase (text, name_game (record));
  if (game->winner == SNAKE_NO_SEAT || game->rules.together) {
    snake_take_phrase (text, snake_describe_difficulty (record));
  } else if (game->rules.seats == 1) {
    snake_take_phrase (text, snake_format_lap (game->elapsed_ms));
  } else {
    g_autofree char *name = snake_name_player (record, game->winner);

    /* Translators: %s is a name, such as “You”, “Player 2” or “Gentle Bot” */
    snake_take_phrase (text, g_strdup_printf (_ ("Winner: %s"), name));
  }
  return g_string_free (text, FALSE);
}

static char *
describe_lead (int lead)
{
  g_autofree char *points = snake_format_number (ABS (lead));

  if (lead == 0)
    /* Translators: the player and the ghost have the same score */
    return g_strdup (_ ("Neck and neck"));
  /* Translators: %s is a number of points, or of bites on a level */
  return g_strdup_printf (lead > 0 ? _ ("You lead by %s") : _ ("The ghost leads by %s"), points);
}

static char *
describe_length (const SnakeGame *game)
{
  const SnakeItems *items = &game->items;
  int length = game->players[0].body.length;
  int covered = game->n_snakes * length;
  int room = covered + game->board.n_free + items->n_foods + items->n_poisons +
             (items->bonus != SNAKE_NO_CELL);
  g_autofree char *cells = snake_format_number (length);

  /* Translators: the snake's length in cells, and how much of the board it fills */
  return g_strdup_printf (_ ("Length %s · %d%% full"), cells, 100 * covered / room);
}

char *
snake_subtitle_for_match (SnakeMatch *match)
{
  const SnakeGame *game = snake_match_get_game (match);
  const SnakePlayback *ghost = snake_match_get_ghost (match);

  if (snake_match_is_hurried (match))
    /* Translators: how many times faster the computer players finish the round */
    return g_strdup_printf (_ ("Bots play on at %d×"), SNAKE_HURRIED_SPEED);
  if (snake_match_is_replay (match))
    return describe_replay (snake_match_get_record (match), game);
  if (ghost != NULL && (game->steps == 0 || game->over))
    return name_game (snake_match_get_record (match));
  if (game->steps == 0 || game->rules.seats > 1)
    return g_strdup ("");
  if (ghost != NULL && game->rules.quota > 0)
    return describe_lead (game->items.n_eaten - ghost->game->items.n_eaten);
  if (ghost != NULL)
    return describe_lead (game->players[0].score - ghost->game->players[0].score);
  if (game->rules.deadly_poison && !game->over && game->players[0].body.length <= SNAKE_MIN_LENGTH)
    return g_strdup (_ ("The next toadstool kills"));
  if (game->rules.quota > 0)
    return snake_format_points (game->players[0].score);
  return describe_length (game);
}
