#include "paint/coat.h"

#include "paint/stones.h"

SnakeCoat
snake_coat_get (const SnakeFrame *frame, int seat, SnakeColor color, gboolean turns_to_stone)
{
  const SnakeLook *look = frame->look;
  gboolean is_on_dark = snake_color_is_dark (look->colors.board);
  gboolean is_shaded = look->theme->shade > 0;
  SnakeCoat coat = { color, is_shaded ? snake_color_mix (0, color, look->theme->shade) : color,
                     is_shaded };

  if (snake_frame_is_image (frame, seat)) {
    SnakeColor haze = is_on_dark || look->theme->monochrome ? look->colors.board : SNAKE_WHITE;

    coat.fill = snake_color_mix (color, haze, is_on_dark ? 0.58 : 0.55);
  }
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
