"""A screen reader hears each thing once."""

import contextlib

import pytest

from game import TWO_FOODS_AHEAD
from listener import Listener
from test_storage import RESTORED, empty_settings, install_release


@pytest.fixture
def hear(app):
    with contextlib.closing(Listener(app)) as listener:
        yield listener.hear


def test_cards_and_moves(app, hear):
    app.set_setting("step-by-step", True)
    app.launch(*TWO_FOODS_AHEAD)
    hear("Classic · Normal · The snake moves only when you steer", "Head at column 7, row 11")
    for column in 8, 9:
        app.key("Right")
        assert hear("Head") == [
            f"Head at column {column}, row 11 · Facing right · Food at column 10, row 11"]
    app.key("p")
    hear("Paused", "Head")
    app.key("space")
    hear("Head")
    app.key(*["Right"] * 11)
    hear("Head at column 20")
    app.key("Right")
    hear("You Hit the Wall · 20 points", "Head")

    app.action("win.race-best")
    hear("Beat the Ghost", "Head")
    app.key(*["Up"] * 11)
    hear("The Ghost Won")


def test_choices_the_count_in_and_a_toast(app, hear):
    app.set_setting("step-ms", 1000)
    app.launch()
    hear("Classic", "1000 ms")
    app.key("space", "p")
    hear("Paused")
    app.key("space")
    assert hear("1") == ["3", "2", "1"]
    app.key("ctrl+n")
    hear("Steer with the arrow keys", "Game ended", "Undo")

    app.action("win.difficulty", 2)
    assert "Game ended" not in hear("Hard", "Head")[0]
    app.action("win.mode", "'maze'")
    hear("Level 1", "bites to win", "Head")


def test_a_notice_at_launch_and_coming_back_from_a_dialog(app, hear):
    install_release(app, "keyfile")
    app.launch()
    hear("Paused")
    app.quit()
    empty_settings(app, "keyfile")
    app.launch()
    hear("Paused", RESTORED)
    app.key("F1")
    app.find("Controls")
    app.key("Escape")
    hear("Paused")


def test_a_versus_round(app, hear):
    for seat, player in (2, "person"), (3, "gentle"), (4, "clever"):
        app.set_setting(f"player-{seat}", player)
    app.launch("--mode", "versus", "--seed", 1)
    hear("Versus", "Outlive the others")
    app.key("space")
    said = hear("Player 1 is out", "Player 2 is out", "You Are Out · Bots play on at 4×")
    assert said[:3] == ["3", "2", "1"]
    app.key("space")
    hear("Wins the Round")
