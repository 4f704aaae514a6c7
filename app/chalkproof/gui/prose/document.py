"""Writes paragraphs into a text document, and reads a selection back as prose with its formulas' source."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from PySide6.QtCore import QObject, QRectF
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextOption,
)

from chalkproof.gui.prose.inline import INLINE, InlineObjects, marks_of
from chalkproof.gui.prose.paragraphs import Formulas, Paragraph, Span
from chalkproof.gui.theme.colours import colours
from chalkproof.gui.widgets.controls import scaled
from chalkproof.spec.prose import Run, literal, runs

_OBJECT, _LINE_BREAK = "\ufffc", "\u2028"
_ORNAMENT, _WASH, _FORMULA = (QTextFormat.Property.UserProperty.value + number for number in (10, 11, 12))
_PADDING_ACROSS, _PADDING_DOWN = 12, 9
_LINE_GAP = 2
# A line never ends on the sign that introduces a claim.
_LEAD, _GLUE = re.compile("([∴∵]) ?"), "\N{NO-BREAK SPACE}"
_LEADS = {r"\therefore": "∴", r"\because": "∵"}
_CLOSING_MARKS = ".,;:?!)”。，、；：？！）"


class ProseDocument(QTextDocument):
    def __init__(self, parent: QObject, font: QFont) -> None:
        super().__init__(parent)
        self.setDefaultFont(font)
        self.setDocumentMargin(0)
        self.setUndoRedoEnabled(False)
        self._objects = InlineObjects(self)
        self._formulas: Formulas = {}
        self._sources: list[str] = []
        self.documentLayout().registerHandler(INLINE, self._objects)

    def write(self, paragraphs: Sequence[Paragraph], formulas: Formulas) -> None:
        self.clear()
        self._objects.clear()
        self._formulas, self._sources = formulas, []
        cursor = QTextCursor(self)
        cursor.beginEditBlock()
        for index, paragraph in enumerate(paragraphs):
            follows_box = index > 0 and bool(paragraphs[index - 1].wash)
            (cursor.insertBlock if index else cursor.setBlockFormat)(_block_format(paragraph, follows_box))
            self._write_ornament(cursor, paragraph)
            for span in paragraph.spans:
                self._write_span(cursor, span, paragraph.indent + 2 * _PADDING_ACROSS * bool(paragraph.wash))
        cursor.endEditBlock()

    def boxes(self) -> Iterator[tuple[QRectF, QColor]]:
        """The grounds to paint behind the paragraphs that have a wash."""
        for block in self._blocks():
            if wash := block.blockFormat().stringProperty(_WASH):
                text, page = self.documentLayout().blockBoundingRect(block), self.rootFrame().frameFormat()
                width = self.textWidth() - page.leftMargin() - page.rightMargin()
                box = QRectF(page.leftMargin(), text.top(), width, text.height())
                yield box.adjusted(0, -_PADDING_DOWN, 0, _PADDING_DOWN), QColor(getattr(colours(), wash))

    def box_round(self, first: int, last: int) -> QRectF:
        """A ground for the paragraphs with these numbers and those between."""
        top, bottom = (self.documentLayout().blockBoundingRect(self.findBlockByNumber(n)) for n in (first, last))
        margin = self.rootFrame().frameFormat().leftMargin() / 2
        return QRectF(margin, top.top() - 3, self.textWidth() - margin, bottom.bottom() - top.top() + 6)

    def prose_of(self, selection: QTextCursor) -> str:
        """Selecting any piece of a formula gives the whole of its source."""
        start, end = selection.selectionStart(), selection.selectionEnd()
        lines = ("".join(self._selected(block, start, end)) for block in self._blocks())
        return "\n".join(filter(None, lines))

    def _selected(self, block: QTextBlock, start: int, end: int) -> Iterator[str]:
        last_formula = None
        for stretch in block.textFormats():
            first, style = block.position() + stretch.start, stretch.format
            left, right = max(first, start), min(first + stretch.length, end)
            if left >= right or style.boolProperty(_ORNAMENT):
                continue
            if not style.hasProperty(_FORMULA):
                cursor = QTextCursor(self)
                cursor.setPosition(left)
                cursor.setPosition(right, QTextCursor.MoveMode.KeepAnchor)
                yield literal(cursor.selectedText()).replace(_LINE_BREAK, "\n").replace(_GLUE, " ")
            elif style.intProperty(_FORMULA) != last_formula:
                last_formula = style.intProperty(_FORMULA)
                yield f"${self._sources[last_formula]}$"
            yield marks_of(style)

    def _blocks(self) -> Iterator[QTextBlock]:
        return (self.findBlockByNumber(number) for number in range(self.blockCount()))

    def _write_ornament(self, cursor: QTextCursor, paragraph: Paragraph) -> None:
        if not (paragraph.icon or paragraph.number):
            return
        text = self._format(Span("", paragraph.icon_ink))
        text.setProperty(_ORNAMENT, True)
        if paragraph.icon:
            icon = self._objects.icon_format(paragraph.icon, text)
            icon.setProperty(_ORNAMENT, True)
            cursor.insertText(_OBJECT, icon)
        cursor.insertText(paragraph.number + "\t", text)

    def _write_span(self, cursor: QTextCursor, span: Span, indent: int) -> None:
        plain, marked = self._format(span), self._format(span._replace(ink="warning"))
        marked.setBackground(QColor(colours().warning_wash))
        marked.setFontUnderline(True)
        doubts = [doubt for each in span.doubts for run in runs(each) if (doubt := run.text.strip(" ,.，。"))]
        marks = ""
        for (text, is_maths), following in pairwise([*runs(_with_leads_as_text(span.prose)), Run("", False)]):
            if is_maths and text in self._formulas:
                style = marked if any(doubt in text for doubt in doubts) else plain
                marks = "" if following.is_maths else "".join(takewhile(_CLOSING_MARKS.__contains__, following.text))
                self._write_formula(cursor, text, marks, style, indent)
                continue
            text, marks = _LEAD.sub(rf"\1{_GLUE}", text.removeprefix(marks)), ""
            pieces = re.split(f"({'|'.join(map(re.escape, doubts))})", text) if doubts else [text]
            for index, piece in enumerate(pieces):
                cursor.insertText(piece.replace("\n", _LINE_BREAK), marked if index % 2 else plain)

    def _write_formula(self, cursor: QTextCursor, latex: str, marks: str, style: QTextCharFormat, indent: int) -> None:
        gap = QTextCharFormat(style)
        gap.setProperty(_ORNAMENT, True)
        outlines = self._formulas[latex]
        for index, outline in enumerate(outlines):
            piece = self._objects.formula_format(outline, style, indent, marks * (index == len(outlines) - 1))
            piece.setProperty(_FORMULA, len(self._sources))
            cursor.insertText(" " * bool(index), gap)
            cursor.insertText(_OBJECT, piece)
        self._sources.append(latex)

    def _format(self, span: Span) -> QTextCharFormat:
        font = scaled(self.defaultFont(), span.scale)
        font.setWeight(QFont.Weight.DemiBold if span.bold else QFont.Weight.Normal)
        made = QTextCharFormat()
        made.setFont(font)
        made.setForeground(QColor(getattr(colours(), span.ink)))
        return made


def _with_leads_as_text(prose: str) -> str:
    """As a formula, the sign could not be glued to what follows."""
    for latex, sign in _LEADS.items():
        prose = prose.replace(f"${latex}$", sign)
    return prose


def _block_format(paragraph: Paragraph, follows_box: bool) -> QTextBlockFormat:
    boxed = bool(paragraph.wash)
    made = QTextBlockFormat()
    made.setTopMargin(paragraph.above + _PADDING_DOWN * (boxed + follows_box))
    made.setLeftMargin(paragraph.indent + _PADDING_ACROSS * boxed)
    made.setRightMargin(_PADDING_ACROSS * boxed)
    made.setLineHeight(_LINE_GAP, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
    made.setProperty(_WASH, paragraph.wash)
    if paragraph.icon or paragraph.number:
        made.setTextIndent(-paragraph.indent)
        made.setTabPositions([QTextOption.Tab(paragraph.indent, QTextOption.TabType.LeftTab)])
    return made
