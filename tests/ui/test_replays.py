"""Saving replays, racing ghosts, and the end card's guard against late keys."""

import configparser
import time

import pytest

from game import TWO_FOODS_AHEAD, Board, choose_file, run, trace
from scores import wait_for_dialog

END_GUARD = 0.6

# From the start to the wall, with TWO_FOODS_AHEAD.
STRAIGHT_ON = ["Right"] * 14


def save_replay(app):
    path = app.home / "kept.snake"
    app.key("ctrl+s")
    choose_file(app, "Save Replay", path)
    app.wait_for(lambda: run("--verify", path).returncode == 0, "a sound replay in the file")
    return path


def read_record(path):
    record = configparser.ConfigParser()
    record.read_string(path.read_text())
    return record


def play_straight_on(app, *options):
    app.set_setting("step-by-step", True)
    app.launch(*TWO_FOODS_AHEAD, *options)
    app.key(*STRAIGHT_ON)
    app.find("Play Again")


def start_race(app):
    app.action("win.scores")
    app.press("Race This Game")
    app.find("Start")
    wait_for_dialog(app, "Snake")


def wait_for_ghost(app, head):
    """The ghost went straight along its row, and the player has left that row."""
    def is_there():
        board = Board(app)
        x, y = head
        return (all(board.ground_share((x - behind, y)) < 0.7 for behind in range(3))
                and board.ground_share((x + 2, y)) > 0.95)

    app.wait_for(is_there, f"the ghost at {head}")


def test_a_saved_replay_is_the_game_that_was_played(app):
    play_straight_on(app)
    path = save_replay(app)
    assert run("--verify", path).stdout == "outcome=wall steps=14 length=6 score=20\n"


def test_the_ghost_keeps_step_with_the_player(app):
    play_straight_on(app, "--record", app.home / "ghost.snake")
    ghost = trace(app.home / "ghost.snake")
    start_race(app)
    app.key(*["Up"] * 6)
    wait_for_ghost(app, ghost[6].head)
    app.key(*["Up"] * 3)
    wait_for_ghost(app, ghost[9].head)


def test_a_resumed_race_has_its_ghost(app):
    play_straight_on(app, "--record", app.home / "ghost.snake")
    app.quit()
    ghost = trace(app.home / "ghost.snake")

    # Only a launch without options is saved.
    app.launch(app.home / "ghost.snake")
    app.press("Race")
    app.find("Start")
    app.key(*["Up"] * 6, "p")
    app.find("Paused")
    app.quit()

    app.launch()
    app.find("Paused")
    app.key("space", *["Up"] * 3)
    wait_for_ghost(app, ghost[9].head)


def test_the_computer_does_not_give_away_the_daily_food(app):
    app.launch("--mode", "daily", "--record", app.home / "own.snake")
    app.action("win.autopilot")
    app.find("Take Over")
    shown = read_record(save_replay(app))
    app.quit()
    own = read_record(app.home / "own.snake")

    assert shown["Label"]["mode"] == own["Label"]["mode"] == "daily"
    assert "driver" in shown["Seat 1"] and "driver" not in own["Seat 1"]
    assert shown["Snake Record"]["seed"] != own["Snake Record"]["seed"]


def test_a_key_just_after_a_crash_leaves_the_end_card(app):
    path = app.home / "latest.snake"
    app.set_setting("step-by-step", True)
    app.launch(*TWO_FOODS_AHEAD, "--record", path)
    app.key(*STRAIGHT_ON[:-1])
    app.wait_for(lambda: Board(app).ground_share((19, 10)) < 0.7, "the head at the edge")

    # Keys are taken in order. Had Space started a game, Up would make it the one on record.
    sent = time.time()
    app.desktop.xdotool("key", "--delay", 0, "Right", "space", "Up", "ctrl+q")
    assert app.wait_for_exit() == 0
    summary = run("--verify", path).stdout
    card_stayed = summary.startswith("outcome=wall steps=14 ")
    if not card_stayed and path.stat().st_mtime - sent > END_GUARD * 0.9:
        pytest.skip("The machine was so slow that the guard may rightly have run out")
    assert card_stayed, summary


def test_a_later_key_plays_again(app):
    def press_space():
        app.key("space")
        return not app.find_all("Play Again")

    play_straight_on(app)
    app.wait_for(press_space, "the guard to run out")
