#include "paint/terrain.h"

#include "paint/terrain-grounds.h"
#include "paint/terrain-outlines.h"
#include "paint/terrain-walls.h"

/* tests/paint/colors.c keeps all that plays on these apart from them, for every kind of sight. */
const SnakeTerrain snake_terrains[] = {
  {
      "meadow",
      snake_paint_lawn,
      snake_add_bushy_outline,
      snake_paint_hedge,
      /* board, pattern, litter, wall, shadow, light, trim */
      { 0xE6F4C8, 0xDCEEB9, 0xC3DF9B, 0x2F6B33, 0x1B4523, 0x57964A, 0xFFF6E0 },
      { 0x182A20, 0x14241B, 0x24402E, 0x3A7133, 0x1F4220, 0x5F9849, 0xE3E8C8 },
  },
  {
      "dunes",
      snake_paint_sand,
      snake_add_worn_outline,
      snake_paint_sandstone,
      { 0xFCEFCD, 0xF8E7BD, 0xEBD3A0, 0xC47A4A, 0x8C4A2C, 0xE3AC70, 0xF6D6A2 },
      { 0x30261F, 0x2A211A, 0x43352A, 0x94603F, 0x5C3622, 0xB88C5C, 0xD2AE7E },
  },
  {
      "caves",
      snake_paint_gravel,
      snake_add_craggy_outline,
      snake_paint_crystal_rock,
      { 0xF4EEF5, 0xEDE6EF, 0xD6CDE0, 0x554C7C, 0x302A4D, 0x8378B0, 0x8FF0E6 },
      { 0x1A1727, 0x151220, 0x2B2640, 0x5C538C, 0x332D54, 0x867CB8, 0x7FE6DC },
  },
  {
      "harbor",
      snake_paint_deck,
      snake_add_square_outline,
      snake_paint_quay,
      { 0xF6EDDC, 0xF0E5D1, 0xD5C7AE, 0x2C5060, 0x17303F, 0x5F8CA0, 0xF0DDB0 },
      { 0x292420, 0x231F1B, 0x14110E, 0x2E6060, 0x1B3543, 0x628C9E, 0xD8C698 },
  },
  {
      "ruins",
      snake_paint_flagstones,
      snake_add_square_outline,
      snake_paint_marble,
      { 0xEFF0DC, 0xE7E9D1, 0xCBD0B0, 0x8C4850, 0x55262F, 0xD9A9A6, 0x7FA845 },
      { 0x1F241C, 0x1A1F18, 0x2E3828, 0x844440, 0x4F2628, 0xBC8C8C, 0x6B923C },
  },
  {
      "glacier",
      snake_paint_snow,
      snake_add_square_outline,
      snake_paint_ice,
      { 0xF2F8FD, 0xE8F2FA, 0xCADEF0, 0x287CA4, 0x1B5A80, 0x8FD4EE, 0xFFFFFF },
      { 0x14212F, 0x101B28, 0x213449, 0x8CC4E0, 0x4C86A8, 0xCDEBF7, 0xF4FAFF },
  },
  { NULL },
};

double
snake_patch_roll (const SnakePatch *patch, int salt)
{
  guint32 bits = (guint32) patch->x * 0x9E3779B1 + (guint32) patch->y * 0x85EBCA77 +
                 (guint32) (salt + 1) * 0xC2B2AE3D;

  bits = (bits ^ bits >> 15) * 0x2C1B3C6D;
  bits = (bits ^ bits >> 13) * 0x297A2D39;
  return (bits >> 16) / 65536.0;
}

SnakePoint
snake_patch_pick (const SnakePatch *patch, int salt, double margin)
{
  return (SnakePoint){ margin + (1 - 2 * margin) * snake_patch_roll (patch, 100 + 2 * salt),
                       margin + (1 - 2 * margin) * snake_patch_roll (patch, 101 + 2 * salt) };
}
