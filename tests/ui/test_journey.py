"""The map of the journey, and a level's stars."""

import re

from app import BUTTON_ROLES
from game import mask_of
from scores import wait_for_dialog

STAR = (0xF6, 0xD3, 0x2D)


def find_level(app, number):
    return app.wait_for(
        lambda: [each for each in app.find_all(role=BUTTON_ROLES)
                 if each.name.startswith(f"Level {number} ·")], f"level {number} on the map")[0]


def test_the_map_opens_at_the_next_level_and_counts_stars(app):
    app.set_setting("cleared-levels", 1 << 1 | 1 << 12)
    app.set_setting("level-stars", "{1: 5}")
    app.set_setting("level", 12)
    app.launch()
    app.action("win.levels")
    app.find("Level 13", "label")
    assert find_level(app, 1).name.endswith("2 of 3 stars")
    assert find_level(app, 12).name.endswith("1 of 3 stars")
    assert {"3 of 180 stars", "2 of 30 stars", "1 of 30 stars"} <= set(app.labels())

    # A press selects, the arrows move on, and Tab leaves the selection alone.
    find_level(app, 22).activate()
    app.find("Level 22", "label")
    wait_for_dialog(app, "Levels")
    app.key("End", *["Prior"] * 4, "Left", "Right", "Right", "Down", "Tab", "Return")
    app.wait_for(lambda: app.get_setting("level") == 28, "level 28 to be chosen")
    app.find("Level 28")
    assert app.get_setting("mode") == "maze"


def test_detours_are_counted_during_play(app):
    def shows_stars():
        return mask_of(app.screenshot(), [STAR], 0).histogram()[255] > 30

    app.set_setting("step-by-step", True)
    app.launch("--mode", "maze")
    app.find("First star: 6 bites to win")
    assert not shows_stars()
    app.key("space")
    app.wait_for(shows_stars, "the stars at stake")
    app.find("No detour to spare")
    app.key(*["Right", "Down", "Left", "Up"] * 8)
    app.wait_for(
        lambda: any(re.fullmatch(r"\d+ detours", label) for label in app.labels()),
        "the second star to be lost")
