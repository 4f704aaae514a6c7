"""From the lines of a paper's pages to its problems, each with its own doubts and its place."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from chalkproof.reading.statements.cleaning import clean
from chalkproof.reading.statements.items import starts_with_a_label
from chalkproof.reading.statements.paper import Item, items_of
from chalkproof.reading.statements.read import read_statement
from chalkproof.reading.transcript import TextLine, Transcript, enclosing
from chalkproof.spec import ProblemSpec, Region, Uncertainty

_HAN = "\u3400-\u9fff"
_WRAPPED = re.compile(rf"[{_HAN}](?:.*[{_HAN}]){{3}}.*(?<![。？?:：;；.)_])$")
# Read line by line, an “a” with nothing after it looks like a letter of algebra.
_ARTICLE_AT_A_BREAK = re.compile(
    r"(?<=[a-z]{2} )\$a\$(?=\n(?!(?:and|are|for|from|such|that|when|where|which|with|given|has|lies|equals)\b)[a-z]{3})"
)
_FINISHED = re.compile(r"[。.?？_)$\d]$")
# In fractions of a page's height.
_MARGIN, _SMALL = 0.11, 0.025
# With more words than this, a problem needs no instruction above it.
_WHOLE_PROBLEM = 15


def problems_in(pages: Iterable[Transcript]) -> list[ProblemSpec]:
    """In reading order. A problem runs on over a page until the next item number."""
    placed = _without_margins([_on_page(page, index) for index, page in enumerate(pages)])
    texts = [clean(line.text).replace("\n", " ") for line in placed]
    items = _without_scraps(items_of(texts), texts, placed)
    return [_problem(item, texts, placed) for item in items]


def _on_page(page: Transcript, index: int) -> list[TextLine]:
    def moved(doubt: Uncertainty) -> Uncertainty:
        return doubt.but(region=doubt.region.but(picture=index)) if doubt.region else doubt

    return [TextLine(line.text, line.region.but(picture=index), tuple(map(moved, line.doubts))) for line in page.lines]


def _without_margins(pages: Sequence[list[TextLine]]) -> list[TextLine]:
    """The lines without page numbers, and without the headers and footers that pages repeat."""
    outer = [(line, re.sub(r"[\d$\s-]", "", line.text)) for page in pages for line in _in_the_margins(page)]
    counts = Counter(words for _, words in outer)
    repeated = {
        line
        for line, words in outer
        if (not words or counts[words] > 1) and not re.search("[=+?？]", words) and not starts_with_a_label(line.text)
    }
    return [line for page in pages for line in page if line not in repeated]


def _in_the_margins(page: Sequence[TextLine]) -> Iterator[TextLine]:
    """The first and last lines, where they are small, near the edge and apart from the rest."""
    for line, inner in ((page[0], page[1]), (page[-1], page[-2])) if len(page) > 1 else ():
        top, bottom = line.region.top, line.region.bottom
        gap = max(inner.region.top - bottom, top - inner.region.bottom)
        if line.text and min(bottom, 1 - top) < _MARGIN and bottom - top < min(gap, _SMALL):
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


def _problem(item: Item, texts: Sequence[str], lines: Sequence[TextLine]) -> ProblemSpec:
    problem = read_statement(_unwrapped(item.statement(texts)))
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
    doubts = [doubt for index in own for doubt in lines[index].doubts]
    return problem.but(
        uncertainties=tuple(dict.fromkeys((*doubts, *problem.uncertainties))),
        regions=_regions([lines[index].region for index in item.lines]),
    )


def _unwrapped(statement: str) -> str:
    """Chinese wraps anywhere, even within a word or a formula, so its lines are joined with nothing between."""
    lines: list[str] = []
    for line in _ARTICLE_AT_A_BREAK.sub("a", statement).splitlines():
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


def _regions(regions: Sequence[Region]) -> tuple[Region, ...]:
    """One for each page or column that the lines run through."""
    groups: list[list[Region]] = []
    for region in regions:
        if not groups or region.picture != groups[-1][-1].picture or region.bottom < groups[-1][0].top:
            groups.append([])
        groups[-1].append(region)
    return tuple(map(enclosing, groups))
