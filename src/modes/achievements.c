#include "modes/achievements.h"

#include <glib/gi18n.h>

const SnakeAchievement snake_achievements[] = {
  {
      .id = "close-call",
      /* Translators: achievements are named with puns and idioms; use any that fits the deed */
      .name = NC_ ("achievement", "By a Whisker"),
      .description = N_ ("Escape a crash by turning at the very last moment"),
      .goal = 1,
      .needs = SNAKE_GAME_TIMED,
      .measure_step = snake_measure_close_call,
  },
  {
      .id = "four-corners",
      .name = NC_ ("achievement", "Cutting No Corners"),
      .description = N_ ("Visit all four corners of a walled board in one game"),
      .goal = 4,
      .needs = SNAKE_GAME_ALONE | SNAKE_GAME_OPEN | SNAKE_GAME_WALLED,
      .measure_step = snake_measure_corners,
  },
  {
      .id = "tail-chase",
      .name = NC_ ("achievement", "Ouroboros"),
      .description = N_ ("Follow right behind your own tail while 20 or more long"),
      .goal = 1,
      .needs = SNAKE_GAME_ALONE,
      .measure_step = snake_measure_tail_chase,
  },
  {
      .id = "no-left-turns",
      .name = NC_ ("achievement", "Always Right"),
      .description = N_ ("Eat 10 foods in a row without turning left"),
      .goal = 10,
      .needs = SNAKE_GAME_ALONE,
      .measure_step = snake_measure_bites_without_left_turn,
  },
  {
      .id = "beeline",
      .name = NC_ ("achievement", "As the Crow Flies"),
      .description = N_ ("Reach 10 foods in a row by the shortest way in Classic"),
      .goal = 10,
      .mode = "classic",
      .measure_step = snake_measure_bites_without_detour,
  },
  {
      .id = "expert",
      .name = NC_ ("achievement", "Greased Lightning"),
      .description = N_ ("Eat 30 foods in one game at Expert speed"),
      .goal = 30,
      .needs = SNAKE_GAME_ALONE | SNAKE_GAME_TIMED | SNAKE_GAME_FAST | SNAKE_GAME_DEADLY,
      .measure_summary = snake_measure_bites,
  },
  {
      .id = "long-snake",
      .name = NC_ ("achievement", "A Long Story"),
      .description = N_ ("Grow to a length of 100 in a game where you can crash"),
      .goal = 100,
      .needs = SNAKE_GAME_ALONE | SNAKE_GAME_DEADLY,
      .measure_summary = snake_measure_length,
  },
  {
      .id = "full-board",
      .name = NC_ ("achievement", "No Vacancy"),
      .description = N_ ("Fill a whole board, of any size, in a game where you can crash"),
      .goal = 1,
      .needs = SNAKE_GAME_ALONE | SNAKE_GAME_OPEN | SNAKE_GAME_DEADLY,
      .measure_summary = snake_measure_full_board,
  },
  {
      .id = "ghost",
      .name = NC_ ("achievement", "Laid to Rest"),
      .description = N_ ("Race your own ghost of 100 points or more, and beat it"),
      .goal = 1,
      .needs = SNAKE_GAME_RACE,
      .measure_step = snake_measure_ghost_beaten,
  },
  {
      .id = "borderless",
      .name = NC_ ("achievement", "Globetrotter"),
      .description = N_ ("Leave by all four edges between two bites in Borderless"),
      .goal = 4,
      .mode = "borderless",
      .measure_step = snake_measure_edges_crossed,
  },
  {
      .id = "portals",
      .name = NC_ ("achievement", "Frequent Flyer"),
      .description = N_ ("Make 30 jumps in one game of Portals"),
      .goal = 30,
      .mode = "portals",
      .measure_summary = snake_measure_bites,
  },
  {
      .id = "bricks",
      .name = NC_ ("achievement", "Hard Hat Area"),
      .description = N_ ("Eat 40 foods in one game of Bricks"),
      .goal = 40,
      .mode = "bricks",
      .measure_summary = snake_measure_bites,
  },
  {
      .id = "feast",
      .name = NC_ ("achievement", "Fast Food"),
      .description = N_ ("Eat 5 foods within 20 steps in Feast, on 20 × 20 or larger"),
      .goal = 5,
      .mode = "feast",
      .needs = SNAKE_GAME_ROOMY,
      .measure_step = snake_measure_quick_bites,
  },
  {
      .id = "poison",
      .name = NC_ ("achievement", "Picky Eater"),
      .description = N_ ("Eat 25 foods in a row without a toadstool in Poison"),
      .goal = 25,
      .mode = "poison",
      .measure_step = snake_measure_bites_without_poison,
  },
  {
      .id = "rush",
      .name = NC_ ("achievement", "Star Catcher"),
      .description = N_ ("Catch 5 stars in a row in Rush"),
      .goal = 5,
      .mode = "rush",
      .measure_step = snake_measure_stars_caught,
  },
  {
      .id = "peaceful",
      .name = NC_ ("achievement", "Inner Peace"),
      .description = N_ ("Eat 40 foods in a row without a bump in Peaceful"),
      .goal = 40,
      .mode = "peaceful",
      .measure_step = snake_measure_bites_without_bump,
  },
  {
      .id = "twin",
      .name = NC_ ("achievement", "Heads or Tails"),
      .description = N_ ("Change ends 20 times in one game of Twin"),
      .goal = 20,
      .mode = "twin",
      .measure_step = snake_measure_swaps,
  },
  {
      .id = "wings",
      .name = NC_ ("achievement", "In-Flight Meal"),
      .description = N_ ("Catch 25 foods in one game of Wings"),
      .goal = 25,
      .mode = "wings",
      .measure_summary = snake_measure_bites,
  },
  {
      .id = "mirror",
      .name = NC_ ("achievement", "After You"),
      .description = N_ ("Let your image eat 10 foods in a row in Mirror"),
      .goal = 10,
      .mode = "mirror",
      .measure_step = snake_measure_bites_of_image,
  },
  {
      .id = "statues",
      .name = NC_ ("achievement", "Sculpture Garden"),
      .description = N_ ("Leave 20 statues in one game of Statues"),
      .goal = 20,
      .mode = "statues",
      .measure_step = snake_measure_statues,
  },
  {
      .id = "keys",
      .name = NC_ ("achievement", "Open House"),
      .description = N_ ("Have three locks open at once in Keys"),
      .goal = 3,
      .mode = "keys",
      .measure_step = snake_measure_open_locks,
  },
  {
      .id = "crates",
      .name = NC_ ("achievement", "Handle with Care"),
      .description = N_ ("Deliver 10 crates in a row without losing one in Crates"),
      .goal = 10,
      .mode = "crates",
      .measure_step = snake_measure_crates_delivered,
  },
  {
      .id = "cocktail",
      .name = NC_ ("achievement", "With a Twist"),
      .description = N_ ("Eat 15 foods in one game with four twists at once"),
      .goal = 15,
      .needs = SNAKE_GAME_ALONE | SNAKE_GAME_FOUR_TWISTS,
      .measure_summary = snake_measure_bites,
  },
  {
      .id = "every-twist",
      .name = NC_ ("achievement", "Tasting Menu"),
      .description = N_ ("Score 100 points in each of the 13 twists"),
      .goal = 13,
      .is_set = TRUE,
      .needs = SNAKE_GAME_TWIST_MODE,
      .measure_summary = snake_measure_twist_tasted,
  },
  {
      .id = "trap",
      .name = NC_ ("achievement", "Tight Squeeze"),
      .description = N_ ("Win a round of Versus by leaving a bot no way out"),
      .goal = 1,
      .needs = SNAKE_GAME_ROUNDS,
      .measure_step = snake_measure_trap,
  },
  {
      .id = "ruthless",
      .name = NC_ ("achievement", "Top of the Food Chain"),
      .description = N_ ("Win a match of Versus against a Ruthless bot"),
      .goal = 3,
      .needs = SNAKE_GAME_ROUNDS | SNAKE_GAME_RUTHLESS,
      .measure_step = snake_measure_rounds_won,
  },
  {
      .id = "together",
      .name = NC_ ("achievement", "Table for Two"),
      .description = N_ ("Play together until each of you has eaten 15 foods"),
      .goal = 15,
      .needs = SNAKE_GAME_TOGETHER,
      .measure_step = snake_measure_bites_of_each,
  },
  {
      .id = "world",
      .name = NC_ ("achievement", "Local Guide"),
      .description = N_ ("Clear all ten levels of one world"),
      .goal = 10,
      .career = SNAKE_CAREER_LEVELS_OF_A_WORLD,
  },
  {
      .id = "world-stars",
      .name = NC_ ("achievement", "Constellation"),
      .description = N_ ("Earn all 30 stars of one world"),
      .goal = 30,
      .career = SNAKE_CAREER_STARS_OF_A_WORLD,
  },
  {
      .id = "journey",
      .name = NC_ ("achievement", "The Long Way Home"),
      .description = N_ ("Clear all 60 levels"),
      .goal = 60,
      .career = SNAKE_CAREER_LEVELS,
  },
  {
      .id = "gold-medal",
      .name = NC_ ("achievement", "Golden Delicious"),
      .description = N_ ("Win a gold medal in Daily"),
      .goal = 1,
      .career = SNAKE_CAREER_GOLD_MEDALS,
  },
  {
      .id = "streak",
      .name = NC_ ("achievement", "An Apple a Day"),
      .description = N_ ("Play Daily on seven days in a row"),
      .goal = 7,
      .career = SNAKE_CAREER_STREAK,
  },
};

const SnakeAchievement *
snake_achievement_find (const char *id)
{
  for (int i = 0; i < SNAKE_N_ACHIEVEMENTS; i++)
    if (g_str_equal (snake_achievements[i].id, id))
      return &snake_achievements[i];
  return NULL;
}

const char *
snake_achievement_get_name (const SnakeAchievement *achievement)
{
  return g_dpgettext2 (NULL, "achievement", achievement->name);
}

const char *
snake_achievement_get_description (const SnakeAchievement *achievement)
{
  return _ (achievement->description);
}

int
snake_achievement_merge (const SnakeAchievement *achievement, int one, int other)
{
  return achievement->is_set ? one | other : MAX (one, other);
}

int
snake_achievement_count (const SnakeAchievement *achievement, int value)
{
  return achievement->is_set ? __builtin_popcount (value) : value;
}
