#pragma once

#include "engine/record.h"
#include "modes/modes.h"

/* A category is all that makes two games comparable, and each has a score table. It goes by a name
 * such as "mode=feast,columns=20,rows=20,step-ms=150,start-length=4,twists=8". A rule that is 0 is
 * left out, so a rule added later does not change the names that there are. */
typedef struct {
  const SnakeMode *mode;
  SnakeRules rules; /* without seats and quota */
  int aids;
  int level_number;
  int day;
  char *level_name; /* with @level_hash, only for a level from a file */
  guint32 level_hash;
} SnakeCategory;

/* The caller frees these names. @mode_id, which may be unknown, takes the place of the mode. */
char *snake_category_get_name (const SnakeCategory *category, const char *mode_id);
char *snake_category_name_record (const SnakeRecord *record);

/* Returns FALSE for a name with a mode or a rule that this version does not know. @category must
 * start zeroed, and be cleared either way. */
gboolean snake_category_parse (SnakeCategory *category, const char *name);
void snake_category_clear (SnakeCategory *category);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeCategory, snake_category_clear)
