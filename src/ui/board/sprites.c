#include "ui/board/sprites.h"

#include "ui/board/nodes.h"

#define MAX_BYTES ((gsize) 3 << 20)

struct SnakeSpriteCache {
  GHashTable *nodes;
  gsize n_bytes;
};

cairo_t *
snake_sprite_begin (const GdkRectangle *area)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area->width, area->height);
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  cairo_translate (cr, -area->x, -area->y);
  return cr;
}

cairo_t *
snake_sprite_begin_centered (const SnakeFrame *frame, double reach, GdkRectangle *area)
{
  int pixels = (int) ceil (reach * frame->cell_size);
  /* The middle of a cell of odd size lies in the middle of a pixel. */
  double middle = frame->cell_size % 2 / 2.0;
  cairo_t *cr = NULL;

  *area = (GdkRectangle){ -pixels, -pixels, 2 * pixels + 1, 2 * pixels + 1 };
  cr = snake_sprite_begin (area);
  cairo_translate (cr, middle, middle);
  cairo_scale (cr, frame->cell_size, frame->cell_size);
  return cr;
}

GskRenderNode *
snake_sprite_end (cairo_t *cr, const SnakeFrame *frame, const GdkRectangle *area)
{
  GskRenderNode *node = snake_node_new_texture (frame, area, cairo_get_target (cr));

  cairo_destroy (cr);
  return node;
}

SnakeSpriteCache *
snake_sprite_cache_new (void)
{
  SnakeSpriteCache *cache = g_new0 (SnakeSpriteCache, 1);

  cache->nodes = g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                                        (GDestroyNotify) gsk_render_node_unref);
  return cache;
}

void
snake_sprite_cache_free (SnakeSpriteCache *cache)
{
  g_hash_table_unref (cache->nodes);
  g_free (cache);
}

GskRenderNode *
snake_sprite_cache_find (SnakeSpriteCache *cache, GBytes *key)
{
  return g_hash_table_lookup (cache->nodes, key);
}

GskRenderNode *
snake_sprite_cache_add (SnakeSpriteCache *cache,
                        GBytes *key,
                        cairo_t *cr,
                        const SnakeFrame *frame,
                        const GdkRectangle *area)
{
  GskRenderNode *node = snake_sprite_end (cr, frame, area);

  if (cache->n_bytes > MAX_BYTES) {
    g_hash_table_remove_all (cache->nodes);
    cache->n_bytes = 0;
  }
  cache->n_bytes += (gsize) 4 * area->width * area->height;
  g_hash_table_insert (cache->nodes, g_bytes_ref (key), node);
  return node;
}
