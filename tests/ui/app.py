"""The program under test, driven from outside as a player would drive it."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path

from gi.repository import GLib
from PIL import ImageGrab

from accessible import CACHE_PATH, GET_CHILDREN, ROOT_PATH, Accessible
from locales import locale_env
from processes import TIMEOUT, stop, wait_for

APP_ID = "com.example.Snake"
APP_PATH = "/com/example/Snake"
REGISTRY = "org.a11y.atspi.Registry"
INTROSPECTABLE = "org.freedesktop.DBus.Introspectable"
BUTTON_ROLES = ("push button", "button", "toggle button", "check box", "radio button", "switch")
STILL_SECONDS = 0.1
WARNING = re.compile(r"(WARNING|CRITICAL|ERROR) \*\*")


class App:
    """$SNAKE_PROGRAM with a home of its own, which lasts from one launch to the next."""

    def __init__(self, desktop):
        self.desktop = desktop
        self.home = Path(tempfile.mkdtemp(prefix="home-", dir=desktop.folder))
        self.process = None
        self.window = None
        self._stderr = self.home.with_suffix(".stderr")
        self._stderr.touch()
        self.env = desktop.env | {
            "HOME": str(self.home),
            "XDG_CACHE_HOME": str(self.home / ".cache"),
            "XDG_CONFIG_HOME": str(self.home / ".config"),
            "XDG_DATA_HOME": str(self.home / ".local/share"),
            "XDG_STATE_HOME": str(self.home / ".local/state"),
            "GSETTINGS_BACKEND": "keyfile",
            "G_DEBUG": "fatal-warnings",
            # Left to choose, libcanberra would find the machine's real speakers.
            "CANBERRA_DRIVER": "pulse",
            "PULSE_SERVER": f"unix:{self.home}/no-sound-server",
        }

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    # Starting and ending

    def launch(self, *arguments, env=None, locale=None):
        """Starts the program, and waits until its window has the keyboard."""
        assert not self.running, "The program is already running"
        env = self.env | (locale_env(locale) if locale else {}) | (env or {})
        command = [os.path.abspath(os.environ["SNAKE_PROGRAM"]), *map(str, arguments)]
        with self._stderr.open("a") as stderr:
            self.process = subprocess.Popen(
                command, env=env, cwd=self.home, stdin=subprocess.DEVNULL, stderr=stderr)
        self.window = self.wait_for(self._active_window, "the window")
        self.wait_for(self._has_registered, "the program to register for accessibility")
        self.wait_for(lambda: self.accessibles(lambda each: each.window is each),
                      "the window's accessibles")
        return self

    @property
    def running(self):
        return self.process is not None and self.process.poll() is None

    @property
    def stderr(self):
        """What every launch so far has written there."""
        return self._stderr.read_text(errors="replace")

    def wait_for(self, condition, what=None, timeout=TIMEOUT):
        """Polls `condition` until it is true, but fails at once if the program ends."""
        def poll():
            assert self.running, f"The program ended ({self.process.returncode}):\n{self.stderr}"
            return condition()

        return wait_for(poll, what or condition, timeout)

    def wait_for_exit(self, timeout=TIMEOUT):
        """Returns the exit status, or minus the number of the signal that ended it."""
        status = self.process.wait(timeout)
        self.process = None
        return status

    def quit(self, timeout=TIMEOUT):
        self.action("app.quit")
        status = self.wait_for_exit(timeout)
        assert status == 0, f"The program ended ({status}):\n{self.stderr}"

    def send_signal(self, number):
        self.process.send_signal(number)

    def use_dconf(self):
        """Keeps the settings as a desktop outside Flatpak does. One App a desktop may."""
        self.env["GSETTINGS_BACKEND"] = "dconf"
        self.desktop.start_service("ca.desrt.dconf", "/usr/libexec/dconf-service", self.env)

    def allow_warnings(self):
        """For conditions that a library is bound to complain of. A critical still fails."""
        self.env["G_DEBUG"] = "fatal-criticals"

    def close(self):
        """Ends the program. Fails if it printed a warning or died unnoticed."""
        status = self.process and self.process.poll()
        if self.running:
            stop(self.process)
        assert not status, f"The program ended ({status}):\n{self.stderr}"
        if self.env.get("G_DEBUG") != "fatal-criticals":
            assert not WARNING.search(self.stderr), f"The program warned:\n{self.stderr}"

    # Keyboard, pointer and window. Points are in pixels from the corner of a screenshot.

    def key(self, *keys):
        """Presses and releases each key in turn, by xdotool's names: "Up", "ctrl+comma"."""
        self.desktop.xdotool("key", *keys)

    def key_down(self, key):
        self.desktop.xdotool("keydown", key)

    def key_up(self, key):
        self.desktop.xdotool("keyup", key)

    def click(self, x, y):
        self.desktop.xdotool(*self._move_to(x, y), "click", 1)

    def click_on(self, name, role=None):
        """Clicks a widget of the active window. GTK gives wrong positions inside popovers."""
        widget = self.wait_for(
            lambda: [each for each in self.find_all(name, role)
                     if "active" in each.window.states and each.role != "tab panel"],
            f"{name!r} in the active window")[0]
        window = self.wait_for(self._active_window, "the active window")
        x, y, width, height = self._wait_until_still(widget)
        # Extents leave out the frame that GTK draws round the window.
        frame = (self._geometry(window)[2] - widget.window.extents[2]) // 2
        # GTK 4.22 gives a padded button's place too far up and left, so aim past the middle.
        self.desktop.xdotool("mousemove", "--window", window,
                             frame + x + width * 3 // 4, frame + y + height * 3 // 4, "click", 1)

    def drag(self, start, *points, release=True):
        """Holds the button down at `start` and moves through `points`."""
        self.desktop.xdotool(*self._move_to(*start), "mousedown", 1)
        for point in points:
            self.desktop.xdotool(*self._move_to(*point))
        if release:
            self.desktop.xdotool("mouseup", 1)

    @property
    def geometry(self):
        """The main window's (x, y, width, height) on the screen."""
        return self._geometry(self.window)

    @property
    def active_title(self):
        """The title of the window that has the keyboard."""
        return self.desktop.xdotool("getactivewindow", "getwindowname", check=False)

    def resize(self, width, height):
        self.desktop.xdotool("windowmove", self.window, 0, 0,
                             "windowsize", self.window, width, height)
        self.wait_for(lambda: self.geometry[2:] == (width, height), f"the size {width}×{height}")

    def screenshot(self, path=None):
        """Returns the main window, with whatever lies over it, as a PIL image."""
        def painted():
            x, y, width, height = self.geometry
            image = ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.env["DISPLAY"])
            return image.getbbox() and image  # It is black until the first frame.

        image = self.wait_for(painted, "the first frame")
        if path:
            image.save(path)
        return image

    def _wait_until_still(self, widget):
        """Returns its extents. What was done just before may move it in the next few frames."""
        def still_extents():
            before = widget.extents
            time.sleep(STILL_SECONDS)
            return widget.extents == before and before

        return self.wait_for(still_extents, f"{widget} to stand still")

    def _geometry(self, window):
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", window).splitlines()
        fields = dict(line.split("=") for line in lines)
        return tuple(int(fields[name]) for name in ("X", "Y", "WIDTH", "HEIGHT"))

    def _move_to(self, x, y):
        return "mousemove", "--window", self.window, round(x), round(y)

    def _active_window(self):
        window = self.desktop.xdotool("getactivewindow", check=False)
        pid = window and self.desktop.xdotool("getwindowpid", window, check=False)
        return pid == str(self.process.pid) and window

    # What is on show, in any of the program's windows

    def _has_registered(self):
        """GTK 4.8 answers before it has, with a critical. The cache is the last that it exports."""
        bus = self.desktop.accessibility_bus
        # GLib gives one too, for any call to a connection that it is still setting up.
        listed = dict(bus.call((REGISTRY, ROOT_PATH), GET_CHILDREN))
        return any(
            "atspi.Cache" in bus.call((name, CACHE_PATH), f"{INTROSPECTABLE}.Introspect")
            for name in bus.names_of(self.process.pid) if name in listed)

    def accessibles(self, wanted=lambda each: True):
        bus = self.desktop.accessibility_bus
        for name in bus.names_of(self.process.pid):
            try:
                return list(Accessible(bus, (name, ROOT_PATH)).descendants(wanted))
            except GLib.Error:  # It has connected, but has exported nothing yet.
                continue
        return []

    def labels(self):
        return [label.name
                for label in self.accessibles(lambda each: each.name and each.role == "label")]

    def find_all(self, name=None, role=None):
        """Returns what matches now. `role` is one role or a tuple of them."""
        roles = (role,) if isinstance(role, str) else role
        return self.accessibles(
            lambda each: name in (None, each.name) and (roles is None or each.role in roles))

    def find(self, name=None, role=None):
        """Waits for a match, and returns the first."""
        try:
            return self.wait_for(lambda: self.find_all(name, role))[0]
        except TimeoutError:
            named = self.accessibles(lambda each: each.name)
            raise TimeoutError(f"No {role or 'widget'} {name!r} among {named}") from None

    def press(self, name):
        button = self.find(name, BUTTON_ROLES)
        self.wait_for(lambda: "sensitive" in button.states, f"{button} to be sensitive")
        button.activate()

    def choose(self, title, option):
        """Picks an option of the combo row with that title."""
        def popup_lists():
            # The first list shows the current choice, in the row itself.
            return list(row.descendants(lambda each: each.role == "list"))[1:]

        row = self.find(title, "combo box")
        self.click_on(title, "combo box")
        popup = self.wait_for(popup_lists, f"the options of {title!r}")[0]
        options = [each.name for each in popup.descendants() if each.role == "label"]
        self.key("Home", *["Down"] * options.index(option), "Return")
        self.wait_for(lambda: not popup_lists(), f"the options of {title!r} to close")

    # Actions and settings

    def action(self, name, parameter=None):
        """Fires "app.NAME" or "win.NAME". A parameter is GVariant text, such as "'maze'"."""
        scope, name = name.split(".", 1)
        bus = self.desktop.session_bus
        # By process, because a launch with options does not own the application's name.
        name_on_bus = min(bus.names_of(self.process.pid))
        target = (name_on_bus, {"app": APP_PATH, "win": f"{APP_PATH}/window/1"}[scope])
        parameters = [] if parameter is None else [GLib.Variant.parse(None, str(parameter))]
        # Activate ignores an unknown action in silence.
        assert name in bus.call(target, "org.gtk.Actions.List"), f"No action {scope}.{name}"
        bus.call(target, "org.gtk.Actions.Activate", "sava{sv}", name, parameters, {})

    def get_setting(self, key):
        text = self.desktop.run("gsettings", "get", APP_ID, key, env=self.env)
        return GLib.Variant.parse(None, text).unpack()

    def set_setting(self, key, value):
        """Takes a number, a bool, an enum's nick, or GVariant text."""
        text = str(value).lower() if isinstance(value, bool) else value
        self.desktop.run("gsettings", "set", APP_ID, key, text, env=self.env)
