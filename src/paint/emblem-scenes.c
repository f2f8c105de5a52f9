#include "paint/emblem-scenes.h"

/* clang-format off */
#define FILL(rgb, path) { SNAKE_PROP_FILL, path, .color = (rgb) }
#define LINE(rgb, width, path) { SNAKE_PROP_LINE, path, .size = (width), .color = (rgb) }
#define SNAKE(...) { SNAKE_PROP_SNAKE, __VA_ARGS__ }
#define HEAD(...) { SNAKE_PROP_SNAKE, "", __VA_ARGS__ }
#define FOOD(...) { SNAKE_PROP_FOOD, __VA_ARGS__ }
#define ITEM(kind, tag, ...) { SNAKE_PROP_ITEM, NULL, __VA_ARGS__, .item = { SNAKE_CELL_##kind, tag } }
#define MOOD(name) .face.mood = SNAKE_MOOD_##name

#define WHITE SNAKE_WHITE
#define CREAM 0xFFF3D0
#define SKY 0xA8DCF5
#define MINT 0xD3F0C0
#define PEACH 0xFFD2A8
#define ROSE 0xFFD0DC
#define LILAC 0xDCCBF5
#define NIGHT 0x26305E
#define PLUM 0x54307A
#define TEAL 0x14606E
#define GOLD 0xFFC82E
#define BRASS 0xC9860A
#define RED 0xE0323C
#define BLUE 0x3579E0
#define LIME 0x4FCB7E
#define BRICK 0xB8603C
#define STEEL 0x6B7A90

const SnakeEmblemScene snake_emblem_scenes[] = {
  { "close-call", CREAM, {
    FILL (BRICK, "R .95 -2 2 4 0"),
    LINE (PEACH, 0.08, "M 1 -1.05 L 2 -1.05 M 1 -.35 L 2 -.35 M 1 .35 L 2 .35 M 1 1.05 L 2 1.05 "
                       "M 1.5 -1.05 L 1.5 -.35 M 1.5 .35 L 1.5 1.05"),
    SNAKE ("RRRUU", 0.2, -0.75, 1.12, MOOD (ALARMED)),
    FILL (BLUE, "M -1.05 -.85 C -.6 -.2 -.85 0 -1.05 0 C -1.25 0 -1.5 -.2 -1.05 -.85") } },
  { "four-corners", TEAL, {
    LINE (GOLD, 0.3, "M -1.15 -.55 L -1.15 -1.15 L -.55 -1.15 M .55 -1.15 L 1.15 -1.15 L 1.15 -.55 "
                     "M 1.15 .55 L 1.15 1.15 L .55 1.15 M -.55 1.15 L -1.15 1.15 L -1.15 .55"),
    HEAD (0, -0.15, 1.4, 0, LIME, .face.gaze = { 0.7, -0.7 }) } },
  { "tail-chase", PLUM, {
    FILL (GOLD, "S 0 .05 .5"),
    SNAKE ("DDLLUUR", -0.2, -1.02, 1.02, 0, LIME, .face.mouth = 0.7) } },
  { "no-left-turns", BLUE, {
    LINE (WHITE, 0.14, "O 0 0 1.78"),
    FILL (WHITE, "M .65 -1.2 L 1.55 -.35 L .65 .5"),
    SNAKE ("UUUR", 0.15, -0.35, 1.15, 0, LIME) } },
  { "beeline", SKY, {
    LINE (NIGHT, 0.15, "M -.12 .12 L 0 0 M .24 -.24 L .36 -.36"),
    SNAKE ("RRR", -0.85, 0.85, 1.15, -45, .face.gaze = { 1, 0 }),
    FOOD ("apple", 0.85, -0.85, 1.25) } },
  { "expert", NIGHT, {
    FILL (GOLD, "M .1 -1.9 L 1.15 -1.9 L .45 -.75 L 1.35 -.75 L -.75 2 L -.2 .1 L -1.1 .1"),
    LINE (WHITE, 0.11, "M -1.6 -.5 L -.95 -.5 M -1.25 -.95 L -.65 -.95"),
    SNAKE ("RRRR", 0.85, 0.65, 1.05, -8, LIME, .face.tongue = 1) } },
  { "long-snake", CREAM, {
    SNAKE ("RRULLLURRRRULLLURR", 0.54, -1.3, 0.67, .face.tongue = 1) } },
  { "full-board", 0x14502E, {
    SNAKE ("RRRRDDDDLLLLUUURRRDDLLUR", 0, 0, 0.82),
    HEAD (0, 0.35, 1.75, 0, LIME, MOOD (HAPPY), .face.crown = 1) } },
  { "ghost", NIGHT, {
    FILL (GOLD, "S -1.35 -.75 .24 S 1.4 -.55 .18"),
    FILL (0xF0F0FF, "M -1 1.3 L -1 -.4 C -1 -1.85 1 -1.85 1 -.4 L 1 1.3 L .66 .98 L .33 1.4 L 0 1.02 "
                    "L -.33 1.4 L -.66 .98"),
    LINE (NIGHT, 0.14, "M -.62 -.62 L -.24 -.24 M -.24 -.62 L -.62 -.24 M .62 -.62 L .24 -.24 "
                       "M .24 -.62 L .62 -.24 M -.3 .15 L .3 .15"),
    LINE (RED, 0.12, "M 0 .26 L 0 .55 L -.16 .72 M 0 .55 L .16 .72") } },
  { "borderless", NIGHT, {
    FILL (0x4AA8F0, "O 0 0 1.45"),
    LINE (0xC8ECFF, 0.09, "O 0 0 1.45 M 0 -1.45 C -1.05 -.9 -1.05 .9 0 1.45 C 1.05 .9 1.05 -.9 0 -1.45 "
                          "M -1.2 -.75 L 1.2 -.75 M -1.2 .75 L 1.2 .75"),
    SNAKE ("RRR", 2.85, -0.95, 1, -18, GOLD),
    SNAKE ("RRRR", -0.3, 0.1, 1, -18, GOLD) } },
  { "portals", LILAC, {
    ITEM (PORTAL, 0, -0.85, 0.8, 1.4),
    LINE (0x1D663A, 0.42, "M -.85 .8 C -.85 .3 -1 .1 -1.25 -.1"),
    LINE (0x2EA45C, 0.3, "M -.85 .8 C -.85 .3 -1 .1 -1.25 -.1"),
    ITEM (PORTAL, 0, 0.45, -0.45, 2.25),
    HEAD (0.45, -0.5, 1.3, -15, LIME, .face.tongue = 1) } },
  { "bricks", SKY, {
    HEAD (0, 0.05, 1.75),
    FILL (BRASS, "M -.95 -.5 C -.95 -1.9 .95 -1.9 .95 -.5 R -1.22 -.66 2.44 .32 .15"),
    FILL (GOLD, "M -.86 -.6 C -.82 -1.78 .82 -1.78 .86 -.6 R -1.16 -.62 2.32 .2 .1"),
    LINE (BRASS, 0.08, "M -.2 -1.42 L -.2 -.85 M .2 -1.42 L .2 -.85"),
    FILL (BRICK, "R -2 1.05 4 1 0"),
    LINE (PEACH, 0.08, "M -2 1.52 L 2 1.52 M -.5 1.1 L -.5 1.5 M .5 1.1 L .5 1.5 M 0 1.55 L 0 2") } },
  { "feast", CREAM, {
    FOOD ("pear", -0.7, -0.35, 1.4, -20),
    FOOD ("carrot", 0.85, -0.55, 1.5, -15),
    FOOD ("apple", 0, -0.85, 1.3),
    FOOD ("doughnut", 0.2, 0.05, 1.25),
    FILL (BLUE, "M -1.5 .2 L 1.5 .2 C 1.5 1.9 -1.5 1.9 -1.5 .2 R -.65 1.3 1.3 .28 .1"),
    LINE (WHITE, 0.13, "M -1.15 .62 L 1.15 .62") } },
  { "poison", MINT, {
    ITEM (POISON, 0, 0, 0, 2.5),
    LINE (RED, 0.26, "O 0 0 1.62 M -1.12 -1.12 L -.72 -.72 M .62 .62 L 1.12 1.12") } },
  { "rush", PLUM, {
    LINE (PEACH, 0.12, "M 1 -1.05 L 1.6 -1.65 M 1.3 -.7 L 1.9 -1.3 M .75 -1.4 L 1.1 -1.75"),
    FILL (GOLD, "S .55 -.55 .9"),
    FILL (WHITE, "S -.9 -1 .22 S 1.1 .9 .2"),
    SNAKE ("RRR", -0.8, 0.8, 1.2, -45, LIME, .face.mouth = 1) } },
  { "peaceful", TEAL, {
    FILL (0xF27FB0, "M 0 1.3 C -1.3 1.1 -1.6 0 -1.4 -.7 C -.6 -.5 0 .3 0 1.3 "
                    "C 0 .3 .6 -.5 1.4 -.7 C 1.6 0 1.3 1.1 0 1.3"),
    LINE (GOLD, 0.12, "M -.55 -1.35 C -.55 -1.62 .55 -1.62 .55 -1.35 C .55 -1.08 -.55 -1.08 -.55 -1.35"),
    HEAD (0, -0.15, 1.5, 0, LIME, .face.blink = 1),
    FILL (ROSE, "M 0 1.45 C -.9 1.65 -1.6 1.2 -1.75 .55 C -1 .4 -.3 .7 0 1.45 "
                "C .3 .7 1 .4 1.75 .55 C 1.6 1.2 .9 1.65 0 1.45") } },
  { "twin", PEACH, {
    SNAKE ("UURRDD", 0.95, 0.55, 0.95, .has_thick_tail = TRUE),
    HEAD (0.92, 0.45, 1.25, .face.gaze = { -1, 0 }),
    HEAD (-0.92, 0.45, 1.25, .face.gaze = { 1, 0 }) } },
  { "wings", 0x62B4F0, {
    FILL (0xD8EEFF, "O -.9 1.6 .6 O -.1 1.6 .45 O .7 1.75 .65 O 1.35 1.3 .4"),
    FOOD ("apple", 0, 0.1, 2.15, -8, .has_wings = TRUE) } },
  { "mirror", ROSE, {
    FILL (SKY, "R 0 -2 2 4 0"),
    LINE (WHITE, 0.12, "M .5 -1.1 L .95 -1.55 M .95 -1.15 L 1.2 -1.4"),
    LINE (STEEL, 0.14, "M 0 -2 L 0 2"),
    SNAKE ("UUU", -0.9, -0.05, 1.25, .face.gaze = { 1, 0 }),
    SNAKE ("UUU", 0.9, -0.05, 1.25, 0, 0xC4ECD2, .face.gaze = { -1, 0 }) } },
  { "statues", TEAL, {
    SNAKE ("LUURD", 0.4, -0.4, 1, 0, 0xB4BAC2, .face.blink = 1),
    FILL (0xC9C4B8, "R -.95 1 1.9 1 0"),
    LINE (0x8F8A80, 0.1, "M -.5 1.2 L -.5 2 M 0 1.2 L 0 2 M .5 1.2 L .5 2"),
    FILL (0xF4F0E6, "R -1.3 .72 2.6 .4 .1") } },
  { "keys", CREAM, {
    ITEM (KEY, 1, -1.05, 0.15, 1.7, 25),
    ITEM (KEY, 2, 1.05, 0.15, 1.7, 65),
    ITEM (KEY, 0, 0, -0.15, 2.4, 45) } },
  { "crates", TEAL, {
    ITEM (CRATE, 0, -0.05, 0.15, 2.4, -8),
    FILL (ROSE, "M .95 -.45 C -.1 -1.15 .6 -1.75 .95 -1.25 C 1.3 -1.75 2 -1.15 .95 -.45") } },
  { "cocktail", PLUM, {
    SNAKE ("UUR", 0.85, -1.15, 0.68, 15, LIME),
    FILL (0xFF9A5C, "M -.95 -.35 L .95 -.35 L 0 .65"),
    LINE (WHITE, 0.13, "M -1.25 -.65 L 1.25 -.65 L 0 .65 Z M 0 .65 L 0 1.5 M -.6 1.5 L .6 1.5"),
    FOOD ("cherries", -0.9, -0.85, 1.05) } },
  { "every-twist", 0x8C2A3C, {
    FILL (WHITE, "R -1.55 .85 3.1 .25 .12"),
    FOOD ("strawberry", -0.85, 0.42, 0.9),
    FOOD ("cookie", 0, 0.42, 0.9),
    FOOD ("egg", 0.85, 0.42, 0.9),
    { SNAKE_PROP_FILL, "M -1.35 0 C -1.35 -1.55 1.35 -1.55 1.35 0 R -1.48 -.08 2.96 .18 .09 O 0 -1.28 .2",
      -0.05, -0.32, .degrees = -12, .color = 0xD5DCE6 },
    LINE (WHITE, 0.14, "M -1.05 -.5 C -1 -.85 -.8 -1.05 -.55 -1.15") } },
  { "trap", PEACH, {
    SNAKE ("RDDLLUUR", -0.3, -1.15, 1.15, 0, .face.gaze = { 0, 1 }),
    HEAD (0.05, 0.05, 1.25, 10, BLUE, MOOD (ALARMED)) } },
  { "ruthless", 0x8C2A3C, {
    HEAD (0, -0.95, 1.3, 0, LIME, MOOD (HAPPY)),
    LINE (BRASS, 0.17, "M -.85 -.05 C -1.75 -.3 -1.5 .75 -.55 .7 M .85 -.05 C 1.75 -.3 1.5 .75 .55 .7"),
    FILL (BRASS, "R -.16 .8 .32 .6 0 R -.65 1.3 1.3 .32 .1"),
    FILL (GOLD, "M -.95 -.25 L .95 -.25 C .95 1.45 -.95 1.45 -.95 -.25"),
    FILL (WHITE, "S 0 .32 .36") } },
  { "together", ROSE, {
    FILL (RED, "M 0 -.45 C -1.35 -1.3 -.45 -2.05 0 -1.4 C .45 -2.05 1.35 -1.3 0 -.45"),
    HEAD (-0.82, 0.35, 1.35, -14, MOOD (HAPPY)),
    HEAD (0.82, 0.35, 1.35, 14, BLUE, MOOD (HAPPY)) } },
  { "world", SKY, {
    FILL (WHITE, "O -1.25 -.45 .3 O -.9 -.58 .38 O -.6 -.42 .26"),
    FILL (0x8CCB62, "O 1.3 2.3 1.8"),
    FILL (0x3F9448, "O -.3 2.5 2"),
    FILL (RED, "M -.1 -1.55 C .5 -1.7 .7 -1.1 1.4 -1.15 L 1.05 -.75 L 1.4 -.25 C .7 -.2 .5 -.7 -.1 -.55"),
    LINE (NIGHT, 0.15, "M -.1 -1.55 L -.1 .7"),
    FILL (CREAM, "O -.25 1.05 .1 O -.55 1.35 .11 O -.3 1.7 .12") } },
  { "world-stars", NIGHT, {
    LINE (0x8FA0E0, 0.08, "M -1.1 1 L .3 1.2 L .85 .45 L -.75 -.05 L -.65 -1.05 L .7 -.9"),
    FILL (WHITE, "S -1.1 1 .28 S .3 1.2 .33 S .85 .45 .36 S -.75 -.05 .4 S -.65 -1.05 .33"),
    FILL (GOLD, "S .7 -.9 .68") } },
  { "journey", PEACH, {
    FILL (GOLD, "O -.95 -.55 .55"),
    FILL (0x8CCB62, "O .2 3.3 3.6"),
    FILL (WHITE, "R -.15 -.95 1.2 .95 0"),
    FILL (RED, "M -.4 -.85 L .45 -1.65 L 1.3 -.85"),
    FILL (BRICK, "R .27 -.58 .36 .58 .05"),
    SNAKE ("RULLURRU", 0.45, 0.35, 0.58, 0, 0x22804A) } },
  { "gold-medal", NIGHT, {
    FILL (BLUE, "M -1.25 -2 L -.35 -2 L .4 -.5 L -.4 -.5"),
    FILL (RED, "M 1.25 -2 L .35 -2 L -.4 -.5 L .4 -.5"),
    FILL (GOLD, "O 0 .45 1.2"),
    FILL (BRASS, "O 0 .45 .98"),
    FOOD ("apple", 0, 0.45, 1.55, 0, 0xFFDC5C) } },
  { "streak", 0x62B4F0, {
    FILL (WHITE, "R -1.25 -1.2 2.5 2.55 .25"),
    FILL (RED, "R -1.25 -1.25 2.5 .6 .2"),
    LINE (NIGHT, 0.17, "M -.6 -1.45 L -.6 -1.05 M .6 -1.45 L .6 -1.05"),
    LINE (NIGHT, 0.26, "M -.8 -.25 L .15 -.25 L -.45 .95"),
    FOOD ("apple", 0.65, 0.7, 1.2) } },
  { NULL, NIGHT, { FILL (GOLD, "S 0 .1 1.4") } },
};
/* clang-format on */
