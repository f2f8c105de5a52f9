#include "paint/props.h"

#include "paint/head.h"
#include "paint/movers.h"
#include "paint/tube.h"

/* Outlines are as bold as on a board with cells of this size. */
#define CELL_PIXELS 28

/* How far a head is short of the middle of its cell. */
#define HEAD_LAG 0.2

void
snake_paint_posed_snake (cairo_t *cr, const SnakeFrame *frame, const char *moves, SnakeFace face)
{
  int last = (int) strlen (moves);
  SnakeDirection heading = last > 0 ? snake_direction_from_letter (moves[last - 1]) : SNAKE_DOWN;
  g_autofree SnakeSegment *segments = g_new (SnakeSegment, last + 1);
  SnakePoint at = snake_polar (heading * G_PI_2, HEAD_LAG);

  for (int i = last; i >= 0 && last > 0; i--) {
    SnakeCell content = { .entry = snake_direction_from_letter (moves[MAX (i - 1, 0)]),
                          .exit = snake_direction_from_letter (moves[MIN (i, last - 1)]),
                          .serial = i };

    segments[i] = (SnakeSegment){ at, content };
    at.x -= snake_direction_dx (content.entry);
    at.y -= snake_direction_dy (content.entry);
  }
  if (last > 0)
    snake_paint_tube (cr, &(SnakeFigure){ frame, 0, last - HEAD_LAG, 0, last }, segments, last + 1);
  face.angle = heading * G_PI_2;
  snake_paint_head (cr, frame, 0, face);
}

static void
add_step (cairo_t *cr, char letter, const double n[6])
{
  switch (letter) {
  case 'M':
    cairo_move_to (cr, n[0], n[1]);
    break;
  case 'L':
    cairo_line_to (cr, n[0], n[1]);
    break;
  case 'C':
    cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
    break;
  case 'Z':
    cairo_close_path (cr);
    break;
  case 'O':
    snake_add_circle (cr, n[0], n[1], n[2]);
    break;
  case 'R':
    snake_add_rounded (cr, n[0], n[1], n[2], n[3], n[4]);
    break;
  case 'S':
    snake_add_star (cr, (SnakePoint){ n[0], n[1] }, 5, n[2], n[2] / 2, 0);
    break;
  default:
    g_return_if_reached ();
  }
}

static void
add_path (cairo_t *cr, const char *path)
{
  while (*path != '\0') {
    char letter = *path++;
    double numbers[6];

    /* Where there is no number, nothing is read. */
    for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
      numbers[i] = g_ascii_strtod (path, (char **) &path);
    add_step (cr, letter, numbers);
    path += strspn (path, " ");
  }
}

static void
paint_actor (cairo_t *cr, const SnakeProp *prop)
{
  SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ .food = prop->text });
  SnakeGame game = { .rules.seats = 1,
                     .twists = { .food_flies = prop->has_wings,
                                 .swaps_ends = prop->has_thick_tail } };
  SnakeFrame frame = { &game, &look, 1, CELL_PIXELS, 1 };

  if (prop->color != 0)
    look.colors.seats[0] = look.colors.food = prop->color;
  cairo_scale (cr, prop->size, prop->size);
  if (prop->kind == SNAKE_PROP_SNAKE)
    snake_paint_posed_snake (cr, &frame, prop->text, prop->face);
  else
    snake_paint_mover (cr, &frame,
                       prop->kind == SNAKE_PROP_FOOD ? (SnakeCell){ SNAKE_CELL_FOOD } : prop->item);
}

void
snake_paint_prop (cairo_t *cr, const SnakeProp *prop)
{
  cairo_save (cr);
  cairo_translate (cr, prop->x, prop->y);
  cairo_rotate (cr, prop->degrees * G_PI / 180);
  if (prop->kind == SNAKE_PROP_FILL) {
    add_path (cr, prop->text);
    snake_fill (cr, prop->color);
  } else if (prop->kind == SNAKE_PROP_LINE) {
    add_path (cr, prop->text);
    snake_stroke_round (cr, prop->color, prop->size);
  } else {
    paint_actor (cr, prop);
  }
  cairo_restore (cr);
}
