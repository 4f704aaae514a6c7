"""Small print breaks at its hairlines and runs into the line below. Marks are joined and parted to be characters."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, pairwise

import cv2
import numpy as np

from chalkproof.reading.ocr.faint_arrows import with_faint_arrows
from chalkproof.reading.ocr.ideographs import ideographs_among
from chalkproof.reading.ocr.likeness import likenesses, resemblance
from chalkproof.reading.ocr.marks import Box, Mark, Named, Pixels, around, joined, type_size
from chalkproof.reading.ocr.radicals import RootSign, with_root_signs

_HAIRLINE = 48
# Finer print does not break, and a page of it is too long to try every pair.
_COARSE = 1.5
_SURE = 0.85
_MOST_PIECES = 40
_NEVER_BROKEN = frozenset("ij:;!?⊥=≤≥±÷≠≈⊆⊇∥%.,-|")


def mended(marks: list[Mark], ink: Pixels, grain: float) -> list[Mark]:
    size = type_size(marks)
    if not size:
        return marks
    ideographs, marks = ideographs_among(_with_options_apart(marks, ink, size), ink, size)
    if grain > _COARSE:
        marks = with_faint_arrows(marks, ink, size, grain)
        marks = [
            piece for mark in _with_breaks_joined(marks, ink, size, grain) for piece in _off_a_bar(mark, ink, size)
        ]
    return [*ideographs, *_named(marks, ink, size)]


def _with_breaks_joined(marks: list[Mark], ink: Pixels, size: float, grain: float) -> list[Mark]:
    """Pieces that faint ink links, and that together look like one character, are that character."""
    candidates = [pieces for group in _linked(marks, ink) for pieces in _neighbours(group, size, grain)]
    wholes = [joined(pieces) for pieces in candidates]
    chances = [resemblance(likeness, but=_NEVER_BROKEN) for likeness in likenesses(ink, wholes)]
    chances = [
        max(chance, _SURE * _is_a_torn_power(pieces, size)) for chance, pieces in zip(chances, candidates, strict=True)
    ]
    used: set[Mark] = set()
    made = []
    for chance, pieces, whole in sorted(zip(chances, candidates, wholes, strict=True), key=_merit):
        if chance >= _SURE and used.isdisjoint(pieces):
            used.update(pieces)
            made.append(_bridged(whole, ink, grain))
    return [mark for mark in marks if mark not in used] + made


def _is_a_torn_power(pieces: Sequence[Mark], size: float) -> bool:
    """The head of a 2 whose foot has run into its base. Joined, the two can be cut in the right place."""
    head, base = min(pieces, key=lambda piece: piece.top), max(pieces, key=lambda piece: piece.top)
    if len(pieces) > 2 or head.height > 0.68 * size or head.left < base.x - 0.15 * base.width or base.is_flat:
        return False
    has_a_foot = not base.mask[len(base.mask) // 2 :, -base.width // 4 :].any()
    return has_a_foot and head.shared_width(base) > 0.8 * head.width and base.height > 0.55 * size


def _merit(candidate: tuple[float, Sequence[Mark], Mark]) -> float:
    return -candidate[0] - 0.05 * len(candidate[1])


def _linked(marks: Sequence[Mark], ink: Pixels) -> list[list[Mark]]:
    _, labels = cv2.connectedComponents((ink > _HAIRLINE).astype(np.uint8))
    groups = defaultdict(list)
    for mark in marks:
        groups[int(labels[mark.top : mark.bottom, mark.left : mark.right][mark.mask].max())].append(mark)
    return [group for group in groups.values() if 1 < len(group) <= _MOST_PIECES]


def _neighbours(group: Sequence[Mark], size: float, grain: float) -> list[tuple[Mark, ...]]:
    """The twos and threes that are close together and no larger than a character."""

    def are_close(first: Box, second: Box) -> bool:
        return min(first.shared_width(second), first.shared_height(second)) > -1.2 * grain

    def is_small(pieces: Sequence[Mark]) -> bool:
        return around(pieces).width < 1.3 * size and around(pieces).height < 1.5 * size

    pairs = [pair for pair in combinations(group, 2) if are_close(*pair) and is_small(pair)]
    threes = (tuple(dict.fromkeys(one + other)) for one, other in combinations(pairs, 2))
    return [*pairs, *(three for three in threes if len(three) == 3 and is_small(three))]


def _bridged(whole: Mark, ink: Pixels, grain: float) -> Mark:
    reach = np.ones((2 * round(grain) + 1,) * 2, np.uint8)
    between = cv2.morphologyEx(whole.mask.astype(np.uint8), cv2.MORPH_CLOSE, reach) > 0
    faint = ink[whole.top : whole.bottom, whole.left : whole.right] > 1.3 * _HAIRLINE
    return Mark(*whole.edges, whole.mask | (between & faint))


def _off_a_bar(mark: Mark, ink: Pixels, size: float) -> list[Mark]:
    """A digit apart from a fraction's bar that is hardly wider, if it looks like a character only without it."""
    full = np.flatnonzero(mark.mask.mean(axis=1) > 0.88)
    if not (0.55 * size < mark.height < 1.3 * size and 0.3 * size < mark.width < size and len(full)):
        return [mark]
    depth = round(0.22 * size)
    cuts = []
    if full[0] < depth:
        row = int(full[full < depth][-1]) + 2
        cuts.append((mark.rows(0, row), mark.rows(row + 1, mark.height)))
    if full[-1] > mark.height - depth:
        row = int(full[full > mark.height - depth][0]) - 1
        cuts.append((mark.rows(row, mark.height), mark.rows(0, row - 1)))
    for bar, rest in cuts:
        if bar and rest and joined(bar).is_flat:
            whole, alone = likenesses(ink, [mark, joined(rest)])
            if resemblance(whole) < 0.3 and resemblance(alone, but=_NEVER_BROKEN) > 0.6:
                return [*bar, *rest]
    return [mark]


def _with_options_apart(marks: list[Mark], ink: Pixels, size: float) -> list[Mark]:
    """Options with fractions are set so close that they touch. Their letters show where to part them."""
    dots = [mark for mark in marks if max(mark.width, mark.height) < 0.35 * size]
    letters = [
        mark for mark in marks if 0.55 * size < mark.height < 1.6 * size and 0.5 < mark.width / mark.height < 1.3
    ]
    labels = sorted(_before_dots(letters, dots), key=lambda label: label.top)
    for upper, lower in pairwise(labels):
        room, height = lower.top - upper.bottom, upper.height
        is_next = abs(upper.left - lower.left) < 0.3 * height and 0.5 * height < room < 1.6 * height
        if is_next and (row := _parting(ink[upper.bottom : lower.top, upper.right :], height)) is not None:
            marks = [piece for mark in marks for piece in _parted_at(mark, upper.bottom + row, height)]
    return marks


def _parting(between: Pixels, height: int) -> int | None:
    """The faintest row near where denominators end; None if a clear row parts the two lines already."""
    darkness = np.square(between, dtype=np.float32).sum(axis=1)
    rows = np.arange(len(between))
    if not between.size or (between.max(axis=1)[abs(rows - 0.55 * height) < 0.3 * height] < _HAIRLINE).any():
        return None
    return int(((darkness + 1) * (1 + ((rows - 0.56 * height) / (0.14 * height)) ** 4)).argmin())


def _before_dots(letters: Sequence[Mark], dots: Sequence[Mark]) -> list[Mark]:
    places = np.array([(dot.left, dot.bottom) for dot in dots]).reshape(-1, 2)
    return [
        letter
        for letter in letters
        if (abs(places - (letter.right + 0.2 * letter.height, letter.bottom)) < 0.25 * letter.height).all(axis=1).any()
    ]


def _parted_at(mark: Mark, row: int, height: float) -> list[Mark]:
    """What is far taller than two lines is a figure, and stays whole. So does a root sign that only reaches up."""
    if not (mark.top < row < mark.bottom - 1) or mark.height > 8 * height or mark.width > 5 * height:
        return [mark]
    if row - mark.top < 0.4 * height and any(isinstance(sign, RootSign) for sign in with_root_signs([mark], height)):
        return [mark]
    pieces = mark.rows(0, row - mark.top) + mark.rows(row - mark.top + 1, mark.height)
    return [piece for piece in pieces if piece.height > 0.12 * height]


def _named(marks: list[Mark], ink: Pixels, size: float) -> list[Mark]:
    """The marks, where the tall ones that are clearly one character or sign say which."""
    tall = [mark for mark in marks if 1.2 * size < mark.height < 5 * size]
    named = {
        mark: Named(*mark.edges, mark.mask, name)
        for mark, likeness in zip(tall, likenesses(ink, tall), strict=True)
        for name in "f∑∫"
        if likeness.get(name, 0) > 0.8
    }
    return [named.get(mark, mark) for mark in marks]
