"""A private desktop for end-to-end tests. It needs no display and leaves the user's alone.

    with Desktop() as desktop, App(desktop) as app:
        app.launch("--seed", "1")
        app.press("Start")
        app.screenshot("board.png")
"""

import contextlib
import os
import re
import subprocess
import tempfile
from pathlib import Path

from PIL import ImageGrab

from bus import Bus
from processes import TIMEOUT, stop, wait_for

# Only these are inherited, so that the user's theme, scale or language changes no result.
INHERITED = (
    "PATH", "LD_LIBRARY_PATH", "XDG_DATA_DIRS", "ASAN_OPTIONS", "UBSAN_OPTIONS", "G_SLICE",
    "GIO_EXTRA_MODULES", "GSETTINGS_SCHEMA_DIR", "SNAKE_SOUND_DIR", "SNAKE_LOCALE_DIR",
)

# No service folders: an activated portal or GVfs would be slow to start and not ours to end.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:path={socket}</listen>
  <policy context="default">
    <allow own="*"/> <allow send_destination="*"/> <allow receive_sender="*"/>
  </policy>
</busconfig>"""

# GNOME's defaults, so that text takes the room it will take for players.
GTK_SETTINGS = """[Settings]
gtk-font-name=Cantarell 11
gtk-decoration-layout=:close
"""


class Desktop:
    """An X server with a window manager, a session bus and an accessibility bus."""

    def __init__(self, width=1280, height=1024):
        with contextlib.ExitStack() as self._cleanup:
            self.folder = Path(
                self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="snake-")))
            self.env = {name: os.environ[name] for name in INHERITED if name in os.environ}
            self.env.update(HOME=str(self.folder), XDG_RUNTIME_DIR=str(self.folder), LANG="C.UTF-8")

            self._configure_sanitizer()
            self._configure_gtk()
            self._start_display(width, height)
            self.session_bus = self._start_bus("DBUS_SESSION_BUS_ADDRESS")
            self.accessibility_bus = self._start_bus("AT_SPI_BUS_ADDRESS")
            self._spawn("/usr/libexec/at-spi2-registryd")
            wait_for(lambda: "org.a11y.atspi.Registry" in self.accessibility_bus.names(),
                     "the accessibility registry")
            self._cleanup = self._cleanup.pop_all()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    def close(self):
        self._cleanup.close()

    def run(self, *command, env=None, check=True):
        """Runs a command on this desktop to its end, and returns its output."""
        return subprocess.run(
            [str(word) for word in command], env=env or self.env, check=check, timeout=TIMEOUT,
            stdout=subprocess.PIPE, stderr=None if check else subprocess.DEVNULL, text=True,
        ).stdout.strip()

    def start_service(self, name, program, env):
        self._spawn(program, env=env)
        wait_for(lambda: name in self.session_bus.names(), name)

    def xdotool(self, *arguments, check=True):
        return self.run("xdotool", *arguments, check=check)

    def screenshot(self, path=None):
        """Returns the whole screen as a PIL image, and saves it if given a path."""
        image = ImageGrab.grab(xdisplay=self.env["DISPLAY"])
        if path:
            image.save(path)
        return image

    def _spawn(self, *command, env=None):
        """Starts a server, and returns a function that waits for the first line it prints."""
        output = self._cleanup.enter_context(tempfile.NamedTemporaryFile(dir=self.folder))
        errors = self._cleanup.enter_context(tempfile.NamedTemporaryFile(dir=self.folder))
        process = subprocess.Popen(
            command, env=env or self.env, stdin=subprocess.DEVNULL, stdout=output, stderr=errors)
        self._cleanup.callback(stop, process)

        def first_line():
            if process.poll() is not None:
                raise RuntimeError(f"{command[0]} ended: {Path(errors.name).read_text()}")
            line, complete, _ = Path(output.name).read_text().partition("\n")
            return complete and line

        return lambda: wait_for(first_line, command[0])

    def _configure_sanitizer(self):
        # GTK and fontconfig leave much unfreed at exit. Only the slow unwinder could tell that
        # from the game's own leaks, and it is too slow for a window.
        self.env["ASAN_OPTIONS"] = (
            self.env.get("ASAN_OPTIONS", "") + ":detect_leaks=0:fast_unwind_on_malloc=1")

    def _configure_gtk(self):
        settings = self.folder / "etc/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(GTK_SETTINGS)
        self.env["XDG_CONFIG_DIRS"] = f"{self.folder}/etc:/etc/xdg"

    def _start_display(self, width, height):
        number = self._spawn("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset",
                             "-screen", "0", f"{width}x{height}x24")()
        self.env["DISPLAY"] = f":{number}"
        # With bindings on its clients, Openbox holds a press up until a later move overtakes it.
        config = self.folder / "openbox.xml"
        config.write_text(re.sub(r'(?s)<context name="Client">.*?</context>', "",
                                 Path("/etc/xdg/openbox/rc.xml").read_text()))
        # Openbox announces itself to X before it is ready for windows; --startup comes after.
        self._spawn("openbox", "--sm-disable", "--config-file", config, "--startup", "echo ready")()
        # In the middle of the screen, the pointer would light up whatever opens under it.
        self.xdotool("mousemove", width - 1, height - 1)

    def _start_bus(self, variable):
        config = self.folder / f"{variable}.conf"
        config.write_text(BUS_CONFIG.format(socket=config.with_suffix(".socket")))
        self.env[variable] = self._spawn(
            "dbus-daemon", "--nofork", "--print-address", f"--config-file={config}")()
        return self._cleanup.enter_context(contextlib.closing(Bus(self.env[variable])))
