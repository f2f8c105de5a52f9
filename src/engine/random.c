#include "engine/random.h"

guint64
snake_random_next (SnakeRandom *random)
{
  guint64 bits = random->state += 0x9E3779B97F4A7C15U;

  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
  return bits ^ (bits >> 31);
}

guint64
snake_hash (guint64 hash, guint64 value)
{
  SnakeRandom random = { hash };

  random.state = snake_random_next (&random) ^ value;
  return snake_random_next (&random);
}

int
snake_random_below (SnakeRandom *random, int bound)
{
  /* With 64 bits against at most 40,000 cells, the bias is below one part in 10^14. */
  return (int) (snake_random_next (random) % (guint64) bound);
}
