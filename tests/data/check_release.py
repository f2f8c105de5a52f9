"""Checks that all who name the release agree: check_release.py SOURCE_DIR VERSION"""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree

root, version = Path(sys.argv[1]), sys.argv[2]
release = ElementTree.parse(root / "data/com.example.Snake.metainfo.xml.in").find("*/release")
heading = re.search(r"^## (.*)", (root / "CHANGELOG.md").read_text(), re.MULTILINE)[1]
notes = re.findall(r'N_ \("(.*)"\)', (root / "src/ui/dialogs/about.c").read_text())

if release.get("version") != version:
    sys.exit(f"The metainfo's newest release is not {version}")
if heading not in ("Unreleased", f"{version} ({release.get('date')})"):
    sys.exit(f"The changelog's “{heading}” is not the metainfo's newest release")
if not notes or notes != [item.text for item in release.iter("li")]:
    sys.exit("About's release notes are not the metainfo's")
