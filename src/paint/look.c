#include "paint/look.h"

#include "paint/foods.h"

/* Each table's rows begin with their ID, and its last has none. */
static gconstpointer
find_row (gconstpointer table, gsize row_size, const char *id)
{
  for (const char *row = table; *(const char *const *) row != NULL; row += row_size)
    if (g_strcmp0 (*(const char *const *) row, id) == 0)
      return row;
  return table;
}

static void
enter_world (SnakeLook *look, const char *id, gboolean is_dark)
{
  const SnakeTerrain *terrain = find_row (snake_terrains, sizeof (SnakeTerrain), id);
  const SnakeTerrainColors *colors = is_dark ? &terrain->dark : &terrain->light;

  if (g_strcmp0 (terrain->id, id) != 0)
    return;

  look->terrain = terrain;
  look->terrain_colors = colors;
  look->colors.board = colors->board;
  look->colors.pattern = colors->pattern;
  look->colors.wall = colors->wall;
  look->colors.border = colors->wall;
}

SnakeLook
snake_look_resolve (const SnakeLookChoice *choice)
{
  const SnakeTheme *theme = find_row (snake_themes, sizeof (SnakeTheme),
                                      choice->high_contrast ? "high-contrast" : choice->theme);
  const SnakeSkin *skin = find_row (snake_skins, sizeof (SnakeSkin), choice->skin);
  const SnakeFood *food = find_row (snake_foods, sizeof (SnakeFood), choice->food);
  SnakeLook look = {
    .theme = theme,
    .paint_food = theme->paint_food,
    .colors = choice->dark || theme->is_always_dark ? theme->dark : theme->light,
  };

  if (theme->has_choices) {
    const SnakeSkinColor *color = choice->dark ? &skin->dark : &skin->light;

    look.skin = skin;
    look.colors.seats[color->nearest_seat] = look.colors.seats[0];
    look.colors.seats[0] = color->color;
    look.paint_food = food->paint;
    look.colors.food = choice->dark ? food->dark : food->light;
    enter_world (&look, choice->world, choice->dark);
  }
  return look;
}
