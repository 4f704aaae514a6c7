"""Matching the recogniser's characters to the ink that they stand for."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise

import numpy as np

from chalkproof.reading.ocr.alphabet import UNREAD, is_chinese
from chalkproof.reading.ocr.marks import Box, Mark, around, joined
from chalkproof.reading.ocr.recogniser import Character

# How many cells go with how many characters: whole, broken, run together, unread, and read from nothing.
_MATCHES = ((1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 2), (1, 0), (0, 1))
_NEVER_IMAGINED = frozenset("0123456789+-=|")
_BEAM = 1.7
_PI_IN_HALVES = frozenset(("πt", "πT", "Tπ", "TT", "Tt", "ππ"))
_NARROW = frozenset(".,:;'!|il1Ijtfr()[]·、。°")
_WIDE = frozenset("mwMW½¼¾%…∠△⊙∞=+-×÷±≤≥≠<>≈√⊥∥≌∽→_一℃")


@dataclass(frozen=True, eq=False)
class Glyph:
    """One character's ink, and the support for each thing that it may be."""

    marks: tuple[Mark, ...]
    scores: dict[str, float] = field(default_factory=dict)
    after_space: bool = False
    seen_raised: bool = False
    likeness: dict[str, float] = field(default_factory=dict)
    before_a_ghost: bool = False

    @cached_property
    def ink(self) -> Mark:
        return joined(self.marks)

    @cached_property
    def text(self) -> str:
        return max(self.scores, key=self.scores.__getitem__, default=UNREAD)

    @property
    def support(self) -> float:
        return self.scores.get(self.text, 0.0)


def glyphs_of(marks: Sequence[Mark], characters: Sequence[Character], size: float) -> list[Glyph]:
    """Every mark ends up in a glyph; one that no character accounts for is in a glyph with no scores."""
    cells = _cells(marks, size)
    glyphs: list[Glyph] = []
    for (cell, character), (next_cell, next_character) in pairwise(_cheapest_path(cells, characters, size)):
        ink = [mark for marks in cells[cell:next_cell] for mark in marks]
        read = characters[character:next_character]
        if len(ink) == 1 and "".join(seen.text for seen in read) in _PI_IN_HALVES and ink[0].height < 0.9 * size:
            read = [read[0]._replace(scores={"π": 1.0})]
        if ink and not read:
            glyphs.append(Glyph(tuple(ink)))
        elif ink:
            shares = zip(_cut(ink, read, size), read, strict=True)
            glyphs += [
                Glyph(tuple(share), seen.scores, seen.after_space, seen.raised) for share, seen in shares if share
            ]
        elif glyphs and read[0].text in _NEVER_IMAGINED and max(read[0].scores.values()) > 0.8:
            # A character with no ink of its own may be too faint for a mark, or part of the last glyph.
            glyphs[-1] = replace(glyphs[-1], before_a_ghost=True)
    return glyphs


def in_words(glyphs: Sequence[Glyph]) -> set[int]:
    """The places of letters within words. Ligatures and kerning leave those with odd shares of their word's ink."""
    cells = [" " * glyph.after_space + (glyph.text if glyph.support > 0.55 else "#") for glyph in glyphs]
    owners = [at for at, cell in enumerate(cells) for _ in cell]
    # A word's last letter may be a power, unless a space or a stop shows that the word ends there.
    words = re.finditer(
        r"(?<=[A-Za-z])[a-z]{3,}(?=[ :,.?]|$)|(?<=[A-Za-z])[a-z]{2,}(?=[a-z])|[a-z](?=[a-z]{3})", "".join(cells)
    )
    return {owners[at] for word in words for at in range(*word.span())}


def _cells(marks: Sequence[Mark], size: float) -> list[list[Mark]]:
    """Marks that lie over one another, as in i, = and ≤, go together. A long bar is part of no character."""
    rules = [mark for mark in marks if mark.is_flat and mark.height < 0.4 * size and mark.width > 1.7 * size]
    cells: list[list[Mark]] = []
    for mark in sorted((mark for mark in marks if mark not in rules), key=lambda mark: mark.x):
        cell = [mark]
        while cells and _are_stacked(around(cells[-1]), around(cell)):
            cell = cells.pop() + cell
        cells.append(cell)
    return sorted([*cells, *([rule] for rule in rules)], key=lambda cell: around(cell).x)


def _are_stacked(first: Box, second: Box) -> bool:
    narrower, wider = sorted((first.width, second.width))
    level = first.shared_height(second) > 0.8 * min(first.height, second.height)
    return first.shared_width(second) > 0.6 * narrower and not (level and abs(first.x - second.x) > 0.3 * wider)


def _cheapest_path(cells: list[list[Mark]], characters: Sequence[Character], size: float) -> list[tuple[int, int]]:
    """The counts of cells and characters used up after each match."""
    boxes = [around(cell) for cell in cells]
    seen = [(character.x, _usual_width(character.text) * size) for character in characters]
    best: list[dict[int, tuple[float, tuple[int, int]]]] = [{} for _ in range(len(boxes) + 1)]
    best[0][0] = (0.0, (0, 0))
    for cell, reached in enumerate(best):
        # Only the partial matches close to the cheapest are followed, which keeps a long line linear.
        ceiling = min(cost for cost, _ in reached.values()) + _BEAM if cell < len(boxes) else math.inf
        for index in range(min(reached), len(seen) + 1):
            if index not in reached or reached[index][0] > ceiling:
                continue
            for inks, reads in _MATCHES:
                if cell + inks <= len(boxes) and index + reads <= len(seen):
                    cost = reached[index][0] + _cost(boxes[cell : cell + inks], seen[index : index + reads], size)
                    if cost < best[cell + inks].get(index + reads, (math.inf,))[0]:
                        best[cell + inks][index + reads] = (cost, (cell, index))
    path = [(len(boxes), len(seen))]
    while path[-1] != (0, 0):
        path.append(best[path[-1][0]][path[-1][1]][1])
    return path[::-1]


def _usual_width(text: str) -> float:
    if is_chinese(text):
        return 1.25
    return 0.3 if text in _NARROW else 1.0 if text in _WIDE else 0.85 if text.isupper() else 0.65


def _cost(boxes: Sequence[Box], seen: Sequence[tuple[float, float]], size: float) -> float:
    if not boxes:
        return 1.6
    if not seen:
        return 0.5 + 0.7 * min(1, max(boxes[0].width, boxes[0].height) / size)
    left, right = min(box.left for box in boxes), max(box.right for box in boxes)
    usual = sum(width for _, width in seen)
    astray = sum(max(left - x, x - right, 0) for x, _ in seen)
    off_centre = abs((seen[0][0] + seen[-1][0] - left - right) / 2)
    cost = (astray + 0.5 * off_centre + 0.7 * abs(right - left - usual)) / size + 0.25 * (len(seen) - 1)
    if len(seen) > 1 and (
        right - left < 0.42 * usual or not 0.22 * size < max(box.height for box in boxes) < 1.7 * size
    ):
        return cost + 2 * len(seen)
    if len(seen) == 1 and usual > 1.2 * size:
        # A Chinese character is about square, so what makes it wider is a neighbour's.
        square = max(1.1 * max(box.height for box in boxes), min(1.1 * around(boxes).height, 1.3 * size), size)
        return cost + 5 * max(0, right - left - square) / size * (len(boxes) > 1)
    gaps = sum(max(0, second.left - first.right) for first, second in pairwise(boxes))
    return cost + 0.3 * (len(boxes) - 1) + 4 * gaps / size


def _cut(marks: list[Mark], characters: Sequence[Character], size: float) -> list[list[Mark]]:
    """Part characters that run together at the thinnest place near where their widths say."""
    if len(characters) == 1:
        return [marks]
    ink = joined(marks)
    widths = np.cumsum([_usual_width(character.text) for character in characters])
    columns = np.arange(ink.width)
    thickness = ink.mask.sum(axis=0) + ink.height * (np.minimum(columns, columns[::-1]) < 0.12 * ink.height)
    cuts = [int(np.argmin(thickness + 0.6 * abs(columns - share * ink.width))) for share in widths[:-1] / widths[-1]]
    for index, character in enumerate(characters[1:]):
        if character.raised or (character.text.isdigit() and ink.height > 1.12 * size):
            cuts[index] = _start_of_power(ink, cuts[index])
    shares: list[list[Mark]] = [[] for _ in characters]
    for mark in marks:
        parts = [mark.columns(ink.left + left, ink.left + right) for left, right in pairwise([0, *cuts, ink.width])]
        areas = [sum(int(piece.mask.sum()) for piece in part) for part in parts]
        if len(marks) > 1 and max(areas) > 0.9 * sum(areas):
            shares[areas.index(max(areas))].append(mark)
        else:
            shares = [share + _without_crumbs(part) for share, part in zip(shares, parts, strict=True)]
    return shares


def _without_crumbs(pieces: list[Mark]) -> list[Mark]:
    largest = max((int(piece.mask.sum()) for piece in pieces), default=0)
    return [piece for piece in pieces if piece.mask.sum() > 0.12 * largest]


def _start_of_power(ink: Mark, cut: int) -> int:
    """The first column near the cut that is past the base's feet and has ink at the top; else the cut itself."""
    grounded, lofty = ink.mask[int(0.72 * ink.height) :].sum(axis=0), ink.mask[: ink.height // 4].sum(axis=0)
    near = range(max(1, cut - ink.height // 3), min(ink.width, cut + ink.height // 2))
    return next((x for x in near if lofty[x] and not grounded[x : x + ink.height // 3].any()), cut)
