"""Steering and pausing with real keys and a real pointer."""

import ctypes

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


def switch_layout(app, index):
    """As a desktop's panel does, with no key pressed."""
    core_keyboard = 0x100
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(app.env["DISPLAY"].encode()))
    assert display and x11.XkbLockGroup(display, core_keyboard, index)
    x11.XCloseDisplay(display)


def test_the_name_tags_follow_the_layout(app):
    def board():
        return app.screenshot().crop((0, 100, *app.geometry[2:])).tobytes()

    def settled():
        before = board()
        return board() == before and before

    app.desktop.run("setxkbmap", "us,fr")
    app.set_setting("player-2", "person")
    settings = app.home / ".config/gtk-4.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    app.launch("--mode", "versus")
    app.find("Start")
    english = app.wait_for(settled)
    switch_layout(app, 1)
    app.wait_for(lambda: board() != english, "the French names")
    switch_layout(app, 0)
    app.wait_for(lambda: board() == english, "the English names")


def test_keys_are_named_by_the_active_layout(app):
    def wait_for_names(names):
        app.wait_for(lambda: set("WAZQЦФ") & set(app.labels()) == set(names), names)

    app.desktop.run("setxkbmap", "us,fr")
    switch_layout(app, 1)
    app.launch()
    app.action("win.preferences")
    app.click_on("Keys")
    wait_for_names("ZQ")
    switch_layout(app, 0)
    wait_for_names("WA")
    app.desktop.run("setxkbmap", "ru")
    wait_for_names("ЦФ")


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
