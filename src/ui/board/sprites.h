#pragma once

#include <gtk/gtk.h>

#include "paint/frame.h"

/* A sprite is a small picture, in device pixels. Draw on what the first returns, and hand it to the
 * second, which destroys it. The caller owns the node. */
cairo_t *snake_sprite_begin (const GdkRectangle *area);
GskRenderNode *snake_sprite_end (cairo_t *cr, const SnakeFrame *frame, const GdkRectangle *area);

/* Ends a sprite that serves only once, and appends it. */
void snake_sprite_append (cairo_t *cr,
                          const SnakeFrame *frame,
                          GdkRectangle area,
                          GtkSnapshot *snapshot);

/* Begins a sprite that reaches @reach cells each way from the middle of a cell, and sets @area. It
 * is drawn in cells around the origin. */
cairo_t *snake_sprite_begin_centered (const SnakeFrame *frame, double reach, GdkRectangle *area);

/* Keeps sprites by a key that tells all about their look. When full, it forgets them all. */
typedef struct SnakeSpriteCache SnakeSpriteCache;

/* The caller owns the result. */
SnakeSpriteCache *snake_sprite_cache_new (void);
void snake_sprite_cache_free (SnakeSpriteCache *cache);

/* The node belongs to @cache, until the next one is added. NULL if there is none. */
GskRenderNode *snake_sprite_cache_find (SnakeSpriteCache *cache, GBytes *key);

/* Ends a sprite and keeps it. The node belongs to @cache in the same way. */
GskRenderNode *snake_sprite_cache_add (SnakeSpriteCache *cache,
                                       GBytes *key,
                                       cairo_t *cr,
                                       const SnakeFrame *frame,
                                       const GdkRectangle *area);
