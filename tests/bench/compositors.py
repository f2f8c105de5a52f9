"""Measures a frame on Wayland, beside the moving square: compositors.py [WORD…]

The words choose among compositors, sizes and renderers; with none of a kind, all are measured.
"""

import contextlib
import itertools
import os
import shutil
import socket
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
# These compositors take no keys, so the snake goes straight on, or the computer steers and eats.
LOADS = {
    "floor": [SQUARE],
    "straight": [SNAKE, "--mode", "borderless", "--seed", "1"],
    "autopilot": [SNAKE, "--autopilot", "--seed", "1"],
}

SECONDS = 4
ROUNDS = 3


@contextlib.contextmanager
def running(command, env):
    process = subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL,
                               stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        stop(process)


def is_listening(path):
    with socket.socket(socket.AF_UNIX) as client:
        return client.connect_ex(str(path)) == 0


@contextlib.contextmanager
def wayland_desktop(compositor, size):
    width, height = SIZES[size][0]
    command = COMPOSITORS[compositor].format(socket=SOCKET, width=width, height=height).split()
    with Desktop() as desktop:
        del desktop.env["DISPLAY"]
        # KWin's file asks for a capability that containers lack. A copy runs without it.
        command[0] = shutil.copy(shutil.which(command[0]), desktop.folder)
        with running(command, desktop.env):
            wait_for(lambda: is_listening(desktop.folder / SOCKET), compositor)
            desktop.env["WAYLAND_DISPLAY"] = SOCKET
            yield desktop


@contextlib.contextmanager
def showing(compositor, size, renderer, load):
    """Yields the process and its counter, once the window has had time to settle."""
    # A fresh compositor, since Mutter may never draw a window that opens as another closes.
    with wayland_desktop(compositor, size) as desktop, SoundServer(desktop) as sound:
        app = App(desktop)
        app.allow_warnings()
        counter = FrameCounter(app.home)
        env = app.env | sound.env | counter.env | {"GSK_RENDERER": renderer}
        with running(LOADS[load], env) as app.process:
            app.wait_for(lambda: counter.read().frames > 0, "a frame")
            if size == "4k":
                time.sleep(1)  # Mutter stops drawing a window that does this while it fades in.
                app.action("win.fullscreen")
            if load == "straight":
                app.action("win.proceed")
            time.sleep(2)
            yield app.process, counter


def measure(*setup):
    """Returns milliseconds of CPU a frame, and the counts."""
    with showing(*setup) as (process, counter):
        before, used = counter.read(), cpu_seconds(process.pid)
        time.sleep(SECONDS)
        counts = counter.read(before)
        return 1000 * (cpu_seconds(process.pid) - used) / counts.frames, counts


def compare_with_floor(*setup):
    rounds = [{load: measure(*setup, load) for load in LOADS} for _ in range(ROUNDS)]
    costs = {load: statistics.median(each[load][0] for each in rounds) for load in LOADS}
    for load, cost in costs.items():
        frames, late, _ = map(sum, zip(*(each[load][1] for each in rounds)))
        yield (f"{load:<10}{cost:.2f} ms a frame, {cost / costs['floor']:.2f}×; "
               f"{late} of {frames} frames late")


def count_uploads(compositor, size, renderer):
    """Where emulated GL drops frames, each uploads more than it would on a GPU."""
    width, height = SIZES[size][1]
    for load in "straight", "autopilot":
        _, counts = measure(compositor, size, renderer, load)
        share = counts.uploaded_pixels / counts.frames / (width * height)
        yield f"{load:<10}{share:.2%} of the window a frame, at {counts.frames / SECONDS:.0f} fps"


def choose(words):
    return [word for word in words if word in sys.argv] or words


def main():
    for compositor, size in itertools.product(choose(COMPOSITORS), choose(SIZES)):
        if not shutil.which(COMPOSITORS[compositor].split()[0]):
            print(f"{compositor} is not installed")
            continue
        for renderer in choose(RENDERERS):
            method = compare_with_floor if renderer == "cairo" else count_uploads
            for line in method(compositor, size, renderer):
                print(f"{compositor:<8}{size:<9}{renderer:<8}{line}", flush=True)


if __name__ == "__main__":
    main()
