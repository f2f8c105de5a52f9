#include "ui/board/heads.h"

#include "paint/head.h"
#include "ui/board/nodes.h"

/* Rounds @value to a whole number of @step, and returns that number. */
static int
quantize (double *value, double step)
{
  int steps = (int) lround (*value / step);

  *value = steps * step;
  return steps;
}

/* Rounds @face until faces that look alike are the same, and returns what tells it from others. */
static GBytes *
make_key (SnakeFace *face, int seat)
{
  const int key[] = {
    seat,
    face->mood,
    face->meal.kind,
    face->meal.tag,
    quantize (&face->angle, face->mood == SNAKE_MOOD_CALM ? G_PI / 10 : G_PI / 40),
    quantize (&face->gaze.x, 0.5),
    quantize (&face->gaze.y, 0.5),
    quantize (&face->blink, 0.5),
    quantize (&face->tongue, 0.25),
    quantize (&face->mouth, 0.2),
    quantize (&face->squash, 0.1),
    quantize (&face->spin, 0.05),
    quantize (&face->crown, 0.05),
    quantize (&face->meal_size, 0.1),
    quantize (&face->meal_at.x, 0.1),
    quantize (&face->meal_at.y, 0.1),
  };

  return g_bytes_new (key, sizeof key);
}

/* The node belongs to @cache, and has the middle of the head at its origin. */
static GskRenderNode *
get_node (SnakeSpriteCache *cache, SnakeFrame frame, int seat)
{
  g_autoptr (GBytes) key = make_key (&frame.poses[seat].face, seat);
  GskRenderNode *node = snake_sprite_cache_find (cache, key);
  int reach = (int) ceil (snake_get_head_reach (&frame.poses[seat].face) * frame.cell_size);
  GdkRectangle area = { -reach, -reach, 2 * reach + 1, 2 * reach + 1 };
  /* The middle of a cell of odd size lies in the middle of a pixel. */
  double middle = frame.cell_size % 2 / 2.0;
  cairo_t *cr = NULL;

  if (node != NULL)
    return node;

  cr = snake_sprite_begin (&area);
  cairo_translate (cr, middle, middle);
  cairo_scale (cr, frame.cell_size, frame.cell_size);
  snake_paint_head (cr, &frame, seat);
  return snake_sprite_cache_add (cache, key, cr, &frame, &area);
}

void
snake_head_snapshot (SnakeSpriteCache *cache,
                     const SnakeFrame *frame,
                     int seat,
                     GtkSnapshot *snapshot)
{
  SnakeHeadPlace places[2];
  int n_places = snake_locate_head (frame, seat, places);
  double unit = frame->cell_size / frame->scale;

  for (const SnakeHeadPlace *place = places; place < places + n_places; place++) {
    const cairo_rectangle_t *clip = &place->clip;

    if (place->is_cut)
      gtk_snapshot_push_clip (snapshot,
                              &GRAPHENE_RECT_INIT (clip->x * unit, clip->y * unit,
                                                   clip->width * unit, clip->height * unit));
    snake_node_append_at (snapshot, frame, get_node (cache, *frame, seat),
                          place->center.x * frame->cell_size, place->center.y * frame->cell_size);
    if (place->is_cut)
      gtk_snapshot_pop (snapshot);
  }
}
