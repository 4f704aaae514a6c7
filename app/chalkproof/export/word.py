"""A sheet as a Word document, with equations that Word can edit."""

import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT, WD_TAB_LEADER
from docx.oxml.parser import parse_xml
from docx.shared import Pt
from docx.text.paragraph import Paragraph

from chalkproof.export import blocks
from chalkproof.export.blocks import MARGIN_POINTS, PAPER_POINTS, Block, Paper, Sheet
from chalkproof.export.figure import FIGURE, Figure
from chalkproof.export.word_styles import LOOKS, TEXT_POINTS, blank_document
from chalkproof.spec import Step
from chalkproof.spec.prose import literal, runs
from chalkproof.typesetting.errors import TypesettingError
from chalkproof.typesetting.office import legible
from chalkproof.typesetting.omml import maths_to_omml

_LABEL_POINTS, _STEP_POINTS, _OPTION_GAP_POINTS = 26, 11, 14
_FIGURE_DPI = 240


def sheet_docx(sheet: Sheet, paper: Paper = "a4") -> bytes:
    writer = _Writer(sheet, paper)
    writer.add_top()
    writer.add(sheet.blocks, _Place())
    file = io.BytesIO()
    writer.document.save(file)
    return file.getvalue()


class _Place(NamedTuple):
    indent: float = 0
    label: str = ""
    """To hang in the indent of the first paragraph."""


class _Writer:
    def __init__(self, sheet: Sheet, paper: Paper) -> None:
        self._sheet, self._width = sheet, PAPER_POINTS[paper][0] - 2 * MARGIN_POINTS
        self.document = blank_document(legible(sheet.title), sheet.language, paper)
        self._paragraphs: list[Paragraph] = []

    def add_top(self) -> None:
        sheet = self._sheet
        _write(self._paragraph("Title"), literal(sheet.title))
        if sheet.subtitle:
            _write(self._paragraph("Subtitle"), literal(sheet.subtitle))
        line = self._paragraph("Sheet Blanks" if sheet.blanks else "Sheet Rule")
        for count, blank in enumerate(sheet.blanks, 1):
            end = Pt(self._width * count / len(sheet.blanks))
            line.paragraph_format.tab_stops.add_tab_stop(end, WD_TAB_ALIGNMENT.RIGHT, WD_TAB_LEADER.LINES)
            line.add_run("\u2003" * (count > 1) + f"{blank} \t")

    def add(self, listed: Iterable[Block], place: _Place) -> None:
        for block in listed:
            self._add_block(block, place)
            place = place._replace(label="")

    def _add_block(self, block: Block, place: _Place) -> None:
        match block:
            case blocks.Heading(text, level, starts_a_page):
                heading = self._paragraph(f"Heading {max(level, 2)}", place)
                heading.paragraph_format.page_break_before = starts_a_page or None
                _write(heading, text)
            case blocks.Paragraph():
                self._add_paragraph(block, LOOKS[block.look], place)
            case blocks.Bullets(items):
                for item in items:
                    self._add_paragraph(item, "Normal", _Place(place.indent + _LABEL_POINTS, "•"))
            case blocks.Options(items):
                self._add_options(items, place)
            case blocks.Working(steps):
                for step in steps:
                    self._add_step(step, _Place(place.indent + _STEP_POINTS))
            case blocks.Room(lines):
                self._add_lines(lines, place)
            case blocks.Squares(_, rows):
                room = self._paragraph("Normal", place).paragraph_format
                room.line_spacing = Pt(rows * blocks.SQUARE_POINTS)
            case blocks.Problem():
                self._add_problem(block, place.indent)

    def _add_problem(self, problem: blocks.Problem, indent: float) -> None:
        first, place = len(self._paragraphs), _Place(indent + _LABEL_POINTS * bool(problem.label))
        self.add(problem.statement, place._replace(label=problem.label))
        if problem.figures:
            self._add_figures(problem.figures, place)
        together = len(self._paragraphs)
        self.add(problem.rest, place)
        # The last lines, which hold the answer and the verdict, stay together too.
        last = len(self._paragraphs) - 1
        for paragraph in self._paragraphs[first : min(together, last)] + self._paragraphs[max(first, last - 2) : last]:
            paragraph.paragraph_format.keep_with_next = True
        if not indent:
            self._paragraphs[first].paragraph_format.space_before = Pt(14)

    def _add_paragraph(self, block: blocks.Paragraph, style: str, place: _Place) -> None:
        paragraph = self._paragraph(style, place)
        if block.lead:
            _write(paragraph, f"{block.lead} ", "Strong")
        _write(paragraph, block.text)

    def _add_lines(self, count: int, place: _Place) -> None:
        """They stay on one page with what they follow."""
        for _ in range(count):
            self._paragraphs[-1].paragraph_format.keep_with_next = True
            self._paragraph("Sheet Line", place).add_run("\t")

    def _add_step(self, step: Step, place: _Place) -> None:
        paragraph = self._paragraph("Normal", place)
        _write(paragraph, step.content)
        if step.reason:
            _write(paragraph, f"\u2003{self._sheet.bracketed(step.reason)}", "Sheet Reason")
        if step.note:
            _write(paragraph, f"\n{step.note}", "Sheet Reason")

    def _add_options(self, items: Sequence[str], place: _Place) -> None:
        room, widest = self._width - place.indent, max(map(_rough_width, items)) * TEXT_POINTS + _OPTION_GAP_POINTS
        columns = next((count for count in (len(items), 2) if count * widest <= room), 1)
        for start in range(0, len(items), columns):
            paragraph = self._paragraph("Normal", place if start == 0 else _Place(place.indent))
            for column in range(1, columns):
                paragraph.paragraph_format.tab_stops.add_tab_stop(Pt(place.indent + room * column / columns))
            _write(paragraph, "\t".join(items[start : start + columns]))

    def _add_figures(self, figures: Sequence[Figure], place: _Place) -> None:
        paragraph = self._paragraph("Normal", place)
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        for figure in figures:
            picture = paragraph.add_run().add_picture(io.BytesIO(figure.png(_FIGURE_DPI)), Pt(figure.points()[0]))
            picture._inline.docPr.set("descr", FIGURE.say(self._sheet.language))

    def _paragraph(self, style: str, place: _Place | None = None) -> Paragraph:
        paragraph = self.document.add_paragraph(style=style)
        self._paragraphs.append(paragraph)
        if place and place.indent:
            paragraph.paragraph_format.left_indent = Pt(place.indent)
        if place and place.label:
            paragraph.paragraph_format.first_line_indent = Pt(-_LABEL_POINTS)
            paragraph.add_run(f"{legible(place.label)}\t", "Strong")
        return paragraph


def _write(paragraph: Paragraph, prose: str, style: str | None = None) -> None:
    """A formula that cannot be typeset is shown as its source."""
    for text, is_maths in runs(prose):
        if is_maths and (equation := _equation(text)):
            paragraph._p.append(parse_xml(equation))
        else:
            paragraph.add_run(legible(text), style)
    # Alone in its paragraph, an equation would be centred.
    if prose.endswith("$"):
        paragraph.add_run(" ")


def _equation(latex: str) -> str:
    try:
        return maths_to_omml(latex)
    except TypesettingError:
        return ""


def _rough_width(prose: str) -> float:
    """In em, and on the wide side: only Word knows the fonts."""
    letters = re.sub(r"[${}^_]", "", re.sub(r"\\[a-zA-Z]+", "m", prose))
    return sum(1 if unicodedata.east_asian_width(letter) in "WF" else 0.55 for letter in letters)
