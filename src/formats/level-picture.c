#include "formats/level-picture.h"

#include <glib/gi18n.h>

/* How the picture lies in its lines. */
typedef struct {
  const SnakeLine *first;
  const SnakeLine *end;
  gboolean has_dots;
  gboolean spaces_are_floor;
  gboolean is_ragged;     /* its rows differ in width */
  gboolean is_spread_out; /* a blank line follows every row */
  int left;               /* the signs that any row has lie from @left up to @right */
  int right;
  int stride; /* 2 if a space follows every cell */
} Layout;

static gboolean
fail_size (GError **error)
{
  return snake_fail (error, SNAKE_ERROR_TOO_LARGE,
                     _ ("The width and height of a level must be from %d to %d"), SNAKE_MIN_SIDE,
                     SNAKE_MAX_SIDE);
}

static gboolean
fail_at (const SnakeLine *line, int index, const char *cause, GError **error)
{
  return snake_fail_at (error, SNAKE_ERROR_INVALID, snake_line_get_place (line, index), cause);
}

static void
survey_row (Layout *layout, const SnakeLine *line)
{
  layout->is_ragged |= snake_line_get_width (line) != snake_line_get_width (layout->first);
  layout->is_spread_out &= line == layout->first || line[-1].end == 0;
  layout->left = MIN (layout->left, line->begin);
  layout->right = MAX (layout->right, line->end);
  for (int i = line->begin; i < line->end; i++) {
    gunichar sign = snake_line_get_sign (line, i);

    layout->has_dots |= sign == SNAKE_LEVEL_FLOOR;
    layout->spaces_are_floor |= sign == ' ';
    if (sign != ' ' && (i - line->begin) % 2 != 0)
      layout->stride = 1;
  }
}

static Layout
survey (const SnakeLines *lines)
{
  Layout layout = { .first = lines->all + lines->first_row,
                    .end = lines->all + lines->end_row,
                    .is_spread_out = TRUE,
                    .left = G_MAXINT,
                    .stride = 2 };

  for (const SnakeLine *line = layout.first; line < layout.end; line++)
    if (line->end > 0)
      survey_row (&layout, line);

  layout.spaces_are_floor |= !layout.has_dots;
  if (layout.stride == 2 && layout.has_dots)
    layout.spaces_are_floor = FALSE;
  if (lines->is_exact || lines->separator != '\0')
    layout.stride = 1;
  layout.spaces_are_floor &= !lines->is_exact;
  return layout;
}

static gboolean
read_tile (SnakeLevel *level, GString *tiles, gunichar sign, SnakePlace place, GError **error)
{
  char tile = (char) (sign <= G_MAXINT8 ? g_ascii_tolower ((char) sign) : '?');
  const char *marks = SNAKE_START_MARKS;
  const char *mark = strchr (marks, tile);

  if (mark != NULL) {
    if (level->start != SNAKE_NO_CELL)
      return snake_fail_at (error, SNAKE_ERROR_INVALID, place,
                            _ ("a level can have only one start"));
    level->start = (int) tiles->len;
    level->heading = (SnakeDirection) (mark - marks);
    tile = SNAKE_LEVEL_FLOOR;
  } else if (tile != SNAKE_LEVEL_FLOOR && snake_cell_of_tile (tile).kind == SNAKE_CELL_EMPTY) {
    g_autofree char *shown = g_unichar_isprint (sign) ? g_ucs4_to_utf8 (&sign, 1, NULL, NULL, NULL)
                                                      : g_strdup_printf ("U+%04X", sign);
    g_autofree char *cause = g_strdup_printf (_ ("unknown character “%s”; use “.” for floor, “#” "
                                                 "for walls, “>” for the snake and “*” for food"),
                                              shown);

    return snake_fail_at (error, SNAKE_ERROR_UNKNOWN_FEATURE, place, cause);
  }

  g_string_append_c (tiles, tile);
  return TRUE;
}

static gboolean
fail_length (const Layout *layout, const SnakeLine *line, GError **error)
{
  int width = snake_line_get_width (layout->first);

  while (line + 1 < layout->end && (line->end == 0 || snake_line_get_width (line) == width))
    line++;
  return fail_at (line, line->begin + MIN (snake_line_get_width (line), width),
                  _ ("this row is not as long as the first"), error);
}

/* Editors drop the spaces at the end of a line, so a short row is filled with floor. But one from
 * wall to wall was more likely miscounted, and an empty one could be anything. */
static gboolean
check_row (const Layout *layout, const SnakeLine *line, GError **error)
{
  gboolean is_walled = snake_line_get_width (line) > 1 &&
                       snake_line_get_sign (line, layout->left) == SNAKE_LEVEL_WALL &&
                       snake_line_get_sign (line, line->end - 1) == SNAKE_LEVEL_WALL;
  int typed = (int) line->signs->len;
  gboolean is_miscounted = FALSE;

  if (line->end == 0)
    return typed >= layout->right ||
           fail_at (
               line, 0,
               _ ("this line is empty; remove it, or fill it with “.” if it is a row of floor"),
               error);
  if (layout->spaces_are_floor)
    is_miscounted =
        layout->is_ragged && is_walled && line->end < layout->right && typed != layout->right;
  else
    is_miscounted = snake_line_get_width (line) != snake_line_get_width (layout->first);
  return !is_miscounted || fail_length (layout, line, error);
}

/* Whether most rows stop short of a side, beyond which more spaces were typed. */
static gboolean
has_open_margin (const Layout *layout)
{
  int rows = 0;
  int spanning = 0;
  gboolean has_margin = layout->left > 0;

  for (const SnakeLine *line = layout->first; line < layout->end; line++) {
    rows += line->end > 0;
    spanning += snake_line_get_width (line) == layout->right - layout->left;
    has_margin |= (int) line->signs->len > layout->right;
  }
  return has_margin && spanning * 3 <= rows && !layout->has_dots;
}

/* Floor that is typed as spaces cannot be told from the margin, unless something frames it. */
static gboolean
check_frame (const Layout *layout, GError **error)
{
  const SnakeLine *edges[] = { layout->first, layout->end - 1 };

  if (layout->stride == 2)
    return fail_at (layout->first, layout->first->begin + 1,
                    _ ("the spaces could be floor, or only part the cells; use “.” for floor"),
                    error);
  for (gsize i = 0; i < G_N_ELEMENTS (edges) && layout->is_ragged; i++)
    if (snake_line_get_width (edges[i]) * 2 <= layout->right - layout->left ||
        has_open_margin (layout))
      return fail_at (
          edges[i], edges[i]->begin,
          _ ("it is not clear where the board ends; use “.” for the floor along its edges"), error);
  return TRUE;
}

static gboolean
read_row (SnakeLevel *level,
          const Layout *layout,
          const SnakeLine *line,
          GString *tiles,
          GArray *places,
          GError **error)
{
  /* Rows of one width line up however they are indented. */
  gboolean is_aligned = layout->spaces_are_floor && layout->is_ragged;
  int begin = is_aligned ? layout->left : line->begin;
  int width = is_aligned ? layout->right - layout->left
                         : snake_line_get_width (line->end > 0 ? line : layout->first);

  for (int i = begin; i < begin + width; i += layout->stride) {
    gunichar sign = snake_line_get_sign (line, i);
    SnakePlace place = snake_line_get_place (line, i);

    if (!read_tile (level, tiles,
                    sign == ' ' && layout->spaces_are_floor ? SNAKE_LEVEL_FLOOR : sign, place,
                    error))
      return FALSE;
    g_array_append_val (places, place);
  }

  level->columns = (width + layout->stride - 1) / layout->stride;
  level->rows++;
  if (!check_row (layout, line, error))
    return FALSE;
  return MAX (level->columns, level->rows) <= SNAKE_MAX_SIDE || fail_size (error);
}

static gboolean
check_cells (const Layout *layout, char separator, GError **error)
{
  for (const SnakeLine *line = layout->first; line < layout->end; line++)
    for (int i = line->begin; i < line->end; i++)
      if (snake_line_get_sign (line, i) == (gunichar) separator)
        return fail_at (line, i, _ ("each cell can hold only one character"), error);
  return TRUE;
}

/* A spreadsheet saves even an empty row with its separators. */
static gboolean
is_no_row (const Layout *layout, const SnakeLine *line, char separator)
{
  return line->end == 0 && (!layout->spaces_are_floor || layout->is_spread_out ||
                            (separator != '\0' && strchr (line->text, separator) == NULL));
}

gboolean
snake_level_read_picture (SnakeLevel *level,
                          const SnakeLines *lines,
                          GArray *places,
                          GError **error)
{
  Layout layout = survey (lines);
  g_autoptr (GString) tiles = g_string_new (NULL);

  if (!check_cells (&layout, lines->separator, error))
    return FALSE;
  for (const SnakeLine *line = layout.first; line < layout.end; line++)
    if (!is_no_row (&layout, line, lines->separator) &&
        !read_row (level, &layout, line, tiles, places, error))
      return FALSE;
  if (layout.spaces_are_floor && !check_frame (&layout, error))
    return FALSE;
  if (level->columns < SNAKE_MIN_SIDE || level->rows < SNAKE_MIN_SIDE)
    return fail_size (error);

  level->tiles = g_strdup (tiles->str);
  level->twists = snake_level_get_brought_twists (level);
  return level->start != SNAKE_NO_CELL ||
         snake_fail (error, SNAKE_ERROR_INVALID,
                     _ ("The level has no start; mark the head with >, <, ^ or v"));
}
