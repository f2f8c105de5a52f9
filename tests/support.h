#pragma once

#include <gio/gio.h>

#include "session/model.h"
#include "storage/achievement-progress.h"

/* The caller owns the games, records, arrays, settings, models and paths that these return, but
 * not the parts of a model. */

/* The bits that records and scores store. */
enum {
  TWIST_WRAP = 1 << 0,
  TWIST_PORTALS = 1 << 1,
  TWIST_BRICKS = 1 << 2,
  TWIST_FEAST = 1 << 3,
  TWIST_POISON = 1 << 4,
  TWIST_RUSH = 1 << 5,
  TWIST_PEACEFUL = 1 << 6,
  TWIST_TWIN = 1 << 7,
  TWIST_WINGS = 1 << 8,
  TWIST_MIRROR = 1 << 9,
  TWIST_STATUES = 1 << 10,
  TWIST_KEYS = 1 << 11,
  TWIST_CRATES = 1 << 12,
};

SnakeRules classic_rules (int columns, int rows);
SnakeGame *new_game (SnakeRules rules, guint64 seed);
SnakeGame *new_game_with (int side, int twists, guint64 seed);

/* Several twists that go together. */
int draw_twists (SnakeRandom *random, int seats);

/* As ints: no twist, each that is allowed alone, each allowed pair, and some larger sets. */
GArray *list_mixes (int seats, int n_larger);

/* Lets bots play every seat. @check, which may be NULL, sees the start and each step. */
void run_bots (
    SnakeGame *game, SnakeDriver driver, int last_step, SnakeRecordObserver check, gpointer data);

int count_cells (const SnakeGame *game, SnakeCellKind kind);
int cell_at (const SnakeGame *game, int x, int y);
int head_of (const SnakeGame *game, int seat);

/* Moves the first food to @cell. */
void move_food (const SnakeGame *game, int cell);

/* Moves the first food to where the first snake's head goes next. */
void feed (const SnakeGame *game);

/* Moves the first box, and its key or its mark. */
void move_box (SnakeGame *game, int cell, int opener);

void remove_poison (SnakeGame *game);

/* One step of the first snake for each of the letters U, R, D and L. */
void play (SnakeGame *game, const char *moves);

/* The first snake's event of this kind in the latest step, or NULL. */
const SnakeEvent *find_event (const SnakeGame *game, SnakeEventKind kind);

/* Asserts the kinds of the latest step's events, written as words: "tail-moved moved". */
void assert_events (const SnakeGame *game, const char *expected);

/* A way that mostly avoids obstacles and drifts toward food, so that random games get long. */
SnakeDirection wander (const SnakeGame *game, int seat, SnakeRandom *random);

/* Up the first column, and to and fro down the rest. This fills a board whose rows are a
 * multiple of 4. */
SnakeDirection sweep (const SnakeGame *game);

/* A record of up to @steps steps of wandering. */
SnakeRecord *wander_record (SnakeRules rules, SnakeLevel *level, guint64 seed, int steps);

/* A sound Classic record of any length: the snake chases its tail. */
SnakeRecord *circling_record (int side, int steps);

/* Asserts all that must hold after any step of any game. */
void assert_sound (const SnakeGame *game);

/* Default settings in memory, which no other test shares. Also fixes the seeds of new games. */
GSettings *new_settings (void);

/* The key file in the test's own folder, as a new process would see it. */
GSettings *open_key_file (void);
char *get_key_file_path (void);

/* Starts the program but for its window. @options may be NULL. */
SnakeModel *launch (GSettings *settings, const SnakeLaunch *options);
void quit (SnakeModel *model);

/* Lets the program end with no chance to save, once what is on its way to the disk is there. */
void kill_program (SnakeModel *model);
void wait_for_writes (SnakeStorage *storage);

/* While this is on, every write to a file fails as on a full disk. */
void set_disk_full (gboolean is_full);

SnakeSession *session_of (SnakeModel *model);
SnakeMatch *match_of (SnakeModel *model);
const SnakeGame *game_of (SnakeModel *model);
SnakeScoreStore *scores_of (SnakeModel *model);
SnakeStore *store_of (SnakeModel *model);
guint notices_of (SnakeModel *model);
SnakeAchievementProgress progress_of (SnakeModel *model, const char *id);

/* The score table of the game on the board. */
GArray *table_of (SnakeModel *model);
int best_of (SnakeModel *model);
guint count_scores (SnakeModel *model);

/* Plays on until the snake has eaten @foods in all. */
void eat (SnakeModel *model, int foods);

/* Beats until the match stops running. */
void run_to_end (SnakeMatch *match);
