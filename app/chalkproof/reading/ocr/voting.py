"""Weighing what the recogniser saw against the shapes of the ink, and one view against another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

from chalkproof.reading.ocr.alphabet import is_chinese, is_known
from chalkproof.reading.ocr.glyphs import Glyph, in_words
from chalkproof.reading.ocr.likeness import JUMBLE, class_of
from chalkproof.reading.ocr.marks import Box
from chalkproof.reading.ocr.shapes import AXIS, Frame, fits, frames_of, in_its_case
from chalkproof.reading.ocr.signs import evident, is_plain_bar

_LOOK_ALIKES_IN_FORMULAS = {"一": "-", "二": "=", "十": "+", "丨": "|", "。": ".", "、": ","}
_NEVER_IN_FORMULAS = frozenset("?#&$@")


def judged(glyphs: Sequence[Glyph], size: float, nested: bool, axes: Sequence[float]) -> list[Glyph]:
    """The glyphs, with only the candidates that their shapes allow."""
    kept = []
    spelt = in_words(glyphs)
    for at, (glyph, frame) in enumerate(zip(glyphs, frames_along(glyphs, size, axes) if glyphs else (), strict=True)):
        if at in spelt:
            kept.append(glyph)
            continue
        scores: dict[str, float] = defaultdict(float)
        for text, score in ({sign: 1.0} if (sign := evident(glyph, frame)) else glyph.scores).items():
            text = in_its_case(_LOOK_ALIKES_IN_FORMULAS.get(text, text) if nested else text, glyph, frame)
            text = "|" if text == "1" and is_plain_bar(glyph.ink) else text
            if sign or (is_known(text) and not (nested and text in _NEVER_IN_FORMULAS) and fits(text, glyph, frame)):
                scores[text] += score
        # What was ruled out passes some of its weight on, but a long shot stays a long shot.
        total = max(sum(scores.values()), 0.3)
        if glyph.seen_raised and not nested:
            total *= 4
        if glyph.before_a_ghost or (
            glyph.likeness.get(JUMBLE, 0) > 0.95 and glyph.text.isascii() and glyph.text.isalnum()
        ):
            total *= 2
        kept.append(replace(glyph, scores={text: score / total for text, score in scores.items() if score > 1e-4}))
    return kept


def elected(readings: Sequence[Sequence[Glyph]]) -> list[Glyph]:
    """The reading that the others back best. A glyph that half of them found counts for it, not against."""
    backed = (_backed(reading, readings) for reading in readings)
    return max(backed, key=lambda reading: sum(glyph.support - 0.45 for glyph in reading))


def _is_beyond_doubt(glyph: Glyph) -> bool:
    """Whether the recogniser, and the glyph's own look if it was asked, leave no room for another reading."""
    return glyph.support > 0.97 and (not glyph.likeness or glyph.likeness.get(class_of(glyph.text), 0) > 0.6)


def far_from_doubt(glyphs: Sequence[Glyph]) -> list[Glyph]:
    """Whole words and terms that were read for sure, well away from any that were not: another view would cost time."""
    sure = [_is_beyond_doubt(glyph) for glyph in glyphs]
    starts = [at for at, glyph in enumerate(glyphs) if glyph.after_space or is_chinese(glyph.text)]
    spans = pairwise([0, *starts, len(glyphs)])
    words = [(start, end) for start, end in spans if all(sure[max(start - 4, 0) : end + 4])]
    return [glyph for start, end in words for glyph in glyphs[start:end]]


def frames_along(glyphs: Sequence[Glyph], size: float, axes: Sequence[float] = ()) -> list[Frame]:
    """The frame at each glyph, from the nearest characters whose stance is certain, or else the row's structures."""
    certain = [glyph for glyph in glyphs if len(frames_of(glyph)) == 1]
    anchors = [(glyph.ink.x, frames_of(glyph)[0]) for glyph in certain]
    # Maths is often set in another size than the Chinese around it.
    latin = [anchor for anchor, glyph in zip(anchors, certain, strict=True) if not is_chinese(glyph.text)]
    if not anchors:
        options = [(glyph.ink.x, found) for glyph in glyphs if (found := frames_of(glyph))]
        anchors = [(x, min(found, key=lambda frame: abs(frame.size / size - 1.08))) for x, found in options]
    if not anchors and axes:
        return [Frame(median(axes) + AXIS * size, size)] * len(glyphs)
    if not anchors:
        tallest = max((glyph.ink for glyph in glyphs), key=lambda ink: (ink.height > 0.3 * size, ink.width))
        small = max(tallest.width, tallest.height) < 0.45 * size and not tallest.is_flat
        return [Frame(tallest.bottom if small else tallest.y + AXIS * size, size)] * len(glyphs)
    frames = []
    for glyph in glyphs:
        close = [anchor for anchor in latin if abs(anchor[0] - glyph.ink.x) < 5 * size]
        kin = close if close and not is_chinese(glyph.text) else anchors
        near = [frame for _, frame in sorted(kin, key=lambda anchor: abs(anchor[0] - glyph.ink.x))[:7]]
        frames.append(Frame(median(frame.baseline for frame in near[:3]), median(frame.size for frame in near)))
    return frames


def stands(glyph: Glyph, frame: Frame) -> bool:
    level = [abs(frame.height_of(own.baseline)) < 0.15 for own in frames_of(glyph)]
    return is_known(glyph.text) and fits(glyph.text, glyph, frame) and (any(level) or not level)


def _backed(reading: Sequence[Glyph], readings: Sequence[Sequence[Glyph]]) -> list[Glyph]:
    """One reading's glyphs, scored by every reading that found a glyph in the same place."""
    backed = []
    for glyph in reading:
        ink = glyph.ink
        twins = [twin for other in readings if (twin := glyph if other is reading else _twin(ink, other))]
        scores: dict[str, float] = defaultdict(float)
        for twin in twins:
            for text, score in twin.scores.items():
                scores[text] += score / len(readings)
        after_space = 2 * sum(twin.after_space for twin in twins) >= len(twins)
        backed.append(replace(glyph, scores=dict(scores), after_space=after_space))
    return backed


def _twin(ink: Box, reading: Sequence[Glyph]) -> Glyph | None:
    """The one glyph of another reading that is in this place; none if that reading found two."""
    shares = [(glyph, glyph.ink.shared_width(ink)) for glyph in reading]
    same = [glyph for glyph, shared in shares if shared > 0.55 * max(glyph.ink.width, ink.width)]
    inside = [glyph for glyph, shared in shares if shared > 0.85 * glyph.ink.width and glyph not in same]
    has_rival = any(glyph.text.isalnum() or glyph.ink.height > 0.5 * ink.height for glyph in inside)
    return same[0] if same and not has_rival else None
