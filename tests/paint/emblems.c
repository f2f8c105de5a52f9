#include "paint/emblems.h"

#include "modes/achievements.h"
#include "paint/emblem-scenes.h"

#define SIZE 32
#define MARGIN 4
#define SIDE (SIZE + 2 * MARGIN)
#define LEAST_CONTRAST 24

typedef struct {
  guint32 pixels[SIDE * SIDE];
} Picture;

static Picture
take_picture (const char *id, gboolean is_earned)
{
  Picture picture = { 0 };
  cairo_surface_t *image = cairo_image_surface_create_for_data (
      (guchar *) picture.pixels, CAIRO_FORMAT_ARGB32, SIDE, SIDE, 4 * SIDE);
  cairo_t *cr = cairo_create (image);

  cairo_translate (cr, MARGIN, MARGIN);
  snake_paint_emblem (cr, id, is_earned, SIZE);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_destroy (image);
  return picture;
}

/* In green, which is most of brightness. */
static int
count_differences (const Picture *one, const Picture *other)
{
  int count = 0;

  for (int i = 0; i < SIDE * SIDE; i++)
    count += ABS ((int) (one->pixels[i] >> 8 & 0xFF) - (int) (other->pixels[i] >> 8 & 0xFF)) >=
             LEAST_CONTRAST;
  return count;
}

static void
test_each_achievement_has_its_own (void)
{
  g_autofree Picture *pictures = g_new (Picture, SNAKE_N_ACHIEVEMENTS + 1);
  int n_scenes = 0;

  for (int is_earned = FALSE; is_earned <= TRUE; is_earned++) {
    pictures[0] = take_picture ("unknown", is_earned);
    for (int i = 0; i < SNAKE_N_ACHIEVEMENTS; i++) {
      pictures[i + 1] = take_picture (snake_achievements[i].id, is_earned);
      for (int j = 0; j <= i; j++)
        if (count_differences (&pictures[i + 1], &pictures[j]) < SIZE * SIZE / 16)
          g_test_fail_printf ("%s looks like picture %d", snake_achievements[i].id, j);
    }
  }
  while (snake_emblem_scenes[n_scenes].id != NULL)
    n_scenes++;
  g_assert_cmpint (n_scenes, ==, SNAKE_N_ACHIEVEMENTS);
}

static void
check_bounds (const Picture *picture)
{
  for (int y = 0; y < SIDE; y++)
    for (int x = 0; x < SIDE; x++)
      if (MIN (x, y) < MARGIN || MAX (x, y) >= MARGIN + SIZE)
        g_assert_cmphex (picture->pixels[y * SIDE + x], ==, 0);
}

static int
count_gaps_in_rim (const Picture *picture)
{
  int count = 0;

  for (int degrees = 0; degrees < 360; degrees++) {
    SnakePoint at = snake_polar (degrees * G_PI / 180, 0.435 * SIZE);

    count +=
        picture->pixels[(int) (SIDE / 2.0 + at.y) * SIDE + (int) (SIDE / 2.0 + at.x)] >> 24 < 0x40;
  }
  return count;
}

static void
test_bounds_and_rims (void)
{
  for (int i = 0; i < SNAKE_N_ACHIEVEMENTS; i++) {
    Picture earned = take_picture (snake_achievements[i].id, TRUE);
    Picture unearned = take_picture (snake_achievements[i].id, FALSE);

    check_bounds (&earned);
    check_bounds (&unearned);
    /* So they differ in shape, and not by colour alone. */
    g_assert_cmpint (count_gaps_in_rim (&earned), ==, 0);
    g_assert_cmpint (count_gaps_in_rim (&unearned), >, 90);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/emblems/each-achievement-has-its-own", test_each_achievement_has_its_own);
  g_test_add_func ("/emblems/bounds-and-rims", test_bounds_and_rims);
  return g_test_run ();
}
