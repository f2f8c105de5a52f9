"""Checks the Flatpak manifest without building it: check_manifest.py MANIFEST"""

import json
import re
import sys
from pathlib import Path

# Exactly these: no network, no file system and no names on the bus.
PERMISSIONS = {
    "--share=ipc", "--socket=wayland", "--socket=fallback-x11", "--socket=pulseaudio",
    "--device=dri",
    # Flatpak 1.14 refuses to build with --device=input, but passes this on.
    "--metadata=Context=devices=dri;input;",
}
DEVELOPMENT_FILES = {"/include", "/lib/pkgconfig", "*.a", "*.la"}


def problems(path):
    manifest = json.loads(path.read_text(encoding="utf-8"))
    *libraries, game = manifest["modules"]

    expected = {
        "id": path.stem,
        "command": "snake",
        "runtime": "org.gnome.Platform",
        "sdk": "org.gnome.Sdk",
        # A bundle leaves out the extension that would otherwise hold the translations.
        "separate-locales": False,
    }
    for key, value in expected.items():
        if manifest.get(key) != value:
            yield f"{key} must be {json.dumps(value)}"
    if not re.fullmatch(r"\d+", manifest["runtime-version"]):
        yield "runtime-version must be a stable release"

    for argument in set(manifest["finish-args"]) ^ PERMISSIONS:
        yield f"finish-args {'has' if argument in manifest['finish-args'] else 'lacks'} {argument}"
    for pattern in DEVELOPMENT_FILES - set(manifest["cleanup"]):
        yield f"cleanup lacks {pattern}"
    for option in {"--buildtype=release", "-Dgamepad=enabled"} - set(game["config-opts"]):
        yield f"the game is built without {option}"
    if not any("flatpak-catalog" in command for command in game["post-install"]):
        yield "no catalog is written, so Flatpak would show no summary or version"

    if "libcanberra" not in (library["name"] for library in libraries):
        yield "libcanberra is not built, and the runtime lacks it"
    for library in libraries:
        for source in library["sources"]:
            if not re.fullmatch(r"[0-9a-f]{64}", source.get("sha256", "")):
                yield f"a source of {library['name']} is not pinned by its sha256"


if __name__ == "__main__":
    sys.exit("\n".join(sorted(problems(Path(sys.argv[1])))) or None)
