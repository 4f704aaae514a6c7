"""What a glance passes over in silence: blanks, fractions that touch their neighbours, and the signs of geometry."""

import re
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from chalkproof.reading.ocr.marks import Box, Mark, around, gathered, marks_in, structure
from chalkproof.reading.ocr.photos.strips import AXIS, SIZE, Strip
from chalkproof.reading.ocr.tokens import Doubt, Token

_BEFORE_A_BLANK = frozenset("为是=于有:")
_WRITTEN_AFTER_A_BLANK = re.compile(r"(?<=[为是=于])(?=.*_)[_\d√/.-]+$")


def with_blanks(tokens: list[Token], strip: Strip) -> list[Token]:
    """Each rule at the foot of the line is a blank, unless it underlines print. An answer written on it goes."""
    for rule in _rules(strip, 1.3 * SIZE, 0.25 * SIZE, 0.9 * SIZE, slack=3):
        before = [token for token in tokens if token.box.x <= rule.left + (token.text == "=") * SIZE / 2]
        after = [token for token in tokens[len(before) :] if token.box.x >= rule.right]
        over = tokens[len(before) : len(tokens) - len(after)]
        # Pupils underline the givens too, but those do not end the sentence.
        is_answered = before and before[-1].text in _BEFORE_A_BLANK and all(t.text in ".。;_" for t in after[:1])
        is_thin = rule.mask.sum() < 0.3 * SIZE * rule.width
        if rule.left < strip.end + SIZE and is_thin and (is_answered or not any(t.text.isalnum() for t in over)):
            left, right = before[-1].box.right if before else rule.left, after[0].box.left if after else rule.right
            tokens = [*before, _blank(Box(left, rule.top, right, rule.bottom), over), *after]
    if written := _WRITTEN_AFTER_A_BLANK.search("".join(token.text for token in tokens)):
        over = tokens[written.start() :]
        return [*tokens[: written.start()], _blank(around(token.box for token in over), over)]
    return tokens


def with_fractions(items: list[Box], strip: Strip) -> list[Box]:
    """On a straightened line, a bar at half height with a term close on each side is a fraction's."""
    for bar in _rules(strip, 0.5 * SIZE, -0.25 * SIZE, 0.35 * SIZE, slack=1):
        spanned = [item for item in items if bar.left - 3 < item.left and item.right < bar.right + 3]
        upper = [item for item in spanned if -0.1 * SIZE < bar.top - item.bottom < 0.6 * SIZE and item.y < bar.top]
        lower = [item for item in spanned if -0.1 * SIZE < item.top - bar.bottom < 0.6 * SIZE and item.y > bar.bottom]
        if not (upper and lower) or bar.height > 0.25 * SIZE:
            continue
        top, bottom, terms = around(upper), around(lower), around(upper + lower)
        is_tall = min(top.height, bottom.height) > 0.4 * SIZE and terms.height > 1.45 * SIZE
        if is_tall and abs(top.x - bottom.x) < 0.25 * SIZE and terms.width > bar.width - 1.8 * SIZE:
            # A minus sign that touches the bar shows as an overhang on the left, and stays.
            overhang = terms.left - bar.left - (bar.right - terms.right)
            own = replace(bar, left=bar.left + (overhang if overhang > 0.25 * SIZE else 0))
            rest = [piece for item in items for piece in _apart_from(own, item)]
            items = gathered(rest, structure(r"\frac{%s}{%s}", [own], upper, lower, axis=bar.y))
    return items


def with_skipped_signs(tokens: list[Token], strip: Strip) -> list[Token]:
    """Ink as large as a character for which the glance has none is a sign known by its shape, or else a doubt."""
    for mark in strip.page.marks:
        is_large = 0.5 * SIZE < mark.width < 1.6 * SIZE and 0.2 * SIZE < mark.height < 1.3 * SIZE
        if not (is_large and abs(mark.y - AXIS) < 0.3 * SIZE and strip.start - SIZE / 2 < mark.x < strip.end):
            continue
        if any(_accounts_for(token, mark) for token in tokens):
            continue
        before = [token for token in tokens if token.box.x < mark.x]
        after = tokens[len(before) :]
        if sign := _sign(mark, "".join(token.text for token in after[:5]), strip):
            tokens = [*before, Token(sign, mark), *after]
        elif before and after:
            tokens = [*before, replace(after[0], doubts=(Doubt("unread", mark),)), *after[1:]]
    return tokens


def stray_terms(tokens: Sequence[Token], strip: Strip) -> list[Doubt]:
    """Characters too high or low for the line and too near for the next, as when a fraction's bar was too faint."""
    strays = []
    for mark in strip.page.marks:
        if not (0.4 * SIZE < mark.height < 1.1 * SIZE and mark.width < SIZE and strip.start < mark.x < strip.end):
            continue
        owners = [token for token in tokens if _accounts_for(token, mark)]
        is_placed = any(token.is_structure or token.text == "_" for token in owners)
        if not is_placed and (0.6 if owners else 0.3) * SIZE < abs(mark.y - AXIS) < 0.95 * SIZE:
            strays.append(Doubt("adrift", mark))
    return strays


def _accounts_for(token: Token, mark: Mark) -> bool:
    if token.is_structure or token.text == "_":
        return token.box.shared_width(mark) > 0
    return token.text not in ",.、" and abs(token.box.x - mark.x) < mark.width / 2 + 0.15 * SIZE


def _sign(mark: Mark, following: str, strip: Strip) -> str | None:
    dots = [other for other in strip.page.marks if abs(other.x - mark.x) + abs(other.y - mark.y) < 0.2 * SIZE]
    if re.match("[A-Z0](?![A-Z])", following) and any(other.width < 0.4 * mark.width for other in dots):
        return "⊙"
    if re.match("[A-Z]{4}", following) and mark.width > 1.2 * mark.height > 0.4 * SIZE:
        return "▱"
    return "∽" if following.startswith("△") and mark.height < 0.6 * mark.width else None


def _blank(box: Box, over: Sequence[Token]) -> Token:
    written = "".join(token.text for token in over).strip("_.。,")
    doubts = tuple(doubt for token in over for doubt in token.doubts)
    return Token("_", box, doubts=(Doubt("aside", box, written),) if written else doubts)


def _rules(strip: Strip, length: float, top: float, bottom: float, slack: int) -> list[Mark]:
    """Level strokes at least this long between two depths below the axis, whatever they touch."""
    first = AXIS + round(top)
    ink = cv2.dilate(strip.page.marked[first : AXIS + round(bottom)], np.ones((slack, 1), np.uint8))
    return marks_in(cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((1, round(length) | 1), np.uint8)), 0, first)


def _apart_from(bar: Box, item: Box) -> Sequence[Box]:
    if not isinstance(item, Mark) or item.shared_width(bar) <= 0 or item.shared_height(bar) < bar.height / 2:
        return [item]
    pieces = item.columns(item.left, bar.left) + item.columns(bar.right, item.right)
    return [piece for piece in pieces if piece.width > 0.2 * SIZE]
