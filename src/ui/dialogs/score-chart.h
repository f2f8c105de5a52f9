#pragma once

#include <gtk/gtk.h>

/* A bar for each of a mode's recent games, the latest last. It says nothing to a screen reader. */
#define SNAKE_TYPE_SCORE_CHART (snake_score_chart_get_type ())
G_DECLARE_FINAL_TYPE (SnakeScoreChart, snake_score_chart, SNAKE, SCORE_CHART, GtkWidget)

/* @scores is from snake_recent_games_get_scores(), and is copied. */
GtkWidget *snake_score_chart_new (GArray *scores);

/* The same in words, which the caller frees. */
char *snake_score_chart_describe (GArray *scores);
