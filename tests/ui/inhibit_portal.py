"""A desktop portal that can only keep the screen awake. It logs the calls that it gets."""

import contextlib
import itertools
import subprocess
import sys
from pathlib import Path

from gi.repository import Gio, GLib

from processes import stop, wait_for

NAME = "org.freedesktop.portal.Desktop"
PATH = "/org/freedesktop/portal/desktop"
INHIBIT, REQUEST = Gio.DBusNodeInfo.new_for_xml("""<node>
  <interface name="org.freedesktop.portal.Inhibit">
    <method name="Inhibit">
      <arg type="s"/> <arg type="u"/> <arg type="a{sv}"/> <arg type="o" direction="out"/>
    </method>
    <method name="CreateMonitor">
      <arg type="s"/> <arg type="a{sv}"/> <arg type="o" direction="out"/>
    </method>
    <property name="version" type="u" access="read"/>
  </interface>
  <interface name="org.freedesktop.portal.Request"> <method name="Close"/> </interface>
</node>""").interfaces


class InhibitPortal(contextlib.ExitStack):
    def __init__(self, desktop):
        super().__init__()
        self._log = desktop.folder / "inhibit.log"
        self._log.touch()
        command = [sys.executable, "-B", __file__, self._log]
        self.callback(stop, subprocess.Popen(command, env=desktop.env))
        wait_for(lambda: NAME in desktop.session_bus.names(), NAME)

    @property
    def calls(self):
        return self._log.read_text().split()


def serve(log):
    numbers = itertools.count()

    def on_call(bus, sender, path, interface, method, arguments, invocation):
        if method == "CreateMonitor":
            invocation.return_value(GLib.Variant("(o)", (f"{PATH}/monitor",)))
            return
        reply = None
        if method == "Inhibit":
            token = arguments[2].get("handle_token", f"t{next(numbers)}")
            handle = f"{PATH}/request/{sender[1:].replace('.', '_')}/{token}"
            bus.register_object(handle, REQUEST, on_call)
            reply = GLib.Variant("(o)", (handle,))
        with log.open("a") as file:
            print(method, file=file)
        invocation.return_value(reply)

    bus = Gio.bus_get_sync(Gio.BusType.SESSION)
    bus.register_object(PATH, INHIBIT, on_call, lambda *_: GLib.Variant("u", 3))
    Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE)
    GLib.MainLoop().run()


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
