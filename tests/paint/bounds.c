/* The view gives each burst and each head a node of the size that it asks for. Whatever reaches
 * further would be cut off, and a food that left its cell would leave marks on the tiles. */
#include "paint/bursts.h"
#include "paint/foods.h"
#include "paint/head.h"
#include "paint/movers.h"
#include "support.h"

#define CELL_PIXELS 24
#define SIDE 20
#define PIXELS (SIDE * CELL_PIXELS)

static cairo_t *
begin (void)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_A8, PIXELS, PIXELS);
  cairo_t *cr = cairo_create (image);

  cairo_surface_destroy (image);
  return cr;
}

/* The same, in cells around the middle. Sets @bounds to @reach cells each way. */
static cairo_t *
begin_in_middle (double reach, cairo_rectangle_int_t *bounds)
{
  int pixels = (int) ceil (reach * CELL_PIXELS);
  cairo_t *cr = begin ();

  *bounds =
      (cairo_rectangle_int_t){ PIXELS / 2 - pixels, PIXELS / 2 - pixels, 2 * pixels, 2 * pixels };
  cairo_translate (cr, PIXELS / 2.0, PIXELS / 2.0);
  cairo_scale (cr, CELL_PIXELS, CELL_PIXELS);
  return cr;
}

/* Asserts that something was drawn, and all of it inside @bounds. Destroys @cr. */
static void
assert_within (cairo_t *cr, cairo_rectangle_int_t bounds, const char *what, int which)
{
  const guint8 *pixels = cairo_image_surface_get_data (cairo_get_target (cr));
  int counts[2] = { 0 };

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  for (int y = 0; y < PIXELS; y++)
    for (int x = 0; x < PIXELS; x++)
      if (pixels[y * PIXELS + x] > 0)
        counts[x >= bounds.x && x < bounds.x + bounds.width && y >= bounds.y &&
               y < bounds.y + bounds.height]++;
  if (counts[FALSE] > 0 || counts[TRUE] == 0)
    g_test_fail_printf ("%s %d has %d pixels outside, %d inside", what, which, counts[FALSE],
                        counts[TRUE]);
  cairo_destroy (cr);
}

static void
test_bursts (void)
{
  g_autoptr (SnakeGame) game = new_game_with (SIDE, TWIST_WINGS, 1);
  SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ 0 });
  SnakeFrame frame = { game, &look, 1, CELL_PIXELS, 1 };

  for (SnakeBurstKind kind = 0; kind < SNAKE_N_BURST_KINDS; kind++) {
    SnakeBurst burst = { kind, cell_at (game, SIDE / 2, SIDE / 2), { SNAKE_CELL_FOOD } };
    cairo_t *cr = begin ();

    for (int i = 0; i < 120; i++) {
      burst.seed = i;
      burst.content.tag = i % SNAKE_MAX_SERVINGS;
      burst.direction = i % SNAKE_N_DIRECTIONS;
      burst.age = i / 120.0;
      snake_paint_burst (cr, &frame, &burst);
    }
    assert_within (cr, snake_burst_get_bounds (&frame, &burst), "Burst", kind);
  }
}

static void
test_heads (void)
{
  static const SnakeFace faces[] = {
    { .squash = 1 },
    { .mouth = 1, .squash = 0.4 },
    { .mouth = 1 },
    { .tongue = 0.5 },
    { .tongue = 1 },
    { .mood = SNAKE_MOOD_ALARMED },
    { .mood = SNAKE_MOOD_SICK },
    { .mood = SNAKE_MOOD_POISONED },
    { .mood = SNAKE_MOOD_ASLEEP, .is_on_tail = TRUE },
    { .mood = SNAKE_MOOD_DAZED, .squash = -0.25 },
    { .mood = SNAKE_MOOD_HAPPY, .crown = 1.3 },
    { .meal = { SNAKE_CELL_FOOD }, .meal_size = 1, .meal_at = { 1, 0 } },
  };
  g_autoptr (SnakeGame) game = new_game (classic_rules (SIDE, SIDE), 1);

  for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++) {
    SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ theme->id });
    SnakeFrame frame = { game, &look, 1, CELL_PIXELS, 1 };

    for (int i = 0; i < (int) G_N_ELEMENTS (faces); i++) {
      cairo_rectangle_int_t bounds;
      cairo_t *cr = begin_in_middle (snake_get_head_reach (&faces[i]), &bounds);

      for (int turn = 0; turn < 16; turn++) {
        SnakeFace face = faces[i];

        face.angle = turn * G_PI / 8;
        snake_paint_head (cr, &frame, 0, face);
      }
      assert_within (cr, bounds, theme->id, i);
    }
  }
}

static void
test_foods (void)
{
  for (const SnakeFood *food = snake_foods; food->id != NULL; food++) {
    cairo_rectangle_int_t bounds;
    cairo_t *cr = begin_in_middle (0.5, &bounds);

    food->paint (cr, food->light);
    assert_within (cr, bounds, food->id, 0);
  }
}

static void
test_items (void)
{
  static const SnakeCellKind kinds[] = { SNAKE_CELL_EMPTY, SNAKE_CELL_FOOD, SNAKE_CELL_STONE,
                                         SNAKE_CELL_LOCK,  SNAKE_CELL_KEY,  SNAKE_CELL_CRATE,
                                         SNAKE_CELL_MARK,  SNAKE_CELL_CRACK };
  g_autoptr (SnakeGame) game = new_game_with (SIDE, TWIST_WINGS, 1);

  for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++) {
    SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ theme->id });
    SnakeFrame frame = { game, &look, 1, CELL_PIXELS, 1 };

    for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++) {
      cairo_rectangle_int_t bounds;
      cairo_t *cr = begin_in_middle (snake_get_mover_reach ((SnakeCell){ kinds[i] }), &bounds);

      for (int tag = 0; tag < SNAKE_MAX_SERVINGS; tag++) {
        frame.wingbeat = tag / (SNAKE_MAX_SERVINGS - 1.0);
        snake_paint_mover (cr, &frame, (SnakeCell){ kinds[i], tag });
      }
      assert_within (cr, bounds, theme->id, kinds[i]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bounds/bursts", test_bursts);
  g_test_add_func ("/bounds/heads", test_heads);
  g_test_add_func ("/bounds/foods", test_foods);
  g_test_add_func ("/bounds/items", test_items);
  return g_test_run ();
}
