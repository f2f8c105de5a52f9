"""Measures the real program under Xvfb, beside GNOME Nibbles: window.py [PART…]

Programs start as a player starts them, with no renderer variable, a sound server and autosave.
"""

import contextlib
import os
import random
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from probes import Screen, cpu_seconds, private_dirty_mib, wakeups

from app import App
from desktop import Desktop
from processes import stop, wait_for
from sound_servers import SoundServer

SNAKE = os.environ["SNAKE_PROGRAM"]
TOOLS = Path(SNAKE).parent.parent / "tests/bench"
NIBBLES = shutil.which("gnome-nibbles", path=os.environ["PATH"] + ":/usr/games")
THEMES = "garden slate ink confetti graph-paper pocket lcd high-contrast".split()
TWISTS = ("borderless portals bricks feast poison rush peaceful twin wings mirror statues keys "
          "crates").split()
# Rows of the screen, across a window of 1000×720 in its middle.
HEADER = 165
MIDDLE = 512
SECONDS = 10

# Feast, so that a snake that only zigzags still eats now and then.
PLAY = {"columns": 40, "rows": 25, "step-ms": 100, "mode": "custom",
        "twists": "['borderless', 'feast']"}


def report(name, text):
    print(f"{name:<44} {text}", flush=True)


def milliseconds(samples):
    return f"median {1000 * statistics.median(samples):.0f} ms, worst {1000 * max(samples):.0f} ms"


def full_score_tables():
    """Ten scores for each of the 30 levels, and for ten sizes of Classic."""
    setups = [f"('maze', 20, 20, 150, 3, 0, 0, {n}, 0, '', @u 0)" for n in range(1, 31)]
    setups += [f"('classic', {n}, 20, 150, 4, 0, 0, 0, 0, '', @u 0)" for n in range(20, 30)]
    return "[" + ", ".join(
        f"{{'setup': <{setup}>, 'id': <@t {100 * table + n}>, 'score': <{10 * n}>, "
        f"'length': <{4 + n}>, 'time-ms': <@x {3000 * n}>, 'date': <@x 1800000000>}}"
        for table, setup in enumerate(setups) for n in range(1, 11)) + "]"


class Bench:
    def __init__(self, desktop, sound):
        self.desktop = desktop
        self.sound = sound
        self.screen = Screen(desktop.env["DISPLAY"])

    def prepare(self, settings=None, saved_game=None, backend="keyfile"):
        app = App(self.desktop)
        if backend == "dconf":
            app.use_dconf()
        app.env |= self.sound.env
        app.allow_warnings()
        for key, value in ({"window-size": "(1000, 720)"} | (settings or {})).items():
            app.set_setting(key, value)
        if saved_game:
            path = app.home / ".local/share/snake/saved.snake"
            path.parent.mkdir(parents=True)
            path.write_bytes(saved_game)
        return app

    @contextlib.contextmanager
    def running(self, app, *command, env=None):
        """Unlike App.launch(), this leaves the accessibility tree unread, as most desktops do."""
        def spawn():
            app.process = subprocess.Popen(command or [SNAKE], env=app.env | (env or {}),
                                           stderr=subprocess.DEVNULL)

        self.screen.settle(0.1)
        try:
            app.launch_seconds = self.screen.time_to_show(HEADER, spawn)
            app.window = wait_for(lambda: self.desktop.xdotool("getactivewindow", check=False))
            yield app
        finally:
            stop(app.process)

    def watch(self, app, seconds=SECONDS, keys=()):
        """Returns % of a core and frame times, while pressing `keys` in turn, two a second."""
        times = []
        self.screen.forget()
        start, used = time.monotonic(), cpu_seconds(app.process.pid)
        for turn in range(2 * seconds):
            if keys:
                self.screen.press(keys[turn % len(keys)])
            self.screen.frames(0.5, times)
        return 100 * (cpu_seconds(app.process.pid) - used) / (time.monotonic() - start), times

    def play(self, name, settings, keys=("Up", "Right"), saved_game=None, seconds=SECONDS,
             env=None):
        with self.running(self.prepare(settings, saved_game), env=env) as app:
            self.screen.settle()
            self.screen.press("space")
            # Past the count-in, and the judging of a save that may have 75 million steps.
            wait_for(lambda: len(self.screen.frames(1)) > 8, "play", timeout=60)
            cpu, times = self.watch(app, seconds, keys)
            report(name, f"{cpu:5.2f}% of a core, {len(times) / seconds:.0f} fps, "
                         f"{private_dirty_mib(app.process.pid):.1f} MiB")
            return times

    def nibbles(self):
        if not NIBBLES:
            return report("Nibbles", "not installed")
        app = self.prepare()
        for key, value in ("window-width", 1000), ("window-height", 720), ("first-run", "false"):
            self.desktop.run("gsettings", "set", "org.gnome.Nibbles", key, value, env=app.env)
        with self.running(app, NIBBLES, "--start", "-p", "1", "-n", "4", "-s", "2", "--mute"):
            self.screen.frames(5)  # It counts down first.
            cpu, times = self.watch(app)
            report("Nibbles", f"{cpu:5.2f}% of a core, {len(times) / SECONDS:.0f} fps, "
                              f"{private_dirty_mib(app.process.pid):.1f} MiB")

    def floor(self):
        for name, options in ("the game's window", []), ("a drawing area", ["--drawing-area"]):
            with self.running(self.prepare(PLAY), TOOLS / "moving-square", *options,
                              env={"GSK_RENDERER": "cairo"}) as app:
                self.screen.frames(1)
                cpu, times = self.watch(app, 2 * SECONDS)
                report(f"One moving square in {name}",
                       f"{cpu:5.2f}% of a core, {len(times) / (2 * SECONDS):.0f} fps")

    def smooth(self):
        times = self.play("Smooth, 40×25, 400 scores", PLAY | {"scores": full_score_tables()},
                          seconds=3 * SECONDS)
        late = sum(after - before > 0.025 for before, after in zip(times, times[1:]))
        report("Frames over 25 ms", f"{late} of {len(times)}")

    def hidpi(self):
        self.play("Smooth, 40×25, at scale 2", PLAY | {"window-size": "(620, 500)"},
                  env={"GDK_SCALE": "2"})

    def stepwise(self):
        self.play("Smooth motion off, 40×25", PLAY | {"smooth-motion": False})

    def punctuality(self):
        times = self.play("Smooth motion off, straight on", PLAY | {"smooth-motion": False},
                          keys=(), seconds=3 * SECONDS)
        # A step's frame is the one nearest to the beat; any other shows a new score.
        phase = statistics.median((each - times[0] + 0.05) % 0.1 for each in times) - 0.05
        errors = {}
        for each in times:
            beat = round((each - times[0] - phase) / 0.1)
            error = each - times[0] - phase - beat * 0.1
            errors[beat] = min(errors.get(beat, 1), error, key=abs)
        drift = statistics.linear_regression(list(errors), list(errors.values())).slope / 0.1
        on_time = sum(abs(error) <= 0.002 for error in errors.values())
        report("Steps, as drawn",
               f"drift {100 * drift:.4f}%, {on_time} of {len(errors)} within 2 ms")

    def long_snake(self):
        game = subprocess.check_output([TOOLS / "long-game", "200", "200", "30000"])
        for theme in THEMES:
            self.play(f"200×200, length 30,000, {theme}", {"theme": theme}, (), game, 5)

    def themes(self):
        game = subprocess.check_output([TOOLS / "long-game", "80", "40", "2000"])
        for theme in THEMES:
            self.play(f"80×40, length 2,000, {theme}", {"theme": theme}, (), game, 5)

    def twists(self):
        """The computer plays, so that each twist gets to do what it does."""
        def measure(mode, seed):
            with self.running(self.prepare(PLAY), SNAKE, "--mode", mode, "--autopilot",
                              "--seed", str(seed)) as app:
                self.screen.frames(1)
                return self.watch(app, 5)[0]

        rounds = [{mode: measure(mode, seed) for mode in ["classic", *TWISTS]} for seed in (1, 2)]
        means = {mode: statistics.mean(each[mode] for each in rounds) for mode in rounds[0]}
        for mode, cpu in means.items():
            report(f"Autopilot, {mode}", f"{cpu:5.2f}% of a core, {cpu / means['classic']:.2f}×")

    def versus(self):
        bots = {f"player-{seat}": "ruthless" for seat in range(1, 5)}
        self.play("Versus, four ruthless bots", PLAY | bots | {"mode": "versus"}, (), seconds=5)
        self.play("Versus on level 22", PLAY | bots | {"mode": "versus", "versus-level": 22}, (),
                  seconds=5)

    def idle(self):
        def count(state):
            self.screen.settle(6)  # GTK hides the focus ring, and threads retire, after a while.
            before = wakeups(app.process.pid)
            time.sleep(5)
            report(f"Wake-ups in 5 s, {state}", wakeups(app.process.pid) - before)

        with self.running(self.prepare()) as app:
            count("ready")
            self.screen.press("space")
            self.screen.press("p")
            count("paused")
            self.screen.press("space")
            count("ended")
            self.screen.press("space")
            self.desktop.xdotool("windowminimize", app.window)
            count("hidden")

    def growth(self):
        settings = {"columns": 8, "rows": 8, "step-ms": 20, "mode": "feast"}
        with self.running(self.prepare(settings)) as app:
            for games in range(1, 241):
                app.action("win.proceed")
                self.screen.frames(0.25)
                if games % 60 == 0:
                    report(f"Memory after {games} games",
                           f"{private_dirty_mib(app.process.pid):.1f} MiB")

    def launch(self):
        hour = subprocess.check_output([TOOLS / "long-game", "80", "40", "2000"])
        empty = [TOOLS / "empty-window"]
        cases = {
            "Empty window": (self.prepare(), empty, {}),
            "Empty window, Cairo renderer": (self.prepare(), empty, {"GSK_RENDERER": "cairo"}),
            "Snake": (self.prepare(), [], {}),
            "Snake, 400 scores and a saved game":
                (self.prepare({"scores": full_score_tables()}, hour), [], {}),
        }
        samples = {name: [] for name in cases}
        for run in range(9):
            for name, (app, command, env) in cases.items():
                if len(samples[name]) < run:
                    continue
                with contextlib.suppress(TimeoutError), self.running(app, *command, env=env):
                    samples[name].append(app.launch_seconds)
        for name, times in samples.items():
            report(f"Launch: {name}", milliseconds(times) if len(times) == 9 else "not seen")

    def latency(self):
        chance = random.Random(1)
        for step_ms in 1000, 150, 20:
            # Step by step, nothing moves on its own, so the next drawing is the key's answer.
            for name, extra in (("gliding", {"step-by-step": True}),
                                ("eyes", {"smooth-motion": False})):
                if name == "eyes" and step_ms < 1000:
                    continue
                with self.running(self.prepare(PLAY | {"step-ms": step_ms} | extra)):
                    self.screen.press("space")
                    samples = []
                    for key in ["Up", "Right"] * 8:
                        if name == "eyes":
                            self.screen.next_drawing(time.monotonic() + 2)
                        self.screen.settle(0.1 + chance.random() / 10)
                        pressed = self.screen.press(key)
                        samples.append(self.screen.next_drawing(pressed + 2) - pressed)
                    report(f"Key to pixel, {step_ms} ms, {name}", milliseconds(samples))

    def commands(self):
        def measure(name, *arguments):
            start = time.monotonic()
            subprocess.run([SNAKE, *map(str, arguments)], env=app.env, check=True,
                           stdout=subprocess.DEVNULL)
            report(name, f"{1000 * (time.monotonic() - start):.0f} ms")

        app = self.prepare()
        record = app.home / "game.snake"
        for columns, rows in (12, 9), (60, 44):
            measure(f"--headless, {columns}×{rows}", "--autopilot", "--headless", "--seed", 77,
                    "--columns", columns, "--rows", rows, "--record", record)
            measure(f"--verify, {record.stat().st_size} bytes", "--verify", record)
            measure("--verify --trace", "--verify", record, "--trace")

    def dialogs(self):
        def measure(name, act, undo, y=MIDDLE):
            samples = []
            for _ in range(5):
                self.screen.settle()
                samples.append(self.screen.time_to_show(y, act))
                self.screen.settle()
                undo()
            report(name, f"first {1000 * samples[0]:.0f} ms, " + milliseconds(samples))

        def escape():
            self.screen.press("Escape")

        with self.running(self.prepare({"scores": full_score_tables()})) as app:
            for action in "preferences", "scores", "help":
                measure(f"Open {action}", lambda: app.action(f"win.{action}"), escape)
            measure("Open the mode chooser", lambda: self.screen.press("Control_L", "m"), escape)
            app.action("win.mode", "'maze'")
            measure("Open the level picker", lambda: app.action("win.mode-options"), escape)
            measure("Resize to fullscreen", lambda: self.screen.press("F11"),
                    lambda: self.screen.press("F11"), y=950)

            app.action("win.preferences")
            app.click_on("Look")
            self.screen.settle()
            app.click_on("LCD")
            app.set_setting("theme", "garden")
            measure("Change the theme", lambda: self.screen.press("space"),
                    lambda: app.set_setting("theme", "garden"))


PARTS = ("nibbles floor smooth hidpi stepwise punctuality long_snake themes twists versus "
         "idle growth launch latency commands dialogs").split()

if __name__ == "__main__":
    with Desktop() as the_desktop, SoundServer(the_desktop) as the_sound:
        bench = Bench(the_desktop, the_sound)
        for part in sys.argv[1:] or PARTS:
            getattr(bench, part)()
