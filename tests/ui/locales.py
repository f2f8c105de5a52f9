"""Locales compiled on demand, so that the tests need neither root nor a prepared system."""

import os
import subprocess
import tempfile
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "snake-test-locales"


def locale_env(name):
    """Returns the variables that put a program in a locale such as "zh_CN"."""
    locale = CACHE / f"{name}.UTF-8"
    if not locale.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        # Compiled aside and renamed, so that a test running beside this one never sees half of it.
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            compiled = Path(scratch) / locale.name
            subprocess.run(["localedef", "-i", name, "-f", "UTF-8", compiled], check=True)
            try:
                compiled.rename(locale)
            except OSError:
                if not locale.exists():
                    raise
    return {"LOCPATH": str(CACHE), "LANG": locale.name}
