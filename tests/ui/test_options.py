"""What the command line refuses before it plays."""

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
