"""A sheet as a PDF. This hands the blocks to the functions of resources/sheets/sheet.typ, which set them."""

from collections.abc import Iterable, Iterator

from chalkproof.export import blocks
from chalkproof.export.blocks import MARGIN_POINTS, PAPER_POINTS, Block, Paper, Sheet
from chalkproof.export.figure import FIGURE, Drawing, Figure
from chalkproof.spec import Step
from chalkproof.system.folders import resource
from chalkproof.typesetting.compiler import compile_document, preamble
from chalkproof.typesetting.converter import quoted
from chalkproof.typesetting.markup import forgiving_markup

_SHORT_STEP_CHARACTERS, _SHORT_STEP_LINES = 400, 10


def sheet_pdf(sheet: Sheet, paper: Paper = "a4") -> bytes:
    width, height = PAPER_POINTS[paper]
    top = ",".join([quoted(sheet.title), quoted(sheet.subtitle), _array(map(quoted, sheet.blanks))])
    body = "\n".join(
        [
            f"#show: sheet.with({width}pt,{height}pt,{MARGIN_POINTS}pt,{quoted(sheet.language)},{top})",
            *(f"#{call}" for call in _calls(sheet.blocks, sheet)),
        ]
    )
    template = resource("sheets", "sheet.typ").read_text(encoding="utf-8")
    return compile_document(f"{preamble(body)}{template}\n{body}", "pdf")


def _calls(listed: Iterable[Block], sheet: Sheet) -> Iterator[str]:
    """One for each piece that a page break may follow."""
    for block in listed:
        match block:
            case blocks.Heading(text, level, starts_a_page):
                yield from ["pagebreak()"] * starts_a_page
                yield f"heading(level:{level},{_content(text)})"
            case blocks.Paragraph():
                yield f"{block.look}({_words(block)})"
            case blocks.Bullets(items):
                yield f"list({','.join(_calls(items, sheet))})"
            case blocks.Options(items):
                yield f"options({_array(map(_content, items))})"
            case blocks.Working(steps):
                yield from (_step(step, sheet) for step in steps)
            case blocks.Room(lines):
                yield from ["ruled-line"] * lines
            case blocks.Squares(columns, rows):
                yield f"squares({columns},{rows},{blocks.SQUARE_POINTS}pt)"
            case blocks.Problem():
                yield _problem(block, sheet)


def _problem(problem: blocks.Problem, sheet: Sheet) -> str:
    label, (first, *others) = quoted(problem.label), problem.statement
    if not (isinstance(first, blocks.Paragraph) and first.look == "plain"):
        first, others = blocks.Paragraph(""), [first, *others]
    statement = [f"plain(hanging({label})+{_words(first)})", *_calls(others, sheet)]
    figures = (_figure(figure, sheet) for figure in problem.figures)
    return f"problem({label},{_array(statement)},{_array(figures)},{_array(_calls(problem.rest, sheet))})"


def _words(paragraph: blocks.Paragraph) -> str:
    return (f"led({_content(paragraph.lead)})+" if paragraph.lead else "") + _content(paragraph.text)


def _step(step: Step, sheet: Sheet) -> str:
    words = step.content + step.reason + step.note
    is_long = len(words) > _SHORT_STEP_CHARACTERS or words.count("\n") > _SHORT_STEP_LINES
    asides = (_content(each) if each else "none" for each in (step.reason and sheet.bracketed(step.reason), step.note))
    return f"step({str(is_long).lower()},{_content(step.content)},{','.join(asides)})"


def _figure(figure: Figure, sheet: Sheet) -> str:
    # A title is not painted, and a Chinese one would ask for a font for nothing.
    svg = (figure.untitled() if isinstance(figure, Drawing) else figure).svg().replace("\n", "")
    width, height = figure.points()
    alt = quoted(FIGURE.say(sheet.language))
    return f'image(bytes({quoted(svg)}),format:"svg",width:{width:f}pt,height:{height:f}pt,alt:{alt})'


def _content(prose: str) -> str:
    return f"[{forgiving_markup(prose)}]"


def _array(items: Iterable[str]) -> str:
    return f"({''.join(f'{item},' for item in items)})"
