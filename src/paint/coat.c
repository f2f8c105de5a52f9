#include "paint/coat.h"

#include "paint/stones.h"

#define BLACK_GLASS 0x000010
#define WHITE_GLASS 0xFFFCEE
#define BLUE_GLASS 0x2450B0

/* A harmless ghost fades into the ground, so a mirror image stands out from it: it is black glass
 * on a light board, and white on a dark one, unless the snake itself is white. */
static SnakeColor
get_image_color (const SnakeLook *look, SnakeColor color)
{
  if (look->theme->monochrome)
    return snake_color_mix (color, look->colors.board, 0.55);
  if (!snake_color_is_dark (look->colors.board))
    return snake_color_mix (color, BLACK_GLASS, 0.66);
  return snake_color_mix (
      color, snake_color_is_white (look->colors.seats[0]) ? BLUE_GLASS : WHITE_GLASS, 0.88);
}

SnakeCoat
snake_coat_get (const SnakeFrame *frame, int seat, SnakeColor color, gboolean turns_to_stone)
{
  const SnakeLook *look = frame->look;
  gboolean is_on_dark = snake_color_is_dark (look->colors.board);
  gboolean is_shaded = look->theme->shade > 0;
  SnakeCoat coat = { color, is_shaded ? snake_color_mix (0, color, look->theme->shade) : color,
                     is_shaded };

  if (snake_frame_is_image (frame, seat))
    coat.fill = get_image_color (look, color);
  if (turns_to_stone) {
    /* Nearer to the ground than a stone, so that it differs from the skin in more than hue. */
    SnakeColor chalk = snake_color_mix (snake_get_stone_color (frame), look->colors.board, 0.25);

    coat.fill = snake_color_mix (coat.fill, chalk, 0.85);
  }
  if (coat.fill != color) {
    coat.edge = is_on_dark ? color : coat.edge;
    coat.has_edge = TRUE;
  }
  return coat;
}
