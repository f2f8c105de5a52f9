#pragma once

#include "play/setup.h"

/* Phrases that more than one part of the interface uses. All return new strings. */

char *snake_format_number (gint64 number);
char *snake_format_duration (gint64 milliseconds);

/* Joins the phrases of a list with middle dots. */
void snake_append_phrase (GString *list, const char *phrase);

/* Such as "Classic · Normal". */
char *snake_describe_setup (GVariant *setup);
