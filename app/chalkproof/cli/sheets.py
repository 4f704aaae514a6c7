"""The sheets that `chalkproof solve` prints and writes."""

import itertools
import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from chalkproof.cli.exit_status import warn
from chalkproof.diagrams.png import DEFAULT_DPI
from chalkproof.export.blocks import Sheet
from chalkproof.export.figure import CLIPPING_WARNING
from chalkproof.export.layouts import DEFAULT_LAYOUT, LAYOUTS, Entry, lay_out
from chalkproof.export.markdown import sheet_markdown
from chalkproof.export.report import report_sheet
from chalkproof.export.sheet_files import DEFAULT_FORMATS, FORMATS, Files, Output, file_name, sheet_files, write_files
from chalkproof.pipeline.run import Pipeline
from chalkproof.pipeline.variants.make import variant_if_any
from chalkproof.spec import Work
from chalkproof.system.cancelling import Cancel
from chalkproof.system.errors import InputError
from chalkproof.system.language import Words


class Sheets:
    def __init__(self, arguments: Namespace, pipeline: Pipeline) -> None:
        self._arguments, self._pipeline = arguments, pipeline
        self._layout: str = arguments.layout or DEFAULT_LAYOUT
        dpi = DEFAULT_DPI if arguments.dpi is None else arguments.dpi
        self._output = Output(_formats(arguments.format), arguments.paper, dpi)
        self._folder: Path | None = arguments.out or (Path() if arguments.format else None)
        # Not even --overwrite replaces the paper that is being read, or a sheet of this same run.
        self._kept: list[Path] = list(arguments.files)
        self._gathered: list[Entry] = []

    def add(self, work: Work, name: str) -> None:
        if not (self._arguments.json or self._arguments.layout):
            print(sheet_markdown(report_sheet(work)), flush=True)
        wants_variant = LAYOUTS[self._layout].shows_practice
        variant = variant_if_any(work, self._pipeline, Cancel()) if wants_variant else None
        entry = Entry(work, variant=variant, with_scan=not self._arguments.no_scans)
        if self._arguments.sheet is None:
            self._hand_out([entry], name)
        else:
            self._gathered.append(entry)

    def finish(self) -> None:
        if self._gathered:
            self._hand_out(self._gathered, file_name(self._arguments.sheet), self._arguments.sheet)

    def _hand_out(self, entries: Sequence[Entry], name: str, title: str = "") -> None:
        is_printed = self._arguments.layout and not self._arguments.json
        if not (is_printed or self._folder):
            return
        sheet = lay_out(entries, self._layout, title)
        if is_printed:
            print(sheet_markdown(sheet), flush=True)
        if self._folder:
            files = self._free_files(sheet, self._folder, name)
            write_files(files)
            self._kept += files
            if sheet.has_clippings():
                warn(f"{name}: {CLIPPING_WARNING.en} --no-scans leaves such figures out.")

    def _free_files(self, sheet: Sheet, folder: Path, name: str) -> Files:
        names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
        candidates = (sheet_files(sheet, folder, candidate, self._output) for candidate in names)
        return next(files for files in candidates if all(map(self._is_free, files)))

    def _is_free(self, path: Path) -> bool:
        if not os.path.lexists(path):
            return True
        return self._arguments.overwrite and not any(_are_one_file(path, kept) for kept in self._kept)


def _are_one_file(first: Path, second: Path) -> bool:
    try:
        return first.samefile(second)
    except OSError:
        return False


def _formats(listed: str | None) -> tuple[str, ...]:
    formats = tuple(listed.lower().replace(",", " ").split()) if listed else DEFAULT_FORMATS
    if unknown := [name for name in formats if name not in FORMATS]:
        names, known = ", ".join(unknown), ", ".join(FORMATS)
        words = Words(f"Cannot write {names}. The formats are: {known}.", f"无法导出 {names}。支持的格式：{known}。")
        raise InputError("unknown_format", words)
    return formats
