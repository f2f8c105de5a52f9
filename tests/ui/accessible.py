"""Widgets as a screen reader sees them.

This speaks AT-SPI directly, because pyatspi is tied to one desktop for the life of the process
and answers from a cache that goes stale without a main loop.

GTK 4.8 does not say which widgets are mapped, so a stack's page that has been shown once goes on
counting as showing until its `visible` is unset.
"""

import re

from gi.repository import GLib

ROOT_PATH = "/org/a11y/atspi/accessible/root"
ACCESSIBLE = "org.a11y.atspi.Accessible"
WINDOW_COORDINATES = 1

# Bit numbers, from AtspiStateType.
STATES = {
    "active": 1, "checked": 4, "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24,
    "visible": 30,
}


class Accessible:
    def __init__(self, bus, target, window=None):
        self._bus = bus
        self._target = target
        self.window = window or self
        self.name = bus.get(target, ACCESSIBLE, "Name")
        self.role = bus.call(target, f"{ACCESSIBLE}.GetRoleName")
        # GTK 4.8 says a button's text twice: "_Start Start".
        twice = re.fullmatch(r"(.+) \1", self.name.replace("_", ""))
        if twice and self.role != "label":
            self.name = twice[1]

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    @property
    def description(self):
        return self._bus.get(self._target, ACCESSIBLE, "Description")

    @property
    def states(self):
        bits = self._bus.call(self._target, f"{ACCESSIBLE}.GetState")[0]
        return {name for name, bit in STATES.items() if bits >> bit & 1}

    @property
    def extents(self):
        """(x, y, width, height) within its window."""
        return self._bus.call(
            self._target, "org.a11y.atspi.Component.GetExtents", "u", WINDOW_COORDINATES)

    @property
    def showing(self):
        try:
            # A closed revealer, or a page never shown, is "visible" but has no size.
            return "visible" in self.states and all(self.extents[2:])
        except GLib.Error:  # Only widgets have extents; a stack's page is not one.
            return "visible" in self.states

    def activate(self):
        if not self._bus.call(self._target, "org.a11y.atspi.Action.DoAction", "i", 0):
            raise RuntimeError(f"{self} refused to be activated")

    def descendants(self):
        """Yields everything showing inside this, depth first."""
        window = None if self._target[1] == ROOT_PATH else self.window
        for target in self._bus.call(self._target, f"{ACCESSIBLE}.GetChildren"):
            try:
                child = Accessible(self._bus, target, window)
                if child.showing:
                    yield child
                    yield from child.descendants()
            except GLib.Error:  # It was destroyed during the walk.
                continue
