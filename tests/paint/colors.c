/* Measures how far apart colours look, to normal sight and with each kind of cone missing. */
#include "modes/worlds.h"
#include "paint/coat.h"
#include "paint/foods.h"
#include "paint/items.h"

/* In CIELAB, where about 2 is the least difference that anyone sees. */
#define DISTINCT 20

/* Enough for a food against a rival, whose shapes have nothing in common. */
#define DIFFERENT 15

typedef double Matrix[3][3];

/* On linear RGB: normal, then protanopia, deuteranopia and tritanopia after Machado, Oliveira and
 * Fernandes (2009). */
static const Matrix sights[] = {
  { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } },
  { { 0.152286, 1.052583, -0.204868 },
    { 0.114503, 0.786281, 0.099216 },
    { -0.003882, -0.048116, 1.051998 } },
  { { 0.367322, 0.860646, -0.227968 },
    { 0.280085, 0.672501, 0.047413 },
    { -0.011820, 0.042940, 0.968881 } },
  { { 1.255528, -0.076749, -0.178779 },
    { -0.078411, 0.930809, 0.147602 },
    { 0.004733, 0.691367, 0.303900 } },
};

/* To XYZ, with white at 1. */
static const Matrix to_xyz = { { 0.4339, 0.3762, 0.1899 },
                               { 0.2126, 0.7152, 0.0722 },
                               { 0.0177, 0.1095, 0.8728 } };

static void
transform (const Matrix matrix, double v[3])
{
  const double in[] = { v[0], v[1], v[2] };

  for (int i = 0; i < 3; i++)
    v[i] = CLAMP (matrix[i][0] * in[0] + matrix[i][1] * in[1] + matrix[i][2] * in[2], 0, 1);
}

static void
see (SnakeColor color, const Matrix sight, double lab[3])
{
  double v[3];

  for (int i = 0; i < 3; i++) {
    double level = ((color >> (16 - 8 * i)) & 0xFF) / 255.0;

    v[i] = level <= 0.04045 ? level / 12.92 : pow ((level + 0.055) / 1.055, 2.4);
  }
  transform (sight, v);
  transform (to_xyz, v);
  for (int i = 0; i < 3; i++)
    v[i] = v[i] > 0.008856 ? cbrt (v[i]) : 7.787 * v[i] + 16.0 / 116;
  lab[0] = 116 * v[1] - 16;
  lab[1] = 500 * (v[0] - v[1]);
  lab[2] = 200 * (v[1] - v[2]);
}

/* For the sight that tells them apart worst. */
static double
get_distance (SnakeColor first, SnakeColor second)
{
  double least = G_MAXDOUBLE;

  for (gsize i = 0; i < G_N_ELEMENTS (sights); i++) {
    double a[3];
    double b[3];

    see (first, sights[i], a);
    see (second, sights[i], b);
    least = MIN (least, hypot (hypot (a[0] - b[0], a[1] - b[1]), a[2] - b[2]));
  }
  return least;
}

static void
check_apart (const char *id, SnakeColor color, SnakeColor other, double least)
{
  double distance = get_distance (color, other);

  if (distance < least) {
    g_test_message ("%s: %06X is only %.1f from %06X", id, color, distance, other);
    g_test_fail ();
  }
}

static void
check_choice (const char *id, SnakeColor color, const SnakePalette *colors, double from_rivals)
{
  check_apart (id, color, colors->poison, DISTINCT);
  check_apart (id, color, colors->bonus, DISTINCT);
  check_apart (id, color, colors->board, DISTINCT);
  for (int seat = 1; seat < SNAKE_MAX_SEATS; seat++)
    check_apart (id, color, colors->seats[seat], from_rivals);
}

static void
test_the_measure_knows_red_from_green (void)
{
  g_assert_cmpfloat_with_epsilon (get_distance (0, SNAKE_WHITE), 100, 1);
  g_assert_cmpfloat (get_distance (0xD04030, 0x609020), <, DIFFERENT);
}

static void
test_skins (void)
{
  const SnakeSkin *skin = snake_skins;

  for (; skin->id != NULL; skin++) {
    for (int dark = FALSE; dark <= TRUE; dark++) {
      SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ .skin = skin->id, .dark = dark });

      g_assert_true (look.skin == skin);
      check_choice (skin->id, look.colors.seats[0], &look.colors, DISTINCT);
      for (int seat = 1; seat < SNAKE_MAX_SEATS; seat++)
        check_apart (skin->id, look.colors.seats[seat], look.colors.seats[seat % 3 + 1], DISTINCT);
    }
  }
  g_assert_cmpint (skin - snake_skins, >=, 8);
}

/* A ghost is harmless and an image deadly. The view draws a ghost at 35% opacity. */
static void
check_image (const char *id, SnakeLookChoice choice)
{
  static const SnakeGame game = { .rules.seats = 1 };
  SnakeLook look = snake_look_resolve (&choice);
  SnakeColor own = look.colors.seats[0];
  SnakeColor image = snake_coat_get (&(SnakeFrame){ &game, &look }, 1, own, FALSE).fill;

  check_apart (id, image, snake_color_mix (look.colors.board, own, 0.35), DISTINCT);
  check_apart (id, image, look.colors.board, DISTINCT);
  check_apart (id, image, own, DIFFERENT);
}

static void
test_the_image_is_no_ghost (void)
{
  for (int dark = FALSE; dark <= TRUE; dark++) {
    for (const SnakeSkin *skin = snake_skins; skin->id != NULL; skin++)
      check_image (skin->id, (SnakeLookChoice){ .skin = skin->id, .dark = dark });
    for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++)
      if (!theme->monochrome)
        check_image (theme->id, (SnakeLookChoice){ theme->id, .dark = dark });
  }
}

static void
test_foods (void)
{
  const SnakeFood *food = snake_foods;

  for (; food->id != NULL; food++) {
    for (int dark = FALSE; dark <= TRUE; dark++) {
      /* Some skins turn a rival green. */
      for (const SnakeSkin *skin = snake_skins; skin->id != NULL; skin++) {
        SnakeLook look = snake_look_resolve (
            &(SnakeLookChoice){ .skin = skin->id, .food = food->id, .dark = dark });

        g_assert_true (look.paint_food == food->paint);
        check_choice (food->id, look.colors.food, &look.colors, DIFFERENT);
      }
    }
  }
  g_assert_cmpint (food - snake_foods, >=, 8);
}

static void
test_themes (void)
{
  for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++) {
    for (int dark = FALSE; dark <= TRUE; dark++) {
      SnakePalette colors =
          snake_look_resolve (&(SnakeLookChoice){ theme->id, .dark = dark }).colors;

      g_assert_true (!dark || snake_color_is_dark (colors.board));
      /* The pattern is there to see, but faint. */
      check_apart (theme->id, colors.pattern, colors.board, 2);
      g_assert_cmpfloat (get_distance (colors.pattern, colors.board), <, DISTINCT);
      check_apart (theme->id, colors.food, colors.board, DISTINCT);
      check_apart (theme->id, colors.seats[0], colors.board, DISTINCT);
    }
  }
}

static void
check_on_ground (const SnakeLook *look, SnakeColor color)
{
  check_apart (look->terrain->id, color, look->colors.board, DISTINCT);
  check_apart (look->terrain->id, color, look->colors.pattern, DISTINCT);
}

static void
check_things (const SnakeLook *look)
{
  static const SnakeGame game = { .rules.seats = SNAKE_MAX_SEATS };
  const SnakeFrame frame = { &game, look };

  for (SnakeCellKind kind = SNAKE_CELL_EMPTY; kind < SNAKE_N_CELL_KINDS; kind++) {
    for (int tag = 0; tag < SNAKE_MAX_SERVINGS; tag++) {
      SnakeColor color = snake_get_item_color (&frame, (SnakeCell){ kind, tag });

      check_on_ground (look, color);
      if ((g_str_equal (look->terrain->id, "harbor") &&
           (kind == SNAKE_CELL_KEY || kind == SNAKE_CELL_CRATE)) ||
          (g_str_equal (look->terrain->id, "ruins") && kind == SNAKE_CELL_STONE))
        check_apart (look->terrain->id, color, look->colors.wall, DISTINCT);
    }
  }
}

/* A body that will turn to stone, white wings, and a mirror image, each where it is at home. */
static void
check_coats (const SnakeLook *look)
{
  static const SnakeGame game = { .rules.seats = 1 };
  const SnakeFrame frame = { &game, look };
  SnakeColor skin = look->colors.seats[0];
  const char *id = look->terrain->id;

  if (g_str_equal (id, "ruins")) {
    check_apart (id, snake_coat_get (&frame, 0, skin, TRUE).fill, look->colors.wall, DIFFERENT);
    check_apart (id, SNAKE_WHITE, look->colors.wall, DISTINCT);
  } else if (g_str_equal (id, "glacier")) {
    check_apart (id, skin, look->colors.wall, DIFFERENT);
    check_apart (id, snake_coat_get (&frame, 1, skin, FALSE).fill, look->colors.wall, DISTINCT);
  }
}

static void
check_world (const char *id, gboolean dark)
{
  SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ .dark = dark, .world = id });

  g_assert_nonnull (look.terrain);
  g_assert_cmpint (snake_color_is_dark (look.colors.board), ==, dark);
  check_apart (id, look.colors.pattern, look.colors.board, 2);
  g_assert_cmpfloat (get_distance (look.terrain_colors->litter, look.colors.board), <, DISTINCT);
  for (const SnakeFood *food = snake_foods; food->id != NULL; food++)
    check_on_ground (&look, dark ? food->dark : food->light);
  for (const SnakeSkin *skin = snake_skins; skin->id != NULL; skin++) {
    look = snake_look_resolve (&(SnakeLookChoice){ .skin = skin->id, .dark = dark, .world = id });
    check_things (&look);
    check_coats (&look);
  }
}

static void
test_worlds (void)
{
  for (int i = 0; i < SNAKE_N_WORLDS; i++) {
    check_world (snake_worlds[i].id, FALSE);
    check_world (snake_worlds[i].id, TRUE);
  }
}

static void
test_only_garden_shows_worlds (void)
{
  for (const SnakeTheme *theme = snake_themes + 1; theme->id != NULL; theme++) {
    SnakeLook look =
        snake_look_resolve (&(SnakeLookChoice){ theme->id, .dark = TRUE, .world = "dunes" });

    g_assert_null (look.terrain);
    g_assert_cmpmem (&look.colors, sizeof look.colors, &theme->dark, sizeof theme->dark);
  }
  g_assert_null (
      snake_look_resolve (&(SnakeLookChoice){ .high_contrast = TRUE, .world = "dunes" }).terrain);
  g_assert_null (snake_look_resolve (&(SnakeLookChoice){ .world = "moon" }).terrain);
  g_assert_null (snake_look_resolve (&(SnakeLookChoice){ 0 }).terrain);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/colors/the-measure-knows-red-from-green",
                   test_the_measure_knows_red_from_green);
  g_test_add_func ("/colors/skins", test_skins);
  g_test_add_func ("/colors/the-image-is-no-ghost", test_the_image_is_no_ghost);
  g_test_add_func ("/colors/foods", test_foods);
  g_test_add_func ("/colors/themes", test_themes);
  g_test_add_func ("/colors/worlds", test_worlds);
  g_test_add_func ("/colors/only-garden-shows-worlds", test_only_garden_shows_worlds);
  return g_test_run ();
}
