#include "storage/score-category.h"

#include "formats/level-text.h"

GVariant *
snake_setup_of (const SnakeRecord *record)
{
  const SnakeRules *rules = &record->rules;
  const SnakeRecordInfo *info = &record->info;
  gboolean own_level = record->level != NULL && info->level_number == 0;
  g_autofree char *picture = own_level ? snake_level_to_text (record->level) : NULL;

  /* g_str_hash() is documented as djb2, so the stored value keeps its meaning. */
  return g_variant_ref_sink (g_variant_new (
      SNAKE_SETUP_FORMAT, info->mode, rules->columns, rules->rows, rules->step_ms,
      rules->start_length, rules->twists,
      info->aids & (SNAKE_AID_STEP_BY_STEP | SNAKE_AID_KNOWN_FOOD), info->level_number, info->day,
      own_level ? record->level->name : "", own_level ? g_str_hash (picture) : 0));
}

gboolean
snake_setup_unpack (GVariant *variant, SnakeSetup *setup)
{
  SnakeRules *rules = &setup->rules;
  const char *mode = NULL;

  g_variant_get (variant, "(&siiiiiiii&su)", &mode, &rules->columns, &rules->rows, &rules->step_ms,
                 &rules->start_length, &rules->twists, &setup->aids, &setup->level_number,
                 &setup->day, &setup->level_name, &setup->level_hash);
  setup->mode = snake_mode_find (mode);
  return setup->mode != NULL;
}
