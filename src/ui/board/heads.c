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
    face->is_on_tail,
    face->meal.kind,
    face->meal.tag,
    quantize (&face->angle,
              face->mood == SNAKE_MOOD_CALM || face->is_on_tail ? G_PI / 10 : G_PI / 40),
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
get_node (SnakeSpriteCache *cache, const SnakeFrame *frame, int seat, SnakeFace face)
{
  g_autoptr (GBytes) key = make_key (&face, seat);
  GskRenderNode *node = snake_sprite_cache_find (cache, key);
  GdkRectangle area;
  cairo_t *cr = NULL;

  if (node != NULL)
    return node;

  cr = snake_sprite_begin_centered (frame, snake_get_head_reach (&face), &area);
  snake_paint_head (cr, frame, seat, face);
  return snake_sprite_cache_add (cache, key, cr, frame, &area);
}

static void
append_at (GtkSnapshot *snapshot,
           const SnakeFrame *frame,
           GskRenderNode *node,
           const SnakeHeadPlace *place)
{
  const cairo_rectangle_t *clip = &place->clip;
  double unit = frame->cell_size / frame->scale;

  if (place->is_cut)
    gtk_snapshot_push_clip (snapshot,
                            &GRAPHENE_RECT_INIT (clip->x * unit, clip->y * unit, clip->width * unit,
                                                 clip->height * unit));
  snake_node_append_at (snapshot, frame, node, place->center.x * frame->cell_size,
                        place->center.y * frame->cell_size);
  if (place->is_cut)
    gtk_snapshot_pop (snapshot);
}

void
snake_head_snapshot (SnakeSpriteCache *cache,
                     const SnakeFrame *frame,
                     int seat,
                     GtkSnapshot *snapshot)
{
  const SnakePose *pose = &frame->poses[seat];
  SnakeHeadPlace places[2];

  for (int i = snake_locate_tail_face (frame, seat, places) - 1; i >= 0; i--)
    append_at (snapshot, frame, get_node (cache, frame, seat, pose->tail_face), &places[i]);
  for (int i = snake_locate_head (frame, seat, places) - 1; i >= 0; i--)
    append_at (snapshot, frame, get_node (cache, frame, seat, pose->face), &places[i]);
}
