#pragma once

#include <glib.h>

/* SplitMix64. Records depend on its exact output, which GRand does not promise to keep. */
typedef struct {
  guint64 state;
} SnakeRandom;

/* Scrambles @value into @hash. Serves for checksums and for deriving one seed from another. */
guint64 snake_hash (guint64 hash, guint64 value);

guint64 snake_random_next (SnakeRandom *random);

/* A number from 0 to @bound - 1. */
int snake_random_below (SnakeRandom *random, int bound);
