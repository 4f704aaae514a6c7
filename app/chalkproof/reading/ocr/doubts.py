"""Doubts about a whole line, and the wording of every doubt."""

from chalkproof.reading.ocr.layout import Layout
from chalkproof.reading.ocr.marks import around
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
    "cut": Words(
        "The text runs into the edge of the picture, so some of it may be missing.",
        "文字碰到了图片边缘，可能有一部分被截掉。",
    ),
    "small": Words(
        "The print is too small to be read with certainty. Check the text, or take a larger picture.",
        "字太小，无法确保识别正确。请核对文字，或截取更大的图片。",
    ),
}
_TOUCHING = 0.6


def cut_doubts(page: Page, layout: Layout) -> list[list[Doubt]]:
    """For each line, a doubt if it runs into the picture's edge."""
    items = [item for line in layout.lines for item in line]
    # A picture trimmed to its ink, as formula editors export them, touches every edge and has lost nothing.
    trimmed = bool(items) and max(page.margins(around(items))) < 1 + _TOUCHING
    cut = [[item for item in line if min(page.margins(item)) < _TOUCHING] for line in layout.lines]
    return [[Doubt("cut", around(touching))] if touching and not trimmed else [] for touching in cut]


def uncertainty(doubt: Doubt, page: Page, language: Language) -> Uncertainty:
    source = literal(doubt.source)
    return Uncertainty(
        kind="doubtful",
        message=_MESSAGES[doubt.cause].say(language).format(source=source),
        source=source,
        alternatives=doubt.alternatives,
        region=page.region(doubt.box),
        code=f"ocr_{doubt.cause}",
    )
