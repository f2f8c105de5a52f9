"""Choosing modes, and playing levels."""

import os
import re

from app import BUTTON_ROLES
from game import run, wait_for_text
from scores import wait_for_dialog

# One row that wraps round, so going straight is sure to meet the food.
TINY_LEVEL = """name: <b>Tiny</b>
quota: 1
########
########
########
..>.....
########
########
########
########
"""


def test_the_chooser_changes_the_mode(app):
    app.launch()
    app.click_on("Classic")
    app.find("Surprise Me")
    app.key("Down", "Down", "Down", "Down", "Left")
    app.find("Eat one food, come out at the other", "label")
    app.key("Left", "Return")
    app.wait_for(lambda: app.get_setting("mode") == "borderless")
    app.find("Borderless")
    app.key("space")
    app.wait_for(lambda: not app.find_all("Start"))


def test_a_new_mode_comes_at_once_and_the_old_game_waits(app):
    app.launch("--columns", 200)
    app.key("space", "p")
    app.find("Paused")
    app.action("win.mode", "'feast'")
    wait_for_text(app, "Five foods at once")
    assert "Paused" not in app.labels()

    app.key("ctrl+m")
    app.find("Paused")
    app.key("Up", "Up", "Up", "Up", "Return")
    app.find("Resume")


def test_surprise_me(app):
    app.launch()
    app.key("ctrl+m")
    app.press("Surprise Me")
    app.wait_for(lambda: app.get_setting("mode") != "classic")
    app.find("Start")


def test_custom_twists(app):
    app.launch("--mode", "custom")
    app.press("Twists")
    app.press("Poison")
    wait_for_text(app, "Feast: Five foods at once\nPoison: Toadstools cost")


def test_a_lock_is_told_of_and_named_in_a_crash(app):
    app.set_setting("step-by-step", True)
    app.launch("--mode", "keys", "--seed", 3)
    spoken = app.find("Start", BUTTON_ROLES).description
    places = (re.search(rf"{thing} at column (\d+), row (\d+)", spoken)
              for thing in ("Head", "Its lock"))
    head, lock = (complex(int(place[1]), int(place[2])) for place in places)
    way = lock - head
    app.key(*["Down" if way.imag > 0 else "Up"] * int(abs(way.imag)),
            *["Right" if way.real > 0 else "Left"] * int(abs(way.real)))
    app.find("You Hit a Lock")


def test_a_senseless_pair_says_why(app):
    app.set_setting("twists", "['twin']")
    app.launch("--mode", "custom")
    app.press("Twists")
    app.find("Not with Twin. The new head would wake up inside its statue")
    app.press("Twin")
    app.find("Every bite leaves stones, for a while")


def test_versus_takes_twists_and_choices(app):
    app.launch("--mode", "versus")
    app.press("Players and Rules")
    app.press("Play Together")
    app.click_on("Twists", "list item")
    wait_for_dialog(app, "Twists")
    app.find("Not in Versus. Nobody could lose")
    app.press("Wings")
    wait_for_text(app, "with a computer player\nWings: Catch food that flies along its dots")
    app.key("Escape")
    wait_for_dialog(app, "Players and Rules")
    app.wait_for(lambda: app.labels().count("Wings") == 1, "the row to name the twist")


def test_a_level_from_a_file(app):
    path = app.home / "Tiny.SNAKELEVEL"
    path.write_bytes(TINY_LEVEL.replace("\n", "\r\n").encode("utf-8-sig"))
    assert run("--verify", path).stdout == "columns=8 rows=8 walls=56\n"
    app.launch(path)
    app.find("<b>Tiny</b>")
    app.key("space")
    app.find("Level Cleared!")
    app.action("win.scores")
    wait_for_text(app, "Journey · <b>Tiny</b> · 150 ms")


def test_a_level_under_way_is_not_ended_unasked(app):
    path = app.home / "endless.snakelevel"
    path.write_text(TINY_LEVEL.replace("quota: 1", ""))
    app.set_setting("step-by-step", True)
    app.launch(path)
    app.find("<b>Tiny</b>")
    app.key("Right")
    app.wait_for(lambda: not app.find_all("Start"))
    app.press("Back")
    app.press("Cancel")
    app.wait_for(lambda: not app.find_all("End Game"))
    app.find("Paused")

    app.desktop.run(os.environ["SNAKE_PROGRAM"], path, env=app.env)
    app.press("End Game")
    app.find("Start")


def test_a_bad_level_says_where(app):
    path = app.home / "bad.snakelevel"
    path.write_text(TINY_LEVEL.replace(">.", ">?"))
    app.launch(path)
    wait_for_text(app, "Line 6, column 4")
