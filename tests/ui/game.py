"""What the tests know about Snake itself."""

import os
import subprocess

# Going straight on the default board, the snake eats twice and then meets the wall.
TWO_FOODS_AHEAD = ("--seed", 4952)

GARDEN_SNAKE = (0x2E, 0xA4, 0x5C)
GARDEN_BORDER = (0x8F, 0xBF, 0x6B)


def run(*arguments, env=None):
    """Runs the program with no display."""
    clean = {name: value for name, value in os.environ.items()
             if name not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "LANGUAGE")}
    return subprocess.run(
        [os.environ["SNAKE_PROGRAM"], *map(str, arguments)], text=True, capture_output=True,
        env=clean | {"LC_ALL": "C.UTF-8"} | (env or {}), timeout=60)


def bounds(app, color):
    """The (left, top, right, bottom) of all pixels of a colour in the window."""
    image = app.screenshot()
    mask = image.getchannel(0).copy()
    mask.putdata([pixel == color for pixel in image.getdata()])
    return mask.getbbox() or (0, 0, 0, 0)


def extent(app, color):
    left, top, right, bottom = bounds(app, color)
    return right - left, bottom - top


def snake_is_upright(app):
    width, height = extent(app, GARDEN_SNAKE)
    return height > 2 * width


def wait_for_text(app, text):
    app.wait_for(lambda: any(text in label for label in app.labels()), f"the text {text!r}")
