"""Renders each figure of the gallery in Qt, CairoSVG and Chromium, and compares the pixels.

It needs Chromium on the path and `pip install cairosvg`; the program itself needs neither.
"""

import argparse
import io
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, combinations
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote
from xml.etree import ElementTree

import numpy as np
from PIL import Image, ImageFilter
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_GALLERY = Path(__file__).parents[1] / "docs" / "images" / "gallery"
_SCALE = 2
# Of 255. Smoothing leaves less than this, and a stroke or a glyph that is missing or has moved leaves more.
MOST_STRAY = 96
_FIGURES_TO_A_PAGE = 10
_CHROMIUM_OPTIONS = (
    *("--headless", "--hide-scrollbars", "--disable-gpu", "--no-first-run", "--disable-sync", "--disable-quic"),
    *("--disable-background-networking", "--disable-component-update", "--force-color-profile=srgb"),
)
# Chromium takes the room for its own bars out of the window's size.
_ROOM_FOR_BARS = 200
_NOBODY = 65534


class Difference(NamedTuple):
    """In levels of 255. `stray` is how far a pixel lies outside all that the other picture has within one pixel."""

    stray: int
    worst: int
    mean: float


def difference(one: Image.Image, other: Image.Image) -> Difference:
    gaps = np.abs(_levels(one) - _levels(other))
    return Difference(max(_stray(one, other), _stray(other, one)), int(gaps.max()), float(gaps.mean()))


def _levels(picture: Image.Image) -> np.ndarray:
    return np.asarray(picture, dtype=np.int16)


def _stray(one: Image.Image, other: Image.Image) -> int:
    least, most = (_levels(other.filter(extreme(3))) for extreme in (ImageFilter.MinFilter, ImageFilter.MaxFilter))
    return int(np.maximum(least - _levels(one), _levels(one) - most).max(initial=0))


def _size(figure: Path) -> tuple[int, int]:
    root = ElementTree.parse(figure).getroot()
    return round(_SCALE * float(root.attrib["width"])), round(_SCALE * float(root.attrib["height"]))


def _in_qt(figures: Sequence[Path]) -> list[Image.Image]:
    pictures = []
    for figure in figures:
        canvas = QImage(*_size(figure), QImage.Format.Format_RGBX8888)
        canvas.fill(0)
        with QPainter(canvas) as painter:
            QSvgRenderer(str(figure)).render(painter)
        pictures.append(Image.frombytes("RGBX", _size(figure), bytes(canvas.constBits())).convert("RGB"))
    return pictures


def _in_cairo(figures: Sequence[Path]) -> list[Image.Image]:
    import cairosvg

    files = (cairosvg.svg2png(figure.read_bytes(), scale=_SCALE) for figure in figures)
    return [Image.open(io.BytesIO(file)).convert("RGB") for file in files]


def _in_chromium(figures: Sequence[Path]) -> list[Image.Image]:
    pages = (figures[first : first + _FIGURES_TO_A_PAGE] for first in range(0, len(figures), _FIGURES_TO_A_PAGE))
    return [picture for page in pages for picture in _one_page(page)]


def _one_page(figures: Sequence[Path]) -> list[Image.Image]:
    """Chromium is slow to start, so several figures stand in one column, which is then cut up."""
    sizes = list(map(_size, figures))
    tops = list(accumulate((height for _, height in sizes), initial=0))
    images = (
        f'<img src="data:image/svg+xml,{quote(figure.read_bytes())}" '
        f'width="{width}" height="{height}" style="display:block">'
        for figure, (width, height) in zip(figures, sizes, strict=True)
    )
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        page.write_text('<!doctype html><body style="margin:0">' + "".join(images), encoding="utf-8")
        column = _screenshot(page, max(width for width, _ in sizes), tops[-1] + _ROOM_FOR_BARS)
    return [column.crop((0, top, width, top + height)) for top, (width, height) in zip(tops, sizes, strict=False)]


def _screenshot(page: Path, width: int, height: int) -> Image.Image:
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        sys.exit("Chromium is not on the path.")
    shot, profile = page.with_suffix(".png"), page.with_name("profile")
    own = (f"--user-data-dir={profile}", f"--screenshot={shot}", f"--window-size={width},{height}", page.as_uri())
    run = subprocess.run(
        (program, *_CHROMIUM_OPTIONS, *own), capture_output=True, text=True, timeout=120, **_unprivileged(page.parent)
    )
    if not shot.exists():
        sys.exit(f"Chromium drew nothing:\n{run.stderr}")
    return Image.open(shot).convert("RGB")


def _unprivileged(folder: Path) -> dict[str, Any]:
    """Chromium's sandbox does not work for root, so root hands the folder to nobody, and runs it as nobody."""
    if sys.platform == "win32" or os.geteuid():
        return {}
    os.chown(folder, _NOBODY, _NOBODY)
    home = {"HOME": str(folder), "PATH": os.defpath}
    return {"user": _NOBODY, "group": _NOBODY, "extra_groups": (), "cwd": folder, "env": home}


_RENDERERS: Mapping[str, Callable[[Sequence[Path]], list[Image.Image]]] = {
    "Qt": _in_qt,
    "CairoSVG": _in_cairo,
    "Chromium": _in_chromium,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("figures", nargs="*", type=Path, default=sorted(_GALLERY.glob("*.svg")), help="SVG files")
    figures = parser.parse_args().figures
    pictures = {name: render(figures) for name, render in _RENDERERS.items()}
    print(f"{len(figures)} figures at {_SCALE} pixels to the unit; differences are levels of 255")
    unlike = []
    for one, other in combinations(pictures, 2):
        found = dict(zip(figures, map(difference, pictures[one], pictures[other]), strict=True))
        strays, worst, means = zip(*found.values(), strict=True)
        print(
            f"{one} and {other}: worst pixel {max(worst)}, or {max(strays)} beyond its neighbours "
            f"({max(found, key=found.__getitem__).stem}); worst mean {max(means):.2f}"
        )
        unlike += [f"{path.stem} in {one} and {other}" for path, gap in found.items() if gap.stray > MOST_STRAY]
    sys.exit("These differ: " + "; ".join(unlike) if unlike else 0)


if __name__ == "__main__":
    main()
