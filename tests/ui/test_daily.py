"""Daily's card, its calendar and the copied result."""

import sys
from datetime import date

from app import BUTTON_ROLES
from game import wait_for_text

FRIDAY = date(2026, 12, 4).toordinal()  # Two foods lie between the snake and the wall.

PASTE = """
import gi
gi.require_version("Gtk", "4.0")
from gi.repository import Gdk, GLib, Gtk
def show(clipboard, result):
    print(clipboard.read_text_finish(result))
    loop.quit()
Gtk.init()
loop = GLib.MainLoop()
clipboard = Gdk.Display.get_default().get_clipboard()
clipboard.connect("changed", lambda _: clipboard.read_text_async(None, show))
loop.run()
"""


def paste(app):
    return app.desktop.run(sys.executable, "-X", "utf8", "-c", PASTE)


def wait_for_focus(app, name):
    app.wait_for(lambda: any("focused" in each.states for each in app.find_all(name)),
                 f"the focus on {name!r}")


def open_calendar(app, day):
    app.action("win.day", day)
    app.press("Calendar")
    app.wait_for(lambda: app.desktop.xdotool("getactivewindow", check=False) != app.window,
                 "the calendar to have the keyboard")


def find_column(app, day):
    lefts = {each.name: each.extents[0] for each in app.find_all(role=BUTTON_ROLES)
             if "2026" in each.name}
    return sorted(set(lefts.values())).index(
        next(left for name, left in lefts.items() if name.startswith(day)))


def test_a_past_day_is_played_and_copied(app):
    app.set_setting("daily-medals", f"{{'2026': '{'.' * 333}gs'}}")
    app.launch()
    open_calendar(app, FRIDAY - 2)
    app.key("Left")
    wait_for_focus(app, "Tuesday, 1 December 2026 · Silver medal")
    earned = [each.name.split(",")[0] for each in app.find_all() if ", earned: " in each.name]
    assert earned == ["Bronze", "Silver"]
    app.key("Left")
    wait_for_focus(app, "Monday, 30 November 2026 · Gold medal")
    app.find("Gold, earned: 1310 points")
    assert find_column(app, "Sunday, 1 ") == 0
    app.key("Right", "Down", "Right", "Right", "Right", "Up", "Return")
    wait_for_focus(app, "Play Late")
    app.key("Return")
    wait_for_text(app, "Brisk · 170 ms\nLate")
    app.find("Bronze: 200 points to go")

    app.press("Start")
    app.press("Copy Result")
    app.find("Result copied")
    assert paste(app) == "🐍 Snake Daily, 4 December 2026\nFeast · Poison\n20 points · Played late"

    app.action("win.calendar")
    wait_for_focus(app, "Friday, 4 December 2026 · Played late")
    app.press("Best: 20 points · Scores")
    app.find("Clear Scores")


def test_a_german_week_starts_on_monday(app):
    app.launch(locale="de_DE", env={"LANGUAGE": "en"})
    open_calendar(app, FRIDAY)
    assert find_column(app, "Freitag, 4 ") == 4


def test_no_points_are_no_result_to_copy(app):
    app.launch()
    app.action("win.day", FRIDAY)
    app.find("Bronze: 200 points to go")
    app.key("Up")
    app.find("Play Again")
    assert not app.find_all("Copy Result")
