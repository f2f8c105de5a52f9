"""Versus, its keys, and the computer at play."""

import re

import pytest

from game import run, wait_for_text


def test_two_people_play_a_round(app):
    app.set_setting("player-2", "person")
    app.launch("--mode", "versus", "--columns", 200, "--rows", 8)
    app.key("space", "s")
    app.find("Player 1 Wins the Round")
    app.find("The last snake alive · 1–0")
    app.press("Next Round")
    app.wait_for(lambda: not app.find_all("Next Round"))
    app.key("Up")
    app.find("Player 2 Wins the Round")


def test_a_match_of_computers_has_a_start_card(app):
    app.set_setting("player-1", "gentle")
    app.launch("--mode", "versus")
    app.find("Players and Rules")
    app.key("space")
    app.wait_for(lambda: not app.find_all("Players and Rules"), "the match to start")


def test_playing_together_says_when_it_is_not_ranked(app):
    app.set_setting("together", True)
    app.launch("--mode", "versus")
    wait_for_text(app, "Not ranked with a computer player")
    app.set_setting("player-2", "person")
    app.wait_for(lambda: "Not ranked" not in "".join(app.labels()), "the warning to go")


def test_rebinding_a_key(app):
    app.launch("--columns", 200, "--rows", 8)
    app.key("ctrl+comma")
    app.click_on("Keys")
    for key, answer in ("a", "“A” is taken: Player 2 · Left"), ("t", None):
        app.press("Player 1 · Up")
        app.wait_for(lambda: {"pressed", "focused"} <= app.find("Player 1 · Up").states)
        app.key(key)
        if answer:
            app.find(answer)
    app.wait_for(lambda: app.get_setting("steering-keys")[0][0] == 28)
    app.quit()

    app.launch("--columns", 200, "--rows", 8)
    app.key("t")
    app.find("You Hit the Wall")


def test_the_computer_fills_the_board_unranked(app):
    app.launch("--autopilot", "--columns", 8, "--rows", 8, "--step-ms", 20)
    app.find("Take Over")
    app.wait_for(lambda: app.find_all("The Computer Won"), timeout=60)
    wait_for_text(app, "Not ranked")
    app.quit()
    assert app.get_setting("score-tables") == []


def test_taking_over(app):
    app.launch()
    app.key("F10")
    app.wait_for(lambda: any("focused" in each.states for each in app.find_all(role="menu item")))
    app.key("Down", "Down", "Down", "Return")
    app.find("0:01")
    app.press("Take Over")
    app.press("Resume")
    wait_for_text(app, "Not ranked")
    app.press("Back")
    app.find("Start")


@pytest.mark.parametrize("columns, rows", [(8, 8), (9, 8), (11, 9)])
def test_headless_fills_the_board(tmp_path, columns, rows):
    path = tmp_path / "game.snake"
    played = run("--autopilot", "--headless", "--record", path, "--columns", columns,
                 "--rows", rows, "--seed", 7)
    lines = run("--verify", path, "--trace").stdout.splitlines()
    assert re.fullmatch(rf"outcome=won steps=\d+ length={columns * rows} score=\d+", lines[-1])
    assert lines[-2].endswith(" -1 -1")
    assert (played.stdout, played.stderr) == (lines[-1] + "\n", "")


@pytest.mark.parametrize("mode", ["maze", "portals", "peaceful", "daily", "versus", "custom"])
def test_headless_plays_any_mode(tmp_path, mode):
    path = tmp_path / "game.snake"
    played = run("--autopilot", "--headless", "--record", path, "--mode", mode, "--columns", 9,
                 "--rows", 9, "--seed", 7)
    assert played.stdout.startswith("outcome=")
    assert run("--verify", path).stdout == played.stdout
