#include "ui/window/status-text.h"

#include <glib/gi18n.h>

#include "session/next.h"
#include "ui/widgets/format.h"
#include "ui/window/daily-text.h"
#include "ui/window/journey-text.h"
#include "ui/window/result-text.h"
#include "ui/window/start-text.h"

/* Returns whether a new game would have other rules. */
static gboolean
offer_changes (SnakeStatusText *text, SnakeModel *model)
{
  SnakeSession *session = snake_model_get_session (model);
  const SnakeRecord *record = snake_match_get_record (snake_model_get_match (model));
  g_autoptr (SnakeRecord) changed = NULL;
  g_autofree char *difficulty = snake_describe_difficulty (record);
  g_autofree char *chosen = NULL;

  if (snake_session_get_layer (session) != SNAKE_LAYER_SHOW)
    changed = snake_session_preview_changes (session);
  if (changed == NULL)
    return FALSE;

  chosen = snake_describe_difficulty (changed);
  text->other_button = _ ("Start Anew with the New Rules");
  text->other_action = "win.new-game";
  if (changed->info.day != record->info.day) {
    g_autofree char *day = snake_format_day (record->info.day);

    /* Translators: %s is a date */
    snake_take_line (text->detail, g_strdup_printf (_ ("This is the game of %s"), day));
    text->other_button = _ ("Start Today’s Game");
  } else if (g_str_equal (difficulty, chosen)) {
    snake_append_line (text->detail, _ ("This game keeps its old rules"));
  } else {
    /* Translators: two difficulties, such as “Normal” and “Hard” */
    snake_take_line (text->detail,
                     g_strdup_printf (_ ("This game: %s\nA new game: %s"), difficulty, chosen));
  }
  return TRUE;
}

static void
describe_pause (SnakeStatusText *text, SnakeModel *model)
{
  text->title = g_strdup (_ ("Paused"));
  snake_describe_paused_daily (text, model);
  if (!offer_changes (text, model) && snake_match_can_finish (snake_model_get_match (model))) {
    text->other_button = _ ("Finish and See the Result");
    text->other_action = "win.finish";
  }
}

static const char *
name_next (SnakeNext next)
{
  switch (next) {
  case SNAKE_NEXT_START:
    return C_ ("verb", "Start");
  case SNAKE_NEXT_RESUME:
    return C_ ("verb", "Resume");
  case SNAKE_NEXT_ROUND:
    return _ ("Next Round");
  case SNAKE_NEXT_LEVEL:
    return _ ("Next Level");
  case SNAKE_NEXT_PLAY_AGAIN:
    return _ ("Play Again");
  case SNAKE_NEXT_SKIP:
  case SNAKE_NEXT_NOTHING:
    break;
  }
  return NULL;
}

static void
offer_options (SnakeStatusText *text, SnakeModel *model)
{
  static const struct {
    SnakeSource source;
    const char *name;
    const char *icon;
  } options[] = {
    { SNAKE_SOURCE_PLAYERS, N_ ("Players and Rules"), "system-users-symbolic" },
    { SNAKE_SOURCE_LEVEL, N_ ("Levels"), "view-grid-symbolic" },
    { SNAKE_SOURCE_CUSTOM, N_ ("Twists"), "emblem-system-symbolic" },
  };
  SnakeMatch *match = snake_model_get_match (model);

  if (snake_is_playing_daily (model)) {
    text->options_button = _ ("Calendar");
    text->options_icon = "x-office-calendar-symbolic";
  }
  if (snake_session_get_layer (snake_model_get_session (model)) != SNAKE_LAYER_OWN ||
      snake_match_is_under_way (match))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    if (snake_mode_has_source (snake_match_get_record (match)->info.mode, options[i].source)) {
      text->options_button = _ (options[i].name);
      text->options_icon = options[i].icon;
    }
  }
}

SnakeStatusText
snake_status_text_for (SnakeModel *model)
{
  SnakeMatch *match = snake_model_get_match (model);
  SnakeStatusText text = {
    .detail = g_string_new (NULL),
    .badge_seat = SNAKE_NO_SEAT,
    .button = name_next (snake_next_for_match (match)),
  };

  offer_options (&text, model);
  switch (snake_match_get_phase (match)) {
  case SNAKE_PHASE_READY:
    snake_describe_journey (&text, model);
    snake_describe_start (&text, model);
    snake_describe_daily (&text, model);
    break;
  case SNAKE_PHASE_COUNTDOWN:
    text.title = snake_format_number (snake_match_get_count (match));
    break;
  case SNAKE_PHASE_ENDED:
    snake_describe_result (&text, model);
    snake_describe_journey (&text, model);
    snake_describe_daily (&text, model);
    if (snake_match_is_under_way (match))
      offer_changes (&text, model);
    break;
  case SNAKE_PHASE_RUNNING:
  case SNAKE_PHASE_PAUSED:
    describe_pause (&text, model);
    break;
  }
  if (snake_session_is_trial (snake_model_get_session (model)) && text.button != NULL) {
    text.offers_difficulty = FALSE;
    text.other_button = _ ("Back to the Editor");
    text.other_action = "win.leave";
  }
  return text;
}

void
snake_status_text_clear (SnakeStatusText *text)
{
  snake_goals_clear (&text->goals);
  g_free (text->title);
  g_string_free (text->detail, TRUE);
}
