/* On a small board, in every theme and world, all that a cell can hold differs from the ground and
 * from the rest. Only brightness is compared, so colour alone does not count. */
#include "paint/foods.h"
#include "paint/movers.h"
#include "paint/painter.h"
#include "support.h"

#define CELL_PIXELS 12
#define AREA (CELL_PIXELS * CELL_PIXELS)
#define LEAST_CONTRAST 24
#define LEAST_PIXELS 4

/* The walls of a world come in any colour, so things must differ from them over more than that. */
#define LEAST_PIXELS_FROM_TERRAIN (AREA / 3)

typedef struct {
  int levels[AREA];
} Picture;

static Picture
take_picture (const SnakeFrame *frame, int cell)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, CELL_PIXELS, CELL_PIXELS);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (image);
  cairo_t *cr = cairo_create (image);
  SnakePoint center = snake_frame_center (frame, cell);
  SnakeCell content = frame->game->board.cells[cell];
  Picture picture;

  snake_set_color (cr, frame->look->colors.board);
  cairo_paint (cr);
  cairo_translate (cr, (0.5 - center.x) * CELL_PIXELS, (0.5 - center.y) * CELL_PIXELS);
  snake_paint_cells (cr, frame, &cell, 1, FALSE);
  cairo_scale (cr, CELL_PIXELS, CELL_PIXELS);
  cairo_translate (cr, center.x, center.y);
  if (snake_is_mover (frame->game, content))
    snake_paint_mover (cr, frame, content);
  cairo_destroy (cr);

  for (int i = 0; i < AREA; i++)
    picture.levels[i] =
        (int) (3 * (pixels[i] >> 16 & 0xFF) + 6 * (pixels[i] >> 8 & 0xFF) + (pixels[i] & 0xFF)) /
        10;
  cairo_surface_destroy (image);
  return picture;
}

static int
count_differences (const Picture *one, const Picture *other)
{
  int count = 0;

  for (int i = 0; i < AREA; i++)
    count += ABS (one->levels[i] - other->levels[i]) >= LEAST_CONTRAST;
  return count;
}

static void
check_look (const SnakeLook *look)
{
  static const SnakeCell things[] = {
    { SNAKE_CELL_EMPTY },
    { SNAKE_CELL_FOOD },
    { SNAKE_CELL_POISON },
    { SNAKE_CELL_BONUS },
    { SNAKE_CELL_WALL },
    { SNAKE_CELL_PORTAL },
    { SNAKE_CELL_STONE, SNAKE_STONE_LIFE },
    { SNAKE_CELL_STONE, 1 },
    { SNAKE_CELL_LOCK, 0 },
    { SNAKE_CELL_LOCK, 1 },
    { SNAKE_CELL_LOCK, 2 },
    { SNAKE_CELL_KEY, 0 },
    { SNAKE_CELL_KEY, 1 },
    { SNAKE_CELL_KEY, 2 },
    { SNAKE_CELL_CRATE },
    { SNAKE_CELL_MARK },
    { SNAKE_CELL_CRACK },
    { SNAKE_CELL_BODY, 0 },
    { SNAKE_CELL_BODY, 1 },
    { SNAKE_CELL_BODY, .turns_to_stone = TRUE },
  };
  g_autoptr (SnakeGame) game = new_game_with (10, TWIST_MIRROR, 1);
  SnakeFrame frame = { game, look, 1, CELL_PIXELS, 1 };
  Picture pictures[G_N_ELEMENTS (things)];
  guint kinds = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (things); i++) {
    game->board.cells[0] = things[i];
    game->board.cells[0].serial = game->players[0].body.head_serial - 1;
    pictures[i] = take_picture (&frame, 0);
    kinds |= 1u << things[i].kind;
    for (gsize j = 0; j < i; j++) {
      gboolean has_terrain = look->terrain != NULL && (things[i].kind == SNAKE_CELL_WALL ||
                                                       things[j].kind == SNAKE_CELL_WALL);

      if (count_differences (&pictures[i], &pictures[j]) <
          (has_terrain ? LEAST_PIXELS_FROM_TERRAIN : LEAST_PIXELS))
        g_test_fail_printf ("%s on %06X: thing %zu looks like thing %zu", look->theme->id,
                            look->colors.board, i, j);
    }
  }
  g_assert_cmphex (kinds, ==, (1u << SNAKE_N_CELL_KINDS) - 1);
}

static void
test_all_things_differ (void)
{
  for (const SnakeTheme *theme = snake_themes; theme->id != NULL; theme++) {
    for (int dark = FALSE; dark <= TRUE; dark++) {
      SnakeLook look = snake_look_resolve (&(SnakeLookChoice){ theme->id, .dark = dark });

      check_look (&look);
    }
  }
}

/* Skins and foods are taken in pairs, until each has had its turn. */
static void
test_all_things_differ_in_worlds (void)
{
  for (const SnakeTerrain *terrain = snake_terrains; terrain->id != NULL; terrain++) {
    const SnakeSkin *skin = snake_skins;
    const SnakeFood *food = snake_foods;

    for (; skin->id != NULL || food->id != NULL;
         skin += skin->id != NULL, food += food->id != NULL) {
      for (int dark = FALSE; dark <= TRUE; dark++) {
        SnakeLook look = snake_look_resolve (
            &(SnakeLookChoice){ NULL, skin->id, food->id, dark, .world = terrain->id });

        check_look (&look);
      }
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/legibility/all-things-differ", test_all_things_differ);
  g_test_add_func ("/legibility/all-things-differ-in-worlds", test_all_things_differ_in_worlds);
  return g_test_run ();
}
