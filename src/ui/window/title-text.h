#pragma once

#include "session/match.h"

/* What the header bar says of a match. The caller frees both. The second may be empty. */
char *snake_title_for_match (SnakeMatch *match);
char *snake_subtitle_for_match (SnakeMatch *match);
