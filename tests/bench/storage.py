"""Measures what years of scores cost, on both settings backends: storage.py [PART…]"""

import datetime
import statistics
import subprocess
import sys
import time

from probes import cpu_seconds, private_dirty_mib
from window import MIDDLE, PLAY, TWISTS, Bench, milliseconds, report

from desktop import Desktop
from processes import wait_for
from sound_servers import SoundServer

N_SCORES = 10_000
N_DAYS = 3650
N_LEVELS = 60
N_OWN_LEVELS = 500
# A row of the screen on which the pages of Scores differ even when they are empty.
PAGE_TOP = 250
KEY_FILE = ".config/glib-2.0/settings/keyfile"
DIALOGS = [
    ("Top Ten", "win.scores"),
    ("Overview", "win.scores", "Alt_L", "o"),
    ("Achievements", "win.achievements"),
    ("the map", "win.levels"),
    ("the calendar", "win.calendar"),
    ("My Levels", "win.my-levels"),
]


def years_of_setups():
    """Mode, twists, level and day of each game: a dozen of each mode, three of each level, and the
    rest spread over every Daily up to today's."""
    modes = [("classic", 0), ("custom", 9)] + [(name, 1 << bit) for bit, name in enumerate(TWISTS)]
    setups = 12 * [(mode, twists, 0, 0) for mode, twists in modes]
    setups += 3 * [("maze", 0, level + 1, 0) for level in range(N_LEVELS)]
    first_day = datetime.date.today().toordinal() - N_DAYS + 1
    n_dailies = N_SCORES - len(setups)
    return [("daily", 33, 0, first_day + n * N_DAYS // n_dailies)
            for n in range(n_dailies)] + setups


def years_of_scores():
    """As version 1.0 stored them. The first launch finds the medals and recent games in them."""
    return "[" + ", ".join(
        f"{{'setup': <('{mode}', 19, 19, 160, 4, {twists}, 0, {level}, {day}, '', @u 0)>, "
        f"'id': <@t {1500000000000000 + n}>, 'score': <{10 * (n % 40 + 1)}>, "
        f"'length': <{n % 40 + 5}>, 'time-ms': <@x {30000 + n}>, 'date': <@x {1500000000 + n}>}}"
        for n, (mode, twists, level, day) in enumerate(years_of_setups())) + "]"


class StorageBench(Bench):
    def __init__(self, desktop, sound, backend, is_old):
        super().__init__(desktop, sound)
        self.name = f"{backend}, {N_SCORES if is_old else 'no'} scores"
        self.app = self.prepare(backend=backend)
        for key, value in (PLAY | {"smooth-motion": False, "columns": 17, "rows": 11}).items():
            self.app.set_setting(key, value)
        if is_old:
            self.app.set_setting("level-stars", str({n + 1: 7 for n in range(N_LEVELS)}))
            self.app.set_setting("daily-streak", str((datetime.date.today().toordinal(), N_DAYS)))
            self.store_scores(backend)
            self.store_levels()
        # The first launch moves the scores to their tables.
        with self.running(self.app):
            self.report("First launch", milliseconds([self.app.launch_seconds]))
            wait_for(lambda: not is_old or self.app.get_setting("revision") > 0, timeout=60)
            self.screen.settle(1)
        if is_old:
            assert len(self.app.get_setting("score-tables")) == len(set(years_of_setups()))
            assert len(self.app.get_setting("recent-games")) == len(TWISTS) + 4

    def store_scores(self, backend):
        if backend == "keyfile":
            with (self.app.home / KEY_FILE).open("a") as file:
                file.write(f"scores={years_of_scores()}\n")
        else:
            subprocess.run(["dconf", "load", "/com/example/Snake/"], env=self.app.env, check=True,
                           input=f"[/]\nscores={years_of_scores()}\n", text=True)

    def store_levels(self):
        """Every tenth is as large as can be."""
        folder = self.app.home / ".local/share/snake/levels"
        folder.mkdir(parents=True)
        for n in range(N_OWN_LEVELS):
            side = 20 if n % 10 else 200
            rows = ["#" * side, "#..>".ljust(side - 1, ".") + "#"]
            rows += ["#".ljust(side - 1, ".") + "#"] * (side - 3) + ["#" * side]
            (folder / f"{n}.snakelevel").write_text(f"name: {n}\nquota: 9\n" + "\n".join(rows))

    def report(self, what, text):
        report(f"{what}: {self.name}", text)

    def time_launch(self):
        """Seconds to the board, and seconds of CPU until all is quiet."""
        with self.running(self.app):
            self.screen.settle(0.5)
            return self.app.launch_seconds, cpu_seconds(self.app.process.pid)

    def steps(self):
        """In a table's first game every bite is a new best."""
        with self.running(self.app):
            self.screen.settle()
            self.screen.press("space")
            self.screen.frames(1)
            _, times = self.watch(self.app, 20, ("Up", "Right"))
            self.screen.press("Control_L", "n")
            self.screen.settle()
        self.report("Longest wait for a 100 ms step",
                    f"{1000 * max(b - a for a, b in zip(times, times[1:])):.0f} ms, "
                    f"{self.app.get_setting('totals')[1]} bites")

    def time_first_opening(self, action, *keys):
        """Of a dialog, or of the page that `keys` then turn to."""
        def show():
            return self.screen.press(*keys) if keys else self.app.action(action)

        with self.running(self.app):
            self.screen.settle()
            if keys:
                self.app.action(action)
                self.screen.settle()
            return self.screen.time_to_show(PAGE_TOP if keys else MIDDLE, show)

    def dialogs(self):
        for name, *way in DIALOGS:
            self.report(f"First opening, {name}",
                        milliseconds([self.time_first_opening(*way) for _ in range(5)]))

    def memory(self):
        actions = ("scores achievements calendar help show-help-overlay preferences about "
                   "open").split()
        dialogs = [("classic", action) for action in actions]
        dialogs += [(mode, "mode-options") for mode in ("maze", "versus", "custom")]
        with self.running(self.app) as app:
            for mode, action in dialogs:
                app.action("win.mode", f"'{mode}'")
                sizes = [self.open_and_close(action) for _ in range(110)]
                self.report(f"100 openings, {mode} {action}",
                            f"{sizes[9]:.1f} to {sizes[-1]:.1f} MiB")

    def open_and_close(self, action):
        def active():
            return self.desktop.xdotool("getactivewindow", check=False)

        self.app.action(f"win.{action}")
        wait_for(lambda: active() not in ("", self.app.window))
        self.screen.settle(0.05)
        self.screen.press("Escape")
        wait_for(lambda: active() == self.app.window)
        time.sleep(0.02)
        return private_dirty_mib(self.app.process.pid)


def compare_launches(new, old):
    pairs = [(new.time_launch(), old.time_launch()) for _ in range(11)]
    for index, what in enumerate(("time", "CPU")):
        before, after = (statistics.median(run[index] for run in runs) for runs in zip(*pairs))
        old.report(f"Launch {what}", f"{1000 * after:.0f} ms against {1000 * before:.0f} ms, "
                                     f"{after / before:.2f}×")


def measure(backend, parts):
    # dconf serves one home on each bus.
    with Desktop() as first, Desktop() as second, SoundServer(first) as sound:
        new = StorageBench(first, sound, backend, is_old=False)
        old = StorageBench(second, sound, backend, is_old=True)
        if "launch" in parts:
            compare_launches(new, old)
        for part in "steps", "dialogs":
            for bench in (new, old) if part in parts else ():
                getattr(bench, part)()
        if "memory" in parts:
            old.memory()


if __name__ == "__main__":
    for the_backend in "keyfile", "dconf":
        measure(the_backend, sys.argv[1:] or ["launch", "steps", "dialogs", "memory"])
