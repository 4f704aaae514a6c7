"""The height and place on the line that each character must have."""

from typing import NamedTuple

from chalkproof.reading.ocr.alphabet import is_chinese, is_digit, stances
from chalkproof.reading.ocr.glyphs import Glyph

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


def fits(text: str, glyph: Glyph, frame: Frame) -> bool:
    """Whether the glyph has the height and place that `text` needs."""
    ink = glyph.ink
    top, bottom, height = frame.height_of(ink.top), frame.height_of(ink.bottom), ink.height / frame.size
    if is_chinese(text):
        return max(ink.width, ink.height) > 0.75 * frame.size
    if (~ink.mask.any(axis=0)).sum() > 0.16 * frame.size and text not in '∥%"…℃½¼¾_《》':
        return False
    if stances(text):
        tallest = 1.7 if text in "fjJQβφ" else 1.08 if text in "acemnorsuvwxz" else 1.27
        # Ink above the rest changes the meaning, as the dot of a recurring decimal does.
        capped = (~ink.mask[: int(0.62 * ink.height)].any(axis=1)).sum() > max(
            3, 0.08 * frame.size
        ) and text not in "ijf"
        widest = (
            (1.15 if len(glyph.marks) == 1 else 1.0)
            if is_digit(text)
            else 1.75
            if text.isupper() or text in "mwωf"
            else 1.2
        )
        standing = bottom < 0.3 and top > (0.85 if text in "λθδ" else 0.66 if is_digit(text) else 0.45) and not capped
        return (
            standing
            and height > 0.5
            and top < tallest
            and bottom > -0.6
            and ink.width < widest * max(frame.size, min(ink.height, 1.1 * frame.size))
        )
    if text == "=":
        return ink.mask.sum(axis=0).max() > 0.17 * frame.size or len(glyph.marks) > 1
    if text in "½¼¾":
        return bottom < 0.1 and ink.width > 0.75 * frame.size
    if text == "√":
        return len(glyph.marks) == 1
    if text in ".·" and height < 0.35:
        return top + bottom < 0.56 if text == "." else top + bottom > 0.4
    if text in ".,、。":
        return top < 0.55
    if text in "-_":
        return height < 0.35 and top < 0.85 and (text == "_" or ink.width < 1.7 * frame.size)
    if text in "'\"°":
        return bottom > 0.25
    if text in "()[]{}|/":
        return height > 0.85
    return text == "·" if max(ink.width, ink.height) < 0.25 * frame.size else height < 1.6


def in_its_case(text: str, glyph: Glyph, frame: Frame) -> str:
    """For a letter whose two cases look alike, the case that its height shows."""
    top, bottom = frame.height_of(glyph.ink.top), frame.height_of(glyph.ink.bottom)
    if text in "pyPY":
        return text.lower() if bottom < -0.16 else text.upper() if top > 0.9 else text
    if text in "xzXZ":
        return text.lower() if top - bottom < 0.91 else text.upper() if top - bottom > 0.96 else text
    if text in "cosuvwCOSUVW":
        return text.lower() if top - bottom < 0.83 else text.upper() if top - bottom > 0.93 else text
    return text
