#pragma once

#include "engine/body.h"
#include "engine/events.h"
#include "engine/items.h"
#include "engine/twists.h"

#define SNAKE_MIN_LENGTH 2
#define SNAKE_FOOD_POINTS 10

/* A mirror image takes the seat after the player's. */
#define SNAKE_IMAGE_SEAT 1

typedef enum {
  SNAKE_OUTCOME_UNFINISHED,
  SNAKE_OUTCOME_WON,
  SNAKE_OUTCOME_WALL,
  SNAKE_OUTCOME_SELF,
  SNAKE_OUTCOME_RIVAL, /* ran into another snake */
  SNAKE_OUTCOME_LOST,  /* survived, but another snake ate as much or more */
  SNAKE_OUTCOME_POISON,
} SnakeOutcome;

typedef struct {
  SnakeBody body;
  SnakeDirection heading; /* after a crash or a wait, points at the obstacle */
  SnakeOutcome outcome;
  int score;
  int eaten;
} SnakePlayer;

typedef void (*SnakeInterlude) (SnakeGame *game);

/* The whole state of a game. Read it freely; only snake_game_step() changes it. */
struct SnakeGame {
  SnakeRules rules;
  SnakeTwistSet twists;
  SnakeBoard board;
  SnakeItems items;
  SnakePlayer players[SNAKE_MAX_SEATS];
  int n_snakes; /* one for each seat, and a mirror image */
  int steps;    /* a fatal step counts too */
  gint64 elapsed_ms;
  gboolean over;
  int winner; /* a seat, or SNAKE_NO_SEAT */

  /* If set, the next step does this in place of a move, and takes no notice of the directions. */
  SnakeInterlude interlude;
  int twin_swapped_at; /* these two are steps */
  int stones_aged_at;
  int rings_closed; /* of closing walls: those with no gap left */

  SnakeEvents events; /* of the latest step */
};

/* @level may be NULL. Fails if the snakes or the food have no room, or the twists do not go
 * together or with the level. The caller owns the game. */
SnakeGame *
snake_game_new (const SnakeRules *rules, const SnakeLevel *level, guint64 seed, GError **error);
void snake_game_free (SnakeGame *game);

/* Whether @level has room for this many snakes and their food. For several, it must also be plain,
 * and the same from every corner. */
gboolean snake_level_seats (const SnakeLevel *level, int seats, GError **error);

/* Moves all snakes at once, given one direction a seat. A snake keeps its heading when told
 * SNAKE_NO_DIRECTION or to reverse. Returns what happened: a list that belongs to @game, and
 * holds until its next step. */
const SnakeEvents *snake_game_step (SnakeGame *game, const SnakeDirection *directions);

/* Whether something fatal lies that way. The snake's own tail, or its image's, moves on in time; a
 * rival's may not. */
gboolean snake_game_is_blocked (const SnakeGame *game, int seat, SnakeDirection direction);

/* Where the mirror image is when the snake is at @cell. Without one, that is @cell itself. */
static inline int
snake_game_get_image (const SnakeGame *game, int cell)
{
  return game->twists.has_image && cell != SNAKE_NO_CELL ? game->board.n_cells - 1 - cell : cell;
}

/* Whether entering @cell would harm the snake or its mirror image. */
static inline gboolean
snake_game_is_harmful (const SnakeGame *game, int cell)
{
  return snake_board_traits (&game->board, cell)->is_harmful ||
         snake_board_traits (&game->board, snake_game_get_image (game, cell))->is_harmful;
}

/* The number of steps after which a body's @segment is gone, if its snake does not eat. */
static inline int
snake_game_steps_occupied (const SnakeGame *game, const SnakeCell *segment)
{
  const SnakeBody *body = &game->players[segment->tag].body;

  return body->length - (body->head_serial - segment->serial);
}

/* The first snake's score or, of snakes that play together, the sum. */
int snake_game_get_score (const SnakeGame *game);

/* The direction in which the head last moved. */
SnakeDirection snake_game_get_course (const SnakeGame *game, int seat);

/* How long the next step takes. */
int snake_game_get_step_ms (const SnakeGame *game);

static inline gboolean
snake_player_has_crashed (const SnakePlayer *player)
{
  return player->outcome == SNAKE_OUTCOME_WALL || player->outcome == SNAKE_OUTCOME_SELF ||
         player->outcome == SNAKE_OUTCOME_RIVAL || player->outcome == SNAKE_OUTCOME_POISON;
}

/* Records store this, so what enters it must never change. */
guint64 snake_game_checksum (const SnakeGame *game);

/* As the command line prints it: static, and not translated. */
const char *snake_outcome_to_word (SnakeOutcome outcome);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SnakeGame, snake_game_free)
