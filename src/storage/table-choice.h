#pragma once

#include "storage/score-store.h"

/* The tables to offer beside @category: first the others of its day or its level of the journey,
 * then all that neither the calendar, on @today, nor the map leads to. Each part has the latest
 * played first. The caller owns the list. */
GStrv snake_list_other_tables (SnakeScoreStore *scores, const char *category, int today);
