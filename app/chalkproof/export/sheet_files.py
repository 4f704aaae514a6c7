"""The files of an exported sheet: one for each format, side by side under one name."""

from collections.abc import Callable, Iterable
from pathlib import Path

from chalkproof.diagrams.figures import scene_of
from chalkproof.diagrams.png import DEFAULT_DPI, to_png
from chalkproof.diagrams.scene import Scene
from chalkproof.diagrams.svg import to_svg
from chalkproof.diagrams.tikz import to_tikz
from chalkproof.export.markdown import sheet_markdown
from chalkproof.export.sheet import worked_sheet
from chalkproof.spec import Work
from chalkproof.system.files import write_file

DEFAULT_FORMATS = ("md", "svg", "png")
# Each is given the Scene and the resolution that a picture in pixels is to have.
_FIGURE_FORMATS: dict[str, Callable[[Scene, float], bytes]] = {
    "svg": lambda scene, _: to_svg(scene).encode(),
    "png": to_png,
    "tikz": lambda scene, _: to_tikz(scene).encode(),
}


def _markdown(work: Work, paths: dict[str, Path]) -> bytes:
    figure = next((paths[kind].name for kind in ("svg", "png") if kind in paths), None)
    return sheet_markdown(worked_sheet(work), figure).encode()


_SHEET_FORMATS: dict[str, Callable[[Work, dict[str, Path]], bytes]] = {"md": _markdown}
FORMATS = (*_SHEET_FORMATS, *_FIGURE_FORMATS)


def sheet_paths(work: Work, folder: Path, name: str, formats: Iterable[str] = DEFAULT_FORMATS) -> dict[str, Path]:
    """Where each format would go, so that a caller can ask before anything is replaced."""
    return {kind: folder / f"{name}.{kind}" for kind in formats if work.diagram or kind not in _FIGURE_FORMATS}


def write_sheet(work: Work, paths: dict[str, Path], dpi: float = DEFAULT_DPI) -> None:
    """Write the files of `sheet_paths`. All are made before the first is written."""
    contents = {
        path: _FIGURE_FORMATS[kind](scene_of(work.diagram), dpi)
        if work.diagram and kind in _FIGURE_FORMATS
        else _SHEET_FORMATS[kind](work, paths)
        for kind, path in paths.items()
    }
    for path, content in contents.items():
        write_file(path, content)
