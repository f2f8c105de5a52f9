"""Mock gamepads, which the program finds through udev and reads as it would read real ones.

The tests must run under `umockdev-wrapper`.
"""

import contextlib
import itertools
import os
import select
import struct
from pathlib import Path

import gi

# From linux/input-event-codes.h
EV_SYN, EV_KEY, EV_ABS = 0, 1, 3
A, B, SELECT, START = 0x130, 0x131, 0x13A, 0x13B
X, Y, LEFT_SHOULDER, RIGHT_SHOULDER = 0x133, 0x134, 0x136, 0x137
BUTTONS = (A, B, X, Y, LEFT_SHOULDER, RIGHT_SHOULDER, SELECT, START, 0x13C, 0x13D, 0x13E)
DPAD = {"up": 0x220, "down": 0x221, "left": 0x222, "right": 0x223}
LEFT_STICK, RIGHT_STICK, TRIGGERS, HAT = (0, 1), (3, 4), (2, 5), (0x10, 0x11)

VECTORS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
FULL_TILT = 32767

# The bus, vendor, product and version, and whether the D-pad is a hat. libmanette translates the
# events of a pad that it knows, and passes on those of any other as they are.
MODELS = {
    "xbox": ((3, 0x045E, 0x028E, 0x0114), True),
    "unknown-hat": ((3, 0x1209, 0x0001, 1), True),
    "unknown-buttons": ((3, 0x1209, 0x0002, 1), False),
}
# Motion sensors have axes alone. One that has the identity of a known pad gets its mapping too.
SENSORS = {
    "unknown-sensor": ((3, 0x1209, 0x0003, 1), False),
    "xbox Motion Sensors": (MODELS["xbox"][0], False),
}

SYS_PATH = "/sys/devices/virtual/input/{name}"
DEVICE = """P: /devices/virtual/input/{name}
N: input/{name}
E: DEVNAME=/dev/input/{name}
E: SUBSYSTEM=input
E: ID_INPUT=1
A: dev=13:{minor}
"""


def describe(model):
    """Answers to what libevdev asks on opening a device, in umockdev's format."""
    def bits(codes, size):
        return sum(1 << code for code in codes).to_bytes(size, "little")

    identity, has_hat = (MODELS | SENSORS)[model]
    buttons = () if model in SENSORS else BUTTONS if has_hat else (*BUTTONS, *DPAD.values())
    ranges = dict.fromkeys(LEFT_STICK + RIGHT_STICK, (-FULL_TILT, FULL_TILT))
    ranges |= dict.fromkeys(TRIGGERS, (0, 255)) | dict.fromkeys(HAT if has_hat else (), (-1, 1))
    answers = {
        "EVIOCGVERSION": struct.pack("i", 0x010001),
        "EVIOCGID": struct.pack("4H", *identity),
        "EVIOCGNAME": model.encode().ljust(255, b"\0"),
        "EVIOCGPHYS": bytes(255),
        "EVIOCGUNIQ": bytes(255),
        "EVIOCGPROP": bytes(8),
        "EVIOCGKEY": bytes(96),
        "EVIOCGLED": bytes(8),
        "EVIOCGSW": bytes(8),
        "EVIOCGBIT(0)": bits((EV_SYN, EV_KEY, EV_ABS), 8),
        "EVIOCGBIT(1)": bits(buttons, 96),
        "EVIOCGBIT(3)": bits(ranges, 8),
        "EVIOCGBIT(21)": bytes(16),
    }
    answers |= {f"EVIOCGBIT({kind})": bytes(8) for kind in (2, 4, 5, 17, 18)}
    answers |= {f"EVIOCGABS({axis})": struct.pack("6i", 0, *limits, 0, 0, 0)
                for axis, limits in ranges.items()}
    return "".join(f"{request} 0 {data.hex().upper()}\n" for request, data in answers.items())


class Gamepads:
    """Gives `app`, which is not launched yet, a /dev and a /sys that hold only mock pads."""

    def __init__(self, app):
        assert "libumockdev-preload" in os.environ.get("LD_PRELOAD", ""), "Use umockdev-wrapper"
        gi.require_version("UMockdev", "1.0")
        from gi.repository import UMockdev

        self.app = app
        self._testbed = UMockdev.Testbed.new()
        self._numbers = itertools.count()
        app.env.update(LD_PRELOAD=os.environ["LD_PRELOAD"],
                       UMOCKDEV_DIR=self._testbed.get_root_dir())

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        try:
            if self.app.running:
                self.app.quit()
        finally:
            del self._testbed  # Its last reference, so this removes its files.

    def plug(self, model="xbox"):
        number = next(self._numbers)
        name = f"event{number}"
        node = f"/dev/input/{name}"
        answers = self.app.desktop.folder / f"{name}.ioctl"
        answers.write_text(describe(model))
        self._testbed.load_ioctl(node, str(answers))
        self._testbed.add_from_string(DEVICE.format(name=name, minor=64 + number))
        # It becomes a joystick last, so that the program cannot find it half made.
        self._testbed.set_property(SYS_PATH.format(name=name), "ID_INPUT_JOYSTICK", "1")
        self._testbed.uevent(SYS_PATH.format(name=name), "add")
        return Gamepad(self.app, name, self._testbed.get_dev_fd(node), (MODELS | SENSORS)[model][1],
                       os.readlink(f"{self._testbed.get_root_dir()}{node}"))

    def unplug(self, pad):
        path = SYS_PATH.format(name=pad.name)
        pad.wait_until_open()
        self._testbed.uevent(path, "remove")
        self.app.wait_for(lambda: not pad.is_open, f"the program to close {pad.name}")
        self._testbed.remove_device(path)


class Gamepad:
    """umockdev stands a pseudo-terminal in for the device; events go in at its other end."""

    def __init__(self, app, name, fd, has_hat, terminal):
        self.name = name
        self._app = app
        self._fd = fd
        self._has_hat = has_hat
        self._terminal = terminal
        self._values = {}

    @property
    def is_open(self):
        for link in Path(f"/proc/{self._app.process.pid}/fd").iterdir():
            with contextlib.suppress(FileNotFoundError):
                if os.readlink(link) == self._terminal:
                    return True
        return False

    def wait_until_open(self):
        self._app.wait_for(lambda: self.is_open, f"the program to open {self.name}")

    def wait_until_handled(self):
        """For events that should change nothing on show: all are read, and the program sleeps."""
        terminal = os.open(self._terminal, os.O_RDONLY | os.O_NOCTTY)
        try:
            self._app.wait_for(lambda: not select.select([terminal], [], [], 0)[0],
                               f"the program to read from {self.name}")
        finally:
            os.close(terminal)
        status = Path(f"/proc/{self._app.process.pid}/status")
        self._app.wait_for(lambda: "(sleeping)" in status.read_text(), "the program to sleep")

    def press(self, *buttons):
        for button in buttons:
            self._report(EV_KEY, {button: 1})
            self._report(EV_KEY, {button: 0})

    def dpad(self, direction):
        if self._has_hat:
            self._report(EV_ABS, dict(zip(HAT, VECTORS[direction])))
            self._report(EV_ABS, dict.fromkeys(HAT, 0))
        else:
            self.press(DPAD[direction])

    def stick(self, direction):
        self.tilt(*VECTORS[direction])
        self.tilt(0, 0)

    def tilt(self, x, y, stick=LEFT_STICK):
        """Holds a stick at a point between (-1, -1), the top left, and (1, 1)."""
        self._report(EV_ABS, dict(zip(stick, (round(x * FULL_TILT), round(y * FULL_TILT)))))

    def _report(self, kind, values):
        """Sends only what has changed, as the kernel does."""
        self.wait_until_open()
        changed = [code for code in values if values[code] != self._values.get((kind, code), 0)]
        self._values |= {(kind, code): values[code] for code in changed}
        events = [(kind, code, values[code]) for code in changed] + [(EV_SYN, 0, 0)]
        os.write(self._fd, b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))
