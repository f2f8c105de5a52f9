"""Measures a frame on Wayland, beside the moving square: compositors.py [WORD…]

The words choose among compositors, sizes and renderers; with none of a kind, all are measured.
"""

import contextlib
import itertools
import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

from probes import cpu_seconds

from app import App
from desktop import Desktop
from frame_counter import FrameCounter
from processes import stop, wait_for
from sound_servers import SoundServer

SNAKE = os.environ["SNAKE_PROGRAM"]
SQUARE = Path(SNAKE).parent.parent / "tests/bench/moving-square"
SOCKET = "wayland-bench"

COMPOSITORS = {
    "mutter": "mutter --wayland --headless --no-x11 --sm-disable --wayland-display {socket} "
              "--virtual-monitor {width}x{height}",
    "kwin": "kwin_wayland --virtual --no-lockscreen --socket {socket} "
            "--width {width} --height {height}",
    "weston": "weston --backend=headless-backend.so --use-pixman --idle-time=0 --socket={socket} "
              "--width={width} --height={height}",
}
# The screen, and the window on it.
SIZES = {"default": ((1280, 1024), (640, 720)), "4k": ((3840, 2160), (3840, 2160))}
RENDERERS = "cairo", "opengl"

SECONDS = int(os.environ.get("SS", 5))
ROUNDS = int(os.environ.get("RR", 3))


@contextlib.contextmanager
def running(command, env):
    process = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        stop(process)


@contextlib.contextmanager
def wayland_desktop(compositor, size):
    width, height = SIZES[size][0]
    command = COMPOSITORS[compositor].format(socket=SOCKET, width=width, height=height).split()
    with Desktop() as desktop:
        del desktop.env["DISPLAY"]
        # KWin's file asks for a capability that containers lack. A copy runs without it.
        command[0] = shutil.copy(shutil.which(command[0]), desktop.folder)
        with running(command, desktop.env):
            wait_for((desktop.folder / SOCKET).exists, compositor)
            desktop.env["WAYLAND_DISPLAY"] = SOCKET
            yield desktop


@contextlib.contextmanager
def showing(desktop, sound, size, renderer, command):
    """Yields the process and its counter, once the window has had time to take its size."""
    app = App(desktop)
    app.allow_warnings()
    counter = FrameCounter(app.home)
    env = app.env | sound.env | counter.env
    if renderer != "cairo" or command[0] != SNAKE:
        env["GSK_RENDERER"] = renderer
    with running(command, env) as app.process:
        app.wait_for(lambda: counter.read().frames > 2, "frames")
        if SIZES[size][0] == SIZES[size][1]:
            app.action("win.fullscreen")
        time.sleep(2)
        yield app.process, counter


def measure(*setup):
    """Returns milliseconds of CPU a frame, and the counts."""
    with showing(*setup) as (process, counter):
        before, used = counter.read(), cpu_seconds(process.pid)
        time.sleep(SECONDS)
        counts = counter.read(before)
        return 1000 * (cpu_seconds(process.pid) - used) / counts.frames, counts


def play(seed):
    return [SNAKE, "--autopilot", "--seed", str(seed)]


def compare_with_floor(*setup):
    rounds = [(measure(*setup, [SQUARE]), measure(*setup, play(seed))) for seed in range(ROUNDS)]
    floor, game = (statistics.median(each[side][0] for each in rounds) for side in (0, 1))
    frames = sum(counts.frames for _, (_, counts) in rounds)
    late = sum(counts.late_frames for _, (_, counts) in rounds)
    return (f"{game:.2f} ms a frame, {game / floor:.2f}× the floor's {floor:.2f} ms; "
            f"{frames / ROUNDS / SECONDS:.0f} fps, {late} of {frames} late")


def count_uploads(desktop, sound, size, renderer):
    """Emulated GL drops frames, so the uploads of a second are shared among sixty."""
    width, height = SIZES[size][1]
    _, counts = measure(desktop, sound, size, renderer, play(0))
    share = 100 * counts.uploaded_pixels / SECONDS / (width * height)
    rate = counts.frames / SECONDS
    return (f"uploads {share / rate:.2f}% of the window a frame at {rate:.0f} fps, "
            f"{share / 60:.2f}% shared among 60")


def choose(words):
    return [word for word in words if word in sys.argv] or words


def main():
    for compositor, size in itertools.product(choose(COMPOSITORS), choose(SIZES)):
        if not shutil.which(COMPOSITORS[compositor].split()[0]):
            print(f"{compositor} is not installed")
            continue
        with wayland_desktop(compositor, size) as desktop, SoundServer(desktop) as sound:
            for renderer in choose(RENDERERS):
                method = compare_with_floor if renderer == "cairo" else count_uploads
                print(f"{compositor:<7} {size:<8} {renderer:<7}",
                      method(desktop, sound, size, renderer), flush=True)


if __name__ == "__main__":
    main()
