#include "storage/score-category.h"

#include "formats/level-name.h"
#include "formats/level-text.h"

/* The order is part of every stored name, so a new rule goes last. */
static const SnakeField fields[] = {
  { "columns", offsetof (SnakeCategory, rules.columns), 0, G_MAXINT },
  { "rows", offsetof (SnakeCategory, rules.rows), 0, G_MAXINT },
  { "step-ms", offsetof (SnakeCategory, rules.step_ms), 0, G_MAXINT },
  { "start-length", offsetof (SnakeCategory, rules.start_length), 0, G_MAXINT },
  { "twists", offsetof (SnakeCategory, rules.twists), 0, G_MAXINT },
  { "aids", offsetof (SnakeCategory, aids), 0, SNAKE_ALL_AIDS },
  { "level", offsetof (SnakeCategory, level_number), 0, G_MAXINT },
  { "day", offsetof (SnakeCategory, day), 0, SNAKE_LAST_DAY },
  { "together", offsetof (SnakeCategory, rules.together), 0, 1 },
  { NULL, 0, 0, 0 },
};

char *
snake_category_get_name (const SnakeCategory *category, const char *mode_id)
{
  GString *name = g_string_new ("mode=");

  /* Escaping keeps out of the name what a settings path or a key file's group cannot have. */
  g_string_append_uri_escaped (name, mode_id, NULL, FALSE);
  for (const SnakeField *field = fields; field->name != NULL; field++)
    if (snake_field_get (field, category) != 0)
      g_string_append_printf (name, ",%s=%d", field->name, snake_field_get (field, category));

  if (category->level_hash != 0) {
    g_string_append_printf (name, ",level-hash=%u,level-name=", category->level_hash);
    g_string_append_uri_escaped (name, category->level_name, NULL, FALSE);
  }
  return g_string_free (name, FALSE);
}

char *
snake_category_name_record (const SnakeRecord *record)
{
  SnakeCategory category = {
    .rules = record->rules,
    .aids = record->info.aids & (SNAKE_AID_STEP_BY_STEP | SNAKE_AID_KNOWN_FOOD),
    .level_number = record->info.level_number,
    .day = record->info.day,
  };

  if (record->level != NULL && record->info.level_number == 0) {
    g_autofree char *picture = snake_level_to_own_text (record->level);

    /* g_str_hash() is documented as djb2, so the stored value keeps its meaning. */
    category.level_hash = g_str_hash (picture);
    category.level_name = record->level->borrows_name ? (char *) "" : record->level->name;
  }
  return snake_category_get_name (&category, record->info.mode);
}

static gboolean
parse_part (SnakeCategory *category, const char *key, const char *value)
{
  guint64 number = 0;

  if (g_str_equal (key, "mode")) {
    category->mode = snake_mode_find (value);
    return TRUE;
  }
  if (g_str_equal (key, "level-name")) {
    g_free (category->level_name);
    category->level_name = g_strdup (value);
    return TRUE;
  }

  if (!g_ascii_string_to_unsigned (value, 10, 0, G_MAXUINT32, &number, NULL))
    return FALSE;
  if (g_str_equal (key, "level-hash")) {
    category->level_hash = number;
    return TRUE;
  }
  for (const SnakeField *field = fields; field->name != NULL; field++)
    if (g_str_equal (key, field->name))
      return snake_field_set (field, category, (gint64) number);
  return FALSE;
}

gboolean
snake_category_parse (SnakeCategory *category, const char *name)
{
  g_autoptr (GError) error = NULL;
  GUriParamsIter iter;

  g_uri_params_iter_init (&iter, name, -1, ",", G_URI_PARAMS_NONE);
  for (;;) {
    g_autofree char *key = NULL;
    g_autofree char *value = NULL;

    if (!g_uri_params_iter_next (&iter, &key, &value, &error))
      break;
    if (!parse_part (category, key, value))
      return FALSE;
  }
  return error == NULL && category->mode != NULL &&
         (category->rules.twists & ~snake_twists_get_all ()) == 0;
}

void
snake_category_clear (SnakeCategory *category)
{
  g_clear_pointer (&category->level_name, g_free);
}
