#pragma once

#include "ai/search/trial-board.h"

/* Divides a board among the snakes: each cell goes to the one that can be there first. */
typedef struct {
  guint8 *owners; /* a seat plus 1; 0 for a cell that was not reached */
  int *queue;
  int n_reached;
  int room[SNAKE_MAX_SEATS];            /* the cells that each reached */
  gboolean is_shut_in[SNAKE_MAX_SEATS]; /* whether that is all it can reach first */
} SnakeTerritory;

void snake_territory_init (SnakeTerritory *territory, const SnakeBoard *board);
void snake_territory_clear (SnakeTerritory *territory);

/* Stops at about @sight cells. Ties go against @seat, which would have to give way. */
void snake_territory_divide (SnakeTerritory *territory,
                             const SnakeTrialBoard *trial,
                             int seat,
                             int sight);

/* Who gets to @cell first, or SNAKE_NO_SEAT. Beyond the sight it is an estimate. */
int snake_territory_find_owner (const SnakeTerritory *territory,
                                const SnakeTrialBoard *trial,
                                int cell);

/* The seat's part of the board, from 0 to 1: its chance to be nearest to the next food. */
double
snake_territory_get_share (const SnakeTerritory *territory, const SnakeTrialBoard *trial, int seat);

/* From 0 for a snake with room for its whole length, to 1 for one that cannot move. */
double
snake_territory_get_peril (const SnakeTerritory *territory, const SnakeTrialBoard *trial, int seat);

/* The peril one step into the game if @seat makes this open move and the others stand still. */
double snake_territory_try_move (SnakeTerritory *territory,
                                 SnakeTrialBoard *trial,
                                 int seat,
                                 SnakeDirection direction);
