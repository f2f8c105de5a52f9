"""What a screen reader and a keyboard alone can do."""

import re

import pytest

from scores import turn_to

CONTROLS = (
    "push button", "button", "toggle button", "check box", "radio button", "switch", "combo box",
    "spin button", "slider", "menu item", "check menu item", "page tab", "image",
)


def assert_all_named(app):
    # For want of a name, GTK 4.8 gives the widget's class.
    unnamed = [each for each in app.find_all(role=CONTROLS)
               if each.role != "image" and re.fullmatch(r"|(Gtk|Adw|Snake)[A-Z]\w+", each.name)]
    assert unnamed == []


@pytest.mark.parametrize("mode, action, sign", [
    ("classic", "help", "Controls"),
    ("classic", "show-help-overlay", "Fullscreen"),
    ("classic", "autopilot", "Take Over"),
    ("maze", "mode-options", "The Meadow"),
    ("classic", "my-levels", "New Level"),
    ("versus", "mode-options", "Player 4"),
    ("custom", "mode-options", "Peaceful"),
])
def test_every_control_has_a_name(app, mode, action, sign):
    app.launch("--mode", mode)
    app.action(f"win.{action}")
    app.find(sign)
    assert_all_named(app)


def test_the_preferences_have_names(app):
    app.set_setting("columns", 21)
    app.launch()
    app.key("ctrl+comma")
    for page, sign in ("Game", "Columns"), ("Look", "Garden"), ("Keys", "Reset Keys"):
        app.click_on(page)
        app.find(sign)
        assert_all_named(app)
    app.key("Escape")
    app.wait_for(lambda: not app.find_all("Reset Keys"))
    app.quit()


def test_a_whole_game_by_ear_and_keyboard(app):
    def hear(text):
        app.wait_for(lambda: any(text in each.description for each in app.accessibles()
                                 if "focused" in each.states), f"to hear {text!r}")

    app.set_setting("step-by-step", True)
    app.launch("--seed", 4952)
    hear("Head at column 7, row 11 · Facing right · Food at column 10, row 11")
    app.key(*["Right"] * 3, *["Up"] * 10)
    hear("Head at column 10, row 1 · Facing up · Blocked above")
    app.key("Up")
    hear("You Hit the Wall · 10 points")
    assert_all_named(app)

    app.key("Tab", "space")
    app.find("Timeline")
    assert_all_named(app)
    app.action("win.scores")
    app.find("Classic · Normal · Step by Step · Known food")
    for page, sign in ("Overview", "Food Eaten"), ("Achievements", "By a Whisker"):
        turn_to(app, page)
        app.find(sign)
    assert_all_named(app)
