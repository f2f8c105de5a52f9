"""D-Bus calls with plain Python values."""

import contextlib

from gi.repository import Gio, GLib

from processes import TIMEOUT

DAEMON = ("org.freedesktop.DBus", "/org/freedesktop/DBus")
# dbus-daemon refuses a call while 128 wait for their answers.
MAX_WAITING = 100


def describe_call(method, signature, arguments):
    """The arguments of Gio's calls, from the interface to the timeout."""
    parameters = GLib.Variant(f"({signature})", arguments) if arguments else None
    return *method.rsplit(".", 1), parameters, None, Gio.DBusCallFlags.NONE, TIMEOUT * 1000


class Bus:
    def __init__(self, address):
        self._context = GLib.MainContext()
        self._pids = {}
        flags = Gio.DBusConnectionFlags
        self._connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)

    def close(self):
        self._connection.close_sync()

    def call(self, target, method, signature="", *arguments):
        """Calls "interface.Method" on a (name, path), and returns its first result."""
        results = self.call_packed(target, method, signature, *arguments).unpack()
        return results[0] if results else None

    def call_packed(self, target, method, signature="", *arguments):
        """Returns all the results, as a GLib.Variant."""
        return self._connection.call_sync(*target, *describe_call(method, signature, arguments))

    def call_all(self, targets, method, signature="", *arguments):
        """Makes one call on many targets at once. Maps each that answers to its first result."""
        answers = {}
        waiting = set()

        def on_answer(connection, answer, target):
            waiting.remove(target)
            with contextlib.suppress(GLib.Error):
                answers[target] = connection.call_finish(answer).get_child_value(0).unpack()

        call = describe_call(method, signature, arguments)
        # A context of its own, so that nobody else's signals are handled meanwhile.
        self._context.push_thread_default()
        try:
            for target in targets:
                while len(waiting) >= MAX_WAITING:
                    self._context.iteration(True)
                waiting.add(target)
                self._connection.call(*target, *call, None, on_answer, target)
            while waiting:
                self._context.iteration(True)
        finally:
            self._context.pop_thread_default()
        return answers

    def get(self, target, interface, name):
        return self.call(target, "org.freedesktop.DBus.Properties.Get", "ss", interface, name)

    def names(self):
        return self.call(DAEMON, "org.freedesktop.DBus.ListNames")

    def names_of(self, pid):
        """Returns the names of the connections that a process has open."""
        return [name for name in self.names() if name.startswith(":") and self._pid(name) == pid]

    def _pid(self, name):
        """A bus never gives out a unique name twice, so one answer lasts."""
        if name not in self._pids:
            with contextlib.suppress(GLib.Error):  # It has left since it was listed.
                self._pids[name] = self.call(
                    DAEMON, "org.freedesktop.DBus.GetConnectionUnixProcessID", "s", name)
        return self._pids.get(name)
