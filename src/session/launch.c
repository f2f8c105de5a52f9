#include "session/launch.h"

gboolean
snake_launch_overrides (const SnakeLaunch *launch)
{
  return launch->rules.columns != 0 || launch->rules.rows != 0 || launch->rules.step_ms != 0 ||
         launch->mode != NULL || launch->autopilot || launch->has_seed ||
         launch->record_file != NULL;
}

void
snake_launch_forget (SnakeLaunch *launch, const char *preference)
{
  for (const SnakeField *field = snake_rules_fields; field->name != NULL; field++)
    if (g_str_equal (field->name, preference))
      G_STRUCT_MEMBER (int, &launch->rules, field->offset) = 0;
  if (g_str_equal (preference, "mode"))
    launch->mode = NULL;
}

void
snake_launch_settle_mode (SnakeLaunch *launch, const SnakeMode *last)
{
  gboolean has_size = launch->rules.columns != 0 || launch->rules.rows != 0;
  gboolean is_daily = last->source == SNAKE_SOURCE_DATE;

  if (launch->mode == NULL && ((has_size && (is_daily || last->source == SNAKE_SOURCE_LEVEL)) ||
                               (launch->rules.step_ms != 0 && is_daily)))
    launch->mode = snake_mode_find ("classic");
}
