"""The notices of all that the app carries, and the check that none of it is GPL only."""

import importlib.metadata
import json
import platform
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Sequence
from importlib.metadata import Distribution
from pathlib import Path

from installers.freezing.contents import Entry, is_from_the_system
from installers.freezing.places import INSTALLERS

_NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_CODE = (".py", ".pyc", ".pyi")
_GPL_LIBRARY = re.compile(
    r"readline|gdbm|x26[45]|xvid|postproc|rubberband|vidstab"
    r"|Qt6?(Charts|DataVisualization|Graphs|Lottie|Quick3D|QuickTimeline|VirtualKeyboard|WaylandCompositor)"
)
_GPL_FFMPEG = b"license: GPL"


def gpl_files(app: Path) -> list[Path]:
    def is_gpl(path: Path) -> bool:
        return bool(_GPL_LIBRARY.search(path.name)) or ("avcodec" in path.name and _GPL_FFMPEG in path.read_bytes())

    return [path for path in sorted(app.rglob("*")) if is_gpl(path)]


def notices(entries: Sequence[Entry]) -> str:
    sections = [
        *((path.stem, _text(path)) for path in sorted((INSTALLERS / "licences").glob("*.txt"))),
        (f"Python {platform.python_version()}", _python_notice()),
        *map(_package_notice, _packages(entries)),
        *(_debian_notices(entries) if Path("/etc/debian_version").exists() else ()),
    ]
    rule = "=" * 100
    return "".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n\n" for title, text in sections)


def _packages(entries: Iterable[Entry]) -> list[Distribution]:
    """Those that gave the app at least one file."""
    sources = {Path(entry.source) for entry in entries}
    installed = sorted(importlib.metadata.distributions(), key=lambda package: package.name.lower())
    return [package for package in installed if not sources.isdisjoint(_files(package))]


def _files(package: Distribution) -> list[Path]:
    return [Path(file.locate()) for file in package.files or ()]


def _package_notice(package: Distribution) -> tuple[str, str]:
    fields = ("License-Expression", "License", "Author", "Author-email", "Home-page", "Project-URL")
    facts = [f"{field}: {value}" for field in fields for value in package.metadata.get_all(field, ())]
    files = [path for path in _files(package) if path.suffix not in _CODE]
    texts = [_text(path) for path in files if _NOTICE.search(path.name) or "licenses" in path.parts]
    crates = [crate for path in files if path.name.endswith(".cyclonedx.json") for crate in _crates(path)]
    return f"{package.name} {package.version}", "\n\n".join(["\n".join(facts), *texts, "\n".join(crates)])


def _crates(bill_of_materials: Path) -> Iterator[str]:
    """What a library that is written in Rust has compiled into it."""
    for crate in json.loads(_text(bill_of_materials))["components"]:
        terms = ", ".join(filter(None, (licence.get("expression") for licence in crate.get("licenses", ()))))
        yield f"Includes {crate['name']} {crate['version']} ({terms}) {crate.get('author', '')}".strip()


def _python_notice() -> str:
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return _text(Path(folder, "LICENSE.txt"))


def _debian_notices(entries: Iterable[Entry]) -> list[tuple[str, str]]:
    borrowed = (entry for entry in entries if is_from_the_system(entry) or entry.name.endswith(".ttc"))
    patterns = [f"*/{Path(entry.source).name}" for entry in borrowed]
    # It fails when a file, such as a Python of one's own, is in no package, and still names the others.
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True).stdout
    packages = sorted({line.partition(":")[0] for line in owners.splitlines()})
    return [(package, _text(Path("/usr/share/doc", package, "copyright"))) for package in packages]


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
