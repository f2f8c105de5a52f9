"""What goes wrong around the game must not spoil it."""

import pytest

from game import TWO_FOODS_AHEAD, run

CANNOT_SAVE = "Scores and preferences cannot be saved"


def test_a_hung_sound_server_holds_nothing_up(app, hung_sound_server):
    app.launch(*TWO_FOODS_AHEAD, env=hung_sound_server.env)
    app.key("space")
    app.wait_for(hung_sound_server.contacted)
    # libcanberra blocks for 30 s, which is longer than either of these waits.
    app.find("You Hit the Wall")
    app.quit()


def test_sound_returns_after_the_server_restarts(app, sound_server):
    app.set_setting("step-by-step", True)
    app.launch("--mode", "peaceful", env=sound_server.env)
    for _ in range(2):
        app.wait_for(lambda: sound_server.heard() or app.key("Up", "Left", "Down", "Right"),
                     "a turn to be heard")
        sound_server.restart()


def test_unwritable_settings_are_told_once(app):
    # GLib prints a warning of its own about the folder.
    app.allow_warnings()
    (app.home / ".config").write_text("a file, where the folder should be")
    app.launch(*TWO_FOODS_AHEAD)
    app.find(CANNOT_SAVE, "label")
    app.press("Start")
    app.find("20 points · New best!")
    assert app.labels().count(CANNOT_SAVE) <= 1


@pytest.mark.parametrize("arguments, message", [
    (["--columns", "7"], "--columns must be a whole number from 8 to 200"),
    (["--step-ms=fast"], "--step-ms must be a whole number from 20 to 1000"),
    (["--seed", "-1"], "--seed must be a whole number from 0"),
    (["--mode", "hexagons"], "Unknown mode “hexagons”"),
    (["--colour"], "Unknown option --colour"),
    ([], "Cannot open a display"),
])
def test_one_clear_line(arguments, message):
    result = run(*arguments)
    assert result.returncode > 0
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1
