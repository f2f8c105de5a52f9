#include "storage/recent-games.h"

#include "storage/dictionary.h"

#define KEY "recent-games"
#define GAMES_TYPE ((const GVariantType *) "a(stix)")

typedef struct {
  char *category;
  guint64 id;
  int score;
  gint64 date;
} Game;

static void
clear_game (gpointer game)
{
  g_free (((Game *) game)->category);
}

/* An array of Game. */
static GArray *
load (SnakeStore *store, const SnakeMode *mode)
{
  g_autoptr (GVariant) modes = snake_store_get (store, KEY);
  g_autoptr (GVariant) entries = g_variant_lookup_value (modes, mode->id, GAMES_TYPE);
  GArray *games = g_array_new (FALSE, FALSE, sizeof (Game));

  g_array_set_clear_func (games, clear_game);
  for (gsize i = 0; entries != NULL && i < g_variant_n_children (entries); i++) {
    Game game;

    g_variant_get_child (entries, i, "(stix)", &game.category, &game.id, &game.score, &game.date);
    g_array_append_val (games, game);
  }
  return games;
}

static guint
count_surplus (GArray *games)
{
  return games->len - MIN (games->len, SNAKE_N_RECENT_GAMES);
}

static void
save (SnakeStore *store, const SnakeMode *mode, GArray *games)
{
  g_auto (GVariantBuilder) entries = G_VARIANT_BUILDER_INIT (GAMES_TYPE);

  for (guint i = count_surplus (games); i < games->len; i++) {
    const Game *game = &g_array_index (games, Game, i);

    g_variant_builder_add (&entries, "(stix)", game->category, game->id, game->score, game->date);
  }
  snake_dictionary_set (store, KEY, g_variant_new_string (mode->id),
                        games->len > 0 ? g_variant_builder_end (&entries) : NULL);
}

/* Looks no further than the first @n_games. Returns -1 if it is not there. */
static int
find (GArray *games, guint n_games, guint64 id)
{
  for (guint i = 0; i < n_games; i++)
    if (g_array_index (games, Game, i).id == id)
      return (int) i;
  return -1;
}

static void
append (GArray *games, const char *category, const SnakeScore *score)
{
  g_array_append_vals (games, &(Game){ g_strdup (category), score->id, score->score, score->date },
                       1);
}

GArray *
snake_recent_games_get_scores (SnakeStore *store, const SnakeMode *mode)
{
  g_autoptr (GArray) games = load (store, mode);
  GArray *scores = g_array_new (FALSE, FALSE, sizeof (int));

  for (guint i = count_surplus (games); i < games->len; i++)
    g_array_append_vals (scores, &(int){ MAX (0, g_array_index (games, Game, i).score) }, 1);
  return scores;
}

void
snake_recent_games_add (SnakeStore *store, const char *category, const SnakeScore *score)
{
  const SnakeMode *mode = snake_score_table_get_mode (category);
  g_autoptr (GArray) games = NULL;
  SnakeScore best = *score;
  int place = 0;

  if (mode == NULL)
    return;

  games = load (store, mode);
  place = find (games, games->len, score->id);
  if (place >= 0) {
    best.score = MAX (best.score, g_array_index (games, Game, place).score);
    g_array_remove_index (games, place);
  }
  append (games, category, &best);
  save (store, mode, games);
}

void
snake_recent_games_forget (SnakeStore *store, const char *category)
{
  const SnakeMode *mode = snake_score_table_get_mode (category);
  g_autoptr (GArray) games = NULL;

  if (mode == NULL)
    return;

  games = load (store, mode);
  for (guint i = games->len; i > 0; i--)
    if (g_str_equal (g_array_index (games, Game, i - 1).category, category))
      g_array_remove_index (games, i - 1);
  save (store, mode, games);
}

static int
compare_dates (gconstpointer first, gconstpointer second)
{
  const Game *a = first;
  const Game *b = second;

  if (a->date != b->date)
    return a->date < b->date ? -1 : 1;
  return (a->id > b->id) - (a->id < b->id);
}

void
snake_recent_games_seed (SnakeStore *store, const SnakeMode *mode, const char *const *categories)
{
  g_autoptr (GArray) games = load (store, mode);
  guint n_known = games->len;

  for (const char *const *category = categories; *category != NULL; category++) {
    g_autoptr (GArray) table = snake_score_table_load (store, *category);

    for (guint i = 0; i < table->len; i++)
      if (find (games, n_known, g_array_index (table, SnakeScore, i).id) < 0)
        append (games, *category, &g_array_index (table, SnakeScore, i));
  }
  g_array_sort (games, compare_dates);
  save (store, mode, games);
}
