#pragma once

#include "engine/record.h"
#include "modes/modes.h"

/* A setup is all that makes two games comparable; each has its own score table. It travels as a
 * GVariant of this type, so g_variant_equal() compares two. */
#define SNAKE_SETUP_FORMAT "(siiiiiiiisu)"

typedef struct {
  const SnakeMode *mode;
  SnakeRules rules; /* without seats and quota */
  int aids;
  int level_number;
  int day;
  const char *level_name; /* of a level from a file; borrowed from the variant */
  guint32 level_hash;
} SnakeSetup;

/* Returns a full reference. */
GVariant *snake_setup_of (const SnakeRecord *record);

/* Returns FALSE if this version has no such mode. */
gboolean snake_setup_unpack (GVariant *variant, SnakeSetup *setup);
