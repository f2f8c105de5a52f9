"""What the command line refuses or settles before it plays."""

import pytest

from game import run


@pytest.mark.parametrize("name", ["folder", "file/game.snake", "missing/game.snake"])
def test_a_record_with_nowhere_to_go(tmp_path, name):
    (tmp_path / "folder").mkdir()
    (tmp_path / "file").touch()
    path = tmp_path / name
    refused = run("--autopilot", "--headless", "--columns", 8, "--rows", 8, "--record", path)
    assert refused.returncode == 2
    assert f"Cannot write to “{path}”" in refused.stderr


def test_a_record_replaces_a_file(tmp_path):
    path = tmp_path / "game.snake"
    path.touch()
    played = run("--autopilot", "--headless", "--columns", 8, "--rows", 8, "--record", path)
    assert played.stdout.startswith("outcome=won")
    assert run("--verify", path).stdout == played.stdout


@pytest.mark.parametrize("last, options, mode", [
    ("daily", ["--step-ms", 20], "classic"),
    ("maze", ["--rows", 8], "classic"),
    ("maze", ["--step-ms", 20], "maze"),
    ("maze", ["--rows", 8, "--mode", "maze"], "maze"),
    ("bricks", ["--rows", 8], "bricks"),
])
def test_options_are_not_lost_on_the_last_mode(tmp_path, last, options, mode):
    settings = tmp_path / "glib-2.0/settings/keyfile"
    settings.parent.mkdir(parents=True)
    settings.write_text(f"[com/example/Snake]\nmode='{last}'\n")
    path = tmp_path / "game.snake"
    run("--autopilot", "--headless", "--seed", 1, "--record", path, *options,
        env={"GSETTINGS_BACKEND": "keyfile", "XDG_CONFIG_HOME": tmp_path,
             "XDG_DATA_HOME": tmp_path})
    assert f"\nmode={mode}\n" in path.read_text()
