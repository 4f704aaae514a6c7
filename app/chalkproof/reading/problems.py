"""From the lines of a paper's pages to its problems, each with its own doubts and its place."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from chalkproof.reading.alternatives import located
from chalkproof.reading.attaching import Attached, Claimant, attach_figures
from chalkproof.reading.boxes import boxes_round
from chalkproof.reading.captions import is_captions, without_figure_name
from chalkproof.reading.harmless import without_harmless_doubts
from chalkproof.reading.margins import is_about_furniture, without_margins
from chalkproof.reading.regions import WHOLE
from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.paper import Item, items_of
from chalkproof.reading.statements.read import read_statement
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.reading.unwrapping import unwrapped
from chalkproof.spec import ProblemSpec, Region, Uncertainty
from chalkproof.spec.excerpt import Excerpt
from chalkproof.system.language import Words, language_of

_MARKS_AT_THE_END = re.compile(r"(?<=[.?。]) ?\$\[\d\d?\]\$$", re.MULTILINE)
_FINISHED = re.compile(r"[。.?？_)$\d]$")
# With more words than this, a problem needs no instruction above it.
_WHOLE_PROBLEM = 15
_GUESSED = Words(
    "The figure has no caption, and was matched to this problem by its order. Check that it is the right one.",
    "图形没有图注，是按顺序对应到本题的，请确认是否对应正确。",
)


def problem_of(excerpt: Excerpt) -> ProblemSpec:
    problem = read_statement(excerpt.statement)
    uncertainties = tuple(dict.fromkeys((*excerpt.doubts, *problem.uncertainties)))
    return without_harmless_doubts(
        problem.but(uncertainties=uncertainties, regions=excerpt.boxes, figures=excerpt.figures)
    )


def excerpts_in(pages: Iterable[Transcript], *, as_one: bool = False) -> list[Excerpt]:
    """In reading order. A problem runs on over a page until the next item number, or with `as_one` to the end."""
    # A box of a problem that holds no text was drawn round its figure.
    pages = [replace(page, figures=(WHOLE,)) if as_one and not page.text else page for page in pages]
    placed = [[line.placed(WHOLE.but(picture=index)) for line in page.lines] for index, page in enumerate(pages)]
    lines = [line for line in without_margins(placed) if not is_captions(clean(line.text))]
    texts = [clean(line.text).replace("\n", " ") for line in lines]
    items = _without_scraps(items_of(texts), texts, lines)
    if as_one and items:
        items = [replace(items[0], lines=sorted(index for item in items for index in item.lines))]
    claimants = [Claimant(item.number, unwrapped(item.statement(texts)), lines[item.lines[0]].region) for item in items]
    figures = attach_figures(claimants, pages) if items else []
    printed: defaultdict[int, list[Region]] = defaultdict(list)
    for region in (*(line.region for line in lines), *(figure.region for own in figures for figure in own)):
        printed[region.picture].append(region)
    for index, page in enumerate(pages):
        printed[index] += [caption.region.but(picture=index) for caption in page.captions]
    return [
        Excerpt(
            statement=without_figure_name(_MARKS_AT_THE_END.sub("", claimant.statement)),
            doubts=(*_doubts(item, texts, lines), *_guesses(own, claimant.statement)),
            figures=tuple(figure.region for figure in own),
            boxes=_boxes([lines[index].region for index in item.lines], own, printed),
            heading=_boxes([lines[index].region for index in item.heading], (), printed),
        )
        for item, claimant, own in zip(items, claimants, figures, strict=True)
    ]


def _boxes(lines: list[Region], figures: Sequence[Attached], printed: Mapping[int, list[Region]]) -> tuple[Region, ...]:
    drawn = [figure.region for figure in figures]
    own = {*lines, *drawn}
    others = [each for page in sorted({each.picture for each in own}) for each in printed[page] if each not in own]
    return boxes_round(lines, drawn, others)


def _guesses(figures: Sequence[Attached], statement: str) -> list[Uncertainty]:
    message = _GUESSED.say(language_of(statement))
    return [
        Uncertainty(kind="doubtful", message=message, region=figure.region, code="figure_guessed")
        for figure in figures
        if figure.is_guessed
    ]


def _without_scraps(items: list[Item], texts: Sequence[str], lines: Sequence[TextLine]) -> list[Item]:
    """A photo of one problem often catches the end of the one above and the start of the one below."""

    def words(places: Sequence[int]) -> int:
        return len(re.findall(r"[\u3400-\u9fff]|[a-z]{2,}", " ".join(texts[place] for place in places)))

    if not items or len(items) > 2 or any(line.region.picture for line in lines):
        return items
    first, last = items[0], items[-1]
    is_broken_off = _is_at_an_edge(lines[last.lines[-1]].region) and not _FINISHED.search(texts[last.lines[-1]])
    if is_broken_off and words(last.lines):
        if first is not last and words(last.lines) < words(first.lines):
            items = [first]
        elif first is last and words(first.heading) > max(_WHOLE_PROBLEM, words(last.lines)):
            return [Item("", 0, first.heading)]
    is_alone = len(items) == 1 and first.number > 1 and words(first.lines) > _WHOLE_PROBLEM
    if is_alone and first.heading and _is_at_an_edge(lines[first.heading[0]].region):
        return [replace(first, heading=[])]
    return items


def _is_at_an_edge(region: Region) -> bool:
    return min(region.top, 1 - region.bottom) < 0.8 * (region.bottom - region.top)


def _doubts(item: Item, texts: Sequence[str], lines: Sequence[TextLine]) -> list[Uncertainty]:
    # A line that could not be read at all may belong to the problem before it or the one after.
    first, last = item.lines[0], item.lines[-1]
    while first and not texts[first - 1]:
        first -= 1
    while last + 1 < len(texts) and not texts[last + 1]:
        last += 1
    above = range(item.heading[0], item.heading[-1] + 1) if item.heading else range(0)
    own = [
        index for index in (*above, *range(first, last + 1)) if not texts[index] or index in item.heading + item.lines
    ]
    doubts = (located(doubt, lines[index]) for index in own for doubt in lines[index].doubts)
    return [doubt for doubt in doubts if not is_about_furniture(doubt)]
