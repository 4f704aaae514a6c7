"""Which marks and structures share a line."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import inf
from statistics import median

from chalkproof.reading.ocr.marks import Box, Structure, around

Line = list[Box]


def lines_of(items: Iterable[Box], size: float) -> list[Line]:
    """From top to bottom, each from left to right."""
    ordered = sorted(items, key=lambda item: item.left)
    lines: list[Line] = []
    levels: list[float] = []
    for item in (item for item in ordered if item.height >= 0.55 * size):
        level = _level(item)
        offsets = [abs(level - other) for other in levels]
        if offsets and min(offsets) < 0.5 * size:
            index = offsets.index(min(offsets))
            lines[index].append(item)
            levels[index] = median(map(_level, lines[index][-5:]))
        else:
            lines.append([item])
            levels.append(level)
    lines = _with_scripts(lines, size)
    bodies = [(around(line), list(line)) for line in lines]
    for item in (item for item in ordered if item.height < 0.55 * size):
        distances = [
            _distance(item, body) if box.top - size < item.y < box.bottom + size else inf for box, body in bodies
        ]
        if distances and min(distances) < 0.5 * size:
            lines[distances.index(min(distances))].append(item)
        else:
            lines.append([item])
            bodies.append((item, [item]))
    lines.sort(key=lambda line: median(map(_level, line)))
    return [sorted(line, key=lambda item: item.left) for line in lines]


def phrases_of(line: Sequence[Box], gap: float) -> list[Line]:
    """The line, cut wherever it has a gap that wide."""
    phrases: list[Line] = []
    reach = -inf
    for item in line:
        if item.left - reach > gap:
            phrases.append([])
        phrases[-1].append(item)
        reach = max(reach, item.right)
    return phrases


def _level(item: Box) -> float:
    return item.axis if isinstance(item, Structure) else item.y


def _with_scripts(lines: list[Line], size: float) -> list[Line]:
    """Powers and subscripts start lines of their own: each goes back to the line that it leans on."""
    kept: list[Line] = []
    for line in sorted(lines, key=lambda line: -sum(item.width * item.height for item in line)):
        rest: Line = []
        box = around(line)
        hosts = [host for host in kept if around(host).shared_height(box) > -0.2 * size]
        for phrase in phrases_of(line, 0.8 * size):
            leant_on = [host for host in hosts if _leans(phrase, host, size)]
            min(leant_on, key=partial(_distance, around(phrase)), default=rest).extend(phrase)
        if rest:
            kept.append(rest)
    return kept


def _leans(phrase: Line, host: Line, size: float) -> bool:
    box = around(phrase)
    near = [item for item in host if item.shared_width(box) > -1.5 * size]
    plain = [item for item in host if item.shared_width(box) > -3.5 * size and item.height < 2 * size]
    if plain and around(plain).shared_height(box) > 0.45 * box.height:
        return True
    covered = sum(max(0, item.shared_width(box)) for item in near if item.height > 0.5 * size)
    return covered < 0.5 * box.width and any(
        item.shared_height(box) > -0.2 * size and abs(_level(item) - box.y) < 0.9 * size + item.height / 4
        for item in near
    )


def _distance(item: Box, line: Line) -> float:
    """How far a small item is from the band that the line's nearest characters fill."""
    nearest = sorted(line, key=lambda other: -other.shared_width(item))[:4]
    band, level = around(nearest), median(map(_level, nearest))
    return max(band.top - item.y, item.y - band.bottom, 0) + 0.15 * abs(item.y - level)
