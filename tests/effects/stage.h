/* A game and its effects, on a clock of their own. */
#pragma once

#include "paint/painter.h"
#include "support.h"
#include "ui/effects/effects.h"

#define CELL_PIXELS 20
#define STEP_SECONDS 0.1
#define FRAME_SECONDS (1.0 / 60)

typedef struct {
  SnakeGame *game;
  SnakeEffects *effects;
  SnakeLook look;
  SnakeCues cues;
  double now; /* of the latest step */
  SnakeFrame frame;
  SnakeOverlay overlay;
} Stage;

static inline void
stage_clear (Stage *stage)
{
  snake_game_free (stage->game);
  snake_effects_free (stage->effects);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, stage_clear)

/* A lone snake heads right, with its food far behind it. */
static inline Stage
stage_new (SnakeRules rules)
{
  Stage stage = { new_game (rules, 1), snake_effects_new (1),
                  snake_look_resolve (&(SnakeLookChoice){ 0 }), .now = 1000 };

  if (rules.twists == 0 && rules.seats == 1)
    move_food (stage.game, 0);
  snake_effects_reset (stage.effects, stage.game);
  return stage;
}

static inline void
step_all (Stage *stage, const SnakeDirection *directions)
{
  stage->now += STEP_SECONDS;
  snake_game_step (stage->game, directions);
  snake_effects_add_step (stage->effects, stage->game, stage->now);
}

static inline void
step (Stage *stage, SnakeDirection direction)
{
  step_all (stage, &direction);
}

/* The first snake's pose, @seconds after the latest step. */
static inline const SnakePose *
look_at (Stage *stage, double seconds)
{
  stage->frame =
      (SnakeFrame){ stage->game, &stage->look, MIN (1, seconds / STEP_SECONDS), CELL_PIXELS, 1 };
  for (int seat = 0; seat < stage->game->n_snakes; seat++)
    stage->cues.aims[seat] = stage->game->players[seat].heading;
  snake_effects_apply (stage->effects, &stage->cues, stage->now + seconds, &stage->frame,
                       &stage->overlay);
  return &stage->frame.poses[0];
}

static inline int
count_bursts (Stage *stage, double seconds, SnakeBurstKind kind)
{
  int count = 0;

  look_at (stage, seconds);
  for (int i = 0; i < stage->overlay.n_bursts; i++)
    count += stage->overlay.bursts[i].kind == kind;
  return count;
}

/* All that the view would draw but words and the jolt. */
static inline guint
hash_picture (Stage *stage, double seconds)
{
  const SnakeBoard *board = &stage->game->board;
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, board->columns * CELL_PIXELS, board->rows * CELL_PIXELS);
  cairo_t *cr = cairo_create (image);
  g_autoptr (GBytes) pixels = NULL;

  look_at (stage, seconds);
  for (int cell = 0; cell < board->n_cells; cell++)
    snake_paint_cells (cr, &stage->frame, &cell, 1, FALSE);
  snake_paint_placed_movers (cr, &stage->frame);
  for (int seat = 0; seat < stage->game->n_snakes; seat++)
    snake_paint_placed_head (cr, &stage->frame, seat);
  for (int i = 0; i < stage->overlay.n_bursts; i++)
    snake_paint_burst (cr, &stage->frame, &stage->overlay.bursts[i]);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  pixels = g_bytes_new (cairo_image_surface_get_data (image),
                        (gsize) 4 * board->n_cells * CELL_PIXELS * CELL_PIXELS);
  cairo_surface_destroy (image);
  return g_bytes_hash (pixels);
}
