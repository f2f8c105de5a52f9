/* How the session follows the player's choices, the settings and the date. */
#include "modes/daily.h"
#include "session/new-game.h"
#include "session/session-private.h"

/* Sets up anew each game that is not under way. */
static void
renew (SnakeSession *self)
{
  for (SnakeLayer layer = SNAKE_LAYER_OWN; layer <= SNAKE_LAYER_GUEST; layer++)
    if (self->matches[layer] != NULL && !snake_match_is_under_way (self->matches[layer]))
      snake_session_set_match (self, layer, snake_session_new_match (self, layer));
  if (snake_match_is_under_way (snake_session_get_match (self)) &&
      !snake_match_is_playing (snake_session_get_match (self)))
    g_object_notify (G_OBJECT (self), "phase");
}

static void
follow_mode (SnakeSession *self)
{
  SnakeMatch *own = self->matches[SNAKE_LAYER_OWN];
  const SnakeMode *mode = snake_settings_get_mode (self->settings);
  gpointer chosen = NULL;

  snake_launch_forget (&self->launch, "mode");
  snake_match_pause (own);
  if (snake_match_is_under_way (own))
    g_hash_table_insert (self->waiting, (gpointer) snake_match_get_mode (own), g_object_ref (own));

  if (!g_hash_table_steal_extended (self->waiting, mode, NULL, &chosen))
    chosen = snake_session_new_match (self, SNAKE_LAYER_OWN);
  snake_session_set_match (self, SNAKE_LAYER_OWN, chosen);
}

void
snake_session_follow_setting (SnakeSession *self, GParamSpec *pspec)
{
  if (g_str_equal (pspec->name, "mode")) {
    follow_mode (self);
  } else if (snake_new_game_depends_on (pspec->name)) {
    snake_launch_forget (&self->launch, pspec->name);
    renew (self);
  }
}

void
snake_session_choose_mode (SnakeSession *self, const SnakeMode *mode)
{
  if (mode == snake_settings_get_mode (self->settings))
    follow_mode (self);
  else
    g_object_set (self->settings, "mode", mode->id, NULL);
}

void
snake_session_choose_surprise (SnakeSession *self)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  int current = snake_match_get_mode (self->matches[SNAKE_LAYER_OWN])->twists;
  const SnakeMode *chosen = NULL;

  if ((self->surprises | current) == snake_twists_get_all ())
    self->surprises = 0;
  for (const SnakeMode *mode = snake_modes_list (); mode->id != NULL; mode++)
    if (mode->twists & ~(self->surprises | current))
      g_ptr_array_add (others, (gpointer) mode);

  chosen = others->pdata[g_random_int_range (0, (int) others->len)];
  self->surprises |= chosen->twists;
  snake_session_choose_mode (self, chosen);
}

void
snake_session_choose_level (SnakeSession *self, int number)
{
  const SnakeMode *journey = snake_mode_find ("maze");
  SnakeMatch *under_way = snake_session_find_game (self, journey);

  while (snake_session_get_layer (self) != SNAKE_LAYER_OWN)
    snake_session_leave (self);
  g_object_set (self->settings, "level", number, NULL);
  if (snake_match_get_mode (self->matches[SNAKE_LAYER_OWN]) != journey)
    snake_session_choose_mode (self, journey);
  if (under_way == NULL || snake_match_get_record (under_way)->info.level_number != number)
    snake_session_new_game (self);
}

void
snake_session_choose_difficulty (SnakeSession *self, const SnakePreset *difficulty)
{
  self->launch.rules = (SnakeRules){ 0 };
  snake_settings_apply_preset (self->settings, difficulty);
  renew (self);
}

gboolean
snake_session_follow_date (SnakeSession *self)
{
  SnakeMatch *match = self->matches[SNAKE_LAYER_OWN];
  int day = snake_match_get_record (match)->info.day;

  if (day == 0 || snake_match_get_game (match)->steps > 0 || day == snake_daily_get_today ())
    return FALSE;
  snake_session_set_match (self, SNAKE_LAYER_OWN, snake_session_new_match (self, SNAKE_LAYER_OWN));
  return snake_session_get_layer (self) == SNAKE_LAYER_OWN;
}
