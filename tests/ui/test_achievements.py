"""The toast that tells of achievements."""

import contextlib

from app import BUTTON_ROLES
from listener import Listener

NEWS = "New achievement"


def tour_the_corners(app):
    """From the start of an 8×8 board, to its top right corner."""
    app.key(*["Up"] * 4, *["Left"] * 3)
    app.key(*["Down"] * 7, *["Right"] * 7, *["Up"] * 7)


def prepare(app):
    for key, value in ("columns", 8), ("rows", 8), ("step-by-step", True):
        app.set_setting(key, value)


def test_told_once_after_the_game(app):
    prepare(app)
    with contextlib.closing(Listener(app)) as listener:
        app.launch()
        listener.hear("Head")
        tour_the_corners(app)
        app.key("p")
        assert NEWS not in "".join(listener.hear("Paused"))
        assert not app.find_all("Cutting No Corners")

        app.key("space", "Up")
        said = listener.hear(NEWS, "Cutting No Corners", "You Hit the Wall")
        assert "You Hit the Wall" in said[-1] and NEWS in said[-1]
    app.find("Cutting No Corners", "label")
    app.find("View", BUTTON_ROLES)
    assert "focused" in app.find("Play Again", BUTTON_ROLES).states

    app.key("ctrl+n", "Up")
    app.wait_for(lambda: not app.find_all("Cutting No Corners"), "the toast to go")


def test_several_keep_clear_of_the_buttons_in_the_smallest_window(app):
    prepare(app)
    app.launch()
    app.resize(360, 360)
    app.set_setting("daily-streak", "(739982, 7)")
    app.wait_for(lambda: app.get_setting("achievements").get("streak"), "the streak to count")
    tour_the_corners(app)
    app.key("Up")
    app.find("2 new achievements", "label")
    app.find("An Apple a Day · Cutting No Corners", "label")

    app.click_on("Play Again", BUTTON_ROLES)
    app.wait_for(lambda: not app.find_all("Play Again"), "the next game")
