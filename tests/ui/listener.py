"""What a screen reader would say, by Orca's rules, from the events on the accessibility bus."""

from gi.repository import Gio, GLib

from accessible import ACCESSIBLE
from bus import Bus

REGISTRY = ("org.a11y.atspi.Registry", "/org/a11y/atspi/registry")


class Listener(Bus):
    """Reads a description when the focus comes to it, and whenever it changes there."""

    def __init__(self, app):
        super().__init__(app.desktop.env["AT_SPI_BUS_ADDRESS"])
        self._app = app
        self._said = []
        self._descriptions = {}
        self._left_window = None
        self._focus = None
        self._subscription = self._connection.signal_subscribe(
            None, "org.a11y.atspi.Event.Object", None, None, None, Gio.DBusSignalFlags.NONE,
            self._on_event)
        # A newer GTK sends no events unless somebody has asked for them.
        self.call(REGISTRY, "org.a11y.atspi.Registry.RegisterEvent", "sass", "object:", [], "")

    def close(self):
        self._connection.signal_unsubscribe(self._subscription)
        super().close()

    def hear(self, *phrases):
        """Waits for the phrases, each once. Returns all that was said since the last call."""
        try:
            self._app.wait_for(lambda: all(phrase in self._listen() for phrase in phrases))
        except TimeoutError:
            raise TimeoutError(f"Not all of {phrases} are in {self._said}") from None
        # The answer comes after any echo that is on its way.
        self.get(self._focus, ACCESSIBLE, "Name")
        text = self._listen()
        assert [text.count(phrase) for phrase in phrases] == [1] * len(phrases), self._said
        said, self._said = self._said, []
        return said

    def _listen(self):
        while GLib.MainContext.default().iteration(False):
            pass
        return "\n".join(self._said)

    def _say(self, text):
        if text:
            self._said.append(text)

    def _is_away(self, sender):
        """Nothing is heard of the focus until the window is active again."""
        return self._left_window is not None and self._left_window[0] == sender

    def _on_event(self, connection, sender, path, interface, event, arguments):
        source = (sender, path)
        kind, is_set, _, value, _ = arguments.unpack()
        if event == "Announcement":
            self._say(value)
        elif kind == "accessible-description":
            self._descriptions[source] = value
            if source == self._focus:
                self._say(value)
        elif kind == "active" and not is_set and not self._is_away(sender):
            self._left_window, self._focus = source, None
        elif kind == "active" and is_set and source == self._left_window:
            self._left_window = None
        elif kind == "focused" and is_set and source != self._focus and not self._is_away(sender):
            try:
                description = self.get(source, ACCESSIBLE, "Description")
            except GLib.Error:  # The program has not registered yet.
                return
            self._focus = source
            # By now a countdown may have moved on, so what the events said comes first.
            self._say(self._descriptions.get(source, description))
