"""What the tests know about Snake itself."""

import os
import subprocess
from collections import namedtuple

from PIL import Image, ImageChops

# Going straight on the default board, the snake eats twice and then meets the wall.
TWO_FOODS_AHEAD = ("--seed", 4952)

GARDEN_SNAKE = (0x2E, 0xA4, 0x5C)
GARDEN_BORDER = (0x8F, 0xBF, 0x6B)
GARDEN_GROUND = (0xE3, 0xF2, 0xCF), (0xD9, 0xEC, 0xC1)

Step = namedtuple("Step", "head food")


def run(*arguments, env=None):
    """Runs the program with no display."""
    clean = {name: value for name, value in os.environ.items()
             if name not in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "LANGUAGE")}
    return subprocess.run(
        [os.environ["SNAKE_PROGRAM"], *map(str, arguments)], text=True, capture_output=True,
        env=clean | {"LC_ALL": "C.UTF-8"} | (env or {}), timeout=60)


def bounds(app, color):
    """The (left, top, right, bottom) of all pixels of a colour in the window."""
    return mask_of(app.screenshot(), [color], 0).getbbox() or (0, 0, 0, 0)


def extent(app, color):
    left, top, right, bottom = bounds(app, color)
    return right - left, bottom - top


def snake_is_upright(app):
    width, height = extent(app, GARDEN_SNAKE)
    return height > 2 * width


def wait_for_text(app, text):
    app.wait_for(lambda: app.accessibles(lambda each: text in each.name and each.role == "label"),
                 f"the text {text!r}")


def trace(path):
    """The cells of the head and the food in a replay, at the start and after each step."""
    lines = run("--verify", path, "--trace").stdout.splitlines()[:-1]
    rows = [tuple(map(int, line.split())) for line in lines]
    return [Step(head=row[1:3], food=row[5:7]) for row in rows]


def mask_of(image, colors, tolerance):
    """White where no channel is further than `tolerance` from one of the colours."""
    mask = Image.new("L", image.size)
    for color in colors:
        red, green, blue = ImageChops.difference(image, Image.new("RGB", image.size, color)).split()
        distance = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        mask = ImageChops.lighter(mask, distance.point(lambda value: 255 * (value <= tolerance)))
    return mask


class Board:
    """One look at the board, in the Garden theme. Some ground must show along each edge."""

    def __init__(self, app, columns=20, rows=20):
        def look():
            self._image = app.screenshot()
            return mask_of(self._image, GARDEN_GROUND, 0).getbbox()

        self._left, self._top, right, bottom = app.wait_for(look, "the board")
        self._width = (right - self._left) / columns
        self._height = (bottom - self._top) / rows
        self.cells = {(x, y) for x in range(columns) for y in range(rows)}

    def share(self, cell, *colors, tolerance=24):
        """How much of a cell, from 0 to 1, has about those colours. It may be off the board."""
        left, top = self._left + cell[0] * self._width, self._top + cell[1] * self._height
        image = self._image.crop((left, top, left + self._width, top + self._height))
        return mask_of(image, colors, tolerance).histogram()[255] / (image.width * image.height)

    def cells_with(self, color, share):
        return {cell for cell in self.cells if self.share(cell, color) > share}

    def ground_share(self, cell):
        return self.share(cell, *GARDEN_GROUND, tolerance=6)


def choose_file(app, title, path):
    """Answers GTK's own file chooser, which stands in for the portal's."""
    app.wait_for(lambda: app.active_title == title, f"the chooser {title!r}")
    app.key("ctrl+l", "ctrl+a")
    # The chooser completes a name as it is typed, but not after a deletion.
    app.desktop.xdotool("type", "--delay", 0, f"{path}_")
    app.key("BackSpace", "Return")
    app.wait_for(lambda: app.active_title != title, "the chooser to close")
