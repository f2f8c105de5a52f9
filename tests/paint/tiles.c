/* The tile cache repaints a cell only when the board logs a change to it or it is live. That is
 * right only if no other cell ever changes its look. */
#include "paint/painter.h"
#include "support.h"

#define CELL_PIXELS 8

static guint
hash_cell (const SnakeFrame *frame, int cell)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, CELL_PIXELS, CELL_PIXELS);
  cairo_t *cr = cairo_create (image);
  SnakePoint center = snake_frame_center (frame, cell);
  g_autoptr (GBytes) pixels = NULL;

  cairo_translate (cr, (0.5 - center.x) * CELL_PIXELS, (0.5 - center.y) * CELL_PIXELS);
  snake_paint_cells (cr, frame, &cell, 1, FALSE);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  pixels = g_bytes_new (cairo_image_surface_get_data (image), CELL_PIXELS * CELL_PIXELS * 4);
  cairo_surface_destroy (image);
  return g_bytes_hash (pixels);
}

static void
step_at_random (SnakeGame *game, SnakeRandom *random)
{
  SnakeDirection directions[SNAKE_MAX_SEATS] = { 0 };

  /* Wandering alone would seldom fetch a key or deliver a crate. */
  if (game->rules.seats == 1 && snake_random_below (random, 8) > 0) {
    run_bots (game, SNAKE_DRIVER_CLEVER, game->steps + 1, NULL, NULL);
    return;
  }
  for (int seat = 0; seat < game->rules.seats; seat++)
    directions[seat] = wander (game, seat, random);
  snake_game_step (game, directions);
}

static void
check_game (const SnakeLook *look, SnakeRules rules, guint64 seed)
{
  g_autoptr (SnakeGame) game = new_game (rules, seed);
  SnakeFrame frame = { .game = game, .look = look, .cell_size = CELL_PIXELS, .scale = 1 };
  SnakeRandom random = { seed };
  guint looks[10 * 10] = { 0 };
  gboolean is_known[10 * 10] = { 0 };

  while (!game->over && game->steps < 60) {
    guint change = game->board.n_changes;
    int live[SNAKE_MAX_LIVE_CELLS];
    int n_live = 0;

    step_at_random (game, &random);
    frame.progress = snake_random_below (&random, 11) / 10.0;
    frame.wingbeat = frame.progress;
    for (int seat = 0; seat < game->n_snakes; seat++)
      frame.poses[seat].lumps[0] = (SnakeLump){
        game->players[seat].body.head_serial - snake_random_below (&random, 100) / 10.0, 1
      };
    frame.hidden[0] = game->items.foods[0];
    frame.n_hidden = snake_random_below (&random, 2) * MIN (1, game->items.n_foods);

    n_live = snake_list_live_cells (&frame, live);
    for (; change != game->board.n_changes; change++)
      is_known[game->board.changes[change % SNAKE_CHANGE_LOG_SIZE]] = FALSE;
    for (int i = 0; i < n_live; i++)
      is_known[live[i]] = FALSE;

    for (int cell = 0; cell < game->board.n_cells; cell++) {
      guint hash = hash_cell (&frame, cell);

      if (is_known[cell])
        g_assert_cmpuint (hash, ==, looks[cell]);
      looks[cell] = hash;
      is_known[cell] = TRUE;
    }
    for (int i = 0; i < n_live; i++)
      is_known[live[i]] = FALSE;
  }
}

static void
check_all (void (*check) (const SnakeLook *look, SnakeRules rules, guint64 seed))
{
  static const int mixes[] = {
    TWIST_WRAP | TWIST_PORTALS | TWIST_BRICKS | TWIST_FEAST | TWIST_POISON | TWIST_RUSH |
        TWIST_PEACEFUL,
    TWIST_TWIN | TWIST_KEYS | TWIST_PEACEFUL,
    TWIST_MIRROR | TWIST_STATUES | TWIST_PEACEFUL,
    TWIST_WINGS | TWIST_CRATES | TWIST_WRAP,
  };

  for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++) {
    SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ theme->id });
    SnakeRules twisted = classic_rules (9, 9);
    SnakeRules crowded = classic_rules (10, 10);

    twisted.start_length = 5;
    crowded.seats = SNAKE_MAX_SEATS;
    crowded.remains = TRUE;
    check (&look, crowded, theme - snake_themes);
    for (gsize i = 0; i < G_N_ELEMENTS (mixes); i++) {
      twisted.twists = mixes[i];
      check (&look, twisted, theme - snake_themes);
    }
  }
}

static void
test_still_cells_keep_their_look (void)
{
  check_all (check_game);
}

/* The view shows a kept picture for any cells with the same key. */
static void
check_keys (const SnakeLook *look, SnakeRules rules, guint64 seed)
{
  g_autoptr (SnakeGame) game = new_game (rules, seed);
  g_autoptr (GHashTable) hashes =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  SnakeFrame frame = { .game = game, .look = look, .cell_size = CELL_PIXELS, .scale = 1 };
  SnakeRandom random = { seed };

  while (!game->over && game->steps < 100) {
    step_at_random (game, &random);
    frame.progress = snake_random_below (&random, 5) / 4.0;
    for (int cell = 0; cell < game->board.n_cells; cell++) {
      GBytes *key = snake_get_cells_key (&frame, &cell, 1);
      gpointer hash = GUINT_TO_POINTER (hash_cell (&frame, cell));
      gpointer known = NULL;

      if (key != NULL && g_hash_table_lookup_extended (hashes, key, NULL, &known))
        g_assert_true (known == hash);
      if (key != NULL)
        g_hash_table_insert (hashes, key, hash);
    }
  }
}

static void
test_equal_keys_look_the_same (void)
{
  check_all (check_keys);
}

static guint
hash_wall (const SnakeFrame *frame, int cell, gboolean is_clipped)
{
  int size = frame->cell_size;
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 3 * size, 3 * size);
  cairo_t *cr = cairo_create (image);
  SnakePoint center = snake_frame_center (frame, cell);
  g_autoptr (GBytes) pixels = NULL;

  cairo_translate (cr, (1.5 - center.x) * size, (1.5 - center.y) * size);
  if (is_clipped)
    snake_clip_to_cells (cr, frame, &cell, 1);
  snake_paint_cells (cr, frame, &cell, 1, FALSE);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  pixels = g_bytes_new (cairo_image_surface_get_data (image), (gsize) 9 * size * size * 4);
  cairo_surface_destroy (image);
  return g_bytes_hash (pixels);
}

/* A new brick repaints only itself and the four cells beside it. */
static void
test_walls_of_worlds_keep_to_their_cells (void)
{
  g_autoptr (SnakeGame) game = new_game (classic_rules (10, 10), 1);
  SnakeRandom random = { 1 };
  const int wall = 44;

  for (const SnakeTerrain *terrain = snake_terrains; terrain->id != NULL; terrain++) {
    SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ .world = terrain->id });

    for (int sides = 0; sides < 1 << SNAKE_N_DIRECTIONS; sides++) {
      SnakeFrame frame = { game, &look, 1, SNAKE_TEXTURE_PIXELS + sides, 1 };
      guint hashes[2];

      for (int is_clipped = FALSE; is_clipped <= TRUE; is_clipped++) {
        for (int cell = 0; cell < game->board.n_cells; cell++)
          game->board.cells[cell].kind =
              cell == wall || snake_random_below (&random, 2) ? SNAKE_CELL_WALL : SNAKE_CELL_EMPTY;
        for (SnakeDirection side = 0; side < SNAKE_N_DIRECTIONS; side++)
          game->board.cells[snake_board_adjacent (&game->board, wall, side)].kind =
              sides >> side & 1 ? SNAKE_CELL_WALL : SNAKE_CELL_EMPTY;
        hashes[is_clipped] = hash_wall (&frame, wall, is_clipped);
      }
      g_assert_cmpuint (hashes[FALSE], ==, hashes[TRUE]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tiles/still-cells-keep-their-look", test_still_cells_keep_their_look);
  g_test_add_func ("/tiles/equal-keys-look-the-same", test_equal_keys_look_the_same);
  g_test_add_func ("/tiles/walls-of-worlds-keep-to-their-cells",
                   test_walls_of_worlds_keep_to_their_cells);
  return g_test_run ();
}
