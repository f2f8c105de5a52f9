#include "editor/draft.h"

#include "editor/edit.h"
#include "editor/resize.h"
#include "engine/twists.h"
#include "formats/level-name.h"

#define BLANK_COLUMNS 18
#define BLANK_ROWS 16
#define BLANK_QUOTA 10

/* Edits of one kind in a row are one step. */
typedef enum {
  RUN_NONE,
  RUN_NAME,
  RUN_QUOTA,
  RUN_SIZE,
  RUN_STROKE,
} Run;

struct _SnakeDraft {
  GObject parent_instance;

  /* Both have only the chosen twists. */
  SnakeLevel *level;
  SnakeLevel *sketch;

  GPtrArray *edits;
  guint n_done;

  Run run;
  SnakeLevel *before_run;
  guint n_before_run;

  /* The picture as last drawn. Each size is made from it, so a smaller one in between cuts
   * nothing off. */
  SnakeLevel *drawn;
};

G_DEFINE_FINAL_TYPE (SnakeDraft, snake_draft, G_TYPE_OBJECT)

enum {
  PROP_NAME = 1,
  PROP_QUOTA,
  PROP_TWISTS,
  PROP_COLUMNS,
  PROP_ROWS,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];
static guint changed_signal;

SnakeLevel *
snake_level_new_blank (void)
{
  SnakeLevel *level = snake_level_new ();

  level->columns = BLANK_COLUMNS;
  level->rows = BLANK_ROWS;
  level->quota = BLANK_QUOTA;
  level->tiles = g_strnfill (BLANK_COLUMNS * BLANK_ROWS, SNAKE_LEVEL_WALL);
  for (int y = 1; y < BLANK_ROWS - 1; y++)
    memset (level->tiles + y * BLANK_COLUMNS + 1, SNAKE_LEVEL_FLOOR, BLANK_COLUMNS - 2);
  level->start = BLANK_ROWS / 2 * BLANK_COLUMNS + SNAKE_LEVEL_START_LENGTH + 1;
  level->heading = SNAKE_RIGHT;
  return level;
}

static SnakeLevel *
copy_with_chosen_twists (const SnakeLevel *source)
{
  SnakeLevel *level = snake_edit_copy_level (source);

  level->twists &= ~snake_level_get_brought_twists (level);
  return level;
}

/* Takes @level. */
static void
assign (SnakeLevel **place, SnakeLevel *level)
{
  g_clear_pointer (place, snake_level_unref);
  *place = level;
}

/* Takes @level. */
static void
show (SnakeDraft *self, SnakeLevel *level)
{
  g_autoptr (SnakeLevel) old = self->level;
  const gboolean differs[N_PROPS] = {
    [PROP_NAME] = !g_str_equal (old->name, level->name),
    [PROP_QUOTA] = old->quota != level->quota,
    [PROP_TWISTS] = old->twists != level->twists,
    [PROP_COLUMNS] = old->columns != level->columns,
    [PROP_ROWS] = old->rows != level->rows,
    [PROP_CAN_UNDO] = TRUE,
    [PROP_CAN_REDO] = TRUE,
  };

  self->level = level;
  assign (&self->sketch, snake_edit_copy_level (level));
  if (self->run == RUN_NONE || self->run == RUN_STROKE)
    assign (&self->drawn, snake_level_ref (level));

  for (int id = PROP_NAME; id < N_PROPS; id++)
    if (differs[id])
      g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes @level. */
static void
record (SnakeDraft *self, SnakeLevel *level, Run run)
{
  SnakeEdit *edit = snake_edit_new (self->level, level);

  if (edit == NULL) {
    snake_level_unref (level);
    return;
  }

  if (run != RUN_NONE && run == self->run) {
    snake_edit_free (edit);
    edit = snake_edit_new (self->before_run, level);
  } else {
    self->run = run;
    self->n_before_run = self->n_done;
    assign (&self->before_run, snake_level_ref (self->level));
  }

  g_ptr_array_set_size (self->edits, (int) self->n_before_run);
  if (edit != NULL)
    g_ptr_array_add (self->edits, edit);
  self->n_done = self->edits->len;
  show (self, level);
}

SnakeDraft *
snake_draft_new (const SnakeLevel *level)
{
  SnakeDraft *self = g_object_new (SNAKE_TYPE_DRAFT, NULL);

  show (self, copy_with_chosen_twists (level));
  return self;
}

SnakeLevel *
snake_draft_dup_level (SnakeDraft *self)
{
  SnakeLevel *level = snake_edit_copy_level (self->level);

  g_free (level->name);
  /* It is tidied only here, since one that is being typed may end in a space. */
  level->name = snake_level_make_name (self->level->name);
  level->twists |= snake_level_get_brought_twists (level);
  return level;
}

void
snake_draft_replace (SnakeDraft *self, const SnakeLevel *level)
{
  record (self, copy_with_chosen_twists (level), RUN_NONE);
}

void
snake_draft_undo (SnakeDraft *self)
{
  self->run = RUN_NONE;
  if (self->n_done > 0)
    show (self, snake_edit_revert (self->edits->pdata[--self->n_done], self->level));
}

void
snake_draft_redo (SnakeDraft *self)
{
  self->run = RUN_NONE;
  if (self->n_done < self->edits->len)
    show (self, snake_edit_apply (self->edits->pdata[self->n_done++], self->level));
}

SnakeLevel *
snake_draft_get_sketch (SnakeDraft *self)
{
  return self->sketch;
}

void
snake_draft_wipe_sketch (SnakeDraft *self)
{
  memcpy (self->sketch->tiles, self->level->tiles,
          (gsize) self->level->columns * self->level->rows);
  self->sketch->start = self->level->start;
  self->sketch->heading = self->level->heading;
}

void
snake_draft_keep_sketch (SnakeDraft *self, gboolean continues)
{
  if (!continues && self->run == RUN_STROKE)
    self->run = RUN_NONE;
  record (self, snake_level_ref (self->sketch), RUN_STROKE);
}

static void
snake_draft_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  SnakeDraft *self = SNAKE_DRAFT (object);
  const int numbers[N_PROPS] = { [PROP_QUOTA] = self->level->quota,
                                 [PROP_TWISTS] = self->level->twists,
                                 [PROP_COLUMNS] = self->level->columns,
                                 [PROP_ROWS] = self->level->rows };

  if (id == PROP_NAME)
    g_value_set_string (value, self->level->name);
  else if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, self->n_done > 0);
  else if (id == PROP_CAN_REDO)
    g_value_set_boolean (value, self->n_done < self->edits->len);
  else
    g_value_set_int (value, numbers[id]);
}

static void
snake_draft_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  static const Run runs[N_PROPS] = { [PROP_NAME] = RUN_NAME,
                                     [PROP_QUOTA] = RUN_QUOTA,
                                     [PROP_COLUMNS] = RUN_SIZE,
                                     [PROP_ROWS] = RUN_SIZE };
  SnakeDraft *self = SNAKE_DRAFT (object);
  SnakeLevel *level = snake_edit_copy_level (self->level);

  switch (id) {
  case PROP_NAME:
    g_free (level->name);
    level->name = g_strdup (g_value_get_string (value) != NULL ? g_value_get_string (value) : "");
    level->borrows_name &= g_str_equal (level->name, self->level->name);
    break;
  case PROP_QUOTA:
    level->quota = g_value_get_int (value);
    break;
  case PROP_TWISTS:
    level->twists = g_value_get_int (value) & snake_twists_get_all ();
    break;
  case PROP_COLUMNS:
    snake_resize_level (level, self->drawn, g_value_get_int (value), level->rows);
    break;
  case PROP_ROWS:
    snake_resize_level (level, self->drawn, level->columns, g_value_get_int (value));
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
  }
  record (self, level, runs[id]);
}

static void
snake_draft_finalize (GObject *object)
{
  SnakeDraft *self = SNAKE_DRAFT (object);

  assign (&self->level, NULL);
  assign (&self->sketch, NULL);
  assign (&self->before_run, NULL);
  assign (&self->drawn, NULL);
  g_ptr_array_unref (self->edits);

  G_OBJECT_CLASS (snake_draft_parent_class)->finalize (object);
}

static void
snake_draft_class_init (SnakeDraftClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags editable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = snake_draft_get_property;
  object_class->set_property = snake_draft_set_property;
  object_class->finalize = snake_draft_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", editable);
  properties[PROP_QUOTA] =
      g_param_spec_int ("quota", NULL, NULL, 0, SNAKE_MAX_QUOTA, BLANK_QUOTA, editable);
  properties[PROP_TWISTS] = g_param_spec_int ("twists", NULL, NULL, 0, G_MAXINT, 0, editable);
  properties[PROP_COLUMNS] = g_param_spec_int ("columns", NULL, NULL, SNAKE_MIN_SIDE,
                                               SNAKE_MAX_SIDE, BLANK_COLUMNS, editable);
  properties[PROP_ROWS] =
      g_param_spec_int ("rows", NULL, NULL, SNAKE_MIN_SIDE, SNAKE_MAX_SIDE, BLANK_ROWS, editable);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", SNAKE_TYPE_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
snake_draft_init (SnakeDraft *self)
{
  self->level = snake_level_new_blank ();
  self->sketch = snake_edit_copy_level (self->level);
  self->drawn = snake_level_ref (self->level);
  self->edits = g_ptr_array_new_with_free_func ((GDestroyNotify) snake_edit_free);
}
