"""Resuming, replaying and the commands around records, in the real program."""

import os
import signal

import pytest

from game import TWO_FOODS_AHEAD, run, wait_for_text


def start_long_game(app):
    app.set_setting("columns", 200)
    app.launch()
    app.key("space")
    return app.home / ".local/share/snake/saved.snake"


def steps_in(path):
    return int(run("--verify", path).stdout.split()[1].removeprefix("steps="))


def test_a_killed_game_comes_back(app):
    save = start_long_game(app)
    app.wait_for(save.exists)
    first = steps_in(save)
    app.wait_for(lambda: steps_in(save) > first, "another save while the game runs")
    app.send_signal(signal.SIGKILL)
    app.wait_for_exit()
    steps = steps_in(save)

    app.launch()
    app.find("Paused")
    app.quit()
    assert steps_in(save) == steps


def test_a_terminated_game_comes_back(app):
    save = start_long_game(app)
    app.wait_for(lambda: not app.find_all("Start"))
    app.send_signal(signal.SIGTERM)
    assert app.wait_for_exit() == 0
    assert steps_in(save) > 0
    app.launch()
    app.find("Paused")


def test_a_damaged_save_is_kept_and_explained(app):
    save = app.home / ".local/share/snake/saved.snake"
    save.parent.mkdir(parents=True)
    save.write_text("[Snake Record]\nversion=99\n")
    app.launch()
    wait_for_text(app, "needs a newer version")
    assert [path.read_text() for path in save.parent.glob("*.snake")] == [
        "[Snake Record]\nversion=99\n"]


def test_record_verify_and_trace(app):
    path = app.home / "game.snake"
    app.launch(*TWO_FOODS_AHEAD, "--step-ms", 20, "--record", path)
    app.key("space")
    app.find("Play Again")
    lines = run("--verify", path, "--trace").stdout.splitlines()
    assert lines[0] == "0 6 10 4 0 9 10"
    assert lines[-2].startswith("13 19 10 6 20 ")
    assert lines[-1] == "outcome=wall steps=14 length=6 score=20"
    assert len(lines) == 15

    app.quit()
    app.launch(path)
    app.find("Timeline")
    app.find("20", "label")
    app.press("Back")
    app.find("Start")


def test_replay_rewind_and_race(app):
    app.launch(*TWO_FOODS_AHEAD, "--step-ms", 20)
    app.key("space")
    app.press("Watch Replay")
    app.find("Timeline")
    app.press("Back")
    app.press("Rewind and Practice")
    app.find("Practice")
    app.action("win.scores")
    app.press("Race This Game")
    app.find("Back")
    app.find("Start")


def test_a_bad_file_changes_nothing_and_its_name_stays_text(app):
    path = app.home / "<b>&.snake"
    path.write_text("Dear friend,")
    app.launch(path)
    app.find("Could Not Open “<b>&.snake”")
    wait_for_text(app, "is not a Snake replay")
    app.find("Start")


@pytest.mark.parametrize("make, message", [
    (lambda path: None, "No such file"),
    (lambda path: path.mkdir(), "not an ordinary file"),
    (os.mkfifo, "not an ordinary file"),
    (lambda path: path.touch(), "not a Snake replay"),
])
def test_verify_refuses(tmp_path, make, message):
    make(tmp_path / "bad.snake")
    result = run("--verify", tmp_path / "bad.snake", "--trace")
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr


def test_verify_warns_and_says_where(tmp_path):
    path = tmp_path / "alley.txt"
    path.write_text("Mind the wall\n##########\n#    >   #\n" + "#  #######\n" * 5 + "##########\n")
    result = run("--verify", path)
    assert (result.returncode, result.stdout) == (0, "columns=10 rows=8 walls=62\n")
    assert "warning: Line 3, column " in result.stderr
    assert "cannot survive its start" in result.stderr

    path.write_text(path.read_text().replace("#  #", "# ##"))
    result = run("--verify", path)
    assert (result.returncode, result.stdout) == (1, "")
    assert "Line 3, column 9: every passage is a dead end" in result.stderr
