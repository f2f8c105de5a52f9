#include "ui/editor/draft-scene.h"

#include "paint/editing.h"
#include "ui/board/nodes.h"
#include "ui/board/sprites.h"
#include "ui/board/tiles.h"

#define GRID_ALPHA 0.09F
#define AXIS_ALPHA 0.5F
#define IMAGE_OPACITY 0.4
#define SMALLEST_GRID_PIXELS 8
#define SMALLEST_FRAME_PIXELS 7
/* On smaller cells than this the snake is drawn too large, so that it can be found. */
#define SMALLEST_SNAKE_PIXELS 8

/* Of one problem, in view. More would only hide the board, and slow each frame. */
#define MAX_MARKS 200

/* After the snake in each direction. */
enum {
  SPRITE_WARNING_FRAME = SNAKE_N_DIRECTIONS,
  SPRITE_FAULT_FRAME,
  SPRITE_WARNING_SIGN,
  SPRITE_FAULT_SIGN,
  N_SPRITES
};

struct SnakeDraftScene {
  SnakeLook look;

  /* The engine starts no game on a faulty level. This stands in for one, with nothing but cells. */
  SnakeGame game;
  char *shown; /* the tiles of the level that those cells are made from */

  SnakeFrame frame;
  GdkRectangle view; /* in cells */
  SnakeTiles *tiles;
  GskRenderNode *sprites[N_SPRITES];
};

SnakeDraftScene *
snake_draft_scene_new (SnakeLook look, gboolean has_gpu)
{
  SnakeDraftScene *scene = g_new0 (SnakeDraftScene, 1);

  scene->look = look;
  scene->game.items.bonus = SNAKE_NO_CELL;
  scene->frame = (SnakeFrame){ &scene->game, &scene->look, 1, .has_gpu = has_gpu };
  return scene;
}

static void
drop_pixels (SnakeDraftScene *scene)
{
  g_clear_pointer (&scene->tiles, snake_tiles_free);
  for (int i = 0; i < N_SPRITES; i++)
    g_clear_pointer (&scene->sprites[i], gsk_render_node_unref);
}

void
snake_draft_scene_free (SnakeDraftScene *scene)
{
  drop_pixels (scene);
  g_free (scene->game.board.cells);
  g_free (scene->shown);
  g_free (scene);
}

static void
resize_board (SnakeDraftScene *scene, const SnakeLevel *level)
{
  int n_cells = level->columns * level->rows;

  drop_pixels (scene);
  g_free (scene->game.board.cells);
  g_free (scene->shown);
  scene->game.board = (SnakeBoard){ level->columns, level->rows, n_cells, .wraps = TRUE,
                                    .cells = g_new0 (SnakeCell, n_cells) };
  scene->shown = g_strnfill (n_cells, SNAKE_LEVEL_FLOOR);
}

static void
update_row (SnakeDraftScene *scene, const SnakeLevel *level, int y)
{
  for (int x = 0; x < level->columns; x++) {
    int cell = y * level->columns + x;

    if (scene->shown[cell] == level->tiles[cell])
      continue;
    scene->shown[cell] = level->tiles[cell];
    scene->game.board.cells[cell] = snake_cell_of_tile (level->tiles[cell]);
    snake_board_log_change (&scene->game.board, cell);
    if (x == 0 || y == 0 || x == level->columns - 1 || y == level->rows - 1)
      snake_tiles_invalidate_border (scene->tiles);
  }
  scene->game.steps++;
}

static void
update (SnakeDraftScene *scene, const SnakeLevel *level, const SnakeViewport *viewport)
{
  if (level->columns != scene->game.board.columns || level->rows != scene->game.board.rows)
    resize_board (scene, level);
  if (viewport->cell_size != scene->frame.cell_size || viewport->scale != scene->frame.scale)
    drop_pixels (scene);

  scene->frame.cell_size = viewport->cell_size;
  scene->frame.scale = viewport->scale;
  scene->view = snake_viewport_get_cells (viewport);
  if (scene->tiles == NULL)
    scene->tiles = snake_tiles_new (&scene->frame, FALSE);

  for (gssize y = 0; y < level->rows; y++)
    if (memcmp (scene->shown + y * level->columns, level->tiles + y * level->columns,
                level->columns) != 0)
      update_row (scene, level, (int) y);
}

static GdkRGBA
get_rgba (SnakeColor color, float alpha)
{
  return (GdkRGBA){ (float) (color >> 16) / 255, (float) (color >> 8 & 0xFF) / 255,
                    (float) (color & 0xFF) / 255, alpha };
}

static graphene_rect_t
get_bounds (const SnakeDraftScene *scene, GdkRectangle pixels)
{
  double scale = scene->frame.scale;

  return GRAPHENE_RECT_INIT (pixels.x / scale, pixels.y / scale, pixels.width / scale,
                             pixels.height / scale);
}

/* A line across the view, @place cells from the board's left or top. */
static void
append_line (SnakeDraftScene *scene,
             gboolean is_upright,
             double place,
             int width,
             float alpha,
             GtkSnapshot *snapshot)
{
  const GdkRectangle *view = &scene->view;
  int size = scene->frame.cell_size;
  int at = (int) (place * size) - width / 2;
  GdkRGBA color = get_rgba (scene->look.colors.text, alpha);
  graphene_rect_t bounds = get_bounds (
      scene, is_upright ? (GdkRectangle){ at, view->y * size, width, view->height * size }
                        : (GdkRectangle){ view->x * size, at, view->width * size, width });

  gtk_snapshot_append_color (snapshot, &color, &bounds);
}

static void
snapshot_grid (SnakeDraftScene *scene, GtkSnapshot *snapshot)
{
  const GdkRectangle *view = &scene->view;
  int width = snake_frame_pixels (&scene->frame, 1);

  if (scene->frame.cell_size < SMALLEST_GRID_PIXELS * width)
    return;
  for (int x = view->x + 1; x < view->x + view->width; x++)
    append_line (scene, TRUE, x, width, GRID_ALPHA, snapshot);
  for (int y = view->y + 1; y < view->y + view->height; y++)
    append_line (scene, FALSE, y, width, GRID_ALPHA, snapshot);
}

static void
append_sprite (SnakeDraftScene *scene, int sprite, int cell, GtkSnapshot *snapshot)
{
  const SnakeFrame *frame = &scene->frame;
  SnakePoint center = snake_frame_center (frame, cell);

  if (scene->sprites[sprite] == NULL) {
    gboolean is_snake = sprite < SNAKE_N_DIRECTIONS;
    SnakeFrame drawn = *frame;
    GdkRectangle area;
    cairo_t *cr = NULL;

    if (is_snake)
      drawn.cell_size = MAX (frame->cell_size, snake_frame_pixels (frame, SMALLEST_SNAKE_PIXELS));
    cr = snake_sprite_begin_centered (
        &drawn, is_snake ? SNAKE_LEVEL_START_LENGTH : snake_get_problem_reach (frame), &area);

    if (is_snake)
      snake_paint_starting_snake (cr, &drawn, sprite);
    else if (sprite < SPRITE_WARNING_SIGN)
      snake_paint_problem_frame (cr, frame, sprite == SPRITE_FAULT_FRAME);
    else
      snake_paint_problem_sign (cr, frame, sprite == SPRITE_FAULT_SIGN);
    scene->sprites[sprite] = snake_sprite_end (cr, frame, &area);
  }
  snake_node_append_at (snapshot, frame, scene->sprites[sprite], center.x * frame->cell_size,
                        center.y * frame->cell_size);
}

void
snake_draft_scene_snapshot_level (SnakeDraftScene *scene,
                                  const SnakeLevel *level,
                                  const SnakeViewport *viewport,
                                  GtkSnapshot *snapshot)
{
  update (scene, level, viewport);
  snake_tiles_set_view (scene->tiles, &scene->frame, &scene->view);
  snake_tiles_snapshot (scene->tiles, &scene->frame, snapshot);
  snapshot_grid (scene, snapshot);

  if (level->twists & snake_twists_find_bit ("mirror")) {
    gtk_snapshot_push_opacity (snapshot, IMAGE_OPACITY);
    append_sprite (scene, snake_direction_opposite (level->heading),
                   scene->game.board.n_cells - 1 - level->start, snapshot);
    gtk_snapshot_pop (snapshot);
  }
  append_sprite (scene, level->heading, level->start, snapshot);
}

void
snake_draft_scene_snapshot_axes (SnakeDraftScene *scene,
                                 SnakeSymmetry symmetry,
                                 GtkSnapshot *snapshot)
{
  int width = snake_frame_pixels (&scene->frame, 1);

  if (symmetry & SNAKE_SYMMETRY_LEFT_RIGHT)
    append_line (scene, TRUE, scene->game.board.columns / 2.0, width, AXIS_ALPHA, snapshot);
  if (symmetry & SNAKE_SYMMETRY_TOP_BOTTOM)
    append_line (scene, FALSE, scene->game.board.rows / 2.0, width, AXIS_ALPHA, snapshot);
}

void
snake_draft_scene_snapshot_problem (SnakeDraftScene *scene,
                                    const SnakeProblem *problem,
                                    GtkSnapshot *snapshot)
{
  int columns = scene->game.board.columns;
  gboolean is_fault = snake_problem_is_fault (problem);
  int marked[MAX_MARKS];
  int n_marked = 0;

  for (guint i = 0; i < problem->cells->len && n_marked < MAX_MARKS; i++) {
    int cell = g_array_index (problem->cells, int, i);

    if (gdk_rectangle_contains_point (&scene->view, cell % columns, cell / columns))
      marked[n_marked++] = cell;
  }

  /* A sign reaches into the next cell, whose frame must not cross it. */
  for (int i = 0; i < n_marked; i++)
    append_sprite (scene, is_fault ? SPRITE_FAULT_FRAME : SPRITE_WARNING_FRAME, marked[i],
                   snapshot);
  for (int i = 0; i < n_marked; i++)
    append_sprite (scene, is_fault ? SPRITE_FAULT_SIGN : SPRITE_WARNING_SIGN, marked[i], snapshot);
}

static void
append_border (const graphene_rect_t *bounds, float width, GdkRGBA color, GtkSnapshot *snapshot)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, bounds, 2 + width);
  gtk_snapshot_append_border (snapshot, &outline, (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ color, color, color, color });
}

void
snake_draft_scene_snapshot_frame (
    SnakeDraftScene *scene, int cell, float width, float alpha, GtkSnapshot *snapshot)
{
  graphene_rect_t bounds = get_bounds (scene, snake_get_cell_area (&scene->frame, cell));
  float growth = 2 * width - 1 + MAX (0, floorf ((SMALLEST_FRAME_PIXELS - bounds.size.width) / 2));

  graphene_rect_inset (&bounds, -growth, -growth);
  append_border (&bounds, width + 2, get_rgba (scene->look.colors.board, alpha), snapshot);
  graphene_rect_inset (&bounds, 1, 1);
  append_border (&bounds, width, get_rgba (scene->look.colors.text, alpha), snapshot);
}
