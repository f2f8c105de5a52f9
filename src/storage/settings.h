#pragma once

#include "engine/record.h"
#include "modes/modes.h"
#include "modes/presets.h"
#include "storage/library.h"
#include "storage/store.h"

/* The values of both are their places in the lists of Preferences. The nicks are what is stored. */
typedef enum {
  SNAKE_SEAT_PERSON = SNAKE_DRIVER_PERSON,
  SNAKE_SEAT_GENTLE = SNAKE_DRIVER_GENTLE,
  SNAKE_SEAT_CLEVER = SNAKE_DRIVER_CLEVER,
  SNAKE_SEAT_RUTHLESS = SNAKE_DRIVER_RUTHLESS,
  SNAKE_SEAT_EMPTY,
} SnakeSeatChoice;

typedef enum {
  SNAKE_CELL_SIZE_FIT,
  SNAKE_CELL_SIZE_SMALL,
  SNAKE_CELL_SIZE_BIG,
} SnakeCellSize;

#define SNAKE_TYPE_SEAT_CHOICE (snake_seat_choice_get_type ())
GType snake_seat_choice_get_type (void);

#define SNAKE_TYPE_CELL_SIZE (snake_cell_size_get_type ())
GType snake_cell_size_get_type (void);

/* Each seat's steering keys. They are hardware keycodes, which name a place on the keyboard
 * whatever its layout. */
typedef struct {
  guint codes[SNAKE_MAX_SEATS][SNAKE_N_DIRECTIONS];
} SnakeKeys;

/* For binding a preference, as the source, to the widget that edits it. */
#define SNAKE_BIND_BOTH_WAYS (G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE)

/* The player's preferences. Each is a property with the name of its key in the schema, to be bound
 * or set with g_object_set(). A property notifies only when its value has really changed, or the
 * level of the library that it names has. */
#define SNAKE_TYPE_SETTINGS (snake_settings_get_type ())
G_DECLARE_FINAL_TYPE (SnakeSettings, snake_settings, SNAKE, SETTINGS, GObject)

SnakeSettings *snake_settings_new (SnakeStore *store, SnakeLibrary *library);

/* The levels that a preference can name. It belongs to @self. */
SnakeLibrary *snake_settings_get_library (SnakeSettings *self);

/* The size, speed and starting length of a lone snake's game. */
SnakeRules snake_settings_get_rules (SnakeSettings *self);

/* Sets all of its rules before it notifies any, so that nobody sees a mixture of two presets. */
void snake_settings_apply_preset (SnakeSettings *self, const SnakePreset *preset);

const SnakeMode *snake_settings_get_mode (SnakeSettings *self);
gboolean snake_settings_get_step_by_step (SnakeSettings *self);
SnakeSeatChoice snake_settings_get_player (SnakeSettings *self, int seat);

/* The built-in level that a mode with this source is played on, or 0 for the open board. */
int snake_settings_get_level (SnakeSettings *self, SnakeSource source);

/* The ID of the level of the library that Custom or Versus is played on, or "". A built-in level
 * outranks it. It belongs to @self, until it changes. */
const char *snake_settings_get_own_level (SnakeSettings *self, SnakeSource source);

/* Gives Custom or Versus the built-in level @number, or with 0 the library's level @id, or with ""
 * the open board. */
void snake_settings_set_board (SnakeSettings *self, SnakeSource source, int number, const char *id);

/* Those of Custom or of Versus. Of stored twists that do not go together, the earlier counts. */
int snake_settings_get_twists (SnakeSettings *self, SnakeSource source);
void snake_settings_set_twists (SnakeSettings *self, SnakeSource source, int twists);

/* Sets the twists and the other rules that Versus has a choice of. */
void snake_settings_apply_versus_choices (SnakeSettings *self, SnakeRules *rules);

SnakeKeys snake_settings_get_keys (SnakeSettings *self);
SnakeKeys snake_settings_get_default_keys (SnakeSettings *self);
void snake_settings_set_keys (SnakeSettings *self, const SnakeKeys *keys);

/* These IDs belong to @self, until they change. */
const char *snake_settings_get_theme (SnakeSettings *self);
const char *snake_settings_get_skin (SnakeSettings *self);
const char *snake_settings_get_food (SnakeSettings *self);

/* In pixels, or 0 for no limit. */
int snake_settings_get_largest_cell (SnakeSettings *self);

gboolean snake_settings_get_smooth_motion (SnakeSettings *self);
gboolean snake_settings_get_sound (SnakeSettings *self);

void snake_settings_get_window (SnakeSettings *self, int *width, int *height, gboolean *maximized);
void snake_settings_set_window (SnakeSettings *self, int width, int height, gboolean maximized);
