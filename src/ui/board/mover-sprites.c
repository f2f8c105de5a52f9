#include "ui/board/mover-sprites.h"

#include "paint/movers.h"
#include "ui/board/nodes.h"

/* The node belongs to @cache, and has the middle of the mover at its origin. */
static GskRenderNode *
get_node (SnakeSpriteCache *cache, const SnakeFrame *frame, SnakeCell content)
{
  const int traits[] = { content.kind, content.tag,
                         content.kind == SNAKE_CELL_FOOD ? (int) lround (100 * frame->wingbeat)
                                                         : 0 };
  g_autoptr (GBytes) key = g_bytes_new (traits, sizeof traits);
  GskRenderNode *node = snake_sprite_cache_find (cache, key);
  GdkRectangle area;
  cairo_t *cr = NULL;

  if (node != NULL)
    return node;

  cr = snake_sprite_begin_centered (frame, snake_get_mover_reach (content), &area);
  snake_paint_mover (cr, frame, content);
  return snake_sprite_cache_add (cache, key, cr, frame, &area);
}

void
snake_movers_snapshot (SnakeSpriteCache *cache, const SnakeFrame *frame, GtkSnapshot *snapshot)
{
  SnakeMover movers[SNAKE_MAX_MOVERS];
  int n_movers = snake_list_movers (frame, movers);

  for (const SnakeMover *mover = movers; mover < movers + n_movers; mover++)
    snake_node_append_at (snapshot, frame, get_node (cache, frame, mover->content),
                          mover->center.x * frame->cell_size, mover->center.y * frame->cell_size);
}
