#pragma once

#include <glib.h>

typedef enum {
  /* Faults, which keep a level from being played. */
  SNAKE_PROBLEM_START,
  SNAKE_PROBLEM_PORTAL,
  SNAKE_PROBLEM_TOO_MANY,
  SNAKE_PROBLEM_UNPAIRED,
  SNAKE_PROBLEM_TWISTS,
  SNAKE_PROBLEM_STRANDED,
  SNAKE_PROBLEM_MIRROR,
  SNAKE_PROBLEM_NO_ROOM,
  /* Warnings. Each is certain, so a level without any may still be impossible. */
  SNAKE_PROBLEM_DOOMED,
  SNAKE_PROBLEM_QUOTA,
  SNAKE_PROBLEM_UNFILLABLE,
} SnakeProblemKind;

/* The texts are in the player's language. */
typedef struct {
  SnakeProblemKind kind;
  char *text; /* whole sentences: what is wrong, and how to mend it */
  /* For a fault, a clause to follow “Line 3, column 5: ”; for a warning, a short line. */
  char *brief;
  GArray *cells; /* of int: those to mark, the most telling first; may be empty */
} SnakeProblem;

static inline gboolean
snake_problem_is_fault (const SnakeProblem *problem)
{
  return problem->kind < SNAKE_PROBLEM_DOOMED;
}

/* An empty list, which owns its problems. The caller owns it. */
GPtrArray *snake_problems_new (void);

/* Takes both texts. Returns the new problem's cells, for the caller to add to. */
GArray *snake_problems_add (GPtrArray *problems, SnakeProblemKind kind, char *brief, char *text);

/* Adds a problem only if there are @cells, and empties those for the next check. */
void snake_problems_add_marked (
    GPtrArray *problems, SnakeProblemKind kind, const char *brief, const char *text, GArray *cells);
