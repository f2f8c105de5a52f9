"""D-Bus calls with plain Python values."""

from gi.repository import Gio, GLib

from processes import TIMEOUT

DAEMON = ("org.freedesktop.DBus", "/org/freedesktop/DBus")


class Bus:
    def __init__(self, address):
        flags = Gio.DBusConnectionFlags
        self._connection = Gio.DBusConnection.new_for_address_sync(
            address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION)

    def close(self):
        self._connection.close_sync()

    def call(self, target, method, signature="", *arguments):
        """Calls "interface.Method" on a (name, path), and returns its first result."""
        results = self._connection.call_sync(
            *target, *method.rsplit(".", 1), GLib.Variant(f"({signature})", arguments),
            None, Gio.DBusCallFlags.NONE, TIMEOUT * 1000).unpack()
        return results[0] if results else None

    def get(self, target, interface, name):
        return self.call(target, "org.freedesktop.DBus.Properties.Get", "ss", interface, name)

    def names(self):
        return self.call(DAEMON, "org.freedesktop.DBus.ListNames")

    def names_of(self, pid):
        """Returns the names of the connections that a process has open."""
        return [name for name in self.names() if name.startswith(":") and self._pid(name) == pid]

    def _pid(self, name):
        try:
            return self.call(DAEMON, "org.freedesktop.DBus.GetConnectionUnixProcessID", "s", name)
        except GLib.Error:  # It has left since it was listed.
            return None
