#pragma once

#include "ui/effects/schedule.h"

/* The effects layer: turns the events of steps into poses and bursts. It only reads the game, has a
 * random generator of its own, and needs no GTK. Times are in seconds, on any monotonic clock. */
typedef struct SnakeEffects SnakeEffects;

/* What the effects cannot read from the game. */
typedef struct {
  SnakeDirection aims[SNAKE_MAX_SEATS]; /* where each snake will go next */
  gboolean alarmed[SNAKE_MAX_SEATS];    /* it has a last moment in which to turn */
  gboolean is_moving;                   /* frames are being drawn anyway */
} SnakeCues;

/* What to draw over the cells of a frame. */
typedef struct {
  SnakeBurst bursts[SNAKE_MAX_BURSTS];
  int n_bursts;
  SnakePoint jolt;                     /* of the whole board, at most 1 each way */
  double crash_marks[SNAKE_MAX_SEATS]; /* their sizes; 0 for none */
} SnakeOverlay;

/* The caller owns the result. */
SnakeEffects *snake_effects_new (guint64 seed);
void snake_effects_free (SnakeEffects *effects);

/* Unless @animate, nothing moves: what tells of an event stands still until its time is up. */
void snake_effects_set_animated (SnakeEffects *effects, gboolean animate);

/* Ends every effect at once, and starts afresh from @game as it is. */
void snake_effects_reset (SnakeEffects *effects, const SnakeGame *game);

/* Answers the events of the step that @game has just taken. */
void snake_effects_add_step (SnakeEffects *effects, const SnakeGame *game, double now);

/* The same for a step that goes by too quickly for that. */
void snake_effects_skip_step (SnakeEffects *effects, const SnakeGame *game, double now);

/* Whether the latest step deserves effects and sounds, at @speed times the usual. */
gboolean snake_step_is_worth_showing (const SnakeGame *game, double speed);

/* Celebrates around a snake's head, once any crash is over. While the game goes on it is modest. */
void snake_effects_celebrate (SnakeEffects *effects, const SnakeGame *game, int seat, double now);

/* Fills in the poses and the hidden cells of @frame, and all of @overlay. It also paces the step
 * that ends a game. */
void snake_effects_apply (const SnakeEffects *effects,
                          const SnakeCues *cues,
                          double now,
                          SnakeFrame *frame,
                          SnakeOverlay *overlay);

/* The first time after @now at which an effect ends, or G_MAXDOUBLE if none is left. */
double snake_effects_get_next_end (const SnakeEffects *effects, double now);

/* When the crash or the celebration has been seen, and something may cover the board; or 0. */
double snake_effects_get_finale_end (const SnakeEffects *effects);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeEffects, snake_effects_free)
