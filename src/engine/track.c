#include "engine/track.h"

/* A run is one byte: its length less one, then two bits of direction. */
#define MAX_RUN 64

static SnakeDirection
run_direction (guint8 run)
{
  return run & 3;
}

static int
run_length (guint8 run)
{
  return (run >> 2) + 1;
}

void
snake_track_append (SnakeTrack *track, SnakeDirection direction, int steps)
{
  if (track->len > 0 && run_direction (track->data[track->len - 1]) == direction) {
    steps += run_length (track->data[track->len - 1]);
    g_byte_array_set_size (track, track->len - 1);
  }

  for (; steps > 0; steps -= MAX_RUN) {
    guint8 run = (MIN (steps, MAX_RUN) - 1) << 2 | direction;

    g_byte_array_append (track, &run, 1);
  }
}

void
snake_track_truncate (SnakeTrack *track, int steps)
{
  for (guint i = 0; i < track->len; i++) {
    guint8 run = track->data[i];

    if (steps <= run_length (run)) {
      g_byte_array_set_size (track, i);
      snake_track_append (track, run_direction (run), steps);
      return;
    }
    steps -= run_length (run);
  }
}

SnakeDirection
snake_track_read (const SnakeTrack *track, SnakeTrackCursor *cursor)
{
  guint8 run = track->data[cursor->run];

  if (++cursor->taken == run_length (run))
    *cursor = (SnakeTrackCursor){ cursor->run + 1, 0 };
  return run_direction (run);
}

/* printf() would take most of the time of saving a long game. */
static char *
write_number (char *out, int number)
{
  char *end = out + 1;

  for (int rest = number; rest >= 10; rest /= 10)
    end++;
  for (char *digit = end; digit > out; number /= 10)
    *--digit = (char) ('0' + number % 10);
  return end;
}

char *
snake_track_to_text (const SnakeTrack *track)
{
  /* At worst, every run is a letter and two digits. */
  char *text = g_malloc (3 * (gsize) track->len + 1);
  char *out = text;

  for (guint i = 0; i < track->len;) {
    SnakeDirection direction = run_direction (track->data[i]);
    int steps = 0;

    while (i < track->len && run_direction (track->data[i]) == direction)
      steps += run_length (track->data[i++]);
    *out++ = SNAKE_DIRECTION_LETTERS[direction];
    if (steps > 1)
      out = write_number (out, steps);
  }
  *out = '\0';
  return text;
}

gboolean
snake_track_parse (SnakeTrack *track, const char *text, int steps)
{
  while (*text != '\0') {
    SnakeDirection direction = snake_direction_from_letter (*text++);
    guint64 count = g_ascii_isdigit (*text) ? g_ascii_strtoull (text, (char **) &text, 10) : 1;

    if (direction == SNAKE_NO_DIRECTION || count == 0 || count > (guint64) steps)
      return FALSE;
    snake_track_append (track, direction, (int) count);
    steps -= (int) count;
  }
  return steps == 0;
}
