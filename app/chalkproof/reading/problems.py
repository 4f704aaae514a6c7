"""From the lines of a paper's pages to its problems, each with its own doubts and its place."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from chalkproof.reading.alternatives import located
from chalkproof.reading.attaching import Attached, Claimant, attach_figures
from chalkproof.reading.boxes import boxes_round
from chalkproof.reading.captions import is_captions, without_figure_name
from chalkproof.reading.harmless import without_harmless_doubts
from chalkproof.reading.regions import WHOLE
from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.items import starts_with_a_label
from chalkproof.reading.statements.paper import Item, items_of
from chalkproof.reading.statements.read import read_statement
from chalkproof.reading.transcript import TextLine, Transcript
from chalkproof.spec import ProblemSpec, Region, Uncertainty
from chalkproof.spec.excerpt import Excerpt
from chalkproof.system.language import Words, language_of

_HAN = "\u3400-\u9fff"
_WRAPPED = re.compile(rf"[{_HAN}](?:.*[{_HAN}]){{3}}.*(?<![。？?:：;；.)_])$")
# Read line by line, an “a” with nothing after it looks like a letter of algebra.
_ARTICLE_AT_A_BREAK = re.compile(
    r"(?<=[a-z]{2} )\$a\$(?=\n(?!(?:and|are|for|from|such|that|when|where|which|with|given|has|lies|equals)\b)[a-z]{3})"
)
_HYPHENATED = re.compile(r"\b([A-Za-z][a-z]+)(?:\$-\$|-)\n(?=[a-z]{2})")
_KEEPS_ITS_HYPHEN = frozenset(["right", "non", "half", "two", "three", "four", "five", "six", "ten", "cross"])
_FURNITURE_ASIDE = re.compile(
    r"(?i)\[\d\d?\]|[(\[](?:total[a-z\d:]*?)?\d\d?(?:marks?|分)[)\]]|page\d+(?:of\d+)?|\[?turnover\]?|.*第\d+页.*"
)
_MARKS_AT_THE_END = re.compile(r"(?<=[.?。]) ?\$\[\d\d?\]\$$", re.MULTILINE)
_NUMBER_ENDS_A_SENTENCE = re.compile(r"(?<=[a-z为是于])\n(?=\d+\.)")
_FINISHED = re.compile(r"[。.?？_)$\d]$")
# In fractions of a page's height.
_MARGIN, _SMALL = 0.11, 0.025
# With more words than this, a problem needs no instruction above it.
_WHOLE_PROBLEM = 15
_GUESSED = Words(
    "The figure has no caption, and was matched to this problem by its order. Check that it is the right one.",
    "图形没有图注，是按顺序对应到本题的，请确认是否对应正确。",
)


def problems_in(pages: Iterable[Transcript]) -> list[ProblemSpec]:
    return [problem_of(excerpt) for excerpt in excerpts_in(pages)]


def problem_of(excerpt: Excerpt) -> ProblemSpec:
    problem = read_statement(excerpt.statement)
    uncertainties = tuple(dict.fromkeys((*excerpt.doubts, *problem.uncertainties)))
    return without_harmless_doubts(
        problem.but(uncertainties=uncertainties, regions=excerpt.boxes, figures=excerpt.figures)
    )


def excerpts_in(pages: Iterable[Transcript], *, as_one: bool = False) -> list[Excerpt]:
    """In reading order. A problem runs on over a page until the next item number, or with `as_one` to the end."""
    pages = list(pages)
    placed = [[line.placed(WHOLE.but(picture=index)) for line in page.lines] for index, page in enumerate(pages)]
    lines = [line for line in _without_margins(placed) if not is_captions(clean(line.text))]
    texts = [clean(line.text).replace("\n", " ") for line in lines]
    items = _without_scraps(items_of(texts), texts, lines)
    if as_one and items:
        items = [replace(items[0], lines=sorted(index for item in items for index in item.lines))]
    claimants = [
        Claimant(item.number, _unwrapped(item.statement(texts)), lines[item.lines[0]].region) for item in items
    ]
    figures = attach_figures(claimants, pages) if items else []
    printed: defaultdict[int, list[Region]] = defaultdict(list)
    for region in (*(line.region for line in lines), *(figure.region for own in figures for figure in own)):
        printed[region.picture].append(region)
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


def _without_margins(pages: Sequence[list[TextLine]]) -> list[TextLine]:
    """The lines without page numbers, and without the headers and footers that pages repeat."""
    outer = [{line: re.sub(r"[\d$\s-]", "", line.text) for line in _in_the_margins(page)} for page in pages]
    # A header may be one line on one page, and on the next a line for each of its parts.
    whole = ["".join(page.values()) for page in outer]
    repeated = {
        line
        for page in outer
        for line, words in page.items()
        if (not words or sum(words in each for each in whole) > 1)
        and not re.search("[=+?？]", words)
        and not starts_with_a_label(line.text)
    }
    return [line for page in pages for line in page if line not in repeated]


def _in_the_margins(page: Sequence[TextLine]) -> Iterator[TextLine]:
    """The highest and lowest lines, where they are small, near the edge and apart from the rest."""
    for line in page:
        top, bottom = line.region.top, line.region.bottom
        if not line.text or min(bottom, 1 - top) >= _MARGIN:
            continue
        above = [top - other.region.bottom for other in page if other.region.bottom < top]
        below = [other.region.top - bottom for other in page if other.region.top > bottom]
        if bool(above) != bool(below) and bottom - top < min(*above, *below, _SMALL):
            yield line


def _without_scraps(items: list[Item], texts: Sequence[str], lines: Sequence[TextLine]) -> list[Item]:
    """A photo of one problem often catches the end of the one above and the start of the one below."""

    def words(places: Sequence[int]) -> int:
        return len(re.findall(rf"[{_HAN}]|[a-z]{{2,}}", " ".join(texts[place] for place in places)))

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
    return [doubt for doubt in doubts if not _is_about_furniture(doubt)]


def _is_about_furniture(doubt: Uncertainty) -> bool:
    """Whether what was set aside, and is therefore in doubt, is only marks or the number of the page."""
    at = doubt.region
    is_a_folio = at and doubt.source.isdigit() and at.top > 1 - _MARGIN and at.bottom - at.top < _SMALL
    return doubt.code == "ocr_aside" and bool(is_a_folio or _FURNITURE_ASIDE.fullmatch(doubt.source.replace(" ", "")))


def _unwrapped(statement: str) -> str:
    """Chinese wraps anywhere, even within a word or a formula, so its lines are joined with nothing between."""
    lines: list[str] = []
    whole_words = _HYPHENATED.sub(lambda cut: cut[1] + "-" * (cut[1].lower() in _KEEPS_ITS_HYPHEN), statement)
    whole_words = _NUMBER_ENDS_A_SENTENCE.sub(" ", whole_words)
    for line in _ARTICLE_AT_A_BREAK.sub("a", whole_words).splitlines():
        if not lines or not _runs_on(lines[-1], line):
            lines.append(line)
        elif lines[-1].endswith("$") and line.startswith("$"):
            lines[-1] = f"{lines[-1][:-1]} {line[1:]}"
        else:
            lines[-1] += line
    return "\n".join(lines)


def _runs_on(line: str, following: str) -> bool:
    is_open = re.search(rf"[{_HAN}，、]$|(?:[-+=]|\\[a-z]+)\$$", line) or re.match(rf"[{_HAN}，。_]", following)
    return bool(is_open and _WRAPPED.search(line)) and not starts_with_a_label(following)
