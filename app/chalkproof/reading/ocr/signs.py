"""Signs that a glyph's shape leaves in no doubt, whatever the recogniser thinks."""

import numpy as np

from chalkproof.reading.ocr.alphabet import UNREAD, is_chinese
from chalkproof.reading.ocr.delimiters import bracket_shape
from chalkproof.reading.ocr.glyphs import Glyph
from chalkproof.reading.ocr.marks import Mark, Pixels, marks_in
from chalkproof.reading.ocr.shapes import Frame, fits


def evident(glyph: Glyph, frame: Frame) -> str | None:
    """The sign that the glyph's shape leaves in no doubt, if it is one."""
    if is_chinese(glyph.text) and glyph.text not in "一二十丨上土士":
        return None
    is_agreed = glyph.support > 0.95 and glyph.likeness.get(glyph.text, 0) > 0.9 and fits(glyph.text, glyph, frame)
    by_outline = () if is_agreed else (_barred, _parallel, _upright, _theta, _geometry_sign)
    for rule in (_level_strokes, _dot, _comma, _cross, *by_outline):
        if sign := rule(glyph, frame):
            # Thin print falls to pieces, and the pieces of a 2 or a + can look like another sign.
            overruled = glyph.text in "0123456789+=" and glyph.support > 0.9 and sign in "≥≤÷⊥△-"
            return None if overruled and fits(glyph.text, glyph, frame) else sign
    return None


def is_degree_sign(glyph: Glyph, frame: Frame) -> bool:
    ink = glyph.ink
    small = frame.height_of(ink.bottom) > 0.33 and 0.2 < ink.height / frame.size < 0.62
    if not small or ink.width > 1.35 * ink.height:
        return False
    if glyph.text == "°":
        return ink.width > 0.74 * ink.height or ink.height < 0.45 * frame.size
    return ink.width > 0.82 * ink.height and glyph.text in "oO0。·*'\"" + UNREAD and _holes(ink) == 1


def is_plain_bar(mark: Mark) -> bool:
    """An upright stroke with neither the flag nor the foot of a 1."""
    return mark.height > 4.2 * mark.width and bracket_shape(mark) == "|"


def _holes(ink: Mark) -> int:
    return len(marks_in(~np.pad(ink.mask, 1), least_area=3)) - 1


def _is_stroke(mark: Mark, frame: Frame) -> bool:
    return mark.is_flat and mark.height < 0.3 * frame.size and mark.mask.mean() > 0.55


def _level_strokes(glyph: Glyph, frame: Frame) -> str | None:
    ink, marks = glyph.ink, glyph.marks
    if _is_stroke(ink, frame) and ink.width > 0.25 * frame.size:
        if frame.height_of(ink.y) < 0.1:
            return "_"
        return "一" if glyph.text == "一" else "-" if fits("-", glyph, frame) else None
    strokes = [mark for mark in marks if _is_stroke(mark, frame) and mark.width > 0.88 * ink.width]
    if len(strokes) == len(marks) == 2 and ink.height < 0.75 * ink.width + 2:
        return "二" if glyph.text == "二" else "="
    if len(strokes) == 1 and len(marks) == 3 and ink.top < strokes[0].top and strokes[0].bottom < ink.bottom:
        return (
            "÷"
            if all(max(mark.width, mark.height) < 0.42 * ink.width for mark in marks if mark not in strokes)
            else None
        )
    return None


def _dot(glyph: Glyph, frame: Frame) -> str | None:
    ink = glyph.ink
    if max(ink.width, ink.height) > 0.3 * frame.size or min(ink.width, ink.height) < 0.09 * frame.size:
        return None
    if ink.mask.mean() < 0.6 or not 0.75 < ink.height / ink.width < 1.3:
        return None
    level = frame.height_of(ink.y)
    return (
        "." if -0.05 < level < 0.2 and glyph.text != "," else "·" if 0.28 < level < 0.6 and glyph.text != "-" else None
    )


def _comma(glyph: Glyph, frame: Frame) -> str | None:
    ink = glyph.ink
    hangs = frame.height_of(ink.bottom) < -0.1 and ink.height > 1.35 * ink.width and ink.height > 0.24 * frame.size
    return "," if glyph.text in ".," + UNREAD and hangs and frame.height_of(ink.top) < 0.33 else None


def _barred(glyph: Glyph, frame: Frame) -> str | None:
    """≤, ≥ and ±, whose lower stroke the recogniser may overlook."""
    if len(glyph.marks) != 2:
        return None
    upper, lower = sorted(glyph.marks, key=lambda mark: mark.y)
    thin = lower.mask.sum(axis=0).max() < 0.25 * frame.size
    if (
        not thin
        or abs(lower.width - upper.width) > 0.2 * upper.width
        or min(upper.height, upper.width) < 0.35 * frame.size
    ):
        return None
    return {"<": "≤", ">": "≥", "+": "±"}.get(_wedge_or_plus(upper.mask) or "")


def _wedge_or_plus(mask: Pixels) -> str | None:
    height, width = mask.shape
    if (
        mask.mean(axis=0)[width // 3 : -width // 3].max(initial=0) > 0.9
        and mask.mean(axis=1)[height // 3 : -height // 3].max(initial=0) > 0.9
    ):
        return "+"
    end = max(1, width // 6)
    left, right = (np.ptp(np.flatnonzero(part.any(axis=1))) / height for part in (mask[:, :end], mask[:, -end:]))
    return "<" if left < 0.5 and right > 0.8 else ">" if right < 0.5 and left > 0.8 else None


def _parallel(glyph: Glyph, frame: Frame) -> str | None:
    bars = [mark for mark in glyph.marks if mark.height > 0.8 * frame.size and is_plain_bar(mark)]
    return "∥" if len(bars) == len(glyph.marks) == 2 and glyph.text not in "HMNUnu" else None


def _upright(glyph: Glyph, frame: Frame) -> str | None:
    """Brackets and bars, which unlike 1 and l reach below the baseline."""
    ink = glyph.ink
    if ink.height < 1.15 * frame.size or frame.height_of(ink.bottom) > -0.12:
        return None
    shape = bracket_shape(ink)
    return shape if shape == "|" or ink.height > 1.75 * frame.size or glyph.text == UNREAD else None


def _cross(glyph: Glyph, frame: Frame) -> str | None:
    """× is as symmetrical as a sans-serif x, but thinner, square, and off the baseline or centred on the axis."""
    ink = glyph.ink
    if glyph.text not in "xX×":
        return None
    mask = ink.mask
    lean = abs(
        np.flatnonzero(mask[: len(mask) // 3].any(axis=0)).mean()
        - np.flatnonzero(mask[-len(mask) // 3 :].any(axis=0)).mean()
    )
    square = 0.88 < ink.width / ink.height < 1.14 and lean < 0.06 * ink.width
    if square and frame.height_of(ink.bottom) > 0.09 and glyph.scores.get("×", 0) > 0.001:
        return "×"
    return "x" if glyph.text == "×" and lean > 0.12 * ink.width else None


def _theta(glyph: Glyph, frame: Frame) -> str | None:
    """θ has a level bar, where a slashed zero has a slanting one and a dotted zero a dot."""
    if glyph.text not in "0θ" or glyph.scores.get("θ", 0) < 0.01:
        return None
    mask, core = glyph.ink.mask, min(glyph.marks, key=lambda mark: mark.height)
    if _holes(glyph.ink) == 1 and core.width < 0.4 * glyph.ink.width and abs(core.y - glyph.ink.y) < 0.1 * len(mask):
        return "0"
    barred = mask[len(mask) // 3 : -len(mask) // 3].mean(axis=1).max() > 0.85
    return "θ" if barred and _holes(glyph.ink) == 2 and glyph.ink.height > 0.8 * frame.size else None


def _geometry_sign(glyph: Glyph, frame: Frame) -> str | None:
    """∠, △ and ⊥: each has a level stroke along its whole foot."""
    ink = glyph.ink
    if min(ink.width, ink.height) < 0.5 * frame.size or (
        is_chinese(glyph.text) and glyph.support > 0.9 and glyph.text != "上"
    ):
        return None
    foot = ink.mask[-max(2, ink.height // 7) :].max(axis=0)
    bands = [ink.mask[int(share * ink.height)] for share in (0.12, 0.3, 0.5, 0.65)]
    if foot.mean() < 0.9 or not all(band.any() for band in bands):
        return None
    lefts = np.array([band.argmax() for band in bands]) / ink.width
    rights = 1 - np.array([band[::-1].argmax() for band in bands]) / ink.width
    one_stroke = (rights - lefts).max() < 0.36 and ink.mask[: int(0.68 * ink.height)].mean(axis=1).max() < 0.4
    rising = (np.diff(lefts) < -0.04).all()
    if one_stroke and rising and lefts[0] > 0.45 and lefts[-1] < 0.4 and ink.width > 0.75 * ink.height:
        return "∠"
    if one_stroke and abs((lefts + rights) / 2 - 0.5).max() < 0.07 and ink.width > 0.78 * ink.height:
        return "⊥"
    hollow = not ink.mask[int(0.55 * ink.height) : int(0.8 * ink.height), ink.width // 2].any()
    closed = foot[ink.width // 4 : -ink.width // 4].all()
    return "△" if rising and (np.diff(rights) > 0.04).all() and hollow and closed and lefts[0] > 0.3 else None
