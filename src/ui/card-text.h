#pragma once

#include "play/director.h"

/* What the card says. Any text but the detail may be NULL. */
typedef struct {
  char *title;
  GString *detail;
  const char *button;
  const char *options_button; /* for a mode with choices of its own */
} SnakeCardText;

/* Not for a running match. */
SnakeCardText snake_card_text_for (SnakeDirector *director);
void snake_card_text_clear (SnakeCardText *text);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeCardText, snake_card_text_clear)
