"""Doubts about a whole line, and the wording of every doubt."""

from chalkproof.reading.ocr.layout import Layout
from chalkproof.reading.ocr.lines import Line
from chalkproof.reading.ocr.marks import Box, around
from chalkproof.reading.ocr.page import Page
from chalkproof.reading.ocr.tokens import Doubt
from chalkproof.spec.problem import Uncertainty
from chalkproof.spec.prose import literal
from chalkproof.system.language import Language, Words

_MESSAGES = {
    "unread": Words(
        "Something in the picture could not be read. Check the text against the picture.",
        "图片中有一处未能识别，请对照图片核对文字。",
    ),
    "unclear": Words(
        "“{source}” is not clear in the picture. Check it against the picture.",
        "图片中的“{source}”不清晰，请对照图片核对。",
    ),
    "twofold": Words(
        "{source} may be a binomial coefficient or a column vector. Check which is meant.",
        "{source} 可能是组合数，也可能是列向量，请确认。",
    ),
    "cut": Words(
        "The text runs into the edge of the picture, so some of it may be missing.",
        "文字碰到了图片边缘，可能有一部分被截掉。",
    ),
    "aside": Words(
        "“{source}” was taken for handwriting or a label and left out. Check that it is no part of the problem.",
        "“{source}”被当作手写内容或标注而略去，请确认它不是题目的一部分。",
    ),
    "adrift": Words(
        "It is not clear which line this belongs to. It may be a power or part of a fraction.",
        "无法确定这部分属于哪一行，它可能是指数或分数的一部分。",
    ),
}
_TOUCHING = 0.6


def line_doubts(page: Page, layout: Layout) -> list[list[Doubt]]:
    """For each line, the doubts that its place on the page raises."""
    items = [item for line in layout.lines for item in line]
    # A picture trimmed to its ink, as formula editors export them, touches every edge and has lost nothing.
    trimmed = bool(items) and max(page.margins(around(items))) < 1 + _TOUCHING
    found: list[list[Doubt]] = []
    for index, line in enumerate(layout.lines):
        found.append([])
        if not trimmed and (cut := [item for item in line if min(page.margins(item)) < _TOUCHING]):
            found[-1].append(Doubt("cut", around(cut)))
        for figure in layout.figures:
            if _interrupts(figure, line, layout.size):
                found[-1].append(Doubt("unread", figure))
        neighbours = layout.lines[max(index - 1, 0) : index] + layout.lines[index + 1 : index + 2]
        if any(_is_adrift(line, other, layout.size) for other in neighbours):
            found[-1].append(Doubt("adrift", around(line)))
    return found


def _is_adrift(line: Line, other: Line, size: float) -> bool:
    """Short, and closer to another line than lines are set."""
    box, host = around(line), around(other)
    if box.width > min(6 * size, host.width):
        return False
    # Lines that start alike may just touch, as options with roots do.
    room = (0.45 if box.left > host.left + size else -0.05) * size
    return any(item.shared_width(box) > -size and item.shared_height(box) > -room for item in other)


def uncertainty(doubt: Doubt, page: Page, language: Language) -> Uncertainty:
    source = doubt.source if doubt.cause == "twofold" else literal(doubt.source)
    return Uncertainty(
        kind="doubtful",
        message=_MESSAGES[doubt.cause].say(language).format(source=source),
        source=source,
        alternatives=doubt.alternatives,
        region=page.region(doubt.box),
        code=f"ocr_{doubt.cause}",
    )


def _interrupts(figure: Box, line: Line, size: float) -> bool:
    """Whether what was taken for a drawing is small and in the run of the text, as a smudged formula is."""
    beside = [
        item for item in line if -size < item.shared_width(figure) < 0.2 * size and figure.top < item.y < figure.bottom
    ]
    return bool(beside) and figure.height < 4.5 * size and not any(figure.left < item.x < figure.right for item in line)
