#pragma once

#include <gtk/gtk.h>

#include "editor/stroke.h"
#include "formats/problem.h"
#include "paint/look.h"
#include "ui/editor/viewport.h"

/* Turns a level into render nodes, whatever faults it has, and keeps what can serve again.
 *
 * It belongs to one look, and follows any change of the level or the viewport. */
typedef struct SnakeDraftScene SnakeDraftScene;

/* The caller owns the result. */
SnakeDraftScene *snake_draft_scene_new (SnakeLook look, gboolean has_gpu);
void snake_draft_scene_free (SnakeDraftScene *scene);

/* The layers, from the bottom up. The board's top left corner is the origin. The first must come in
 * every frame. */
void snake_draft_scene_snapshot_level (SnakeDraftScene *scene,
                                       const SnakeLevel *level,
                                       const SnakeViewport *viewport,
                                       GtkSnapshot *snapshot);
void snake_draft_scene_snapshot_axes (SnakeDraftScene *scene,
                                      SnakeSymmetry symmetry,
                                      GtkSnapshot *snapshot);
void snake_draft_scene_snapshot_problem (SnakeDraftScene *scene,
                                         const SnakeProblem *problem,
                                         GtkSnapshot *snapshot);

/* A frame that shows on anything, @width of GTK's pixels wide. */
void snake_draft_scene_snapshot_frame (
    SnakeDraftScene *scene, int cell, float width, float alpha, GtkSnapshot *snapshot);
