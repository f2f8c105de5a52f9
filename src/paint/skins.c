#include "paint/skins.h"

#include <glib/gi18n.h>

static const SnakePattern spots = {
  .dot_radius = 0.3,
  .n_points = 2,
  .points = { { -0.25, 0.3 }, { 0.25, -0.3 } },
};

static const SnakePattern freckles = {
  .dot_radius = 0.17,
  .n_points = 5,
  .points = { { -0.38, 0.1 }, { -0.17, -0.5 }, { -0.05, 0.55 }, { 0.16, -0.1 }, { 0.36, 0.5 } },
};

static const SnakePattern pearls = {
  .dot_radius = 0.26,
  .n_points = 3,
  .points = { { -0.333, 0 }, { 0, 0 }, { 0.333, 0 } },
};

static const SnakePattern saddles = {
  .dot_radius = 0.62,
  .n_points = 1,
  .points = { { 0, 0 } },
};

static const SnakePattern diamonds = {
  .n_points = 4,
  .points = { { -0.42, 0 }, { 0, 0.7 }, { 0.42, 0 }, { 0, -0.7 } },
};

static const SnakePattern bands = {
  .n_points = 4,
  .points = { { -0.17, 1 }, { 0.17, 1 }, { 0.17, -1 }, { -0.17, -1 } },
};

static const SnakePattern stripe = {
  .n_points = 4,
  .points = { { -0.5, 0.24 }, { 0.5, 0.24 }, { 0.5, -0.24 }, { -0.5, -0.24 } },
};

static const SnakePattern twists = {
  .n_points = 4,
  .points = { { -0.45, 1 }, { -0.1, 1 }, { 0.45, -1 }, { 0.1, -1 } },
};

static const SnakePattern chevrons = {
  .n_points = 6,
  .points = { { -0.3, 0.8 },
              { -0.04, 0.8 },
              { 0.3, 0 },
              { -0.04, -0.8 },
              { -0.3, -0.8 },
              { 0.04, 0 } },
};

static const SnakePattern zigzag = {
  .n_points = 6,
  .points = { { -0.5, 0.7 }, { 0, -0.1 }, { 0.5, 0.7 }, { 0.5, 0.1 }, { 0, -0.7 }, { -0.5, 0.1 } },
};

/* tests/paint/colors.c keeps these apart from rivals, poison and stars, for every kind of sight. */
const SnakeSkin snake_skins[] = {
  /* Translators: a green skin for the snake */
  { "grass", NC_ ("skin", "Grass"), { 0x2EA45C }, { 0x4FCB7E }, &spots, 0xE4FFC8 },
  { "ocean", NC_ ("skin", "Ocean"), { 0x3AA0F5 }, { 0x2F74F5, 1 }, &chevrons, 0xD8F6FF },
  /* Translators: a red skin with pale bands, as of a coral snake */
  { "coral", NC_ ("skin", "Coral"), { 0xF0543C }, { 0xF0543C, 2 }, &bands, 0xFFF1D6 },
  /* Translators: a pink skin, striped like a candy cane */
  { "candy", NC_ ("skin", "Candy"), { 0xF27FB0, 2 }, { 0xF29FB0 }, &twists, 0xFFFFFF },
  { "lagoon", NC_ ("skin", "Lagoon"), { 0x10BCB0 }, { 0x2CC7B4 }, &pearls, 0xFFFFFF },
  /* Translators: a rattlesnake */
  { "rattler", NC_ ("skin", "Rattler"), { 0xA9824D }, { 0xC18255 }, &diamonds, 0x3A1F0C },
  /* Translators: the snake, a viper */
  { "adder", NC_ ("skin", "Adder"), { 0x9BA5AD }, { 0x8B959D }, &zigzag, 0x14181F },
  /* Translators: a garter snake */
  { "garter", NC_ ("skin", "Garter"), { 0x35573A }, { 0x4F8248 }, &stripe, 0xF5FF8A },
  /* Translators: the spice, not the vegetable: a speckled skin, black or white */
  { "pepper", NC_ ("skin", "Pepper"), { 0x30343F, 3 }, { 0xF7F4EE, 3 }, &freckles, 0x8F9BBF },
  { "ruby", NC_ ("skin", "Ruby"), { 0xB81E3C }, { 0xE0324A }, &saddles, 0xFFC9A8 },
  { NULL },
};
