#pragma once

#include <adwaita.h>

#include "session/model.h"

/* What the announcer says. The caller frees each result. */

/* The card, the count, or a board that stands still. It is empty while there is no time to read. */
char *snake_speak_state (SnakeModel *model);

/* Who went out in this step of a round that goes on, or NULL. */
char *snake_speak_crashes (SnakeMatch *match, const SnakeEvents *events);

char *snake_speak_toast (AdwToast *toast);
