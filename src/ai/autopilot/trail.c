#include "ai/autopilot/trail.h"

#include <string.h>

void
snake_trail_init (SnakeTrail *trail, const SnakeLanes *lanes)
{
  *trail = (SnakeTrail){
    .lanes = lanes,
    .max_steps = lanes->n_cells,
    .cells = g_new (int, 2 * lanes->n_cells),
    .cell_left = g_new (int, lanes->n_cells + 1),
    .post_left = g_new (int, lanes->n_posts),
    .undo = g_new (SnakeTrailUndo, lanes->n_cells),
  };
}

void
snake_trail_clear (SnakeTrail *trail)
{
  g_free (trail->cells);
  g_free (trail->cell_left);
  g_free (trail->post_left);
  g_free (trail->undo);
}

static void
lay (SnakeTrail *trail, int index, int cell)
{
  const int *posts = trail->lanes->cells[cell].posts;

  trail->cells[index] = cell;
  trail->cell_left[cell] = trail->post_left[posts[0]] = trail->post_left[posts[1]] = index + 1;
}

void
snake_trail_reset (SnakeTrail *trail, const SnakeBody *body)
{
  const SnakeLanes *lanes = trail->lanes;

  memset (trail->cell_left, 0, lanes->n_cells * sizeof (int));
  memset (trail->post_left, 0, lanes->n_posts * sizeof (int));
  trail->cell_left[lanes->nowhere] = G_MAXINT;
  trail->length = body->length;
  trail->n_steps = 0;
  for (int i = 0; i < body->length; i++)
    lay (trail, i, snake_lanes_fold (lanes, snake_body_at (body, body->length - 1 - i)));
}

void
snake_trail_push (SnakeTrail *trail, int cell)
{
  const int *posts = trail->lanes->cells[cell].posts;

  trail->undo[trail->n_steps] = (SnakeTrailUndo){
    .cell_left = trail->cell_left[cell],
    .post_left = { trail->post_left[posts[0]], trail->post_left[posts[1]] },
  };
  lay (trail, trail->length + trail->n_steps++, cell);
}

void
snake_trail_rewind (SnakeTrail *trail, int n_steps)
{
  while (trail->n_steps > n_steps) {
    int cell = snake_trail_head (trail);
    const int *posts = trail->lanes->cells[cell].posts;
    const SnakeTrailUndo *undo = &trail->undo[--trail->n_steps];

    trail->post_left[posts[0]] = undo->post_left[0];
    trail->post_left[posts[1]] = undo->post_left[1];
    trail->cell_left[cell] = undo->cell_left;
  }
}

void
snake_trail_follow (SnakeTrail *trail, const int *route, int n_steps)
{
  int n_shared = 0;

  while (n_shared < MIN (n_steps, trail->n_steps) &&
         trail->cells[trail->length + n_shared] == route[n_shared])
    n_shared++;

  snake_trail_rewind (trail, n_shared);
  while (trail->n_steps < n_steps)
    snake_trail_push (trail, route[trail->n_steps]);
}
