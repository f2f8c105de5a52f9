#include "ui/board/sprites.h"

#include "ui/board/nodes.h"

#define MAX_BYTES ((gsize) 2 << 20)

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
  GskRenderNode *node = snake_node_new_for_image (frame, area, cairo_get_target (cr));

  cairo_destroy (cr);
  return node;
}

/* The least rectangle that has all that was drawn, in the image's pixels. */
static GdkRectangle
find_ink (cairo_surface_t *image)
{
  int width = cairo_image_surface_get_width (image);
  const guint32 *row = (const guint32 *) cairo_image_surface_get_data (image);
  GdkRectangle ink = { 0 };

  cairo_surface_flush (image);
  for (int y = 0; y < cairo_image_surface_get_height (image); y++, row += width) {
    int left = 0;
    int right = width;

    while (left < right && row[left] == 0)
      left++;
    while (left < right && row[right - 1] == 0)
      right--;
    if (left < right && ink.width == 0)
      ink = (GdkRectangle){ left, y, right - left, 1 };
    else if (left < right)
      gdk_rectangle_union (&ink, &(GdkRectangle){ left, y, right - left, 1 }, &ink);
  }
  return ink;
}

/* All of a moving sprite's area is redrawn in each frame, so it loses its empty margins. Sets @area
 * to what is left. */
static GskRenderNode *
end_cropped (cairo_t *cr, const SnakeFrame *frame, GdkRectangle *area)
{
  GdkRectangle ink = find_ink (cairo_get_target (cr));
  GdkRectangle whole = *area;
  cairo_t *cropped = NULL;

  *area =
      (GdkRectangle){ whole.x + ink.x, whole.y + ink.y, MAX (1, ink.width), MAX (1, ink.height) };
  cropped = snake_sprite_begin (area);
  cairo_set_source_surface (cropped, cairo_get_target (cr), whole.x, whole.y);
  cairo_paint (cropped);
  cairo_destroy (cr);
  return snake_sprite_end (cropped, frame, area);
}

void
snake_sprite_append (cairo_t *cr, const SnakeFrame *frame, GdkRectangle area, GtkSnapshot *snapshot)
{
  g_autoptr (GskRenderNode) node = end_cropped (cr, frame, &area);

  gtk_snapshot_append_node (snapshot, node);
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
  GdkRectangle kept = *area;
  GskRenderNode *node = end_cropped (cr, frame, &kept);

  if (cache->n_bytes > MAX_BYTES) {
    g_hash_table_remove_all (cache->nodes);
    cache->n_bytes = 0;
  }
  cache->n_bytes += (gsize) 4 * kept.width * kept.height;
  g_hash_table_insert (cache->nodes, g_bytes_ref (key), node);
  return node;
}
