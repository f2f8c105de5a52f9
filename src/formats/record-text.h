#pragma once

#include "engine/record.h"

#define SNAKE_RECORD_VERSION 1
#define SNAKE_RECORD_MAX_BYTES ((gsize) 256 * 1024 * 1024)

/* The text of a .snake file, as docs/formats.md describes it. The caller frees it. */
char *snake_record_to_text (const SnakeRecord *record);

/* Whether @text begins as a record does. */
gboolean snake_record_has_header (const char *text, gsize length);

/* Checks all that can be checked without playing; snake_record_verify() does the rest. The caller
 * owns the record. */
SnakeRecord *snake_record_parse (const char *text, gsize length, GError **error);

/* Gives a record's key file the digest that matches its contents. */
void snake_record_seal (GKeyFile *file);
