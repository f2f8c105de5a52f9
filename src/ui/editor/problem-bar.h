#pragma once

#include <gtk/gtk.h>

/* Below the editor's board: the first problem, which opens a list of all, or else a hint. One that
 * is chosen fires "editor.go-to" with its cell. */
#define SNAKE_TYPE_PROBLEM_BAR (snake_problem_bar_get_type ())
G_DECLARE_FINAL_TYPE (SnakeProblemBar, snake_problem_bar, SNAKE, PROBLEM_BAR, GtkBox)

/* @problems are SnakeProblems. */
void snake_problem_bar_show_problems (SnakeProblemBar *self, GPtrArray *problems);
void snake_problem_bar_show_hint (SnakeProblemBar *self, const char *hint);

/* Opens the list. */
void snake_problem_bar_open (SnakeProblemBar *self);
