#include "paint/ground.h"

#include "formats/level-text.h"
#include "paint/painter.h"
#include "support.h"

#define CELL_PIXELS 20
#define MARGIN 6
#define SIDE 8

/* Only the third row is open at both ends. The gap in the top leads into a wall. */
static const char level_text[] = "###..###\n#......#\n........\n#..>...#\n"
                                 "#.......\n#......#\n#......#\n########\n";

/* Whether anything is drawn in the margin along the cell at @x, @y, just outside the board. */
static gboolean
is_marked (cairo_surface_t *image, int x, int y)
{
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  int width = cairo_image_surface_get_width (image);

  for (int row = (y + 1) * CELL_PIXELS; row < (y + 2) * CELL_PIXELS; row++)
    for (int column = (x + 1) * CELL_PIXELS; column < (x + 2) * CELL_PIXELS; column++)
      if (pixels[row * width + column] != 0)
        return TRUE;
  return FALSE;
}

static void
test_gaps_are_marked (void)
{
  g_autoptr (SnakeLevel) level = snake_level_parse (level_text, strlen (level_text), NULL);
  SnakeRules rules = {
    .columns = SIDE, .rows = SIDE, .step_ms = 100, .start_length = 3, .seats = 1
  };
  g_autoptr (SnakeGame) game = snake_game_new (&rules, level, 1, NULL);
  SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ 0 });
  SnakeFrame frame = { .game = game, .look = &look, .cell_size = CELL_PIXELS, .scale = 1 };
  cairo_pattern_t *pattern = snake_ground_pattern_new (&frame);
  cairo_surface_t *image = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (SIDE + 2) * CELL_PIXELS, (SIDE + 2) * CELL_PIXELS);
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, CELL_PIXELS, CELL_PIXELS);
  snake_paint_ground (cr, &frame, pattern, MARGIN);
  cairo_destroy (cr);

  for (int i = 0; i < SIDE; i++) {
    g_assert_cmpint (is_marked (image, -1, i), ==, i == 2);
    g_assert_cmpint (is_marked (image, SIDE, i), ==, i == 2);
    g_assert_false (is_marked (image, i, -1));
    g_assert_false (is_marked (image, i, SIDE));
  }
  cairo_surface_destroy (image);
  cairo_pattern_destroy (pattern);
}

static void
test_thumbnails_fill_their_room (void)
{
  const int size = 48;
  SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ .world = "caves" });

  for (int side = 10; side <= 30; side += 5) {
    g_autoptr (SnakeGame) game = new_game (classic_rules (side, side), 1);
    cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
    const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
    cairo_t *cr = cairo_create (image);
    int n_painted = 0;

    snake_paint_picture (cr, game, &look, size, size, 1);
    cairo_destroy (cr);
    for (int x = 0; x < size; x++)
      n_painted += pixels[size / 2 * size + x] != 0;
    g_assert_cmpint (n_painted, >=, size * 9 / 10);
    cairo_surface_destroy (image);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ground/gaps-are-marked", test_gaps_are_marked);
  g_test_add_func ("/ground/thumbnails-fill-their-room", test_thumbnails_fill_their_room);
  return g_test_run ();
}
