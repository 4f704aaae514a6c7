"""What goes into the app beyond what PyInstaller finds, and what is taken out of that again."""

import importlib.metadata
import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath
from typing import NamedTuple

from installers.freezing.places import ROOT

_PACKAGE = ROOT / "app" / "chalkproof"
_BUNDLED = "chalkproof/_bundled"
# Windows and macOS come with Chinese fonts; a Linux system may have none.
_CHINESE_FONTS = ("NotoSerifCJK-Regular.ttc", "NotoSerifCJK-Bold.ttc", "NotoSansCJK-Regular.ttc")

# Readline and gdbm are GPL. The rest are what libraries can use and Chalkproof does not; of rapidocr, only its models.
UNWANTED_MODULES = (
    *("readline", "_gdbm", "_dbm", "_curses", "tkinter", "setuptools", "pkg_resources", "rapidocr", "yaml"),
    *("PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtDBus", "PIL.ImageQt", "PIL.ImageTk"),
)
# All of these are LGPL. Some other parts of Qt, such as its virtual keyboard, are GPL only.
_QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Svg", "PrintSupport", "DBus", "OpenGL"),
    *("XcbQpa", "WaylandClient", "WlShellIntegration"),
}
_QT_LIBRARY = re.compile(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)(?:\.so\.6|\.dll|\.framework|$)")
_QT_PLUGIN = re.compile(
    r"plugins/(platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|imageformats/(lib)?q(gif|jpeg|svg|tiff|webp)"
    r"|iconengines|printsupport|platformthemes/libqxdg|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-(decoration-client|shell-integration/libxdg))"
)
_UNUSED = re.compile(r"translations/(?!qtbase_zh_CN)|opencv_videoio_ffmpeg|opengl32sw|libonnxruntime\.|direct_url")
# Those that Python needs, and those that a desktop may lack. Others must match the system's drivers and settings.
_LINUX_LIBRARY = re.compile(
    r"lib(python|ssl|crypto|sqlite3|ffi|expat|lzma|bz2|uuid|xcb-(cursor|icccm|image|keysyms|render-util|shape|util))"
)


class Entry(NamedTuple):
    """A line of PyInstaller's table of contents. The source of a symbolic link is the name that it leads to."""

    name: str
    source: str
    kind: str


def own_modules() -> list[str]:
    """Every module, since some are only ever imported by name."""
    paths = (path.relative_to(_PACKAGE.parent).with_suffix("") for path in sorted(_PACKAGE.rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def data_files() -> list[tuple[str, str]]:
    """Each file or folder, with the folder of the app that it goes to."""
    beside_code = (path for path in sorted(_PACKAGE.rglob("*.*")) if path.suffix not in (".py", ".pyc"))
    files = [(path, path.parent.relative_to(_PACKAGE.parent).as_posix()) for path in beside_code]
    files += [(ROOT / folder, f"{_BUNDLED}/{folder}") for folder in ("resources", "schemas")]
    models = Path(str(importlib.metadata.distribution("rapidocr").locate_file("rapidocr/models")))
    files += [(model, "rapidocr/models") for model in sorted(models.glob("PP-OCR*.onnx"))]
    if sys.platform == "linux":
        files += [(_system_font(name), f"{_BUNDLED}/resources/fonts") for name in _CHINESE_FONTS]
    return [(str(path), folder) for path, folder in files]


def wanted(table: Iterable[tuple[str, str, str]]) -> list[Entry]:
    return [entry for entry in map(Entry._make, table) if _is_wanted(entry)]


def is_from_the_system(entry: Entry) -> bool:
    return entry.kind == "BINARY" and "site-packages" not in PurePath(entry.source).parts


def _is_wanted(entry: Entry) -> bool:
    name = PurePath(entry.name).as_posix()
    if _UNUSED.search(name):
        return False
    if name.startswith("PySide6/") and "/plugins/" in name:
        return bool(_QT_PLUGIN.search(name))
    if library := _QT_LIBRARY.search(name):
        return library[1] in _QT_LIBRARIES
    if sys.platform == "linux" and is_from_the_system(entry):
        return bool(_LINUX_LIBRARY.match(name))
    return True


def _system_font(name: str) -> Path:
    for path in Path("/usr/share/fonts").rglob(name):
        return path
    raise SystemExit(f"The font {name} is missing. Install Noto CJK.")
