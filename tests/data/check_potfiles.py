"""Checks that xgettext will see every translatable string: check_potfiles.py SOURCE_ROOT"""

import re
import sys
from pathlib import Path

# A gettext call with a literal for its message, after any domain and context.
C_MARK = re.compile(
    r'\b(?:(?:N|C|NC|Q)?_\s*\(|n?gettext\s*\(|(?:g_)?dn?gettext\s*\([^,]*,'
    r'|g_dpgettext2\s*\([^,]*,[^,]*,)\s*"')
MARKS = {
    ".c": C_MARK,
    ".h": C_MARK,
    ".ui": re.compile(r"""translatable=["'](?:yes|true|1)"""),
    ".xml": re.compile(r"<schemalist[^>]*gettext-domain"),
    ".in": re.compile(r"^Name=|<(?:name|comment)>", re.MULTILINE),
}


def is_translatable(path):
    mark = MARKS.get(path.suffix)
    return mark and mark.search(path.read_text(encoding="utf-8"))


def problems(root):
    lines = (root / "po/POTFILES").read_text(encoding="utf-8").splitlines()
    listed = {line for line in lines if line and not line.startswith("#")}

    for name in listed:
        if not (root / name).is_file():
            yield f"po/POTFILES lists {name}, which does not exist"
    for folder in ("data", "src"):
        for path in (root / folder).rglob("*"):
            name = path.relative_to(root).as_posix()
            if name not in listed and is_translatable(path):
                yield f"po/POTFILES lacks {name}"


if __name__ == "__main__":
    sys.exit("\n".join(sorted(problems(Path(sys.argv[1])))) or None)
