"""A paper's pages, read upright, and whether they hold more than one problem."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from chalkproof.reading.last_page import PageReader, read_afresh
from chalkproof.reading.problems import excerpts_in
from chalkproof.reading.transcript import Transcript
from chalkproof.spec import Picture, Region
from chalkproof.system.cancelling import Cancel

# Nobody's one problem runs to more pages than this.
_MOST_PAGES_OF_A_PROBLEM = 4


class ReadPage(NamedTuple):
    quarter_turns: int
    """What stands the page upright. The transcript's regions are on the page so turned."""
    transcript: Transcript


def read_upright(page: Picture, cancel: Cancel, read: PageReader = read_afresh) -> ReadPage:
    """Columns, boxes and figures all go by up and down, so a page that lies on its side is turned and read again."""
    transcript = read(page, cancel)
    if not (turns := _turns_wanted([line.region for line in transcript.lines if line.text])):
        return ReadPage(page.quarter_turns, transcript)
    turned = page.but(quarter_turns=(page.quarter_turns + turns) % 4)
    return ReadPage(turned.quarter_turns, read(turned, cancel))


def opening_of_a_paper(pages: Sequence[Picture], cancel: Cancel) -> list[ReadPage] | None:
    """The pages that had to be read to tell that these are a paper, or None if they hold one problem at most."""
    read: list[ReadPage] = []
    if len(pages) > _MOST_PAGES_OF_A_PROBLEM:
        return read
    for page in pages:
        read.append(read_upright(page, cancel))
        if len(excerpts_in(each.transcript for each in read)) > 1:
            return read
    return None


def _turns_wanted(lines: Sequence[Region]) -> int:
    """By the way in which most lines follow each other: downwards, to the right, upwards or to the left."""
    is_sideways = 2 * sum(line.bottom - line.top > line.right - line.left for line in lines) > len(lines)
    steps = Counter(
        (1 if after.left > before.left else 3) if is_sideways else (0 if after.bottom > before.top else 2)
        for before, after in pairwise(lines)
    )
    return steps.most_common(1)[0][0] if steps else 0
