"""Times a stroke in the editor under Xvfb, from the pointer's move to its wall on the screen.

editor.py [STROKES]
"""

import sys
import time

from Xlib import X, display
from Xlib.ext import xtest

from probes import Screen, wakeups
from window import milliseconds, report

from app import App
from desktop import Desktop
from test_drawing import Board

STROKES = int(sys.argv[1]) if len(sys.argv) > 1 else 8
MOVES = 6


class Pointer:
    def __init__(self, desktop):
        self._display = display.Display(desktop.env["DISPLAY"])

    def send(self, kind, button=0, point=(0, 0)):
        xtest.fake_input(self._display, kind, button, x=point[0], y=point[1])
        self._display.flush()


def time_to_paint(screen, pointer, target, witness):
    """The witness is a pixel of a cell on the way, clear of the frame at the pointer."""
    x, y = witness
    before = screen.row(y)[x]
    screen.forget()
    start = time.monotonic()
    pointer.send(X.MotionNotify, point=target)
    while now := screen.next_drawing(start + 5):
        if screen.row(y)[x] != before:
            return now - start
    raise TimeoutError("No wall was shown")


def measure(desktop, columns, rows):
    screen, pointer = Screen(desktop.env["DISPLAY"]), Pointer(desktop)
    leap = (columns - 4) // MOVES
    times = []
    with App(desktop) as app:
        board = Board(app.launch(), columns, rows)
        screen.settle()
        points = board.locate(*((2 + column, rows // 2) for column in range(leap * MOVES + 1)))
        for _ in range(STROKES):
            pointer.send(X.MotionNotify, point=points[0])
            pointer.send(X.ButtonPress, 1)
            for index in range(leap, len(points), leap):
                screen.settle(0.05)
                times.append(time_to_paint(screen, pointer, points[index],
                                           points[index - leap // 2]))
            pointer.send(X.ButtonRelease, 1)
            screen.settle(0.1)
            screen.press("Control_L", "z")
            screen.settle(0.1)
        report(f"A stroke on {columns}×{rows}", milliseconds(times))

        time.sleep(5)  # The draft is saved, and GTK's own timeouts run out.
        before = wakeups(app.process.pid)
        time.sleep(2)
        report(f"Idle on {columns}×{rows}", f"{wakeups(app.process.pid) - before} wakeups in 2 s")


if __name__ == "__main__":
    with Desktop() as the_desktop:
        measure(the_desktop, 18, 16)
        measure(the_desktop, 200, 200)
