"""Sound servers for the program to talk to: pass one's `env` to App.launch()."""

import array
import contextlib
import select
import socket
import subprocess
import tempfile
from pathlib import Path

from processes import stop, wait_for

# Of 32767. The quietest sound peaks at about 2000.
AUDIBLE = 200


class _Server(contextlib.ExitStack):
    def __init__(self, desktop):
        super().__init__()
        self._folder = Path(tempfile.mkdtemp(prefix="sound-", dir=desktop.folder))
        self._socket = self._folder / "socket"
        self.env = {"PULSE_SERVER": f"unix:{self._socket}"}


class SoundServer(_Server):
    """A private PulseAudio that records what it is given to play."""

    def __init__(self, desktop):
        super().__init__(desktop)
        self._recording = self._folder / "recording"
        self._env = desktop.env | self.env | {
            "HOME": str(self._folder), "XDG_RUNTIME_DIR": str(self._folder)}
        self._desktop = desktop
        self.restart()

    def restart(self):
        self.close()
        self._forgotten = 0
        try:
            self._spawn(
                "pulseaudio", "-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1",
                "--realtime=no", "--high-priority=no", "--log-level=error",
                # Without norewinds the sink idles two seconds at a time, and misses short sounds.
                "--load=module-null-sink sink_name=speaker norewinds=1",
                f"--load=module-native-protocol-unix socket={self._socket} auth-anonymous=1")
            wait_for(lambda: self._desktop.run("pactl", "info", env=self._env, check=False),
                     "PulseAudio")
            self._spawn(
                "parec", "--device=speaker.monitor", "--latency-msec=20", "--raw",
                "--format=s16ne", "--channels=1",
                stdout=self.enter_context(self._recording.open("wb")))
            wait_for(lambda: self._recording.stat().st_size, "the recording to start")
        except BaseException:
            self.close()
            raise

    def heard(self):
        """Whether anything has been audible since the start, or since forget()."""
        samples = self._samples()[self._forgotten:]
        return max(map(abs, samples), default=0) > AUDIBLE

    def forget(self):
        self._forgotten = len(self._samples())

    def _samples(self):
        data = self._recording.read_bytes()
        return array.array("h", data[:len(data) // 2 * 2])

    def _spawn(self, *command, stdout=None):
        process = subprocess.Popen(command, env=self._env, stdin=subprocess.DEVNULL, stdout=stdout)
        self.callback(stop, process)


class HungSoundServer(_Server):
    """A socket that takes connections and never answers."""

    def __init__(self, desktop):
        super().__init__(desktop)
        self._listener = self.enter_context(socket.socket(socket.AF_UNIX))
        self._listener.bind(str(self._socket))
        # The kernel completes connections into the backlog, so nothing has to accept them.
        self._listener.listen()

    def contacted(self):
        return bool(select.select([self._listener], [], [], 0)[0])
