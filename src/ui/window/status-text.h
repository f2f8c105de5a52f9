#pragma once

#include "session/model.h"
#include "ui/widgets/goals.h"

/* What the card says. Any text but the detail may be NULL. */
typedef struct {
  char *title;
  GString *detail;
  int badge_seat; /* of the winner, or SNAKE_NO_SEAT */
  SnakeGoals goals;
  gboolean offers_difficulty;
  const char *button;
  const char *options_button; /* for a mode with choices of its own */
  const char *options_icon;
  const char *other_button; /* another way on, which fires @other_action */
  const char *other_action;
} SnakeStatusText;

/* Not for a running match. The caller clears the result. */
SnakeStatusText snake_status_text_for (SnakeModel *model);
void snake_status_text_clear (SnakeStatusText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeStatusText, snake_status_text_clear)
