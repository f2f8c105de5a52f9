"""Widgets as a screen reader sees them.

This speaks AT-SPI directly, because pyatspi is tied to one desktop for the life of the process
and answers from a cache that goes stale without a main loop.

GTK 4.8 does not say which widgets are mapped, so a stack's page that has been shown once goes on
counting as showing until its `visible` is unset.
"""

import contextlib
import functools
import re
import time
from collections import namedtuple

from gi.repository import GLib

ROOT_PATH = "/org/a11y/atspi/accessible/root"
CACHE_PATH = "/org/a11y/atspi/cache"
ACCESSIBLE = "org.a11y.atspi.Accessible"
COMPONENT = "org.a11y.atspi.Component"
GET_CHILDREN = f"{ACCESSIBLE}.GetChildren"
GET_EXTENTS = f"{COMPONENT}.GetExtents"
WINDOW_COORDINATES = 1
# GTK shows a button pressed for 250 ms before it clicks it, and gives no sign of the click.
ACTIVATION_SECONDS = 0.26

# Bit numbers, from AtspiStateType.
STATES = {
    "active": 1, "checked": 4, "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24,
    "visible": 30,
}

Item = namedtuple("Item", "child_count is_widget name is_visible")


@functools.cache
def role_of(bus, target):
    """A role never changes, and GTK never uses a path again."""
    return bus.call(target, f"{ACCESSIBLE}.GetRoleName")


class Accessible:
    def __init__(self, bus, target, name="", window=None):
        self._bus = bus
        self._target = target
        self.window = window or self
        # GTK 4.8 says a button's text twice: "_Start Start".
        twice = re.fullmatch(r"(.+) \1", name.replace("_", ""))
        self.name = twice[1] if twice and self.role != "label" else name

    def __repr__(self):
        return f"<{self.role} {self.name!r}>"

    @property
    def role(self):
        return role_of(self._bus, self._target)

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
        return self._bus.call(self._target, GET_EXTENTS, "u", WINDOW_COORDINATES)

    def activate(self):
        if not self._bus.call(self._target, "org.a11y.atspi.Action.DoAction", "i", 0):
            raise RuntimeError(f"{self} refused to be activated")
        time.sleep(ACTIVATION_SECONDS)

    def descendants(self, wanted=lambda each: True):
        """Returns an iterator over everything showing inside this, depth first.

        Passing `wanted` is much quicker than sifting afterwards.
        """
        tree = Tree(self._bus, self._target)
        found = []

        def walk(parent, window):
            for target in tree.children.get(parent, ()):
                with contextlib.suppress(GLib.Error):  # It has been destroyed since.
                    child = Accessible(self._bus, target, tree.items[target].name, window)
                    # The role is read while there is still a widget to ask.
                    if wanted(child) and child.role:
                        found.append(child)
                    walk(target, child.window)

        walk(self._target, None if self._target[1] == ROOT_PATH else self.window)
        showing = tree.keep_showing([each._target for each in found])
        return (each for each in found if each._target in showing)


class Tree:
    """One look at what is visible below `top`, a level at a time, in few calls.

    GTK's cache has the names and states of all that it has exported. It cannot stand in for
    GetChildren: only that exports more, and the cache keeps widgets that have been hidden.
    """

    def __init__(self, bus, top):
        self._bus = bus
        self._parents = {}
        self._has_size = {top: True}
        self._opened = set()
        self.items = {}
        self.children = {}

        answers = {top: bus.call(top, GET_CHILDREN)}
        while answers:
            level = self._add_level(answers)
            branches = [target for target in level if self.items[target].child_count]
            # A page that has never been shown is not worth exporting.
            showing = self.keep_showing([each for each in branches if each not in self._opened])
            answers = bus.call_all(
                [each for each in branches if each in self._opened or each in showing],
                GET_CHILDREN)

    def keep_showing(self, targets):
        """A closed revealer, or a page never shown, is "visible" but has no size."""
        lines = {target: list(self._trace(target)) for target in targets}
        unknown = {each for line in lines.values() for each in line} - self._has_size.keys()
        extents = self._bus.call_all(unknown, GET_EXTENTS, "u", WINDOW_COORDINATES)
        for target in unknown:
            # Only widgets have extents; a stack's page is not one.
            self._has_size[target] = (
                all(extents[target][2:]) if target in extents else not self.items[target].is_widget)
        return {target for target in targets if all(map(self._has_size.get, lines[target]))}

    def _trace(self, target):
        while target:
            yield target
            target = self._parents.get(target)

    def _add_level(self, answers):
        """Takes each parent's children, and returns all the visible ones."""
        level = {child: parent for parent, children in answers.items() for child in children}
        if unknown := level.keys() - self.items.keys():
            self._read_cache(unknown.pop()[0])
        level = {child: parent for child, parent in level.items()
                 if child in self.items and self.items[child].is_visible}
        self._parents |= level
        for child, parent in level.items():
            self.children.setdefault(parent, []).append(child)
        return level

    def _read_cache(self, bus_name):
        items = self._bus.call_packed((bus_name, CACHE_PATH), "org.a11y.atspi.Cache.GetItems")
        items = items.get_child_value(0)
        for number in range(items.n_children()):
            # Unpacking whole items would take longer than all the rest.
            field = items.get_child_value(number).get_child_value
            target = (bus_name, field(0).get_child_value(1).get_string())
            if target not in self.items:
                self._opened.add((bus_name, field(2).get_child_value(1).get_string()))
                self.items[target] = Item(
                    child_count=field(4).get_int32(),
                    is_widget=COMPONENT in field(5).get_strv(),
                    name=field(6).get_string(),
                    is_visible=field(9).get_child_value(0).get_uint32() >> STATES["visible"] & 1)
