"""Where characters run together, the cut is moved until each side looks like a character."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from chalkproof.reading.ocr.alphabet import is_chinese
from chalkproof.reading.ocr.glyphs import Glyph
from chalkproof.reading.ocr.likeness import JUMBLE, class_of, likenesses, resemblance
from chalkproof.reading.ocr.marks import Mark, Pixels, joined, marks_in

# Almost any sliver of ink looks like one of these.
_SCRAPS = frozenset(".,:;|!lI/-")
_SLOPES = (0, 0.35, -0.35)
_MISFIT = 0.4
_STEP = 0.11


def recut(glyphs: Sequence[Glyph], ink: Pixels, size: float) -> list[Glyph]:
    """The glyphs, with the ink of neighbours shared out anew wherever one does not look like what was read."""
    # With so many misfits the row is a smudge or upside down, and no cut would help.
    if sum(bool(glyph.likeness) and _fit(glyph) < _MISFIT for glyph in glyphs) > 6 + 0.15 * len(glyphs):
        return list(glyphs)
    settled = list(glyphs[:1])
    for glyph in glyphs[1:]:
        last = settled[-1]
        are_close = last.ink.shared_width(glyph.ink) > -0.14 * size and last.ink.width + glyph.ink.width < 3.2 * size
        if _is_crumb_of(glyph, last, size) or _is_crumb_of(last, glyph, size):
            settled[-1] = replace(last if last.scores else glyph, marks=last.marks + glyph.marks)
        elif _is_arm_of(glyph, last):
            marks = last.marks + glyph.marks
            settled[-1] = replace(last, marks=marks, likeness=likenesses(ink, [joined(marks)])[0])
        elif are_close and last.likeness and glyph.likeness and min(_fit(last), _fit(glyph)) < _MISFIT:
            settled[-1:] = _shared_out(last, glyph, ink, size)
        else:
            settled.append(glyph)
    return [part for glyph in settled for part in _parted(glyph, ink, size)]


def _parted(glyph: Glyph, ink: Pixels, size: float) -> list[Glyph]:
    """The two characters that were taken for one, such as a letter and its power, if some cut gives two clear ones."""
    is_jumbled = glyph.likeness.get(JUMBLE, 0) > 0.5 and 0.45 * size < glyph.ink.width < 2.2 * size
    if not is_jumbled or (is_chinese(glyph.text) and glyph.support > 0.9):
        return [glyph]

    def clearness(pair: Sequence[Glyph]) -> float:
        return _clearness(pair[0], glyph, size) * _clearness(pair[1], glyph, size)

    pairs = _pairs(Glyph(glyph.marks, after_space=glyph.after_space), Glyph(()), ink, size)
    best = max(pairs, key=clearness, default=None)
    return best if best and clearness(best) > 0.8 else [glyph]


def _is_crumb_of(stray: Glyph, letter: Glyph, size: float) -> bool:
    """Whether ink that was not read is a serif or a dot that has broken off a word or a Chinese character."""
    is_small = (
        max(stray.ink.width, stray.ink.height) < 0.45 * size
        or stray.ink.shared_width(letter.ink) > 0.7 * stray.ink.width
    )
    is_settled = bool(letter.scores) and not letter.likeness
    return is_small and is_settled and not stray.scores and stray.ink.shared_width(letter.ink) > -0.07 * size


def _is_arm_of(scrap: Glyph, letter: Glyph) -> bool:
    """Whether what was read as a colon is the broken-off tips of an x."""
    return scrap.text == ":" and letter.text.isalpha() and scrap.ink.shared_width(letter.ink) > 0.6 * scrap.ink.width


def _clearness(part: Glyph, whole: Glyph, size: float) -> float:
    is_own_stroke = part.marks[0] in whole.marks and part.ink.height > 0.9 * size
    return resemblance(part.likeness, but=() if is_own_stroke else _SCRAPS) + part.likeness.get("vec", 0)


def _fit(glyph: Glyph) -> float:
    """How far the glyph looks like what the recogniser read."""
    return sum(score**0.5 * glyph.likeness.get(class_of(text), 0) for text, score in glyph.scores.items()) + (
        glyph.likeness.get("vec", 0) if glyph.text.isalpha() else 0
    )


def _shared_out(first: Glyph, second: Glyph, ink: Pixels, size: float) -> list[Glyph]:
    if not (first.scores and second.scores):
        read, stray = (first, second) if first.scores else (second, first)
        marks = first.marks + second.marks
        whole = replace(read, marks=marks, likeness=likenesses(ink, [joined(marks)])[0])
        is_a_piece = _fit(whole) > max(0.7, _fit(read) - 0.02) and stray.ink.shared_width(read.ink) > -0.06 * size
        return [whole] if is_a_piece else [first, second]

    def fit(pair: Sequence[Glyph]) -> float:
        return (_fit(pair[0]) + 0.02) * (_fit(pair[1]) + 0.02)

    best = max(_pairs(first, second, ink, size), key=fit, default=[first, second])
    return best if fit(best) > 2 * fit([first, second]) else [first, second]


def _pairs(first: Glyph, second: Glyph, ink: Pixels, size: float) -> list[list[Glyph]]:
    """The two glyphs, with each way of sharing out their ink."""
    cuts = [halves for halves in _cuts(first.marks + second.marks, size) if all(halves)]
    seen = iter(likenesses(ink, [joined(half) for halves in cuts for half in halves]))
    return [
        [
            replace(glyph, marks=tuple(half), likeness=next(seen))
            for glyph, half in zip((first, second), halves, strict=True)
        ]
        for halves in cuts
    ]


def _cuts(marks: Sequence[Mark], size: float) -> Iterator[tuple[list[Mark], list[Mark]]]:
    """Between the marks, then through the ink where it is thin: upright, and aslant for italics and scripts."""
    marks, whole = sorted(marks, key=lambda mark: mark.x), joined(marks)
    yield from ((marks[:count], marks[count:]) for count in range(1, len(marks)))
    rows, columns = np.indices(whole.mask.shape)
    crumb, step = int(whole.mask.sum()) // 30, max(2, round(_STEP * size))
    for slope in _SLOPES:
        across = (columns + slope * (rows - whole.height / 2)).astype(int).clip(0, whole.width - 1)
        thickness = np.bincount(across[whole.mask], minlength=whole.width)
        places = [
            start + int(thickness[start : start + step].argmin())
            for start in range(2 * step, whole.width - 2 * step, step)
        ]
        for place in sorted(places, key=thickness.__getitem__)[:6]:
            left, right = (whole.mask & side for side in (across < place, across >= place))
            yield marks_in(left, whole.left, whole.top, crumb), marks_in(right, whole.left, whole.top, crumb)
