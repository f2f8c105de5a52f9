#pragma once

#include "storage/storage.h"

/* Gives a player, silently and once, the stars and achievements that their stored scores, replays
 * and career prove. It reads a few tables whenever the main loop is idle, and the replays in a
 * thread. If it is dropped before it is done, the next launch starts over. */
#define SNAKE_TYPE_CREDIT (snake_credit_get_type ())
G_DECLARE_FINAL_TYPE (SnakeCredit, snake_credit, SNAKE, CREDIT, GObject)

SnakeCredit *snake_credit_new (SnakeStorage *storage);
