#pragma once

#include "session/model.h"

/* What the card says. Any text but the detail may be NULL. */
typedef struct {
  char *title;
  GString *detail;
  const char *button;
  const char *options_button; /* for a mode with choices of its own */
} SnakeStatusText;

/* Not for a running match. The caller clears the result. */
SnakeStatusText snake_status_text_for (SnakeModel *model);
void snake_status_text_clear (SnakeStatusText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeStatusText, snake_status_text_clear)
