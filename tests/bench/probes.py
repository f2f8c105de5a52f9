"""Instruments that watch a program from outside: through /proc, and through the X server."""

import select
import time
from pathlib import Path

from Xlib import X, XK, display
from Xlib.ext import damage, xtest


def _sum_over_threads(pid, name, read):
    return sum(read((task / name).read_text()) for task in Path(f"/proc/{pid}/task").iterdir())


def cpu_seconds(pid):
    return _sum_over_threads(pid, "schedstat", lambda text: int(text.split()[0])) / 1e9


def wakeups(pid):
    return _sum_over_threads(pid, "schedstat", lambda text: int(text.split()[2]))


def private_dirty_mib(pid):
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Private_Dirty")) / 1024


class Screen:
    """Presses keys, and tells when anything is drawn."""

    # One frame can reach the server as several requests.
    SAME_FRAME = 0.005

    def __init__(self, name):
        self._display = display.Display(name)
        self._root = self._display.screen().root
        self._display.damage_query_version()
        self._damage = self._root.damage_create(damage.DamageReportNonEmpty)

    def press(self, *keys):
        """Presses the keys together, and returns when it did."""
        codes = [self._display.keysym_to_keycode(XK.string_to_keysym(key)) for key in keys]
        for kind, order in (X.KeyPress, codes), (X.KeyRelease, codes[::-1]):
            for code in order:
                xtest.fake_input(self._display, kind, code)
        self._display.flush()
        return time.monotonic()

    def forget(self):
        self._display.damage_subtract(self._damage)
        self._display.sync()
        while self._display.pending_events():
            self._display.next_event()

    def next_drawing(self, deadline):
        """Returns when something was next drawn, or None at the deadline."""
        while not self._display.pending_events():
            if not select.select([self._display], [], [], max(0, deadline - time.monotonic()))[0]:
                return None
        now = time.monotonic()
        self._display.next_event()
        self._display.damage_subtract(self._damage)
        self._display.flush()
        return now

    def frames(self, seconds, times=None):
        """Adds to `times`, and returns, when each frame of the next seconds began."""
        times = [] if times is None else times
        deadline = time.monotonic() + seconds
        while now := self.next_drawing(deadline):
            if not times or now - times[-1] > self.SAME_FRAME:
                times.append(now)
        return times

    def settle(self, quiet=0.3):
        while self.next_drawing(time.monotonic() + quiet):
            pass

    def row(self, y):
        width = self._display.screen().width_in_pixels
        data = self._root.get_image(0, y, width, 1, X.ZPixmap, 0xFFFFFF).data
        return memoryview(data if isinstance(data, bytes) else data.encode()).cast("I")

    def time_to_show(self, y, act):
        """Seconds from `act()` until a good part of a row of the screen is painted anew."""
        before = self.row(y)
        self.forget()
        start = time.monotonic()
        act()
        while now := self.next_drawing(start + 20):
            # A window is black between its mapping and its first frame.
            if sum(new not in (old, 0) for old, new in zip(before, self.row(y))) > 100:
                return now - start
        raise TimeoutError("Nothing was shown")
