/* A place on a snake is a number: segment N has its centre at N, and reaches half a cell each
 * way. A gliding snake is the stretch between two fractional places. Each cell draws its own part
 * from its own entry and exit, so wrapping and jumping need no code of their own. */
#include "paint/snakes.h"

#include "paint/items.h"

#define TAPER_LENGTH (SNAKE_LIVE_TAIL_SEGMENTS - 0.5)
#define TIP_WIDTH 0.42
#define OUTLINE 0.06
#define PUPIL 0x1B1B22

typedef struct {
  cairo_t *cr;
  const SnakeFrame *frame;
  const SnakePlayer *player;
  int seat;
  double head;
  double tail;
  int vacated;
} Figure;

typedef struct {
  int cell;
  SnakePoint center;
  SnakeCell content;
} Segment;

/* Finds this snake's segment in a cell. The cell that the tail is leaving still has one. */
static gboolean
find_segment (const Figure *figure, int cell, gboolean leaving, Segment *segment)
{
  const SnakeCell *cells = figure->frame->game->board.cells;

  if (!leaving) {
    if (cells[cell].kind != SNAKE_CELL_BODY || cells[cell].tag != figure->seat)
      return FALSE;
    segment->content = cells[cell];
  } else {
    SnakeCell tail = cells[snake_body_tail (&figure->player->body)];

    if (cell != figure->vacated || figure->frame->progress >= 1)
      return FALSE;
    segment->content = (SnakeCell){ .entry = tail.entry,
                                    .exit = tail.entry,
                                    .jumped_out = tail.jumped_in,
                                    .serial = tail.serial - 1 };
  }
  segment->cell = cell;
  segment->center = snake_frame_center (figure->frame, cell);
  return TRUE;
}

static SnakePoint
locate (const Segment *segment, double place)
{
  double along = place - segment->content.serial;
  SnakeDirection direction = along < 0 ? segment->content.entry : segment->content.exit;

  return (SnakePoint){ segment->center.x + along * snake_direction_dx (direction),
                       segment->center.y + along * snake_direction_dy (direction) };
}

static double
get_radius (const Figure *figure, double place, double inset)
{
  double grown = CLAMP ((place - figure->tail) / TAPER_LENGTH, 0, 1);

  return (0.5 - snake_frame_snap (figure->frame, figure->frame->theme->gap)) *
             (1 - (1 - TIP_WIDTH) * (1 - grown) * (1 - grown / 2)) -
         inset;
}

static void
add_stretch (const Figure *figure, const Segment *segment, double from, double to, double inset)
{
  SnakeDirection direction =
      from < segment->content.serial ? segment->content.entry : segment->content.exit;
  const double places[] = { MAX (from, figure->tail), MIN (to, figure->head) };

  if (places[0] >= places[1])
    return;

  cairo_new_sub_path (figure->cr);
  for (int corner = 0; corner < 4; corner++) {
    double place = places[corner == 1 || corner == 2];
    double side = get_radius (figure, place, inset) * (corner < 2 ? 1 : -1);
    SnakePoint point = locate (segment, place);

    cairo_line_to (figure->cr, point.x + side * snake_direction_dy (direction),
                   point.y - side * snake_direction_dx (direction));
  }
  cairo_close_path (figure->cr);
}

static void
add_joint (const Figure *figure, const Segment *segment, double place, double inset)
{
  SnakePoint point = locate (segment, place);

  snake_add_circle (figure->cr, point.x, point.y, get_radius (figure, place, inset));
}

static void
add_tube (const Figure *figure, const Segment *segment, double inset)
{
  double place = segment->content.serial;

  add_stretch (figure, segment, place - 0.5, place, inset);
  add_stretch (figure, segment, place, place + 0.5, inset);
  if (segment->content.entry != segment->content.exit && place > figure->tail &&
      place <= figure->head)
    add_joint (figure, segment, place, inset);
  if (fabs (figure->tail - place) < 1)
    add_joint (figure, segment, figure->tail, inset);
}

static void
add_block (const Figure *figure, SnakePoint center, double size, double inset)
{
  const SnakeTheme *theme = figure->frame->theme;
  double half = (0.5 - snake_frame_snap (figure->frame, theme->gap)) * size - inset;

  if (half <= 0)
    return;
  if (!snake_frame_is_detailed (figure->frame))
    cairo_rectangle (figure->cr, center.x - half, center.y - half, 2 * half, 2 * half);
  else if (theme->build == SNAKE_BUILD_SQUARES)
    snake_add_rounded (figure->cr, center.x - half, center.y - half, 2 * half, 2 * half,
                       CLAMP (theme->rounding - inset, 0, half));
  else
    snake_add_circle (figure->cr, center.x, center.y, half);
}

static void
add_segment (const Figure *figure, const Segment *segment, double inset)
{
  if (figure->frame->theme->build == SNAKE_BUILD_TUBE && snake_frame_is_detailed (figure->frame))
    add_tube (figure, segment, inset);
  else if (segment->content.serial < figure->player->body.head_serial)
    add_block (figure, segment->center, MIN (1, segment->content.serial + 1 - figure->tail), inset);
}

/* Every seat but the first has its own mark, so that colour is never all that tells them apart. */
static void
add_mark (cairo_t *cr, int seat, SnakePoint at, double size, gboolean upright)
{
  double half_width = size * (upright ? 0.22 : 0.72);
  double half_height = size * (upright ? 0.72 : 0.22);

  if (seat == 1)
    snake_add_circle (cr, at.x, at.y, size * 0.45);
  if (seat >= 2)
    cairo_rectangle (cr, at.x - half_width, at.y - half_height, 2 * half_width, 2 * half_height);
  if (seat == 3)
    cairo_rectangle (cr, at.x - half_height, at.y - half_width, 2 * half_height, 2 * half_width);
}

static void
fill_marks (cairo_t *cr, const SnakeTheme *theme, int seat)
{
  snake_fill (cr, theme->monochrome ? theme->board : snake_color_contrast (theme->seats[seat]));
}

static void
mark_segment (const Figure *figure, const Segment *segment)
{
  double place = segment->content.serial;

  if (place >= figure->tail && place < figure->player->body.head_serial)
    add_mark (figure->cr, figure->seat, segment->center,
              figure->frame->theme->build == SNAKE_BUILD_TUBE
                  ? get_radius (figure, place, OUTLINE / 2)
                  : 0.42,
              snake_direction_dx (segment->content.exit) != 0);
}

void
snake_paint_badge (cairo_t *cr, const SnakeTheme *theme, int seat)
{
  snake_add_circle (cr, 0, 0, 0.5);
  snake_fill (cr, theme->monochrome ? theme->board : snake_color_mix (0, theme->seats[seat], 0.6));
  snake_add_circle (cr, 0, 0, 0.43);
  snake_fill (cr, theme->seats[seat]);
  add_mark (cr, seat, (SnakePoint){ 0, 0 }, 0.4, TRUE);
  fill_marks (cr, theme, seat);
}

static SnakeColor
get_color (const Figure *figure, const Segment *segment)
{
  static const SnakeColor beads[] = { 0x3584E4, 0x2EC27E, 0xFF7800, 0xC061CB,
                                      0xF66FA8, 0x23B5C9, 0xFFFFFF, 0x8A6BE8 };
  const SnakeTheme *theme = figure->frame->theme;

  if (!theme->rainbow || figure->frame->game->rules.seats > 1)
    return theme->seats[figure->seat];
  return beads[snake_hash (figure->frame->game->items.seed, segment->content.serial) %
               G_N_ELEMENTS (beads)];
}

static double
get_outline (const Figure *figure)
{
  return figure->frame->theme->shade > 0 ? snake_frame_snap (figure->frame, OUTLINE) : 0;
}

/* Neighbours of one colour share a fill: it is cheaper, and leaves no seam between them. */
static void
paint_layer (
    const Figure *figure, const Segment *segments, int n_segments, double inset, double brightness)
{
  for (int i = 0; i < n_segments; i++) {
    SnakeColor color = get_color (figure, &segments[i]);

    add_segment (figure, &segments[i], inset);
    if (i + 1 == n_segments || get_color (figure, &segments[i + 1]) != color)
      snake_fill (figure->cr, snake_color_mix (0, color, brightness));
  }
}

/* The turn from one direction to another, from -pi/2 to pi. */
static double
get_turn (SnakeDirection from, SnakeDirection to)
{
  return ((int) (to - from + 5) % SNAKE_N_DIRECTIONS - 1) * G_PI_2;
}

/* Around the origin, facing up. */
static void
paint_eyes (const Figure *figure, double glance)
{
  const SnakeTheme *theme = figure->frame->theme;
  gboolean crashed = snake_player_has_crashed (figure->player);
  SnakeColor white = theme->monochrome ? theme->board : SNAKE_WHITE;
  cairo_t *cr = figure->cr;

  for (int side = -1; side <= 1; side += 2) {
    if (theme->monochrome)
      cairo_rectangle (cr, side * 0.19 - 0.11, -0.3, 0.22, 0.22);
    else
      snake_add_circle (cr, side * 0.2, -0.13, 0.175);
  }
  snake_fill (cr, white);
  if (theme->monochrome)
    return;

  for (int side = -1; side <= 1; side += 2) {
    for (int stroke = -1; stroke <= 1 && crashed; stroke += 2) {
      cairo_move_to (cr, side * 0.2 - 0.09, -0.13 - 0.09 * stroke);
      cairo_rel_line_to (cr, 0.18, 0.18 * stroke);
    }
    if (!crashed)
      snake_add_circle (cr, side * 0.2 + 0.07 * sin (glance), -0.13 - 0.07 * cos (glance), 0.1);
  }
  if (crashed)
    snake_stroke (cr, PUPIL, 0.06);
  else
    snake_fill (cr, PUPIL);
}

/* @segment is the head's or the neck's. @neck is given too when the two lie side by side. */
static void
paint_head (const Figure *figure, const Segment *segment, const Segment *neck)
{
  const SnakeFrame *frame = figure->frame;
  const SnakeTheme *theme = frame->theme;
  const SnakeBody *body = &figure->player->body;
  SnakeColor color =
      theme->head != 0 && frame->game->rules.seats == 1 ? theme->head : theme->seats[figure->seat];
  SnakeDirection course = snake_game_get_course (frame->game, figure->seat);
  SnakeDirection before = frame->game->board.cells[snake_body_at (body, 1)].entry;
  SnakePoint center = locate (segment, figure->head);
  double glance = get_turn (course, frame->aims[figure->seat]);
  double swing =
      get_turn (before, course) * MAX (0, 2.5 * (body->head_serial - figure->head) - 1.5) * 2 / 3;
  double outline = get_outline (figure);
  double size =
      theme->build == SNAKE_BUILD_TUBE ? 0.49 / (0.5 - snake_frame_snap (frame, theme->gap)) : 1;

  if (outline > 0) {
    add_block (figure, center, size, 0);
    snake_fill (figure->cr, snake_color_mix (0, color, theme->shade));
  }
  if (theme->build == SNAKE_BUILD_TUBE && outline > 0) {
    add_tube (figure, segment, outline);
    if (neck != NULL)
      add_tube (figure, neck, outline);
  }
  add_block (figure, center, size, outline);
  snake_fill (figure->cr, snake_frame_is_detailed (frame) ? color : theme->text);
  if (!snake_frame_is_detailed (frame))
    return;

  /* A round head leans into the coming turn; a square one can only face it. */
  cairo_save (figure->cr);
  cairo_translate (figure->cr, center.x, center.y);
  if (theme->build == SNAKE_BUILD_SQUARES) {
    cairo_rotate (figure->cr, course * G_PI_2 + glance);
    paint_eyes (figure, 0);
  } else {
    cairo_rotate (figure->cr, course * G_PI_2 - swing + glance / 3);
    paint_eyes (figure, glance * 2 / 3);
  }
  cairo_restore (figure->cr);
}

/* Across an edge or a jump, each of the two cells shows its own part of the head. */
static void
paint_heads (const Figure *figure, const Segment *segments, int n_segments)
{
  const Segment *head = NULL;
  const Segment *neck = NULL;

  for (const Segment *segment = segments; segment < segments + n_segments; segment++) {
    if (segment->content.serial == figure->player->body.head_serial)
      head = segment;
    else if (segment->content.serial > figure->head - 1)
      neck = segment;
  }

  if (head != NULL && neck != NULL &&
      head->center.x == neck->center.x + snake_direction_dx (neck->content.exit) &&
      head->center.y == neck->center.y + snake_direction_dy (neck->content.exit)) {
    paint_head (figure, head, neck);
    return;
  }
  if (head != NULL)
    paint_head (figure, head, NULL);
  if (neck != NULL)
    paint_head (figure, neck, NULL);
}

static void
paint_segments (const Figure *figure, const Segment *segments, int n_segments)
{
  const SnakeTheme *theme = figure->frame->theme;
  double outline = get_outline (figure);

  if (outline > 0)
    paint_layer (figure, segments, n_segments, 0, theme->shade);
  paint_layer (figure, segments, n_segments, outline, 1);

  for (int i = 0; i < n_segments && figure->seat > 0 && snake_frame_is_detailed (figure->frame);
       i++)
    mark_segment (figure, &segments[i]);
  fill_marks (figure->cr, theme, figure->seat);

  paint_heads (figure, segments, n_segments);

  for (int i = 0; i < n_segments; i++) {
    if (segments[i].content.jumped_in)
      snake_paint_jump (figure->cr, figure->frame, segments[i].cell,
                        snake_direction_opposite (segments[i].content.entry));
    if (segments[i].content.jumped_out)
      snake_paint_jump (figure->cr, figure->frame, segments[i].cell, segments[i].content.exit);
  }
}

int
snake_find_vacated_cell (const SnakeGame *game, int seat)
{
  const SnakeEvent *event = snake_events_find (&game->events, SNAKE_EVENT_TAIL_MOVED, seat);

  return event != NULL ? event->cell : SNAKE_NO_CELL;
}

void
snake_paint_snake (cairo_t *cr, const SnakeFrame *frame, int seat, const int *cells, int n_cells)
{
  const SnakePlayer *player = &frame->game->players[seat];
  gboolean has_moved = snake_events_find (&frame->game->events, SNAKE_EVENT_MOVED, seat) != NULL;
  int vacated = snake_find_vacated_cell (frame->game, seat);
  double lag = 1 - frame->progress;
  Figure figure = {
    .cr = cr,
    .frame = frame,
    .player = player,
    .seat = seat,
    .head = player->body.head_serial - (has_moved ? lag : 0),
    .tail =
        player->body.head_serial - player->body.length + 1 - (vacated != SNAKE_NO_CELL ? lag : 0),
    .vacated = vacated,
  };
  g_autofree Segment *segments = g_new (Segment, n_cells + 1);
  int n_segments = 0;

  if (player->body.length == 0)
    return;

  for (int leaving = TRUE; leaving >= FALSE; leaving--)
    for (int i = 0; i < n_cells; i++)
      n_segments += find_segment (&figure, cells[i], leaving, &segments[n_segments]);
  if (n_segments > 0)
    paint_segments (&figure, segments, n_segments);
}
