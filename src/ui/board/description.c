#include "ui/board/description.h"

#include <glib/gi18n.h>

#include "ui/widgets/format.h"

static int
find_nearest_food (const SnakeGame *game, int head)
{
  int columns = game->board.columns;
  int nearest = SNAKE_NO_CELL;
  int least = G_MAXINT;

  for (int i = 0; i < game->items.n_foods; i++) {
    int food = game->items.foods[i];
    int distance = ABS (food % columns - head % columns) + ABS (food / columns - head / columns);

    if (distance < least) {
      least = distance;
      nearest = food;
    }
  }
  return nearest;
}

char *
snake_describe_board (SnakeMatch *match)
{
  const SnakeGame *game = snake_match_get_game (match);
  int seat = MAX (0, snake_match_find_person (match, 0));
  /* Translators: these are read out by a screen reader */
  const char *const facing[] = { _ ("Facing up"), _ ("Facing right"), _ ("Facing down"),
                                 _ ("Facing left") };
  const char *const blocked[] = { _ ("Blocked above"), _ ("Blocked on the right"),
                                  _ ("Blocked below"), _ ("Blocked on the left") };
  SnakeDirection course = snake_game_get_course (game, seat);
  int columns = game->board.columns;
  int head = snake_body_head (&game->players[seat].body);
  int food = find_nearest_food (game, head);
  GString *text = g_string_new (NULL);

  if (game->players[seat].body.length > 0) {
    snake_take_phrase (text, g_strdup_printf (_ ("Head at column %d, row %d"), head % columns + 1,
                                              head / columns + 1));
    snake_append_phrase (text, facing[course]);
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
      if (direction != snake_direction_opposite (course) &&
          snake_game_is_blocked (game, seat, direction))
        snake_append_phrase (text, blocked[direction]);
  }
  if (food != SNAKE_NO_CELL)
    snake_take_phrase (text, g_strdup_printf (_ ("Food at column %d, row %d"), food % columns + 1,
                                              food / columns + 1));
  return g_string_free (text, FALSE);
}
