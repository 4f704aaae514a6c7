"""Freezes the app, checks it, and packs it for the system that this runs on."""

import subprocess
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.freezing.licences import gpl_files
from installers.freezing.packing import PACKERS
from installers.freezing.places import BUILD, DIST, FROZEN, ICON, ICON_PICTURE, INSTALLERS, ROOT

_ICON_PIXELS = 512


def draw_icon() -> None:
    """PyInstaller makes the icons of Windows and macOS from this picture."""
    picture = QImage(_ICON_PIXELS, _ICON_PIXELS, QImage.Format.Format_ARGB32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    picture.save(str(ICON_PICTURE))


def freeze() -> None:
    recipe = INSTALLERS / "freezing" / "chalkproof.spec"
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={BUILD}", f"--distpath={FROZEN}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, recipe], cwd=ROOT, check=True)


def main() -> None:
    for folder in (BUILD, DIST):
        folder.mkdir(exist_ok=True)
    draw_icon()
    freeze()
    if forbidden := gpl_files(FROZEN):
        raise SystemExit("These are GPL only, and may not be in the app:\n" + "\n".join(map(str, forbidden)))
    for package in PACKERS[sys.platform]():
        print(f"{package} ({package.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
