"""Where a build reads and writes, and what it calls its results."""

import platform
import tomllib
from pathlib import Path

INSTALLERS = Path(__file__).resolve().parents[1]
ROOT = INSTALLERS.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
FROZEN = BUILD / "frozen"
ICON = ROOT / "resources" / "icons" / "chalkproof.svg"
ICON_PICTURE = BUILD / "chalkproof.png"
LICENCES = BUILD / "THIRD-PARTY-LICENCES.txt"

VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]


def release_name(system: str) -> str:
    return f"chalkproof-{VERSION}-{system}-{platform.machine().lower()}"
