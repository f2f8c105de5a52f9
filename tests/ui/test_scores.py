"""The three pages of Scores, on what version 1.0 stored."""

import shutil
from pathlib import Path

import pytest

from app import BUTTON_ROLES
from game import wait_for_text
from scores import turn_to, wait_for_dialog, wait_until_closed

RELEASED = Path(__file__).parent.parent / "released/1.0"


@pytest.fixture
def app(app):
    shutil.copytree(RELEASED / "data", app.home / ".local/share")
    shutil.copytree(RELEASED / "config", app.home / ".config", dirs_exist_ok=True)
    return app


def find_rows(app, last):
    """By name. One walk of the tree takes as long as dozens of questions to a widget."""
    return app.wait_for(
        lambda: last in (rows := {row.name: row for row in app.find_all(role="list item")})
        and rows, f"the row {last!r}")


def list_tables(app, count):
    def options():
        return [label.name for item in chooser.descendants() if item.role == "list item"
                for label in item.descendants() if label.role == "label"]

    chooser = app.find(role="combo box")
    app.key("space")
    names = app.wait_for(lambda: len(found := options()) >= count and found, "the tables")
    app.key("Escape")
    app.wait_for(lambda: not options(), "the tables to close")
    return names


def test_the_overview_leads_to_a_table_and_forgets_a_cleared_one(app):
    maze = "Journey · 80 points · Level 2 · 150 ms"
    app.set_setting("level-stars", "{1: 7, 2: 7, 60: 3}")
    app.launch()
    app.action("win.scores")
    turn_to(app, "Overview")
    rows = find_rows(app, maze)
    assert rows["Journey"].description == "8 of 180 stars"
    assert rows[maze].description == "Recent games, the latest first: 80 · 70"

    app.key(*["Down"] * 5, "Return")
    wait_for_text(app, "Length 10 · 0:08.5")
    assert list_tables(app, 3) == [
        "Journey · Level 2 · 150 ms", "Classic · Normal", "Feast · Normal"]
    app.key("Tab", "space")
    app.press("Clear")
    turn_to(app, "Overview")
    assert app.find("Journey · 70 points · Level 1 · 150 ms").description.endswith("first: 70")

    app.key("Down", "Down", "Down", "Return")
    wait_for_dialog(app, "Calendar")


def test_a_race_from_the_map_closes_both_dialogs_and_back_returns_to_its_table(app):
    app.launch()
    app.action("win.levels")
    app.wait_for(lambda: [each for each in app.find_all(role=BUTTON_ROLES)
                          if each.name.startswith("Level 2 ·")], "the map")[0].activate()
    wait_for_dialog(app, "Levels")
    app.key("alt+s")
    wait_for_dialog(app, "Scores")
    app.press("Race This Game")
    wait_for_dialog(app, "Snake")
    wait_until_closed(app)
    app.press("Back")
    wait_for_dialog(app, "Scores")
    app.find("Journey · Level 2 · 150 ms")

    # What took the replay's place did not come from there.
    app.press("Watch Replay")
    app.find("Timeline")
    app.action("win.autopilot")
    app.find("Take Over")
    app.action("win.leave")
    app.find("Resume")
    app.action("win.help")
    wait_for_dialog(app, "How to Play")
    assert not app.find_all("Clear Scores")


def test_arrow_keys_scroll_through_the_achievements(app):
    def is_in_view(row):
        return 0 < row.extents[1] < row.window.extents[3] - row.extents[3]

    app.env["TZ"] = "UTC"
    app.set_setting("achievements", "{'close-call': (1, 1798000000), 'four-corners': (3, 0)}")
    app.launch()
    app.action("win.achievements")
    wait_for_dialog(app, "Scores")
    rows = find_rows(app, "An Apple a Day · 3 of 7")
    first, *_, last = rows.values()
    assert first.name == "By a Whisker · Earned on 23 December 2026"
    assert rows["Cutting No Corners · 3 of 4"].description.startswith("Visit all")
    app.wait_for(lambda: "focused" in first.states, "the focus")
    assert not is_in_view(last)
    app.find(f"{sum('Earned on' in name for name in rows)} of {len(rows)}", "label")

    app.key(*["Down"] * len(rows))
    app.wait_for(lambda: "focused" in last.states and is_in_view(last), "the last one to show")
