#include "formats/problem.h"

static void
free_problem (gpointer data)
{
  SnakeProblem *problem = data;

  g_free (problem->text);
  g_free (problem->brief);
  g_array_unref (problem->cells);
  g_free (problem);
}

GPtrArray *
snake_problems_new (void)
{
  return g_ptr_array_new_with_free_func (free_problem);
}

GArray *
snake_problems_add (GPtrArray *problems, SnakeProblemKind kind, char *brief, char *text)
{
  SnakeProblem *problem = g_new0 (SnakeProblem, 1);

  problem->kind = kind;
  problem->brief = brief;
  problem->text = text;
  problem->cells = g_array_new (FALSE, FALSE, sizeof (int));
  g_ptr_array_add (problems, problem);
  return problem->cells;
}

void
snake_problems_add_marked (
    GPtrArray *problems, SnakeProblemKind kind, const char *brief, const char *text, GArray *cells)
{
  if (cells->len > 0)
    g_array_append_vals (snake_problems_add (problems, kind, g_strdup (brief), g_strdup (text)),
                         cells->data, cells->len);
  g_array_set_size (cells, 0);
}
