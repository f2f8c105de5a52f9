#pragma once

#include <glib.h>

/* Describes an int member of a struct, so that one loop can store, read or check them all.
 * A table of fields ends with a NULL name. */
typedef struct {
  const char *name;
  gsize offset;
  int minimum;
  int maximum;
} SnakeField;

static inline int
snake_field_get (const SnakeField *field, gconstpointer owner)
{
  return G_STRUCT_MEMBER (int, owner, field->offset);
}

/* Returns FALSE, and stores nothing, if @value is out of range. */
static inline gboolean
snake_field_set (const SnakeField *field, gpointer owner, gint64 value)
{
  if (value < field->minimum || value > field->maximum)
    return FALSE;
  G_STRUCT_MEMBER (int, owner, field->offset) = (int) value;
  return TRUE;
}
