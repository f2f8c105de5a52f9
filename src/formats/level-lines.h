#pragma once

#include "formats/text.h"

/* The first stage of reading a level: which lines are its picture, and which cells they have. */

typedef struct {
  gunichar sign; /* the usual spelling of what was typed; a space for an empty cell */
  int column;
} SnakeSign;

typedef struct {
  int number;
  char *text;
  int length;    /* in bytes, without a remark at the end */
  GArray *signs; /* SnakeSign, one for each cell if this is a row */
  int begin;     /* the signs from @begin up to @end are those between the outer spaces */
  int end;
} SnakeLine;

typedef struct {
  SnakeLine *all;
  int count;
  int first_row; /* the picture is the lines from @first_row up to @end_row, blank ones too */
  int end_row;
  char separator; /* of a spreadsheet's cells, or NUL */
  gboolean is_exact;
} SnakeLines;

/* With @is_exact, only what snake_level_to_text() writes is understood: there are no notes, and no
 * other spellings. */
void snake_lines_init (SnakeLines *lines, const char *text, gboolean is_exact);
void snake_lines_clear (SnakeLines *lines);

static inline int
snake_line_get_width (const SnakeLine *line)
{
  return line->end - line->begin;
}

/* A space beyond the line's end. */
gunichar snake_line_get_sign (const SnakeLine *line, int index);
SnakePlace snake_line_get_place (const SnakeLine *line, int index);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SnakeLines, snake_lines_clear)
