#include "engine/twists/region.h"

static void
spread (SnakeRegion *region, const SnakeGame *game, int from, int start, SnakePassable is_passable)
{
  for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++) {
    int next = game->board.next[from][direction];

    if (next != SNAKE_NO_CELL && next != start && !region->contains[next] &&
        is_passable (game, next)) {
      region->contains[next] = TRUE;
      region->cells[region->size++] = next;
    }
  }
}

SnakeRegion
snake_region_find (const SnakeGame *game, int start, SnakePassable is_passable, int limit)
{
  SnakeRegion region = { g_new0 (guint8, game->board.n_cells), g_new (int, game->board.n_cells) };

  spread (&region, game, start, start, is_passable);
  for (int i = 0; i < region.size && region.size < limit; i++)
    spread (&region, game, region.cells[i], start, is_passable);
  return region;
}

void
snake_region_clear (SnakeRegion *region)
{
  g_free (region->contains);
  g_free (region->cells);
}

void
snake_region_drop_blind_alleys (SnakeRegion *region, const SnakeBoard *board)
{
  int kept = 0;

  for (int i = 0; i < region->size; i++)
    snake_board_unmark_blind_alley (board, region->contains, region->cells[i]);
  for (int i = 0; i < region->size; i++)
    if (region->contains[region->cells[i]])
      region->cells[kept++] = region->cells[i];
  region->size = kept;
}
