"""Upgrading, emptied settings and a full disk, in the real program on both backends."""

import contextlib
import shutil
import subprocess
from pathlib import Path

import pytest

from app import BUTTON_ROLES
from game import TWO_FOODS_AHEAD, wait_for_text
from scores import turn_to

RELEASED = Path(__file__).parent.parent / "released/1.0"
KEY_FILE = ".config/glib-2.0/settings/keyfile"
RESTORED = "Scores and preferences were restored"


def install_release(app, backend):
    shutil.copytree(RELEASED / "data", app.home / ".local/share")
    if backend == "keyfile":
        shutil.copytree(RELEASED / "config", app.home / ".config", dirs_exist_ok=True)
        return
    app.use_dconf()
    for line in (RELEASED / "config/glib-2.0/settings/keyfile").read_text().splitlines()[1:]:
        app.set_setting(*line.split("=", 1))


def empty_settings(app, backend):
    if backend == "keyfile":
        (app.home / KEY_FILE).write_text("")
    else:
        app.desktop.run("dconf", "reset", "-f", "/", env=app.env)


def assert_release_is_whole(app):
    app.find("Paused")
    app.find("50", "label")
    app.action("win.scores")
    wait_for_text(app, "Length 9 · 0:09")
    assert len(app.find_all("Watch Replay", BUTTON_ROLES)) == 4
    turn_to(app, "Overview")
    wait_for_text(app, "1:17")
    app.find("Feast · 90 points · Normal")
    app.quit()
    assert len(app.get_setting("score-tables")) == 7
    assert app.get_setting("theme") == "ink"
    assert app.get_setting("daily-streak") == (739982, 3)
    assert app.get_setting("steering-keys")[1] == (26, 41, 40, 39)


@pytest.mark.parametrize("backend", ["keyfile", "dconf"])
def test_an_upgrade_and_then_emptied_settings(app, backend):
    install_release(app, backend)
    app.launch()
    assert RESTORED not in app.labels()
    assert_release_is_whole(app)

    empty_settings(app, backend)
    app.launch()
    app.find(RESTORED)
    assert_release_is_whole(app)


@pytest.fixture
def small_disk(app):
    folder = app.home / ".config"
    folder.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", folder],
                      capture_output=True).returncode != 0:
        pytest.skip("No tmpfs can be mounted here")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)


def test_a_full_disk_costs_nothing(app, small_disk):
    install_release(app, "keyfile")
    before = (app.home / KEY_FILE).read_text()
    with contextlib.suppress(OSError):
        (small_disk / "filler").write_bytes(bytes(1 << 20))

    app.launch(*TWO_FOODS_AHEAD, "--step-ms", 20)
    app.find("Scores and preferences cannot be saved")
    app.key("space")
    app.find("20 points · New best!")
    app.quit()
    assert (app.home / KEY_FILE).read_text() == before

    (small_disk / "filler").unlink()
    app.launch()
    app.quit()
    assert len(app.get_setting("score-tables")) == 8


@pytest.mark.parametrize("undo", [
    lambda app: app.key("ctrl+z"),
    lambda app: app.press("Undo"),
    lambda app: (app.key(*["Up"] * 11), app.find("Play Again"), app.press("Undo New Game")),
])
def test_new_game_can_be_undone(app, undo):
    app.set_setting("step-by-step", True)
    app.launch(*TWO_FOODS_AHEAD)
    app.key(*["Right"] * 3, "ctrl+n")
    app.find("Game ended")
    undo(app)
    app.find("Paused")
    assert any("Head at column 10, row 11" in each.description for each in app.find_all("Resume"))
