"""Counts a program's frames and its uploads to GL, with frame-counter.c."""

import collections
import os
import struct
from pathlib import Path

LIBRARY = Path(os.environ["SNAKE_PROGRAM"]).parent.parent / "tests/libframe-counter.so"
LAYOUT = struct.Struct("3q")

Counts = collections.namedtuple("Counts", "frames late_frames uploaded_pixels")


class FrameCounter:
    """Counts for a program that is started with `env`."""

    def __init__(self, folder):
        self._path = folder / "frame-counts"
        self._path.write_bytes(bytes(LAYOUT.size))
        self.env = {"LD_PRELOAD": str(LIBRARY.resolve()), "SNAKE_FRAME_COUNTS": str(self._path)}

    def read(self, since=Counts(0, 0, 0)):
        now = LAYOUT.unpack(self._path.read_bytes())
        return Counts(*(count - before for count, before in zip(now, since)))
