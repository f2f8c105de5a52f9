"""Steering and pausing with real keys and a real pointer."""

import pytest

from game import snake_is_upright

# So wide that a snake which fails to turn is still going when the test gives up.
CORRIDOR = ("--columns", 200, "--rows", 8, "--step-ms", 150)


@pytest.mark.parametrize("layout, keycode", [("us", 111), ("us", 80), ("fr", 25), ("ru", 25)])
def test_keys_steer_under_any_layout(app, layout, keycode):
    app.desktop.run("setxkbmap", layout)
    app.launch(*CORRIDOR)
    app.key("Caps_Lock", keycode)
    app.find("You Hit the Wall")


def test_one_drag_makes_several_turns(app):
    app.launch("--columns", 8, "--rows", 200, "--step-ms", 300)
    app.drag((300, 300), (300, 250), release=False)
    app.wait_for(lambda: not app.find_all("Start"))
    app.desktop.xdotool("mousemove_relative", 50, 0)
    app.find("You Hit the Wall")


def test_keys_steer_whatever_has_the_focus(app):
    app.launch()
    app.key("Tab", "Down")
    app.find("You Hit the Wall")
    app.wait_for(lambda: snake_is_upright(app))


@pytest.mark.parametrize("key", ["space", "p", "Escape", "F10", "ctrl+comma"])
def test_pause(app, key):
    app.launch(*CORRIDOR)
    app.key("Return", key)
    app.find("Paused")


def test_a_menu_opened_in_play_keeps_the_keyboard(app):
    app.launch(*CORRIDOR)
    app.key("Return", "F10")
    app.find("Paused")
    app.key("Down", "Return")
    app.find("No Scores Yet")


def test_losing_the_focus_pauses(app):
    app.launch(*CORRIDOR)
    app.key("space")
    app.wait_for(lambda: not app.find_all("Start"))
    app.desktop.xdotool("windowminimize", app.window)
    app.find("Resume")
