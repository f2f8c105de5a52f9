"""Checks that includes point one way: check_layers.py SOURCE_ROOT"""

import re
import sys
from pathlib import Path

# What each folder of src may include, besides itself, GLib and the C library.
ENGINE = {"engine"}
MODES = ENGINE | {"formats", "modes", "<gio"}
SESSION = MODES | {"storage", "session", "ai"}
WIDGETS = SESSION | {"<gtk", "<adwaita", "ui/widgets"}
BOARD = WIDGETS | {"paint", "<cairo", "ui/input", "ui/effects", "ui/board"}
ALLOWED = {
    "engine": set(),
    "formats": ENGINE,
    "ai": ENGINE,
    "paint": ENGINE | {"<cairo"},
    "editor": ENGINE | {"formats", "<gio"},
    "modes": MODES,
    "storage": MODES,
    "session": SESSION,
    "cli": SESSION,
    "ui/effects": ENGINE | {"paint"},
    "ui/widgets": WIDGETS,
    "ui/input": WIDGETS,
    "ui/board": BOARD,
    "ui/dialogs": BOARD,
    "ui/editor": BOARD | {"editor", "ui/dialogs"},
    "ui/window": BOARD | {"editor", "ui/dialogs", "ui/editor"},
}
INCLUDE = re.compile(r'#include (?:"(ui/\w+|\w+)/|(<(?:gio|cairo|gtk|adwaita)))')


def problems(source):
    for path in (*source.iterdir(), *(source / "ui").iterdir()):
        folder = path.relative_to(source).as_posix()
        if folder != "ui" and folder not in ALLOWED and any(path.glob("*.[ch]")):
            yield f"src/{folder} is not in the table"
    for folder, allowed in ALLOWED.items():
        for path in (source / folder).rglob("*.[ch]"):
            for match in INCLUDE.finditer(path.read_text(encoding="utf-8")):
                used = match[1] or match[2]
                if used != folder and used not in allowed:
                    yield f"{path.relative_to(source.parent)} must not include {used.strip('<')}"


if __name__ == "__main__":
    sys.exit("\n".join(sorted(problems(Path(sys.argv[1]) / "src"))) or None)
