#include "ui/effects/effects.h"

#include "paint/figure.h"
#include "ui/effects/expression.h"

#define LAST_GLIDE_SECONDS 0.1
#define JOLT_SECONDS 0.24
#define WIN_SECONDS 0.9
#define FULL_BOARD_SECONDS 2.4
#define N_FIREWORKS 9
#define WINGBEATS_A_SECOND 2.5

/* Any faster, and they would be a blur. */
#define FASTEST_WITH_EFFECTS 2

typedef struct {
  SnakeBurst burst;
  double start; /* 0 for a free slot */
} TimedBurst;

struct SnakeEffects {
  SnakeRandom random;
  gboolean animate;
  SnakeExpression expressions[SNAKE_MAX_SEATS];
  TimedBurst bursts[SNAKE_MAX_BURSTS]; /* a ring, in which the oldest gives way */
  guint n_added;
  double jolted;
  SnakeDirection jolt_direction;
  double ended;
  double finale_end;
};

SnakeEffects *
snake_effects_new (guint64 seed)
{
  SnakeEffects *effects = g_new (SnakeEffects, 1);

  *effects = (SnakeEffects){ .random = { seed }, .animate = TRUE };
  return effects;
}

void
snake_effects_free (SnakeEffects *effects)
{
  g_free (effects);
}

void
snake_effects_set_animated (SnakeEffects *effects, gboolean animate)
{
  effects->animate = animate;
}

void
snake_effects_reset (SnakeEffects *effects, const SnakeGame *game)
{
  *effects = (SnakeEffects){ .random = effects->random, .animate = effects->animate };
  for (int seat = 0; seat < game->n_snakes; seat++)
    effects->expressions[seat] = (SnakeExpression){ .length = game->players[seat].body.length,
                                                    .heading = game->players[seat].heading };
}

static void
add (SnakeEffects *effects, SnakeBurstKind kind, SnakeBurst burst, double start)
{
  if (!effects->animate && snake_burst_types[kind].still_age == 0)
    return;

  burst.kind = kind;
  burst.seed = snake_random_next (&effects->random);
  effects->bursts[effects->n_added++ % SNAKE_MAX_BURSTS] = (TimedBurst){ burst, start };
}

/* @delay is dropped where nothing moves, since nothing leads up to what follows it. */
static double
after (const SnakeEffects *effects, double now, double delay)
{
  return effects->animate ? now + delay : now;
}

static void
add_meal (SnakeEffects *effects, SnakeBurst burst, double now)
{
  double bitten = after (effects, now, 0.7 * SNAKE_BITE_SECONDS);

  switch (burst.content.kind) {
  case SNAKE_CELL_FOOD:
    add (effects, SNAKE_BURST_CRUMBS, burst, bitten);
    break;
  case SNAKE_CELL_POISON:
    add (effects, SNAKE_BURST_FUMES, burst, bitten);
    break;
  case SNAKE_CELL_BONUS:
    add (effects, SNAKE_BURST_SPARKLES, burst, bitten);
    break;
  case SNAKE_CELL_KEY:
    add (effects, SNAKE_BURST_PUFF, burst, bitten);
    break;
  case SNAKE_CELL_EMPTY:
  case SNAKE_CELL_BODY:
  case SNAKE_CELL_WALL:
  case SNAKE_CELL_PORTAL:
  case SNAKE_CELL_STONE:
  case SNAKE_CELL_LOCK:
  case SNAKE_CELL_CRATE:
  case SNAKE_CELL_MARK:
  case SNAKE_CELL_CRACK:
  case SNAKE_N_CELL_KINDS:
    break;
  }
}

/* Both ends ripple, which leads the eye from one to the other. */
static void
add_jump (SnakeEffects *effects, const SnakeGame *game, const SnakeEvent *jump, double now)
{
  const SnakeBoard *board = &game->board;
  const SnakeEvent *meal = snake_events_find (&game->events, SNAKE_EVENT_ATE, jump->seat);
  SnakeBurst entrance = { .cell = jump->from, .content = board->cells[jump->from] };
  SnakeBurst exit = { .cell = jump->cell };

  if (entrance.content.kind == SNAKE_CELL_PORTAL) {
    int behind = snake_board_adjacent (
        board, jump->cell, snake_direction_opposite (game->players[jump->seat].heading));

    exit.cell = behind != SNAKE_NO_CELL ? behind : jump->cell;
  } else {
    entrance.content = (SnakeCell){ SNAKE_CELL_PORTAL, meal != NULL ? meal->content.tag : 0 };
  }
  exit.content = entrance.content;
  add (effects, SNAKE_BURST_RIPPLE, entrance, now);
  add (effects, SNAKE_BURST_RIPPLE, exit, now);
}

static void
extend_finale (SnakeEffects *effects, double end)
{
  if (effects->animate)
    effects->finale_end = MAX (effects->finale_end, end);
}

/* The board stays steady for anyone who is still playing. */
static void
add_crash (SnakeEffects *effects, const SnakeGame *game, SnakeBurst burst, double now)
{
  add (effects, SNAKE_BURST_IMPACT, burst, now + SNAKE_IMPACT_SECONDS);
  if (game->over) {
    effects->jolted = now + SNAKE_IMPACT_SECONDS;
    effects->jolt_direction = burst.direction;
    extend_finale (effects, now + SNAKE_CRASH_SECONDS - 0.1);
  }
}

void
snake_effects_celebrate (SnakeEffects *effects, const SnakeGame *game, int seat, double now)
{
  SnakeBurst burst = { .cell = snake_body_head (&game->players[seat].body) };
  double start = after (effects, now, snake_player_has_crashed (&game->players[seat]) ? 0.4 : 0.15);

  add (effects, SNAKE_BURST_SPARKLES, burst, start);
  if (game->over) {
    add (effects, SNAKE_BURST_CONFETTI, burst, start);
    extend_finale (effects, start + WIN_SECONDS);
  }
}

static void
celebrate_full_board (SnakeEffects *effects, const SnakeGame *game, double now)
{
  const SnakeBoard *board = &game->board;

  add (effects, SNAKE_BURST_SHOWER, (SnakeBurst){ 0 }, now + 0.1);
  for (int i = 0; i < N_FIREWORKS; i++) {
    /* Round the middle by the golden angle, so that no two in a row are close. */
    SnakePoint at = snake_polar (2.4 * i, 0.2 + 0.015 * i);
    int cell =
        (int) ((0.5 + at.y) * board->rows) * board->columns + (int) ((0.5 + at.x) * board->columns);

    add (effects, SNAKE_BURST_FIREWORK, (SnakeBurst){ .cell = cell }, now + 0.35 + 0.19 * i);
  }
  extend_finale (effects, now + FULL_BOARD_SECONDS);
}

/* A tail that moves more than the head did has been shed. */
static gboolean
is_shedding (const SnakeGame *game, const SnakeEvent *tail)
{
  return tail != snake_events_find (&game->events, SNAKE_EVENT_TAIL_MOVED, tail->seat) ||
         snake_events_find (&game->events, SNAKE_EVENT_MOVED, tail->seat) == NULL;
}

static void
add_poisoning (SnakeEffects *effects, const SnakeGame *game, SnakeBurst burst, double now)
{
  add (effects, SNAKE_BURST_FUMES, burst, now);
  if (game->over)
    extend_finale (effects, now + SNAKE_CRASH_SECONDS - 0.1);
}

static void
add_unboxing (SnakeEffects *effects, SnakeBurst burst, double now)
{
  if (burst.content.kind == SNAKE_CELL_LOCK) {
    add (effects, SNAKE_BURST_UNLOCK, burst, now);
    return;
  }
  burst.content.kind = SNAKE_CELL_FOOD;
  add (effects, SNAKE_BURST_DELIVERY, burst, now);
  add (effects, SNAKE_BURST_PLANKS, burst, after (effects, now, SNAKE_DELIVERY_SECONDS));
}

/* At its corners and halfway between them: all round would redraw the whole board. */
static void
add_ring (SnakeEffects *effects, const SnakeBoard *board, const SnakeEvent *event, double now)
{
  int ring = event->cell % board->columns;
  const int xs[] = { ring, board->columns / 2, board->columns - 1 - ring };
  const int ys[] = { ring, board->rows / 2, board->rows - 1 - ring };

  for (int i = 0; i < 9; i++) {
    SnakeBurst burst = { .cell = ys[i / 3] * board->columns + xs[i % 3],
                         .content.kind = SNAKE_CELL_WALL };

    if (i != 4)
      add (effects, event->kind == SNAKE_EVENT_RING_CLOSED ? SNAKE_BURST_DUST : SNAKE_BURST_RUBBLE,
           burst, now);
  }
}

static void
add_appearance (SnakeEffects *effects, const SnakeGame *game, SnakeBurst burst, double now)
{
  const SnakeEvent *unboxed =
      snake_events_find (&game->events, SNAKE_EVENT_UNBOXED, SNAKE_ANY_SEAT);

  if (burst.content.kind == SNAKE_CELL_WALL) {
    add (effects, SNAKE_BURST_BRICK, burst, now);
    return;
  }
  /* The tail uncovers a stone as it leaves, and a box its food. */
  if (game->over || burst.content.kind == SNAKE_CELL_STONE ||
      (unboxed != NULL && unboxed->cell == burst.cell))
    return;

  if (snake_is_from_remains (burst.content))
    add (effects, SNAKE_BURST_DUST, burst, now);
  add (effects, SNAKE_BURST_ARRIVAL, burst, now);
}

static SnakeBurstKind
get_vanishing (SnakeCell content)
{
  if (content.kind == SNAKE_CELL_STONE || content.kind == SNAKE_CELL_CRATE)
    return SNAKE_BURST_RUBBLE;
  return snake_cell_traits[content.kind].is_solid ? SNAKE_BURST_PUFF : SNAKE_BURST_DEPARTURE;
}

static void
add_event (SnakeEffects *effects, const SnakeGame *game, const SnakeEvent *event, double now)
{
  SnakeBurst burst = { .cell = event->cell, .content = event->content };

  if (event->seat != SNAKE_NO_SEAT) {
    burst.direction = game->players[event->seat].heading;
    snake_expression_note (&effects->expressions[event->seat], game, event, now);
  }

  switch (event->kind) {
  case SNAKE_EVENT_TURNED:
  case SNAKE_EVENT_MOVED:
  case SNAKE_EVENT_WAITED:
  case SNAKE_EVENT_SHIFTED:
    break;
  case SNAKE_EVENT_UNBOXED:
    add_unboxing (effects, burst, now);
    break;
  case SNAKE_EVENT_SWAPPED:
    add (effects, SNAKE_BURST_SPOTLIGHT, burst, now);
    break;
  case SNAKE_EVENT_PETRIFIED:
    add (effects, SNAKE_BURST_PETRIFY, burst, now);
    break;
  case SNAKE_EVENT_RING_CRACKED:
  case SNAKE_EVENT_RING_CLOSED:
    add_ring (effects, &game->board, event, now);
    break;
  case SNAKE_EVENT_JUMPED:
    add_jump (effects, game, event, now);
    break;
  case SNAKE_EVENT_TAIL_MOVED:
    burst.content = (SnakeCell){ SNAKE_CELL_BODY, event->seat };
    if (is_shedding (game, event))
      add (effects, SNAKE_BURST_PUFF, burst, now);
    break;
  case SNAKE_EVENT_ATE:
    add_meal (effects, burst, now);
    break;
  case SNAKE_EVENT_CRASHED:
    burst.cell = event->from;
    if (game->players[event->seat].outcome == SNAKE_OUTCOME_POISON)
      add_poisoning (effects, game, burst, now);
    else
      add_crash (effects, game, burst, now);
    break;
  case SNAKE_EVENT_WON:
    snake_effects_celebrate (effects, game, event->seat, now);
    if (snake_board_is_filled (game))
      celebrate_full_board (effects, game, now);
    break;
  case SNAKE_EVENT_APPEARED:
    add_appearance (effects, game, burst, now);
    break;
  case SNAKE_EVENT_VANISHED:
    add (effects, get_vanishing (event->content), burst, now);
    break;
  }
}

void
snake_effects_add_step (SnakeEffects *effects, const SnakeGame *game, double now)
{
  for (int i = 0; i < game->events.length; i++)
    add_event (effects, game, &game->events.list[i], now);
  if (game->over && effects->animate) {
    effects->ended = now;
    extend_finale (effects, now + LAST_GLIDE_SECONDS);
  }
  snake_effects_skip_step (effects, game, now);
}

gboolean
snake_step_is_worth_showing (const SnakeGame *game, double speed)
{
  return speed <= FASTEST_WITH_EFFECTS || game->over ||
         snake_events_find (&game->events, SNAKE_EVENT_CRASHED, SNAKE_ANY_SEAT) != NULL;
}

void
snake_effects_skip_step (SnakeEffects *effects, const SnakeGame *game, double now)
{
  for (int seat = 0; seat < game->n_snakes; seat++)
    snake_expression_plan (&effects->expressions[seat], &game->players[seat], &effects->random,
                           now);
}

static void
apply_burst (const SnakeEffects *effects,
             const TimedBurst *timed,
             double now,
             SnakeFrame *frame,
             SnakeOverlay *overlay)
{
  SnakeBurst burst = timed->burst;
  const SnakeBurstType *type = &snake_burst_types[burst.kind];

  if (timed->start == 0 || now < timed->start || now >= timed->start + type->seconds)
    return;

  burst.age = effects->animate ? (now - timed->start) / type->seconds : type->still_age;
  if (type->stands_in) {
    /* It may be gone again already. */
    if (frame->game->board.cells[burst.cell].kind != burst.content.kind ||
        frame->n_hidden == SNAKE_MAX_HIDDEN_CELLS)
      return;
    frame->hidden[frame->n_hidden++] = burst.cell;
  }
  overlay->bursts[overlay->n_bursts++] = burst;
}

static double
get_crash_mark (const SnakeEffects *effects, const SnakeFrame *frame, int seat, double now)
{
  const SnakePlayer *player = &frame->game->players[seat];
  double since = now - effects->expressions[seat].crashed - SNAKE_IMPACT_SECONDS;

  if (!snake_player_has_crashed (player) || player->outcome == SNAKE_OUTCOME_POISON ||
      (player->body.length == 0 && frame->poses[seat].remains == 0))
    return 0;
  if (!effects->animate)
    return 1;
  return since < 0 ? 0 : 1 + 0.7 * snake_pulse (since, -0.04, 0.2);
}

static void
apply_pose (
    const SnakeEffects *effects, const SnakeCues *cues, double now, SnakeFrame *frame, int seat)
{
  const SnakePlayer *player = &frame->game->players[seat];
  SnakePose *pose = &frame->poses[seat];
  double lag = player->body.head_serial - snake_figure_get (frame, seat).head;

  *pose = snake_pose_at_rest (frame->game, seat, frame->progress, cues->aims[seat]);
  if (cues->alarmed[seat])
    pose->face = (SnakeFace){ .angle = pose->face.angle,
                              .gaze = snake_polar (cues->aims[seat] * G_PI_2, 0.6),
                              .mood = SNAKE_MOOD_ALARMED };
  snake_expression_apply (&effects->expressions[seat], player, lag, now, effects->animate, pose);
  /* A mirror image has no lumps and only looks ahead: that is cheaper, and draws the eye less. */
  if (snake_frame_is_image (frame, seat)) {
    memset (pose->lumps, 0, sizeof pose->lumps);
    pose->face.gaze = snake_polar (pose->face.angle, 0.6);
  } else if (effects->animate && cues->is_moving) {
    snake_expression_fidget (&effects->expressions[seat], now, &pose->face);
  }
}

void
snake_effects_apply (const SnakeEffects *effects,
                     const SnakeCues *cues,
                     double now,
                     SnakeFrame *frame,
                     SnakeOverlay *overlay)
{
  double jolt = snake_ramp (now, effects->jolted, effects->jolted + JOLT_SECONDS);

  /* A match stops its own clock with the last step, which would make the snakes jump. */
  frame->progress =
      MIN (frame->progress, snake_ramp (now, effects->ended, effects->ended + LAST_GLIDE_SECONDS));
  frame->n_hidden = 0;
  frame->items_snap = !effects->animate;
  /* In a few poses, each of which is drawn once and kept. */
  frame->wingbeat = effects->animate && cues->is_moving
                        ? round (1.5 + 1.5 * sin (2 * G_PI * WINGBEATS_A_SECOND * now)) / 3
                        : 0;
  overlay->n_bursts = 0;
  overlay->jolt = snake_polar (effects->jolt_direction * G_PI_2,
                               effects->animate ? sin (3 * G_PI * jolt) * (1 - jolt) : 0);
  for (int seat = 0; seat < frame->game->n_snakes; seat++) {
    apply_pose (effects, cues, now, frame, seat);
    overlay->crash_marks[seat] = get_crash_mark (effects, frame, seat, now);
  }
  for (guint i = 0; i < SNAKE_MAX_BURSTS; i++)
    apply_burst (effects, &effects->bursts[(effects->n_added + i) % SNAKE_MAX_BURSTS], now, frame,
                 overlay);
}

double
snake_effects_get_next_end (const SnakeEffects *effects, double now)
{
  double next = G_MAXDOUBLE;

  for (int seat = 0; seat < SNAKE_MAX_SEATS; seat++) {
    double end = snake_expression_get_end (&effects->expressions[seat], effects->animate);

    next = end > now ? MIN (next, end) : next;
  }
  for (const TimedBurst *timed = effects->bursts; timed < effects->bursts + SNAKE_MAX_BURSTS;
       timed++) {
    double end = timed->start + snake_burst_types[timed->burst.kind].seconds;

    next = end > now ? MIN (next, end) : next;
  }
  return next;
}

double
snake_effects_get_finale_end (const SnakeEffects *effects)
{
  return effects->finale_end;
}
