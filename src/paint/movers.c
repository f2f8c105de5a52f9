#include "paint/movers.h"

#include "engine/twists/wings.h"
#include "paint/items.h"

#define FEATHER_EDGE 0x5E7A99

/* Across an edge it leaves by one side and comes in by the other. Through a portal it leaps. */
static SnakePoint
locate_shift (const SnakeFrame *frame, const SnakeEvent *shift)
{
  gboolean is_leaving = frame->progress < 0.5;
  SnakePoint center = snake_frame_center (frame, is_leaving ? shift->from : shift->cell);
  double along = is_leaving ? frame->progress : frame->progress - 1;

  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (snake_board_offset (&frame->game->board, shift->from, dx, dy) == shift->cell)
        return (SnakePoint){ center.x + along * dx, center.y + along * dy };
  return center;
}

static SnakeMover
locate (const SnakeFrame *frame, int cell)
{
  const SnakeEvents *events = &frame->game->events;
  SnakeMover mover = { frame->game->board.cells[cell], snake_frame_center (frame, cell) };

  for (int i = 0; i < events->length && !frame->items_snap; i++)
    if (events->list[i].kind == SNAKE_EVENT_SHIFTED && events->list[i].cell == cell)
      mover.center = locate_shift (frame, &events->list[i]);
  return mover;
}

static int
list_dots (const SnakeFrame *frame, int food, SnakeMover *dots)
{
  SnakeFlight flight = snake_flight_of (frame->game, food);

  for (int i = 0; i < SNAKE_FLIGHT_DOTS; i++) {
    SnakeFlight next = snake_flight_next (frame->game, flight);

    if (next.cell == flight.cell)
      return i;
    flight = next;
    dots[i] = (SnakeMover){ { SNAKE_CELL_EMPTY, i }, snake_frame_center (frame, flight.cell) };
  }
  return SNAKE_FLIGHT_DOTS;
}

int
snake_list_movers (const SnakeFrame *frame, SnakeMover movers[SNAKE_MAX_MOVERS])
{
  const SnakeGame *game = frame->game;
  int n_flying = game->twists.food_flies ? game->items.n_foods : 0;
  int n_movers = 0;

  for (int i = 0; i < n_flying && !game->over && snake_frame_is_detailed (frame); i++)
    n_movers += list_dots (frame, game->items.foods[i], movers + n_movers);
  for (int serving = 0; serving < SNAKE_MAX_SERVINGS; serving++) {
    int box = game->items.boxes[serving].cell;

    if (snake_board_kind (&game->board, box) == SNAKE_CELL_CRATE && !snake_frame_hides (frame, box))
      movers[n_movers++] = locate (frame, box);
  }
  for (int i = 0; i < n_flying; i++)
    if (!snake_frame_hides (frame, game->items.foods[i]))
      movers[n_movers++] = locate (frame, game->items.foods[i]);
  return n_movers;
}

double
snake_get_mover_reach (SnakeCell content)
{
  if (content.kind == SNAKE_CELL_EMPTY)
    return 0.15;
  return content.kind == SNAKE_CELL_FOOD ? 0.9 : 0.5;
}

/* Three feathers, from the shoulder at the origin out to the right. */
static void
add_wing (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, 0.08, -0.3, 0.36, -0.28, 0.6, -0.32);
  cairo_curve_to (cr, 0.63, -0.2, 0.55, -0.13, 0.47, -0.11);
  cairo_curve_to (cr, 0.53, -0.02, 0.44, 0.05, 0.34, 0.04);
  cairo_curve_to (cr, 0.34, 0.18, 0.12, 0.2, 0, 0.12);
  cairo_close_path (cr);
}

static void
paint_wings (cairo_t *cr, const SnakeFrame *frame)
{
  const SnakeLook *look = frame->look;

  for (int side = -1; side <= 1; side += 2) {
    cairo_save (cr);
    cairo_scale (cr, side, 1);
    cairo_translate (cr, 0.18, -0.02);
    cairo_rotate (cr, -0.3 + 0.75 * frame->wingbeat);
    add_wing (cr);
    snake_fill (cr, look->theme->monochrome ? look->colors.board : SNAKE_WHITE);
    add_wing (cr);
    cairo_move_to (cr, 0.47, -0.11);
    cairo_line_to (cr, 0.33, -0.1);
    cairo_move_to (cr, 0.34, 0.04);
    cairo_line_to (cr, 0.23, 0.02);
    snake_stroke_round (cr, snake_frame_tint (frame, FEATHER_EDGE),
                        look->theme->monochrome ? 0.07 : 0.045);
    cairo_restore (cr);
  }
}

void
snake_paint_mover (cairo_t *cr, const SnakeFrame *frame, SnakeCell content)
{
  gboolean has_wings = content.kind == SNAKE_CELL_FOOD && frame->game->twists.food_flies &&
                       snake_frame_is_detailed (frame);

  if (content.kind == SNAKE_CELL_EMPTY) {
    snake_add_circle (cr, 0, 0, 0.14 - 0.022 * content.tag);
    snake_fill_translucent (cr, frame->look->colors.food, 0.55 - 0.1 * content.tag);
    return;
  }
  if (has_wings)
    paint_wings (cr, frame);
  snake_paint_item (cr, frame, (SnakePoint){ 0, 0 }, content, has_wings ? 0.86 : 1);
}
