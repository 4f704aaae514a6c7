"""The files of an exported sheet: one for each format, side by side under one name."""

from collections.abc import Callable, Iterable
from pathlib import Path

from chalkproof.diagrams.figures import scene_of
from chalkproof.diagrams.png import to_png
from chalkproof.diagrams.svg import to_svg
from chalkproof.export.markdown import sheet_markdown
from chalkproof.export.sheet import worked_sheet
from chalkproof.spec import Work
from chalkproof.system.files import write_file

DEFAULT_FORMATS = ("md", "svg", "png")
_FIGURE_FORMATS = ("svg", "png")


def _markdown(work: Work, paths: dict[str, Path]) -> bytes:
    figure = next((paths[kind].name for kind in _FIGURE_FORMATS if kind in paths), None)
    return sheet_markdown(worked_sheet(work), figure).encode()


def _svg(work: Work, _: dict[str, Path]) -> bytes:
    assert work.diagram
    return to_svg(scene_of(work.diagram)).encode()


def _png(work: Work, _: dict[str, Path]) -> bytes:
    assert work.diagram
    return to_png(scene_of(work.diagram))


FORMATS: dict[str, Callable[[Work, dict[str, Path]], bytes]] = {"md": _markdown, "svg": _svg, "png": _png}


def sheet_paths(work: Work, folder: Path, name: str, formats: Iterable[str] = DEFAULT_FORMATS) -> dict[str, Path]:
    """Where each format would go, so that a caller can ask before anything is replaced."""
    return {kind: folder / f"{name}.{kind}" for kind in formats if work.diagram or kind not in _FIGURE_FORMATS}


def write_sheet(work: Work, paths: dict[str, Path]) -> None:
    """Write the files of `sheet_paths`. All are made before the first is written."""
    contents = {path: FORMATS[kind](work, paths) for kind, path in paths.items()}
    for path, content in contents.items():
        write_file(path, content)
