#include "ui/board/scene.h"

#include "paint/body.h"
#include "ui/board/heads.h"
#include "ui/board/markers.h"
#include "ui/board/mover-sprites.h"
#include "ui/board/nodes.h"
#include "ui/board/tiles.h"

#define GHOST_OPACITY 0.35

struct SnakeScene {
  SnakeTiles *tiles;
  SnakeTiles *ghost_tiles; /* NULL until there is a ghost */
  SnakeSpriteCache *heads;
  SnakeSpriteCache *movers;
  GskRenderNode *rings;
  int ringed_step;
};

SnakeScene *
snake_scene_new (const SnakeFrame *frame)
{
  SnakeScene *scene = g_new (SnakeScene, 1);

  *scene = (SnakeScene){ .tiles = snake_tiles_new (frame, FALSE),
                         .heads = snake_sprite_cache_new (),
                         .movers = snake_sprite_cache_new (),
                         .ringed_step = -1 };
  return scene;
}

void
snake_scene_free (SnakeScene *scene)
{
  snake_tiles_free (scene->tiles);
  g_clear_pointer (&scene->ghost_tiles, snake_tiles_free);
  snake_sprite_cache_free (scene->heads);
  snake_sprite_cache_free (scene->movers);
  g_clear_pointer (&scene->rings, gsk_render_node_unref);
  g_free (scene);
}

static void
snapshot_bursts (const SnakeFrame *frame,
                 const SnakeOverlay *overlay,
                 gboolean over_heads,
                 GtkSnapshot *snapshot)
{
  for (const SnakeBurst *burst = overlay->bursts; burst < overlay->bursts + overlay->n_bursts;
       burst++) {
    if (snake_burst_types[burst->kind].is_over_heads == over_heads) {
      GdkRectangle area = snake_burst_get_bounds (frame, burst);
      cairo_t *cr = snake_sprite_begin (&area);

      snake_paint_burst (cr, frame, burst);
      snake_sprite_append (cr, frame, area, snapshot);
    }
  }
}

void
snake_scene_snapshot_cells (SnakeScene *scene,
                            const SnakeFrame *frame,
                            const SnakeOverlay *overlay,
                            GtkSnapshot *snapshot)
{
  snake_tiles_snapshot (scene->tiles, frame, snapshot);
  snake_movers_snapshot (scene->movers, frame, snapshot);
  snapshot_bursts (frame, overlay, FALSE, snapshot);
}

void
snake_scene_snapshot_ghost (SnakeScene *scene,
                            const SnakeFrame *frame,
                            const SnakeGame *ghost,
                            GtkSnapshot *snapshot)
{
  SnakeFrame own = { ghost,        frame->look,   frame->progress, frame->cell_size,
                     frame->scale, frame->has_gpu };

  for (int seat = 0; seat < ghost->n_snakes; seat++)
    own.poses[seat] =
        snake_pose_at_rest (ghost, seat, frame->progress, ghost->players[seat].heading);
  if (scene->ghost_tiles == NULL)
    scene->ghost_tiles = snake_tiles_new (&own, TRUE);
  gtk_snapshot_push_opacity (snapshot, GHOST_OPACITY);
  snake_tiles_snapshot (scene->ghost_tiles, &own, snapshot);
  for (int seat = 0; seat < ghost->n_snakes; seat++)
    snake_head_snapshot (scene->heads, &own, seat, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_remains (const SnakeFrame *frame, int seat, GtkSnapshot *snapshot)
{
  const SnakeBody *body = &frame->game->players[seat].body;
  GdkRectangle area = snake_get_cell_area (frame, snake_body_head (body));
  cairo_t *cr = NULL;

  for (int i = 1; i < frame->poses[seat].remains; i++) {
    GdkRectangle cell = snake_get_cell_area (frame, snake_body_at (body, i));

    gdk_rectangle_union (&area, &cell, &area);
  }
  cr = snake_sprite_begin (&area);
  cairo_scale (cr, frame->cell_size, frame->cell_size);
  snake_paint_remains (cr, frame, seat);
  snake_sprite_append (cr, frame, area, snapshot);
}

static void
snapshot_rings (SnakeScene *scene, const SnakeFrame *frame, GtkSnapshot *snapshot)
{
  if (scene->ringed_step != frame->game->steps) {
    g_clear_pointer (&scene->rings, gsk_render_node_unref);
    scene->rings = snake_markers_new_rings (frame);
    scene->ringed_step = frame->game->steps;
  }
  if (scene->rings != NULL)
    gtk_snapshot_append_node (snapshot, scene->rings);
}

void
snake_scene_snapshot_heads (SnakeScene *scene,
                            const SnakeFrame *frame,
                            const SnakeOverlay *overlay,
                            GtkSnapshot *snapshot)
{
  for (int seat = 0; seat < frame->game->n_snakes; seat++) {
    const SnakePose *pose = &frame->poses[seat];

    gtk_snapshot_push_opacity (snapshot, 1 - pose->fade);
    if (pose->remains > 0)
      snapshot_remains (frame, seat, snapshot);
    if (overlay->crash_marks[seat] > 0)
      snake_markers_snapshot_crash (frame, seat, overlay->crash_marks[seat], snapshot);
    snake_head_snapshot (scene->heads, frame, seat, snapshot);
    gtk_snapshot_pop (snapshot);
  }
  snapshot_rings (scene, frame, snapshot);
  snapshot_bursts (frame, overlay, TRUE, snapshot);
}
