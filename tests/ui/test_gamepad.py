"""Playing with gamepads."""

import pytest

from game import run
from gamepads import (A, B, MODELS, RIGHT_SHOULDER, RIGHT_STICK, SELECT, SENSORS, START, VECTORS,
                      X, Y, Gamepads)

# So wide that a snake which fails to turn is still going when the test gives up.
CORRIDOR = ("--columns", 200, "--rows", 8, "--step-ms", 150)


@pytest.fixture
def pads(app):
    """Ends by quitting with the pads still plugged in, which must raise no warning."""
    with Gamepads(app) as pads:
        yield pads


def wait_for_focus(app, has_focus=True):
    """Pads count only while GTK takes the window to be active, which it learns after X."""
    app.wait_for(
        lambda: any("active" in each.window.states for each in app.accessibles()[:1]) == has_focus,
        "the focus to move")


def launch(app, *arguments):
    app.launch(*arguments)
    wait_for_focus(app)


def wait_until_gone(app, name):
    app.wait_for(lambda: not app.find_all(name), f"{name!r} to go")


def start_step_by_step(app, pad):
    """Starts a game in which each push is one step, so that its record shows every push."""
    app.set_setting("step-by-step", True)
    launch(app, "--columns", 20, "--rows", 8, "--seed", 1, "--record", app.home / "game.snake")
    pad.press(A)
    wait_until_gone(app, "Start")


def assert_moves(app, pad, expected):
    """Ends the game against the top wall, and checks the moves that came before."""
    for _ in range(8):
        pad.dpad("up")
    app.find("You Hit the Wall")
    trace = run("--verify", app.home / "game.snake", "--trace").stdout.splitlines()[:-1]
    heads = [complex(*map(int, line.split()[1:3])) for line in trace]
    names = {complex(*vector): name for name, vector in VECTORS.items()}
    moves = [names[after - before] for before, after in zip(heads, heads[1:]) if after != before]
    assert moves[:len(expected)] == expected
    assert set(moves[len(expected):]) == {"up"}


@pytest.mark.parametrize("model", MODELS)
def test_the_dpad_and_the_left_stick_steer(app, pads, model):
    loop = ["down", "left", "left", "left", "up", "up", "right", "right", "right", "down"]
    pad = pads.plug(model)
    start_step_by_step(app, pad)
    for steer in pad.dpad, pad.stick:
        for direction in loop:
            steer(direction)
    pad.dpad("right")
    assert_moves(app, pad, [*loop, *loop, "right"])


def test_only_a_clear_push_of_the_left_stick_counts(app, pads):
    pad = pads.plug()
    start_step_by_step(app, pad)
    pad.tilt(0, -1, RIGHT_STICK)
    pad.press(B)
    drift = [(0, -0.3), (0, 0)]
    shaky_push_down = [(0, 0.6), (0, 0.5), (0, 0.9), (0.7, 0.7), (0.75, 0.7), (0.1, 0.7)]
    roll_to_the_right = [(0.7, 0.7), (1, 0.1), (0, 0)]
    for point in drift + shaky_push_down + roll_to_the_right:
        pad.tilt(*point)
    assert_moves(app, pad, ["down", "right"])


def test_without_the_focus_a_pad_does_not_play_but_its_stick_is_followed(app, pads):
    pad = pads.plug()
    start_step_by_step(app, pad)
    pad.tilt(0, 1)
    pad.press(START)
    app.find("Paused")

    app.desktop.xdotool("windowminimize", "--sync", app.window)
    wait_for_focus(app, False)
    pad.tilt(0, 0)
    pad.press(START)
    pad.wait_until_handled()
    app.desktop.xdotool("windowactivate", app.window)
    wait_for_focus(app)

    pad.press(START)
    pad.stick("right")
    assert_moves(app, pad, ["down", "right"])


def test_a_pad_does_not_play_under_a_menu(app, pads):
    pad = pads.plug()
    start_step_by_step(app, pad)
    app.key("F10")
    app.find(role="menu")
    pad.dpad("down")
    pad.press(B)
    app.wait_for(lambda: not app.find_all(role="menu"), "the menu to close")
    wait_for_focus(app)

    pad.press(A)
    pad.dpad("right")
    assert_moves(app, pad, ["right"])


def test_a_pad_chooses_the_mode(app, pads):
    pad = pads.plug()
    launch(app)
    pad.press(SELECT)
    app.find("Surprise Me")
    for direction in ["down"] * 6 + ["up"]:
        pad.dpad(direction)
    pad.press(A)
    app.wait_for(lambda: app.get_setting("mode") == "twin", "Twin to be chosen")


def wait_for_dialog(app, title):
    app.wait_for(
        lambda: app.desktop.xdotool("getactivewindow", "getwindowname", check=False) == title
        and any("active" in each.window.states for each in app.find_all(title)), title)


def test_a_pad_works_the_dialogs_and_the_card(app, pads):
    pad = pads.plug()
    launch(app, "--mode", "maze")
    pad.press(Y)
    wait_for_dialog(app, "Levels")
    pad.dpad("right")
    pad.dpad("down")
    pad.press(A)
    app.wait_for(lambda: app.get_setting("level") == 9, "level 9 to be chosen")
    wait_for_focus(app)

    pad.press(X)
    wait_for_dialog(app, "Scores")
    pad.press(RIGHT_SHOULDER, RIGHT_SHOULDER)
    app.find("0 of 32")
    pad.press(B)
    wait_until_gone(app, "0 of 32")
    wait_for_focus(app)

    # From Start to Levels
    pad.press(RIGHT_SHOULDER, A)
    wait_for_dialog(app, "Levels")


def test_a_pad_works_lists_and_drop_downs(app, pads):
    pad = pads.plug()
    launch(app, "--mode", "versus")
    pad.press(Y)
    wait_for_dialog(app, "Players and Rules")
    pad.dpad("down")
    pad.press(A)
    app.find("Ruthless Bot")
    for direction in ["down"] * 3 + ["up"]:
        pad.dpad(direction)
    pad.press(A)
    app.wait_for(lambda: app.get_setting("player-2") == "clever", "a cleverer rival")


@pytest.mark.parametrize("model", ["xbox", "unknown-buttons"])
def test_a_starts_and_retries_and_start_pauses_and_resumes(app, pads, model):
    pad = pads.plug(model)
    launch(app, *CORRIDOR)
    pad.press(A, START)
    app.find("Paused")
    pad.press(START)
    wait_until_gone(app, "Paused")
    pad.dpad("up")
    app.find("You Hit the Wall")

    # For a moment after a crash, the game takes no notice of A.
    app.wait_for(lambda: pad.press(A) or not app.find_all("You Hit the Wall"), "another game")
    pad.press(START)
    app.find("Paused")


def test_plugging_in_at_any_time_and_unplugging_pauses(app, pads):
    launch(app, *CORRIDOR)
    app.key("space")
    wait_until_gone(app, "Start")
    pads.unplug(pads.plug())
    app.find("Paused")

    pad = pads.plug()
    pad.press(START)
    pad.dpad("up")
    app.find("You Hit the Wall")


def test_any_pad_steers_a_lone_snake(app, pads):
    launch(app, *CORRIDOR)
    pads.plug().wait_until_open()
    pads.plug().dpad("up")
    app.find("You Hit the Wall")


def test_a_pad_takes_a_seat_by_being_used_and_keeps_it(app, pads):
    app.set_setting("player-2", "person")
    launch(app, "--mode", "versus", *CORRIDOR)
    for model in "unknown-hat", *SENSORS:
        idle = pads.plug(model)
        idle.wait_until_open()
        if model in SENSORS:
            idle.stick("up")
            idle.wait_until_handled()
    second, first = pads.plug("unknown-buttons"), pads.plug()
    first.press(A)
    first.wait_until_handled()
    second.dpad("down")
    app.find("Player 1 Wins the Round")

    # The second comes back first, and is used first.
    pads.unplug(first)
    pads.unplug(second)
    second, first = pads.plug("unknown-buttons"), pads.plug()
    second.press(B)
    second.wait_until_handled()
    app.press("Next Round")
    wait_until_gone(app, "Player 1 Wins the Round")
    first.stick("up")
    app.find("Player 2 Wins the Round")


def test_libmanette_has_no_missing_folder_to_poll_for(app, pads):
    pad = pads.plug()
    app.launch()
    pad.wait_until_open()
    assert (app.home / ".config/libmanette").is_dir()
