"""Powers and subscripts: what stands above or below the baseline that runs up to it."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from chalkproof.reading.ocr.alphabet import BRACKETS, INFIX, UNREAD, is_chinese, is_digit, is_latin, stances
from chalkproof.reading.ocr.glyphs import Glyph
from chalkproof.reading.ocr.marks import Box, Structure, around, structure
from chalkproof.reading.ocr.shapes import AXIS, Frame, frames_of
from chalkproof.reading.ocr.signs import is_degree_sign

POWER, SUBSCRIPT = "^{%s}", "_{%s}"
Piece = Glyph | Structure


class _Placed(NamedTuple):
    template: str
    items: list[Box]


def box_of(piece: Piece) -> Box:
    return piece.ink if isinstance(piece, Glyph) else piece


def with_scripts(pieces: Sequence[Piece], size: float) -> list[Piece]:
    """The row, with each run of raised or lowered pieces made into a structure."""
    row: list[Piece] = []
    scripts: dict[str, list[Box]] = {}
    recent: list[Frame] = []
    for piece in pieces:
        frame = _current(recent) if recent else None
        placed: list[_Placed] = []
        if frame and row and not scripts and isinstance(piece, Glyph) and _is_degree(piece, row[-1], frame):
            row.append(replace(piece, scores={"°": 1.0}))
            continue
        if frame and row and _can_carry(row[-1]):
            reach = max(box.right for box in (box_of(row[-1]), *(i for items in scripts.values() for i in items)))
            if box_of(piece).left - reach < (0.7 if scripts else 0.55) * frame.size:
                placed = _placed(piece, frame, scripts, row[-1])
        for template, items in placed:
            scripts.setdefault(template, []).extend(items)
        if not placed:
            row += [*_structures(scripts), piece]
            scripts = {}
            recent = _followed(recent, piece, frame, size)
    return row + _structures(scripts)


def _structures(scripts: dict[str, list[Box]]) -> list[Structure]:
    return [structure(template, [], scripts[template]) for template in (SUBSCRIPT, POWER) if template in scripts]


def _is_degree(glyph: Glyph, before: Piece, frame: Frame) -> bool:
    """After a number, or after the dot of a unit such as kg·°C."""
    return (_can_carry(before) or (isinstance(before, Glyph) and before.text == "·")) and is_degree_sign(glyph, frame)


def _can_carry(piece: Piece) -> bool:
    if isinstance(piece, Structure):
        # A fraction is put in brackets before it is raised to a power.
        return not piece.template.startswith(r"\frac")
    return piece.text not in INFIX | set("([{,.:;。、") or piece.text == "×"


def _followed(recent: list[Frame], piece: Piece, frame: Frame | None, size: float) -> list[Frame]:
    """The frames of the latest characters on the baseline. A jump, as after a bullet, starts them afresh."""
    if isinstance(piece, Structure):
        return recent or [Frame(piece.axis + AXIS * size, size)]
    options = frames_of(piece)
    if not options:
        return recent or ([Frame(piece.ink.y + AXIS * size, size)] if piece.text in BRACKETS else [])
    if not frame:
        # A p and a P are equally tall, so there it goes by the case that was read.
        return [min(options[::-1] if piece.text.isupper() else options, key=lambda o: round(abs(o.size - size)))]
    own = min(options, key=lambda o: abs(o.baseline - frame.baseline) + abs(o.size - frame.size))
    if is_chinese(piece.text):
        return [own]
    return [*recent, own] if abs(own.baseline - frame.baseline) < 0.35 * frame.size else [own]


def _placed(piece: Piece, frame: Frame, scripts: dict[str, list[Box]], base: Piece) -> list[_Placed]:
    if isinstance(piece, Structure):
        raised = frame.height_of(piece.axis) > 0.72 and frame.height_of(piece.bottom) > -0.05
        lowered = frame.height_of(piece.axis) < 0.1 and frame.height_of(piece.top) < 0.8
        return [_Placed(POWER if raised else SUBSCRIPT, [piece])] if (raised or lowered) and piece.rows else []
    if isinstance(base, Glyph) and is_chinese(base.text) and not (base.text == "米" and piece.text in "23"):
        return []
    if both := _stacked(piece, frame):
        return both
    if _is_raised(piece, frame, POWER in scripts) or _is_point_of(scripts.get(POWER, ()), piece, frame):
        return [_Placed(POWER, list(piece.marks))]
    after_digit = isinstance(base, Glyph) and is_digit(base.text) and not is_digit(piece.text)
    lowered = not after_digit and _is_lowered(piece, frame, SUBSCRIPT in scripts)
    return [_Placed(SUBSCRIPT, list(piece.marks))] if lowered or _is_index_of(base, piece) else []


def _is_index_of(letter: Piece, digit: Glyph) -> bool:
    """A digit that starts and ends below its letter is a subscript, even where Chinese gives a poor frame."""
    if not (isinstance(letter, Glyph) and is_latin(letter.text) and is_digit(digit.text)):
        return False
    return digit.ink.top > letter.ink.top and digit.ink.bottom - letter.ink.bottom > 0.17 * digit.ink.height


def _stacked(glyph: Glyph, frame: Frame) -> list[_Placed]:
    """A power directly over a subscript comes as one glyph."""
    upper: list[Box] = [mark for mark in glyph.marks if frame.height_of(mark.y) > 0.5]
    lower: list[Box] = [mark for mark in glyph.marks if mark not in upper]
    if not (upper and lower) or (is_chinese(glyph.text) and glyph.ink.width > 0.8 * frame.size):
        return []
    top, bottom = around(upper), around(lower)
    apart = top.bottom < bottom.top and frame.height_of(bottom.bottom) < -0.12 and frame.height_of(top.top) > 0.9
    if apart and 0.38 * frame.size < min(top.height, bottom.height) and glyph.text not in BRACKETS | {"f", "j"}:
        return [_Placed(POWER, upper), _Placed(SUBSCRIPT, lower)]
    return []


def _is_point_of(power: Sequence[Box], glyph: Glyph, frame: Frame) -> bool:
    """A power's decimal point may be as low as a product's dot, but has no room before it."""
    if not power or glyph.text not in "·.":
        return False
    last, dot = power[-1], glyph.ink
    return abs(dot.bottom - last.bottom) < 0.06 * frame.size and dot.left - last.right < 0.17 * frame.size


def _is_raised(glyph: Glyph, frame: Frame, continuing: bool) -> bool:
    ink = glyph.ink
    bottom, middle, height = frame.height_of(ink.bottom), frame.height_of(ink.y), ink.height / frame.size
    if glyph.text in "·.'" and continuing and height < 0.28:
        return bottom > 0.4
    if ink.is_flat or glyph.text in INFIX:
        return middle > (0.6 if continuing or ink.width < 0.72 * frame.size else 0.7) and ink.width > 0.2 * frame.size
    if glyph.text in "'\"*" and not continuing:
        return bottom > 0.28 and (height > 0.52 or (glyph.text == "*" and frame.height_of(ink.top) > 1.15))
    if glyph.text == "^":
        return False
    if height < 0.28:
        return bottom > 0.45 if continuing else glyph.text == UNREAD and bottom > 0.9
    if glyph.text in BRACKETS or glyph.text == "/":
        return middle > 0.66 and bottom > 0.05
    if is_chinese(glyph.text) and ink.width > 0.8 * frame.size:
        return False
    hangs = (glyph.text in "gjpqyf" and middle > 0.6) or (glyph.text in "pPyY" and middle > 0.5 and height < 0.85)
    return bottom > 0.27 or (bottom > 0.14 and hangs)


def _is_lowered(glyph: Glyph, frame: Frame, continuing: bool) -> bool:
    ink = glyph.ink
    top, bottom = frame.height_of(ink.top), frame.height_of(ink.bottom)
    if glyph.likeness.get("o", 0) > 0.5 and top - bottom < 0.5 and ink.width > 0.85 * ink.height:
        return False  # A Chinese full stop.
    if glyph.text in INFIX:
        return continuing and frame.height_of(ink.y) < 0.17
    if not stances(glyph.text):
        return glyph.text in (UNREAD, ",") and top > 0.36 and top < 0.62 and bottom < -0.12 and top - bottom > 0.58
    options = frames_of(glyph)
    sunk = all(frame.height_of(option.baseline) < -0.11 for option in options)
    if is_digit(glyph.text) and top < 0.66 and (top - bottom < 0.82 or (top < 0.6 and bottom < -0.2)):
        return True
    if top < 0.55 and all(frame.height_of(option.baseline) < -0.25 for option in options):
        # So far down, a letter that is too large for a script is a capital that was read as small.
        return min(option.size for option in options) < 0.9 * frame.size
    return sunk and top < 0.68 and options[-1 if glyph.text.isupper() else 0].size < 0.9 * frame.size


def _current(recent: Sequence[Frame]) -> Frame:
    """The last character counts most, since a photo's lines bend; the others steady it."""
    baseline = (2 * recent[-1].baseline + median(frame.baseline for frame in recent[-3:])) / 3
    return Frame(baseline, median(frame.size for frame in recent[-5:]))
