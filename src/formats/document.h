#pragma once

#include "engine/record.h"
#include "formats/problem.h"

/* What a player opens, drops or pastes: a level or a replay. Once it is read, exactly one of the
 * two is set, and may be stolen. */
typedef struct {
  SnakeLevel *level;
  SnakeRecord *record;
  GArray *places; /* the SnakePlace of each cell of the level */
} SnakeDocument;

/* Tells which of the two @bytes are by what is in them. A level without a name gets
 * @fallback_name, which may be NULL, and fails if it has no room to play in. A record is not played
 * through: see snake_record_verify(). @document must start zeroed. */
gboolean snake_document_parse (SnakeDocument *document,
                               const char *bytes,
                               gsize length,
                               const char *fallback_name,
                               GError **error);

/* The same for what has to be a level. */
gboolean snake_document_parse_level (SnakeDocument *document,
                                     const char *bytes,
                                     gsize length,
                                     const char *fallback_name,
                                     GError **error);

/* @text, after the line and column of @problem if it has any. The caller frees it. */
char *snake_document_locate (const SnakeDocument *document,
                             const SnakeProblem *problem,
                             const char *text);

void snake_document_clear (SnakeDocument *document);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeDocument, snake_document_clear)
