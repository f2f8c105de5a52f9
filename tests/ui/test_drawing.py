"""Drawing a level, by pointer and by keyboard."""

import contextlib

from PIL import ImageChops

from listener import Listener

# As in viewport.c.
PADDING = 14
LARGEST_FITTED_CELL = 48

FAULT = (0xC0, 0x1C, 0x28)


def room(columns, rows):
    """A walled level with the head at (4, 1)."""
    inside = ["#" + "." * (columns - 2) + "#"] * (rows - 3)
    return "\n".join(["#" * columns, "#...>".ljust(columns - 1, ".") + "#", *inside, "#" * columns])


class Board:
    """The editor's board, opened on an empty room."""

    def __init__(self, app, columns, rows):
        self.app = app
        self.columns, self.rows = columns, rows
        app.action("win.edit-copy", repr(room(columns, rows)))
        # Reading all widgets is slow, so it is done once.
        self._widgets = app.wait_for(self._read_widgets, "the editor")
        self.widget = self._widgets["Level Board"]
        app.wait_for(lambda: "focused" in self.widget.states)
        left, top, outer_width, _ = app._geometry(app.wait_for(self._find_window))
        # The board is as wide as the inside of its window.
        frame = (outer_width - self.widget.extents[2]) // 2
        # GTK 4.22 counts from further in.
        x, y = self.widget.window.extents[:2]
        self._corner = left + frame - x, top + frame - y

    def _read_widgets(self):
        widgets = {each.name: each for each in self.app.accessibles()}
        return "Level Board" in widgets and widgets

    def _find_window(self):
        window = self.app._active_window()
        return window != self.app.window and window

    @property
    def area(self):
        """On the screen."""
        x, y, width, height = self.widget.extents
        return self._corner[0] + x, self._corner[1] + y, width, height

    def locate(self, *cells):
        """The middles of cells on the screen, while the whole board is shown."""
        x, y, width, height = self.area
        size = min((width - 2 * PADDING) // self.columns, (height - 2 * PADDING) // self.rows,
                   LARGEST_FITTED_CELL)
        return [(x + (width - self.columns * size) // 2 + column * size + size // 2,
                 y + (height - self.rows * size) // 2 + row * size + size // 2)
                for column, row in cells]

    def drag(self, *cells, button=1, release=True):
        first, *others = self.locate(*cells)
        moves = [word for point in others for word in ("mousemove", *point)]
        self.app.desktop.xdotool("mousemove", *first, "mousedown", button, *moves,
                                 *(("mouseup", button) if release else ()))

    def choose(self, shape):
        button = self._widgets[shape]
        button.activate()
        self.app.wait_for(lambda: button.states & {"pressed", "checked"})

    def picture(self):
        x, y, width, height = self.area
        return self.app.desktop.screenshot().crop((x, y, x + width, y + height))

    def expect(self, row, picture):
        """Waits for these walls in a row, from its first column."""
        def read():
            screen = self.app.desktop.screenshot()
            wall, floor, *colors = (sum(screen.getpixel(point)) for point in points)
            return "".join(".#"[abs(color - wall) < abs(color - floor)] for color in colors)

        points = self.locate((0, self.rows - 1), (1, self.rows - 2),
                             *((column, row) for column in range(len(picture))))
        self.app.wait_for(lambda: read() == picture, f"{picture} in row {row}")


def test_the_pointer(app):
    board = Board(app.launch(), 12, 10)
    board.drag((2, 3), (9, 3))
    board.expect(3, "#.########.#")
    board.drag((4, 3), (5, 3), button=3)
    board.expect(3, "#.##..####.#")
    app.key("ctrl+z")
    board.expect(3, "#.########.#")

    board.choose("Box")
    board.drag((2, 5), (9, 7), release=False)
    board.expect(6, "#.#......#.#")
    app.desktop.xdotool("mousemove", *board.locate((5, 7))[0])
    board.expect(6, "#.#..#.....#")
    app.key("Escape")
    app.desktop.xdotool("mouseup", 1)
    board.expect(6, "#..........#")

    board.drag((4, 1))
    app.find("Nothing can go where the snake starts")


def test_repainting_cells_gives_the_same_picture_as_painting_afresh(app):
    board = Board(app.launch(), 40, 30)
    board.drag((2, 14), (39, 14))
    board.expect(14, "#." + "#" * 38)
    board.drag((0, 14), (20, 14), button=3)
    board.expect(14, "." * 21 + "#")
    board.drag((39, 14), (39, 20), button=3)
    board.expect(20, "#" + "." * 39)
    repainted = board.picture()

    def is_same():
        return not ImageChops.difference(board.picture(), repainted).getbbox()

    app.key("plus")
    app.wait_for(lambda: not is_same())
    app.key("minus", "minus")
    app.wait_for(is_same)


def test_the_keyboard_is_heard_and_problems_are_marked(app):
    def is_marked():
        return FAULT in {color for _, color in board.picture().getcolors(1 << 20)}

    board = Board(app.launch(), 200, 200)
    with contextlib.closing(Listener(app)) as listener:
        hear = listener.hear
        app.key("shift+Tab", "Tab")
        hear("Floor at column 101, row 101")
        app.key("plus", "plus", "plus", "plus", "End", "Next", "Left", "Up")
        hear("Floor at column 199, row 199")
        app.key("shift+Left", "shift+Left")
        hear("Wall at column 197, row 199")
        app.key("ctrl+z", "Right")
        hear("Floor at column 198, row 199")

        board.choose("Filled Box")
        app.key("space", "Left", "Left", "Up")
        hear("Wall at column 196, row 198 · Drawing 3 by 2")
        app.key("Return", "Right", "Delete")
        hear("Floor at column 197, row 198")

        assert not is_marked()
        app.key("4", "space")
        hear("Portal 1 at column 197, row 198 · ")
        app.wait_for(is_marked)
        editor = app._active_window()
        app.key("F2")
        app.wait_for(lambda: app._active_window() not in (editor, False, ""), "the dialog")
        app.wait_for(lambda: "active" not in board.widget.window.states)
        app.key("Escape")
        hear("Portal 1")
        app.key("Tab")
        app.wait_for(lambda: "focused" not in board.widget.states)
