#include "storage/score-store.h"

#include "storage/best-tables.h"
#include "storage/progress.h"
#include "storage/recent-games.h"
#include "storage/safety-copy.h"

#define UNFINISHED_KEY "unfinished-games"
#define LATEST_KEY "latest-game"

struct _SnakeScoreStore {
  GObject parent_instance;

  SnakeStore *store;
  GHashTable *dropped; /* the ids of games whose leaving is not stored yet */
};

G_DEFINE_FINAL_TYPE (SnakeScoreStore, snake_score_store, G_TYPE_OBJECT)

enum {
  CHANGED,
  DROPPED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void
clear_result (gpointer result)
{
  g_free ((char *) ((SnakeResult *) result)->category);
}

/* An array of SnakeResult. */
static GArray *
load_unfinished (SnakeScoreStore *self)
{
  g_autoptr (GVariant) games = snake_store_get (self->store, UNFINISHED_KEY);
  GArray *results = g_array_new (FALSE, FALSE, sizeof (SnakeResult));

  g_array_set_clear_func (results, clear_result);
  for (gsize i = 0; i < g_variant_n_children (games); i++) {
    g_autoptr (GVariant) score = NULL;
    SnakeResult result = { 0 };

    g_variant_get_child (games, i, "(s@(tiixx)i)", &result.category, &score, &result.eaten);
    result.score = snake_score_unpack (score);
    g_array_append_val (results, result);
  }
  return results;
}

static GVariant *
pack_result (const SnakeResult *result)
{
  return g_variant_new ("(s@(tiixx)i)", result->category, snake_score_pack (&result->score),
                        result->eaten);
}

/* Takes out the game @id and those of @category, and adds @added. The pointers may be NULL. */
static void
edit_unfinished (SnakeScoreStore *self, guint64 id, const char *category, const SnakeResult *added)
{
  g_autoptr (GArray) old = load_unfinished (self);
  g_auto (GVariantBuilder) games = G_VARIANT_BUILDER_INIT ((const GVariantType *) "a(s(tiixx)i)");

  for (guint i = 0; i < old->len; i++) {
    const SnakeResult *game = &g_array_index (old, SnakeResult, i);

    if (game->score.id != id && g_strcmp0 (game->category, category) != 0)
      g_variant_builder_add_value (&games, pack_result (game));
  }
  if (added != NULL)
    g_variant_builder_add_value (&games, pack_result (added));
  if (added != NULL || old->len > 0)
    snake_store_set (self->store, UNFINISHED_KEY, g_variant_builder_end (&games));
}

GArray *
snake_score_store_get_table (SnakeScoreStore *self, const char *category)
{
  g_autoptr (GArray) unfinished = load_unfinished (self);
  GArray *table = snake_score_table_load (self->store, category);

  for (guint i = 0; i < unfinished->len; i++)
    if (g_str_equal (g_array_index (unfinished, SnakeResult, i).category, category))
      snake_score_table_insert (table, &g_array_index (unfinished, SnakeResult, i).score);
  return g_array_set_size (table, MIN (table->len, SNAKE_TABLE_SIZE));
}

GStrv
snake_score_store_list_categories (SnakeScoreStore *self)
{
  g_autoptr (GArray) unfinished = load_unfinished (self);
  g_auto (GStrv) listed = snake_score_tables_list (self->store);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = unfinished->len; i > 0; i--) {
    const char *name = g_array_index (unfinished, SnakeResult, i - 1).category;

    if (g_hash_table_add (seen, (gpointer) name))
      g_strv_builder_add (names, name);
  }
  for (char **name = listed; *name != NULL; name++)
    if (!g_hash_table_contains (seen, *name))
      g_strv_builder_add (names, *name);
  return g_strv_builder_end (names);
}

int
snake_score_store_get_best (SnakeScoreStore *self, const char *category, guint64 except_id)
{
  g_autoptr (GArray) table = snake_score_store_get_table (self, category);

  return snake_score_table_get_best (table, except_id);
}

char *
snake_score_store_find_best (SnakeScoreStore *self, const SnakeMode *mode, SnakeScore *best)
{
  g_autoptr (GArray) unfinished = load_unfinished (self);
  char *leader = snake_best_tables_get (self->store, mode, best);

  for (guint i = 0; i < unfinished->len; i++) {
    const SnakeResult *game = &g_array_index (unfinished, SnakeResult, i);

    if (snake_score_table_get_mode (game->category) == mode &&
        (leader == NULL || snake_score_beats (game->category, &game->score, leader, best))) {
      g_free (leader);
      leader = g_strdup (game->category);
      *best = game->score;
    }
  }
  return leader;
}

int
snake_score_store_get_rank (SnakeScoreStore *self, const char *category, guint64 id)
{
  g_autoptr (GArray) table = snake_score_store_get_table (self, category);

  return snake_score_table_find (table, id) + 1;
}

guint64
snake_score_store_get_latest (SnakeScoreStore *self)
{
  g_autoptr (GVariant) id = snake_store_get (self->store, LATEST_KEY);

  return g_variant_get_uint64 (id);
}

static void
cut_table (SnakeScoreStore *self, GArray *table, guint length)
{
  for (guint i = length; i < table->len; i++)
    g_hash_table_add (self->dropped,
                      g_memdup2 (&g_array_index (table, SnakeScore, i).id, sizeof (guint64)));
  g_array_set_size (table, MIN (table->len, length));
}

gboolean
snake_score_store_add (SnakeScoreStore *self, const SnakeResult *result)
{
  g_autoptr (GArray) table = snake_score_table_load (self->store, result->category);
  guint64 id = result->score.id;
  gboolean is_shown = snake_score_table_insert (table, &result->score) &&
                      snake_score_table_find (table, id) < SNAKE_TABLE_SIZE;

  if (is_shown) {
    g_hash_table_remove (self->dropped, &id);
    cut_table (self, table, SNAKE_TABLE_SIZE);
    snake_score_table_save (self->store, result->category, table);
    snake_score_tables_relist (self->store, (const char *[]){ result->category, NULL }, NULL);
    snake_best_tables_update (self->store, result->category);
  }
  snake_recent_games_add (self->store, result->category, &result->score);
  edit_unfinished (self, id, NULL, NULL);
  snake_store_set (self->store, LATEST_KEY, g_variant_new_uint64 (id));
  snake_progress_count_game (self->store, &result->score, result->eaten);

  g_signal_emit (self, signals[CHANGED], 0);
  return is_shown;
}

void
snake_score_store_set_unfinished (SnakeScoreStore *self, const SnakeResult *result)
{
  edit_unfinished (self, result->score.id, NULL, result);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
snake_score_store_add_unfinished (SnakeScoreStore *self, GArray *resumed)
{
  g_autoptr (GArray) unfinished = load_unfinished (self);

  for (guint i = 0; i < unfinished->len; i++) {
    const SnakeResult *result = &g_array_index (unfinished, SnakeResult, i);
    int place = snake_score_table_find (resumed, result->score.id);

    if (place < 0 || g_array_index (resumed, SnakeScore, place).time_ms < result->score.time_ms)
      snake_score_store_add (self, result);
  }
}

void
snake_score_store_clear (SnakeScoreStore *self, const char *category)
{
  g_autoptr (GArray) table = snake_score_table_load (self->store, category);

  cut_table (self, table, 0);
  snake_score_table_save (self->store, category, table);
  snake_score_tables_relist (self->store, NULL, category);
  snake_best_tables_update (self->store, category);
  snake_recent_games_forget (self->store, category);
  edit_unfinished (self, 0, category, NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Until now the stored tables still had these games, and so a claim to their replays. */
static void
on_saved (SnakeScoreStore *self)
{
  GHashTableIter iter;
  gpointer id = NULL;

  g_hash_table_iter_init (&iter, self->dropped);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    g_signal_emit (self, signals[DROPPED], 0, *(guint64 *) id);
  g_hash_table_remove_all (self->dropped);
}

static void
emit_changed (SnakeScoreStore *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
snake_score_store_finalize (GObject *object)
{
  SnakeScoreStore *self = SNAKE_SCORE_STORE (object);

  g_hash_table_unref (self->dropped);
  g_object_unref (self->store);

  G_OBJECT_CLASS (snake_score_store_parent_class)->finalize (object);
}

static void
snake_score_store_class_init (SnakeScoreStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = snake_score_store_finalize;

  signals[CHANGED] = g_signal_new ("changed", SNAKE_TYPE_SCORE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[DROPPED] = g_signal_new ("dropped", SNAKE_TYPE_SCORE_STORE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT64);
}

static void
snake_score_store_init (SnakeScoreStore *self)
{
  self->dropped = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
}

SnakeScoreStore *
snake_score_store_new (SnakeStore *store)
{
  SnakeScoreStore *self = g_object_new (SNAKE_TYPE_SCORE_STORE, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (store, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  /* Another window has written something. */
  g_signal_connect_object (store, "changed::" SNAKE_REVISION_KEY, G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
