#include "ui/board/markers.h"

#include "paint/items.h"
#include "ui/board/sprites.h"

#define RING_PIXELS 7
#define LEAST_REACH 20

/* A sprite for each, so that a change redraws no more of the screen than it must. Sets @area. */
static cairo_t *
begin_around (const SnakeFrame *frame, int cell, GdkRectangle *area)
{
  SnakePoint center = snake_frame_center (frame, cell);
  int reach = MAX (3 * frame->cell_size / 2, snake_frame_pixels (frame, LEAST_REACH));
  cairo_t *cr = NULL;

  *area = (GdkRectangle){ (int) (center.x * frame->cell_size) - reach,
                          (int) (center.y * frame->cell_size) - reach, 2 * reach, 2 * reach };
  cr = snake_sprite_begin (area);
  cairo_scale (cr, frame->cell_size, frame->cell_size);
  return cr;
}

static void
append_ring (GtkSnapshot *snapshot, const SnakeFrame *frame, int cell, SnakeColor color)
{
  SnakePoint center = snake_frame_center (frame, cell);
  GdkRectangle area;
  cairo_t *cr = begin_around (frame, cell, &area);

  snake_add_circle (cr, center.x, center.y, RING_PIXELS * frame->scale / frame->cell_size);
  snake_stroke (cr, color, 1.5 * frame->scale / frame->cell_size);
  snake_sprite_append (cr, frame, area, snapshot);
}

GskRenderNode *
snake_markers_new_rings (const SnakeFrame *frame)
{
  const SnakeGame *game = frame->game;
  GtkSnapshot *snapshot = NULL;
  int lures[SNAKE_MAX_LURES];
  int n_lures = game->over ? 0 : snake_items_list_lures (&game->items, lures);

  if (frame->cell_size >= SNAKE_DETAIL_PIXELS * frame->scale)
    return NULL;

  snapshot = gtk_snapshot_new ();
  for (int i = 0; i < n_lures; i++)
    append_ring (snapshot, frame, lures[i], frame->look->colors.food);
  for (const SnakeBox *box = game->items.boxes; box < game->items.boxes + SNAKE_MAX_SERVINGS; box++)
    if (snake_board_kind (&game->board, box->cell) == SNAKE_CELL_CRATE && !game->over)
      append_ring (snapshot, frame, box->cell,
                   snake_get_item_color (frame, game->board.cells[box->cell]));
  for (int seat = 0; seat < game->n_snakes; seat++)
    if (!snake_player_has_crashed (&game->players[seat]))
      append_ring (snapshot, frame, snake_body_head (&game->players[seat].body),
                   frame->look->colors.text);
  return gtk_snapshot_free_to_node (snapshot);
}

void
snake_markers_snapshot_crash (const SnakeFrame *frame, int seat, double size, GtkSnapshot *snapshot)
{
  const SnakePlayer *player = &frame->game->players[seat];
  int cell = snake_body_head (&player->body);
  SnakePoint head = snake_frame_center (frame, cell);
  SnakePoint nose = snake_polar (player->heading * G_PI_2, 0.68);
  GdkRectangle area;
  cairo_t *cr = begin_around (frame, cell, &area);

  snake_paint_crash (cr, frame, (SnakePoint){ head.x + nose.x, head.y + nose.y }, size);
  snake_sprite_append (cr, frame, area, snapshot);
}
