#include "ui/board/description.h"

#include <glib/gi18n.h>

#include "engine/food.h"
#include "engine/twists/wings.h"
#include "ui/widgets/format.h"

static int
find_nearest (const SnakeGame *game, int head, const int *cells, int n_cells)
{
  int nearest = SNAKE_NO_CELL;

  for (int i = 0; i < n_cells; i++)
    if (nearest == SNAKE_NO_CELL || snake_board_distance (&game->board, head, cells[i]) <
                                        snake_board_distance (&game->board, head, nearest))
      nearest = cells[i];
  return nearest;
}

static void
tell_place (GString *text, const SnakeGame *game, const char *what, int cell)
{
  int columns = game->board.columns;

  if (cell != SNAKE_NO_CELL)
    /* Translators: read out by a screen reader; %s is a thing, such as “Food” */
    snake_take_phrase (text, g_strdup_printf (_ ("%s at column %d, row %d"), what,
                                              cell % columns + 1, cell / columns + 1));
}

static void
tell_food (GString *text, const SnakeGame *game, int food)
{
  tell_place (text, game, C_ ("thing", "Food"), food);
  if (food == SNAKE_NO_CELL)
    return;

  if (game->twists.pairs_food)
    tell_place (text, game, C_ ("thing", "Its other end"), snake_food_find_exit (game, food));
  if (game->twists.food_flies)
    tell_place (text, game, C_ ("thing", "Its next stop"),
                snake_flight_next (game, snake_flight_of (game, food)).cell);
}

static void
tell_nearest_box (GString *text, const SnakeGame *game, int head)
{
  const SnakeBox *nearest = NULL;

  for (const SnakeBox *box = game->items.boxes; box < game->items.boxes + SNAKE_MAX_SERVINGS; box++)
    if (box->cell != SNAKE_NO_CELL &&
        (nearest == NULL || snake_board_distance (&game->board, head, box->opener) <
                                snake_board_distance (&game->board, head, nearest->opener)))
      nearest = box;
  if (nearest == NULL)
    return;

  if (game->board.cells[nearest->cell].kind == SNAKE_CELL_LOCK) {
    tell_place (text, game, C_ ("thing", "Key"), nearest->opener);
    tell_place (text, game, C_ ("thing", "Its lock"), nearest->cell);
  } else {
    tell_place (text, game, C_ ("thing", "Crate"), nearest->cell);
    tell_place (text, game, C_ ("thing", "Its mark"), nearest->opener);
  }
}

static void
tell_items (GString *text, const SnakeGame *game, int head)
{
  const SnakeItems *items = &game->items;

  tell_food (text, game, find_nearest (game, head, items->foods, items->n_foods));
  tell_nearest_box (text, game, head);
  tell_place (text, game, C_ ("thing", "Poison"),
              find_nearest (game, head, items->poisons, items->n_poisons));
  tell_place (text, game, C_ ("thing", "Star"), items->bonus);
}

static void
tell_twists (GString *text, const SnakeGame *game, const SnakeBody *body)
{
  if (game->twists.swaps_ends)
    tell_place (text, game, C_ ("thing", "Tail"), snake_body_tail (body));
  if (game->twists.has_image)
    tell_place (text, game, C_ ("thing", "Mirror image"),
                snake_game_get_image (game, snake_body_head (body)));
  if (game->board.cells[snake_body_tail (body)].turns_to_stone)
    snake_append_phrase (text, _ ("The tail is leaving stones"));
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
  int head = snake_body_head (&game->players[seat].body);
  GString *text = g_string_new (NULL);

  if (game->players[seat].body.length > 0) {
    tell_place (text, game, C_ ("thing", "Head"), head);
    snake_append_phrase (text, facing[course]);
    for (SnakeDirection direction = 0; direction < SNAKE_N_DIRECTIONS; direction++)
      if (direction != snake_direction_opposite (course) &&
          snake_game_is_blocked (game, seat, direction))
        snake_append_phrase (text, blocked[direction]);
    tell_twists (text, game, &game->players[seat].body);
  }
  tell_items (text, game, head);
  return g_string_free (text, FALSE);
}
