#pragma once

#include "engine/record.h"

/* What a player opens, drops or pastes: a level or a replay. Once it is read, exactly one of the
 * two is set, and may be stolen. */
typedef struct {
  SnakeLevel *level;
  SnakeRecord *record;
} SnakeDocument;

/* Tells which of the two @bytes are by what is in them. A level without a name gets
 * @fallback_name, which may be NULL, and fails if it has no room to play in. A record is not played
 * through: see snake_record_verify(). @document must start zeroed. */
gboolean snake_document_parse (SnakeDocument *document,
                               const char *bytes,
                               gsize length,
                               const char *fallback_name,
                               GError **error);

void snake_document_clear (SnakeDocument *document);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeDocument, snake_document_clear)
