#include "ui/window/placement.h"

#define LEAST_MARGIN 4
#define LIKED_MARGIN 32
#define GRID 6
#define CELLS_AHEAD 4
#define SEGMENTS_SHOWN 5
#define NAME_TAG_REACH 48

/* What it costs to cover something. An unusual place costs up to about 3. */
#define COST_VITAL 1000
#define COST_PORTAL 40
#define COST_SPARE_FOOD 8
#define COST_NEARBY 2

typedef struct {
  GdkRectangle area;
  double cost;
} Spot;

/* @reach is in pixels, beyond the cell. */
static void
add_cell (GArray *survey, SnakeBoardView *view, int cell, int reach, double cost)
{
  Spot spot = { .cost = cost };

  if (cell == SNAKE_NO_CELL)
    return;
  spot.area = snake_board_view_get_cell_bounds (view, cell);
  spot.area = (GdkRectangle){ spot.area.x - reach, spot.area.y - reach, spot.area.width + 2 * reach,
                              spot.area.height + 2 * reach };
  g_array_append_val (survey, spot);
}

static void
add_snake (GArray *survey, SnakeBoardView *view, const SnakeGame *game, int seat)
{
  const SnakePlayer *player = &game->players[seat];
  int head = snake_body_head (&player->body);
  int cell_size = snake_board_view_get_cell_bounds (view, head).width;
  int ahead = head;

  /* The mark of a crash reaches into the cells around. */
  add_cell (survey, view, head, snake_player_has_crashed (player) ? cell_size : 2, COST_VITAL);
  add_cell (survey, view, head, 2 * cell_size, COST_NEARBY);
  for (int i = 1; i < MIN (player->body.length, SEGMENTS_SHOWN); i++)
    add_cell (survey, view, snake_body_at (&player->body, i), 0, COST_NEARBY);
  if (game->twists.swaps_ends)
    add_cell (survey, view, snake_body_tail (&player->body), 2, COST_PORTAL);
  if (game->steps == 0 && game->rules.seats > 1)
    add_cell (survey, view, snake_body_at (&player->body, 1), NAME_TAG_REACH, COST_SPARE_FOOD);

  for (int i = 0; i < CELLS_AHEAD && ahead != SNAKE_NO_CELL; i++) {
    ahead = game->board.next[ahead][player->heading];
    add_cell (survey, view, ahead, 0, i == 0 ? COST_VITAL : COST_SPARE_FOOD);
  }
}

GArray *
snake_placement_survey (SnakeBoardView *view, const SnakeGame *game)
{
  GArray *survey = g_array_new (FALSE, FALSE, sizeof (Spot));
  const SnakeItems *items = &game->items;
  gboolean has_spare_food =
      game->rules.seats == 1 && game->twists.servings > 1 && game->rules.quota == 0;
  double food_cost = has_spare_food ? COST_SPARE_FOOD : COST_VITAL / 2.0;

  for (int seat = 0; seat < game->n_snakes; seat++)
    if (game->players[seat].body.length > 0)
      add_snake (survey, view, game, seat);

  for (int i = 0; i < items->n_foods; i++)
    add_cell (survey, view, items->foods[i], 2, food_cost);
  for (const SnakeBox *box = items->boxes; box < items->boxes + SNAKE_MAX_SERVINGS; box++) {
    add_cell (survey, view, box->cell, 2, food_cost);
    add_cell (survey, view, box->opener, 2, food_cost);
  }
  for (int i = 0; i < items->n_poisons; i++)
    add_cell (survey, view, items->poisons[i], 0, COST_NEARBY);
  add_cell (survey, view, items->bonus, 0, COST_PORTAL);

  for (int cell = 0; game->board.has_portals && cell < game->board.n_cells; cell++)
    if (game->board.cells[cell].kind == SNAKE_CELL_PORTAL)
      add_cell (survey, view, cell, 2, COST_PORTAL);
  return survey;
}

void
snake_placement_reserve (GArray *survey, const GdkRectangle *area)
{
  Spot spot = { *area, 4 * COST_VITAL };

  g_array_append_val (survey, spot);
}

static double
get_cost (GArray *survey, const GdkRectangle *area, int width, int height)
{
  double below = ABS (height - LIKED_MARGIN - area->height - area->y);
  double above = ABS (area->y - LIKED_MARGIN);
  double cost = 3.0 * ABS (2 * area->x + area->width - width) / (2 * width) +
                MIN (3 * below / height, 3 * above / height + 0.1);

  for (guint i = 0; i < survey->len; i++)
    if (gdk_rectangle_intersect (area, &g_array_index (survey, Spot, i).area, NULL))
      cost += g_array_index (survey, Spot, i).cost;
  return cost;
}

void
snake_placement_find (GArray *survey, GtkWidget *view, GdkRectangle *area)
{
  int width = MAX (1, gtk_widget_get_width (view));
  int height = MAX (1, gtk_widget_get_height (view));
  int spare_width = MAX (0, width - area->width - 2 * LEAST_MARGIN);
  int spare_height = MAX (0, height - area->height - 2 * LEAST_MARGIN);
  GdkRectangle tried = *area;
  double least = G_MAXDOUBLE;

  for (int column = 0; column <= GRID; column++) {
    for (int row = 0; row <= GRID * GRID; row++) {
      double cost = 0;

      tried.x = MIN (LEAST_MARGIN, (width - area->width) / 2) + spare_width * column / GRID;
      tried.y = LEAST_MARGIN + spare_height * row / (GRID * GRID);
      cost = get_cost (survey, &tried, width, height);
      if (cost < least) {
        least = cost;
        *area = tried;
      }
    }
  }
}
