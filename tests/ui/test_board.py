"""What is drawn on the board. Only colours and cells count, so that the art is free to change."""

import pytest

from game import Board, mask_of, run, trace
from scores import wait_for_dialog

GARDEN_FOOD = (0xE0, 0x1B, 0x24)
GARDEN_WALL = (0x9A, 0x7B, 0x5B)
MEADOW_GROUND = (0xE6, 0xF4, 0xC8)
DUNES_GROUND = (0xFC, 0xEF, 0xCD)
CAVES_GROUND = (0xF4, 0xEE, 0xF5)
LCD_GROUND = (0xA9, 0xBA, 0x92)
SPARK = (0xFF, 0xD9, 0x3B)

KEYS = {(0, -1): "Up", (1, 0): "Right", (0, 1): "Down", (-1, 0): "Left"}

# Lopsided, so that a mirrored or shifted drawing would not pass.
LEVEL = """\
............
.###....#...
........#...
...>..#.....
............
.#..........
.........##.
............
............
............
""".splitlines()


@pytest.fixture(autouse=True)
def step_by_step(app):
    """The board stands still for as long as a look takes, with no card over it."""
    app.set_setting("step-by-step", True)


def launch_level(app):
    path = app.home / "walls.snakelevel"
    path.write_text("\n".join(LEVEL))
    app.launch(path, "--seed", 1)
    app.find("Back")
    return len(LEVEL[0]), len(LEVEL)


def test_food_is_drawn_where_it_is_and_nowhere_else(app):
    def shows_only(food):
        return Board(app, 12, 10).cells_with(GARDEN_FOOD, 0.2) == {food}

    def play(first, last):
        heads = [step.head for step in steps[first:last + 1]]
        app.key(*[KEYS[x - from_x, y - from_y]
                  for (from_x, from_y), (x, y) in zip(heads, heads[1:])])

    options = "--columns", 12, "--rows", 10, "--seed", 7
    run("--autopilot", "--headless", "--record", app.home / "game.snake", *options)
    steps = trace(app.home / "game.snake")
    bite = [step.head for step in steps].index(steps[0].food)

    app.launch(*options)
    play(0, 1)
    app.wait_for(lambda: shows_only(steps[1].food), "the first food")
    assert Board(app, 12, 10).share(steps[bite].food, GARDEN_FOOD) == 0
    # Fresh food is drawn apart from food that has settled.
    play(1, bite)
    app.wait_for(lambda: shows_only(steps[bite].food), "the second food")


def test_walls_are_drawn_where_they_are_and_nowhere_else(app):
    walls = {(x, y) for y, row in enumerate(LEVEL) for x, tile in enumerate(row) if tile == "#"}
    size = launch_level(app)
    app.key("Right")
    app.wait_for(lambda: Board(app, *size).cells_with(GARDEN_WALL, 0.25) == walls, "the walls")


def test_a_crash_is_marked_on_the_wall_that_was_hit(app):
    size = launch_level(app)
    app.key("Right", "Right")
    app.wait_for(lambda: Board(app, *size).ground_share((5, 3)) < 0.7, "the head at the wall")
    assert Board(app, *size).share((6, 3), SPARK) == 0
    app.key("Right")
    app.wait_for(lambda: Board(app, *size).cells_with(SPARK, 0.05) == {(6, 3)}, "the mark")


def test_a_crash_is_marked_on_the_edge_that_was_hit(app):
    app.launch("--seed", 1)
    assert Board(app).share((6, -1), SPARK) == 0
    app.key(*["Up"] * 11)
    app.wait_for(lambda: Board(app).share((6, -1), SPARK) > 0.03, "the mark")


def count(app, color):
    return mask_of(app.screenshot(), [color], 0).histogram()[255]


def test_a_level_shows_its_world_unless_another_theme_was_chosen(app):
    app.launch()
    app.action("win.mode", "'maze'")
    app.wait_for(lambda: count(app, MEADOW_GROUND) > 10000, "the meadow")
    app.action("win.level", 24)
    app.wait_for(lambda: count(app, CAVES_GROUND) > 10000, "the caves")
    app.set_setting("theme", "lcd")
    app.wait_for(lambda: count(app, LCD_GROUND) > 10000, "the LCD")
    assert count(app, CAVES_GROUND) == 0


def test_pictures_are_drawn_when_they_scroll_into_view(app):
    app.launch()
    app.action("win.level", 14)
    app.action("win.mode-options")
    wait_for_dialog(app, "Levels")
    app.wait_for(lambda: count(app, DUNES_GROUND) > 1000, "the map")
    assert count(app, MEADOW_GROUND) == 0
    app.key(*["Up"] * 2)
    app.wait_for(lambda: count(app, MEADOW_GROUND) > 10000, "the meadow behind its levels")
