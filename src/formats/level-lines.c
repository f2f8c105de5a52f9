#include "formats/level-lines.h"

#include "engine/level.h"

#define FIRST_BOX_DRAWING 0x2500
#define LAST_BOX_DRAWING 0x257F

/* Two letters or more that stand apart, unlike things between tiles or a wall of "XXX". */
#define WORD "(?:^#*+|[\\s,;\"“(\\[*_/])(?![xv]++(?!\\pL))\\pL{2,}+(?!#|\\.[.#])"
#define KEY "^\\W*+\\pL++\\s*+[:=]"
#define REMARK "(?:^|\\s)(?://|<-|←\\s\\pL{2})"

static const struct {
  char usual;
  const char *others;
} spellings[] = {
  { '#', "xX×█▓▒■◼⬛🧱" },
  { '.', "_·•∙░□◻⬜" },
  { '>', "→▶►›" },
  { '<', "←◀◄‹" },
  { '^', "↑▲ˆ" },
  { 'v', "↓▼" },
};

static gunichar
respell (gunichar typed)
{
  if (typed == SNAKE_LEVEL_FLOOR || typed == SNAKE_LEVEL_WALL)
    return typed;
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    if (g_utf8_strchr (spellings[i].others, -1, typed) != NULL)
      return spellings[i].usual;
  return typed >= FIRST_BOX_DRAWING && typed <= LAST_BOX_DRAWING ? SNAKE_LEVEL_WALL : typed;
}

static void
add_sign (SnakeLine *line, gunichar sign, int column)
{
  SnakeSign added = { sign, column };

  g_array_append_val (line->signs, added);
}

/* Unicode knows what "…", a non-breaking space and a full-width "＃" stand for. Quotes are a
 * spreadsheet's, and backticks a chat's. */
static void
add_typed (SnakeLine *line, gunichar typed, int column)
{
  gunichar parts[G_UNICHAR_MAX_DECOMPOSITION_LENGTH];
  gsize count = g_unichar_fully_decompose (typed, TRUE, parts, G_N_ELEMENTS (parts));

  if (g_unichar_iszerowidth (typed) || typed == '"' || typed == '`')
    return;
  if (parts[count - 1] > G_MAXINT8) {
    parts[0] = typed;
    count = 1;
  }
  for (gsize i = 0; i < count; i++)
    add_sign (line, respell (parts[i]), column);
}

gunichar
snake_line_get_sign (const SnakeLine *line, int index)
{
  return index < (int) line->signs->len ? g_array_index (line->signs, SnakeSign, index).sign : ' ';
}

SnakePlace
snake_line_get_place (const SnakeLine *line, int index)
{
  int known = MIN (index, (int) line->signs->len - 1);
  int column = known >= 0 ? g_array_index (line->signs, SnakeSign, known).column : 0;

  return (SnakePlace){ line->number, column + index - known };
}

static gboolean
is_among (gunichar sign, const char *signs)
{
  return sign <= G_MAXINT8 && strchr (signs, (int) sign) != NULL;
}

static void
trim (SnakeLine *line, const char *padding)
{
  line->begin = 0;
  line->end = (int) line->signs->len;
  while (line->end > 0 && is_among (snake_line_get_sign (line, line->end - 1), padding))
    line->end--;
  while (line->begin < line->end && is_among (snake_line_get_sign (line, line->begin), padding))
    line->begin++;
}

static void
read_signs (SnakeLine *line, gboolean is_exact)
{
  static GRegex *remark;
  g_autoptr (GMatchInfo) match = NULL;
  int column = 1;

  line->length = (int) strlen (line->text);
  if (!is_exact && g_regex_match (snake_text_get_regex (&remark, REMARK), line->text, 0, &match))
    g_match_info_fetch_pos (match, 0, &line->length, NULL);

  line->signs = g_array_new (FALSE, FALSE, sizeof (SnakeSign));
  for (const char *at = line->text; at < line->text + line->length; at = g_utf8_next_char (at)) {
    if (is_exact)
      add_sign (line, g_utf8_get_char (at), column++);
    else
      add_typed (line, g_utf8_get_char (at), column++);
  }
  trim (line, is_exact ? " \t\f" : " \t\f,;");
}

static int
count_signs (const SnakeLine *line, const char *signs)
{
  int count = 0;

  for (int i = line->begin; i < line->end; i++)
    count += is_among (snake_line_get_sign (line, i), signs);
  return count;
}

/* Walls or floor, and no word. */
static gboolean
is_surely_a_row (const SnakeLine *line)
{
  static GRegex *word;

  return count_signs (line, "#.") >= 2 &&
         !g_regex_match_full (snake_text_get_regex (&word, WORD "|" KEY), line->text, line->length,
                              0, 0, NULL, NULL);
}

static char
find_separator (const SnakeLines *lines)
{
  for (const SnakeLine *line = lines->all; line < lines->all + lines->count; line++)
    for (const char *separator = ",;\t"; *separator != '\0'; separator++)
      if (count_signs (line, (char[]){ *separator, '\0' }) >= SNAKE_MIN_SIDE - 1 &&
          is_surely_a_row (line))
        return *separator;
  return '\0';
}

/* A cell with several signs keeps its separator, at which the picture then fails. */
static void
join_cells (SnakeLine *line, char separator)
{
  g_autoptr (GArray) typed = line->signs;
  int filled = 0;

  line->signs = g_array_new (FALSE, FALSE, sizeof (SnakeSign));
  for (guint i = 0; i < typed->len; i++) {
    SnakeSign sign = g_array_index (typed, SnakeSign, i);

    if (sign.sign == (gunichar) separator) {
      if (filled == 0)
        add_sign (line, ' ', sign.column);
      filled = 0;
    } else if (!is_among (sign.sign, " \t")) {
      add_sign (line, filled++ == 0 ? sign.sign : (gunichar) separator, sign.column);
    }
  }
  if (filled == 0 && typed->len > 0)
    add_sign (line, ' ', g_array_index (typed, SnakeSign, typed->len - 1).column + 1);
  trim (line, " ");
}

/* A line beside the picture that is as wide belongs to it, unless it is plainly a note. So an outer
 * row that spells a word, or has a slip in it, is never dropped. */
static gboolean
could_be_a_row (const SnakeLine *line, int width, char separator)
{
  int end = line->begin + width;

  if (line->end < end || (line->end > end && snake_line_get_sign (line, end) != ' '))
    return FALSE;
  if (line->end == end && snake_line_get_sign (line, line->begin) == SNAKE_LEVEL_WALL &&
      snake_line_get_sign (line, end - 1) == SNAKE_LEVEL_WALL)
    return TRUE;

  for (int i = line->begin; i < end; i++) {
    gunichar sign = g_unichar_tolower (snake_line_get_sign (line, i));
    gboolean is_tile =
        sign == 'v' || (sign <= G_MAXINT8 && snake_thing_of_tile ((char) sign) != NULL);

    if (is_among (sign, ":=") || sign == (gunichar) separator ||
        (g_unichar_isalpha (sign) && !is_tile))
      return FALSE;
  }
  return TRUE;
}

/* The outermost row, looking from the row @edge in the direction @step. */
static int
extend (const SnakeLines *lines, int edge, int step)
{
  int width = snake_line_get_width (&lines->all[edge]);

  for (int i = edge + step; i >= 0 && i < lines->count; i += step) {
    if (could_be_a_row (&lines->all[i], width, lines->separator))
      edge = i;
    else if (snake_line_get_width (&lines->all[i]) > 0)
      break;
  }
  return edge;
}

static void
find_picture (SnakeLines *lines)
{
  int first = -1;
  int last = -1;

  for (int i = 0; i < lines->count; i++) {
    const SnakeLine *line = &lines->all[i];

    if (lines->is_exact ? line->end > 0 && (first >= 0 || strchr (line->text, ':') == NULL)
                        : is_surely_a_row (line)) {
      first = first < 0 ? i : first;
      last = i;
    }
  }
  if (first >= 0) {
    lines->first_row = extend (lines, first, -1);
    lines->end_row = extend (lines, last, 1) + 1;
  }
}

void
snake_lines_init (SnakeLines *lines, const char *text, gboolean is_exact)
{
  g_autoptr (GString) unified = g_string_new (NULL);
  g_autofree char **texts = NULL;

  for (const char *at = text; *at != '\0'; at++)
    if (at[0] != '\r' || at[1] != '\n')
      g_string_append_c (unified, *at);
  texts = g_strsplit_set (unified->str, "\r\n", -1);

  *lines = (SnakeLines){ .count = (int) g_strv_length (texts), .is_exact = is_exact };
  lines->all = g_new (SnakeLine, MAX (lines->count, 1));
  for (int i = 0; i < lines->count; i++) {
    lines->all[i] = (SnakeLine){ .number = i + 1, .text = texts[i] };
    read_signs (&lines->all[i], is_exact);
  }

  if (!is_exact)
    lines->separator = find_separator (lines);
  for (int i = 0; i < lines->count && lines->separator != '\0'; i++)
    join_cells (&lines->all[i], lines->separator);
  find_picture (lines);
}

void
snake_lines_clear (SnakeLines *lines)
{
  for (int i = 0; i < lines->count; i++) {
    g_free (lines->all[i].text);
    g_array_unref (lines->all[i].signs);
  }
  g_free (lines->all);
}
