"""Which problem each printed figure belongs to: by its caption if it has one, and otherwise by where it stands."""

from collections.abc import Sequence
from typing import NamedTuple

from chalkproof.reading.captions import Caption, caption_in, mentions_a_figure, names_in
from chalkproof.reading.regions import share_inside, shared_height, shared_width
from chalkproof.reading.transcript import Transcript
from chalkproof.spec import Region


class Claimant(NamedTuple):
    """A problem, with the region of its first line."""

    number: int
    statement: str
    start: Region


class Attached(NamedTuple):
    region: Region
    is_guessed: bool = False


class _Place(NamedTuple):
    """Places sort in reading order."""

    page: int
    column: int
    height: float


def attach_figures(problems: Sequence[Claimant], pages: Sequence[Transcript]) -> list[list[Attached]]:
    """For each problem, its figures."""
    paper = _Paper(problems, pages)
    attached: list[list[Attached]] = [[] for _ in problems]
    for index, page in enumerate(pages):
        for figure in page.figures:
            region = figure.but(picture=index)
            for owner in paper.owners(region, _caption_of(figure, page)):
                attached[owner].append(Attached(region))
    for owner in range(len(problems)):
        _share_out_row(owner, problems, attached)
    return attached


def _caption_of(figure: Region, page: Transcript) -> Caption | None:
    beneath = [
        caption
        for caption in page.captions
        if shared_width(caption.region, figure) > 0.7 * (figure.right - figure.left)
        and 0 <= caption.region.top - figure.bottom < (figure.bottom - figure.top) / 2
    ]
    return caption_in(beneath[0].text) if beneath else None


class _Paper:
    def __init__(self, problems: Sequence[Claimant], pages: Sequence[Transcript]) -> None:
        self._problems, self._pages = problems, pages
        self._starts = [self._place(problem.start, problem.start.top) for problem in problems]
        self._order = sorted(range(len(problems)), key=self._starts.__getitem__)
        self._names = [names_in(problem.statement) for problem in problems]

    def owners(self, figure: Region, caption: Caption | None) -> list[int]:
        if len(self._problems) == 1:
            return [0]
        return (self._by_caption(figure, caption) if caption else []) or self._by_place(figure)

    def _by_caption(self, figure: Region, caption: Caption) -> list[int]:
        place = self._place(figure, figure.top)
        near = [index for index in self._order if abs(self._starts[index].page - figure.picture) <= 1]
        # Numbers and names come again in later sections, so the nearest problem before the figure has first claim.
        before = [index for index in reversed(near) if self._starts[index] < place]
        near = before + [index for index in near if index not in before]
        if naming := [index for index in near if caption.name in self._names[index]]:
            is_shared = sum(caption_in(each.text) == caption for page in self._pages for each in page.captions) == 1
            beside = [index for index in self._by_place(figure) if index in naming]
            return naming if is_shared else beside or naming[:1]
        if caption.problem:
            return [index for index in near if self._problems[index].number == caption.problem][:1]
        return [index for index in near if str(self._problems[index].number) == caption.name and self._wants(index)][:1]

    def _by_place(self, figure: Region) -> list[int]:
        """Of the problems beside or over it, the one that speaks of a figure and runs furthest along it."""
        top, bottom = self._place(figure, figure.top), self._place(figure, figure.bottom)
        ends = [*(self._starts[index] for index in self._order[1:]), bottom]
        beside = {
            index: (min(end, bottom).height - max(self._starts[index], top).height) / (bottom.height - top.height)
            for index, end in zip(self._order, ends, strict=True)
            if self._starts[index] < bottom and end > top
        }
        if not beside:
            return [index for index in self._order[:1] if self._wants(index)]
        return [max(beside, key=lambda index: (self._wants(index) and beside[index] > 0.15, beside[index]))]

    def _wants(self, index: int) -> bool:
        return mentions_a_figure(self._problems[index].statement)

    def _place(self, region: Region, height: float) -> _Place:
        columns = self._pages[region.picture].columns
        shares = [share_inside(region.but(picture=0), column) for column in columns]
        return _Place(region.picture, shares.index(max(shares)) if shares else 0, height)


def _share_out_row(owner: int, problems: Sequence[Claimant], attached: list[list[Attached]]) -> None:
    """A row of figures with no captions, under just as many problems that lack theirs, goes to them in order."""
    row = sorted((each.region for each in attached[owner]), key=lambda region: region.left)
    if not row or any(each.picture != row[0].picture or shared_height(each, row[0]) <= 0 for each in row):
        return
    wanting = [
        index
        for index in range(owner + 1)
        if problems[index].start.picture == row[0].picture
        and mentions_a_figure(problems[index].statement)
        and (index == owner or not attached[index])
    ]
    if len(wanting) == len(row) and wanting != [owner]:
        attached[owner] = []
        for index, region in zip(wanting, row, strict=True):
            attached[index] = [Attached(region, is_guessed=True)]
