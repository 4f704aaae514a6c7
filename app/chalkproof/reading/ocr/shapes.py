"""What a glyph's own shape and place on the line say about it, whatever the recogniser thinks."""

from typing import NamedTuple

import numpy as np

from chalkproof.reading.ocr.alphabet import UNREAD, is_chinese, is_digit, stances
from chalkproof.reading.ocr.delimiters import bracket_shape
from chalkproof.reading.ocr.glyphs import Glyph
from chalkproof.reading.ocr.marks import Mark, Pixels, joined, marks_in

# The height at which minus signs and fraction bars lie.
AXIS = 0.38


class Frame(NamedTuple):
    """A baseline, and the height of the capitals that stand on it."""

    baseline: float
    size: float

    def height_of(self, y: float) -> float:
        return (self.baseline - y) / self.size


def frames_of(glyph: Glyph) -> list[Frame]:
    """The frames that a letter or digit implies, one for each way in which it may stand."""
    sizes = [(stance, glyph.ink.height / (stance.top - stance.bottom)) for stance in stances(glyph.text)]
    return [Frame(glyph.ink.bottom + stance.bottom * size, size) for stance, size in sizes]


def is_degree_sign(glyph: Glyph, frame: Frame) -> bool:
    ink = glyph.ink
    small = frame.height_of(ink.bottom) > 0.33 and 0.2 < ink.height / frame.size < 0.62
    if not small or ink.width > 1.35 * ink.height:
        return False
    if glyph.text == "°":
        return ink.width > 0.74 * ink.height or ink.height < 0.45 * frame.size
    return ink.width > 0.82 * ink.height and glyph.text in "oO0。·*'\"" + UNREAD and _holes(ink) == 1


def evident(glyph: Glyph, frame: Frame) -> str | None:
    """The sign that the glyph's shape leaves in no doubt, if it is one."""
    if is_chinese(glyph.text) and glyph.text not in "一二十丨上土士":
        return None
    for rule in (_level_strokes, _dot, _comma, _barred, _parallel, _upright, _cross, _theta, _geometry_sign):
        if sign := rule(glyph, frame):
            # Thin print falls to pieces, and the pieces of a 2 or a + can look like another sign.
            overruled = glyph.text in "0123456789+=" and glyph.support > 0.9 and sign in "≥≤÷⊥△-"
            return None if overruled and fits(glyph.text, glyph, frame) else sign
    return None


def fits(text: str, glyph: Glyph, frame: Frame) -> bool:
    """Whether the glyph has the height and place that `text` needs."""
    ink = glyph.ink
    top, bottom, height = frame.height_of(ink.top), frame.height_of(ink.bottom), ink.height / frame.size
    if is_chinese(text):
        return max(ink.width, ink.height) > 0.75 * frame.size
    if stances(text):
        tallest = 1.7 if text in "fjJQβφ" else 1.08 if text in "acemnorsuvwxz" else 1.27
        # A dot or bar on top changes the meaning, as in a recurring decimal.
        cap = min(glyph.marks, key=lambda mark: mark.top)
        capped = frame.height_of(cap.bottom) > 1 and text not in "ijf"
        widest = (
            (1.15 if len(glyph.marks) == 1 else 1.0)
            if is_digit(text)
            else 1.75
            if text.isupper() or text in "mwωf"
            else 1.2
        )
        standing = bottom < 0.3 and top > (0.66 if is_digit(text) else 0.45) and not capped
        return (
            standing
            and height > 0.5
            and top < tallest
            and bottom > -0.6
            and ink.width < widest * max(frame.size, min(ink.height, 1.1 * frame.size))
        )
    if text == "=":
        return ink.mask.sum(axis=0).max() > 0.17 * frame.size or len(glyph.marks) > 1
    if text == "√":
        return len(glyph.marks) == 1
    if text in ".,、。":
        return top < 0.55
    if text in "-_":
        return height < 0.35 and top < 0.85 and (text == "_" or ink.width < 1.7 * frame.size)
    if text in "'\"°":
        return bottom > 0.25
    if text in "()[]{}|/":
        return height > 0.85
    return text == "·" if max(ink.width, ink.height) < 0.25 * frame.size else True


def in_its_case(text: str, glyph: Glyph, frame: Frame) -> str:
    """For a letter whose two cases look alike, the case that its height shows."""
    top, bottom = frame.height_of(glyph.ink.top), frame.height_of(glyph.ink.bottom)
    if text in "pyPY":
        return text.lower() if bottom < -0.16 else text.upper() if top > 0.9 else text
    if text in "cosuvwxzCOSUVWXZ":
        return text.lower() if top - bottom < 0.83 else text.upper() if top - bottom > 0.93 else text
    return text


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
        return "÷" if all(mark.width < 0.45 * ink.width for mark in marks if mark not in strokes) else None
    return None


def _dot(glyph: Glyph, frame: Frame) -> str | None:
    ink = glyph.ink
    if max(ink.width, ink.height) > 0.3 * frame.size or min(ink.width, ink.height) < 0.09 * frame.size:
        return None
    if ink.mask.mean() < 0.6 or not 0.75 < ink.height / ink.width < 1.3:
        return None
    level = frame.height_of(ink.y)
    return "." if -0.05 < level < 0.2 else "·" if 0.28 < level < 0.6 and glyph.text != "-" else None


def _barred(glyph: Glyph, frame: Frame) -> str | None:
    """≤, ≥ and ±, whose lower stroke the recogniser may overlook."""
    if len(glyph.marks) != 2:
        return None
    upper, lower = sorted(glyph.marks, key=lambda mark: mark.y)
    thin = lower.mask.sum(axis=0).max() < 0.25 * frame.size
    if not thin or abs(lower.width - upper.width) > 0.2 * upper.width or upper.height < 0.35 * frame.size:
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


def _geometry_sign(glyph: Glyph, frame: Frame) -> str | None:
    """∠, △ and ⊥: each has a level stroke along its whole foot."""
    ink = joined([max(glyph.marks, key=lambda mark: mark.width)]) if glyph.text == UNREAD else glyph.ink
    if min(ink.width, ink.height) < 0.5 * frame.size or (
        is_chinese(glyph.text) and glyph.support > 0.9 and glyph.text != "上"
    ):
        return None
    foot = ink.mask[-max(2, ink.height // 7) :].any(axis=0).mean()
    bands = [ink.mask[int(share * ink.height)] for share in (0.12, 0.3, 0.5, 0.65)]
    if foot < 0.9 or not all(band.any() for band in bands):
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
    closed = ink.mask[-max(2, ink.height // 7) :].any(axis=0)[ink.width // 4 : -ink.width // 4].all()
    return "△" if rising and (np.diff(rights) > 0.04).all() and hollow and closed and lefts[0] > 0.3 else None


def _comma(glyph: Glyph, frame: Frame) -> str | None:
    ink = glyph.ink
    hangs = frame.height_of(ink.bottom) < -0.1 and ink.height > 1.35 * ink.width and ink.height > 0.24 * frame.size
    return "," if glyph.text in ".," + UNREAD and hangs and frame.height_of(ink.top) < 0.33 else None


def _parallel(glyph: Glyph, frame: Frame) -> str | None:
    bars = [mark for mark in glyph.marks if mark.height > 0.8 * frame.size and is_plain_bar(mark)]
    return "∥" if len(bars) == len(glyph.marks) == 2 and glyph.text not in "HMNUnu" else None


def _theta(glyph: Glyph, frame: Frame) -> str | None:
    """θ has a level bar, where a slashed zero has a slanting one."""
    if glyph.text not in "0θ" or glyph.scores.get("θ", 0) < 0.01:
        return None
    mask = glyph.ink.mask
    barred = mask[len(mask) // 3 : -len(mask) // 3].mean(axis=1).max() > 0.85
    return "θ" if barred and _holes(glyph.ink) == 2 and glyph.ink.height > 0.8 * frame.size else None


def is_plain_bar(mark: Mark) -> bool:
    """An upright stroke with neither the flag nor the foot of a 1."""
    return mark.height > 4.2 * mark.width and bracket_shape(mark) == "|"
