"""Which renderer draws the window, and that the board is the same and cheap under GL."""

from pathlib import Path

import pytest
from PIL import ImageChops

from frame_counter import FrameCounter
from game import GARDEN_GROUND, GARDEN_SNAKE, Board, mask_of

GL = {"GSK_RENDERER": "opengl"}


@pytest.fixture
def counter(app):
    app.set_setting("step-by-step", True)
    app.set_setting("smooth-motion", False)
    # Mesa and GTK each complain of what emulated GL lacks.
    app.allow_warnings()
    return FrameCounter(app.home)


def launch_with_device(app, counter, gl_name):
    """umockdev shows the program a graphics device, and Mesa's emulation takes any name."""
    devices = app.home / "devices"
    (devices / "dev/dri").mkdir(parents=True)
    app.launch(env=counter.env | {
        "LD_PRELOAD": f"libumockdev-preload.so.0 {counter.env['LD_PRELOAD']}",
        "UMOCKDEV_DIR": str(devices), "LIBGL_ALWAYS_SOFTWARE": "1", "force_gl_renderer": gl_name,
        "GDK_DISABLE": "vulkan"})
    app.key("Right")  # On emulated GL, any window of GTK 4.22 is black until it changes.
    Board(app)


def test_a_gpu_gets_the_renderer_of_gtk(app, counter):
    launch_with_device(app, counter, "A graphics card")
    assert counter.read().uploaded_pixels > 0


def test_a_device_with_emulated_gl_gets_cairo(app, counter):
    launch_with_device(app, counter, "llvmpipe (LLVM 15.0.6, 256 bits)")
    assert counter.read().uploaded_pixels == 0


@pytest.mark.skipif(Path("/dev/dri").exists(), reason="This machine has a graphics device")
def test_with_no_device_no_driver_is_loaded(app):
    Board(app.launch())
    assert "_dri.so" not in Path(f"/proc/{app.process.pid}/maps").read_text()


def launch_small(app, env):
    """The snake is long enough for its middle to lie in the tiles."""
    app.set_setting("start-length", 5)
    app.launch("--seed", 1, "--columns", 20, "--rows", 12, env=env)


def step(app, keys, head):
    app.key(*keys)
    app.wait_for(lambda: Board(app, 20, 12).share(head, GARDEN_SNAKE) > 0.2, "the head")


@pytest.mark.parametrize("scale", ["1", "2"])
def test_gl_shows_the_same_board_as_cairo(app, counter, scale):
    def play(env):
        launch_small(app, env | {"GDK_SCALE": scale})
        step(app, ["Up", "Right", "Right", "Down", "Down", "Right"], (9, 7))

    def is_the_same():
        board = mask_of(cairo, GARDEN_GROUND, 0).getbbox()
        difference = ImageChops.difference(app.screenshot(), cairo).crop(board)
        return max(high for _, high in difference.getextrema()) <= 1

    app.set_setting("window-size", "(500, 480)")
    play({})
    cairo = app.screenshot()
    app.quit()
    play(GL)
    app.wait_for(is_the_same, "the same picture")


def test_gl_uploads_only_what_a_step_changes(app, counter):
    launch_small(app, counter.env | GL)
    step(app, ["Right"], (7, 6))
    before = counter.read()
    for x in range(8, 12):
        step(app, ["Right"], (x, 6))
    width, height = app.geometry[2:]
    assert 0 < counter.read(before).uploaded_pixels / 4 < width * height / 20
