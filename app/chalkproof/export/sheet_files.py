"""The files of an exported sheet: one for each format and each figure, side by side under one name."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from chalkproof.diagrams.png import DEFAULT_DPI
from chalkproof.export.blocks import Paper, Sheet
from chalkproof.export.figure import Figure
from chalkproof.export.markdown import sheet_markdown
from chalkproof.export.pdf import sheet_pdf
from chalkproof.system.files import write_file

DEFAULT_FORMATS = ("md", "svg", "png")
_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')
_LONGEST_NAME = 60

Files = dict[Path, Callable[[], bytes]]
"""Where each file would go and what makes it, so that a caller can ask before anything is replaced."""


@dataclass(frozen=True)
class Output:
    formats: Collection[str] = DEFAULT_FORMATS
    paper: Paper = "a4"
    dpi: float = DEFAULT_DPI


def _docx(sheet: Sheet, paper: Paper) -> bytes:
    # It takes a fifth of a second to import, which a run that writes no DOCX is spared.
    from chalkproof.export.word import sheet_docx

    return sheet_docx(sheet, paper)


_SHEET_FORMATS: dict[str, Callable[[Sheet, Paper, Mapping[Figure, str]], bytes]] = {
    "pdf": lambda sheet, paper, _: sheet_pdf(sheet, paper),
    "docx": lambda sheet, paper, _: _docx(sheet, paper),
    "md": lambda sheet, _, links: sheet_markdown(sheet, links).encode(),
}
# Markdown links to the first of these that is written.
_LINKABLE = ("svg", "png")
FORMATS = (*_SHEET_FORMATS, *_LINKABLE, "tikz")


def file_name(title: str) -> str:
    """As near to the title as every system allows."""
    return " ".join(_NOT_IN_A_NAME.sub(" ", title).split())[:_LONGEST_NAME].strip(". ") or "sheet"


def sheet_files(sheet: Sheet, folder: Path, name: str, output: Output) -> Files:
    figures = sheet.figures()
    beside: Files = {}
    links: dict[Figure, str] = {}
    for count, figure in enumerate(figures, 1):
        stem = name if len(figures) == 1 else f"{name}-figure-{count}"
        makers = {kind: make for kind, make in figure.files(output.dpi).items() if kind in output.formats}
        beside |= {folder / f"{stem}.{kind}": make for kind, make in makers.items()}
        if linked := next((kind for kind in _LINKABLE if kind in makers), None):
            links[figure] = f"{stem}.{linked}"
    wanted = ((kind, write) for kind, write in _SHEET_FORMATS.items() if kind in output.formats)
    return {folder / f"{name}.{kind}": partial(write, sheet, output.paper, links) for kind, write in wanted} | beside


def write_files(files: Files) -> None:
    """All are made before the first is written."""
    for path, content in [(path, make()) for path, make in files.items()]:
        write_file(path, content)
