"""Accounts for a figure's ink: strokes first, then dots, arrowheads and marks, and what remains is labels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from chalkproof.reading.figures.dashes import dashed_lines
from chalkproof.reading.figures.labels import Label
from chalkproof.reading.figures.lettering import labels_on
from chalkproof.reading.figures.marks import Arc, Ticks, arcs_in, ticks_on
from chalkproof.reading.figures.network import Network, network_of
from chalkproof.reading.figures.plate import Plate
from chalkproof.reading.figures.shapes import Circle, middle_of
from chalkproof.reading.figures.sloped import with_sloped
from chalkproof.reading.figures.strokes import strokes_in, without
from chalkproof.reading.figures.tips import Head, blots, dots_on, heads_of, loose_dots
from chalkproof.reading.ocr.marks import Mark, marks_in, widened
from chalkproof.system.cancelling import Cancel

# In type sizes.
_SHORTEST_CURVE, _CRUMB = 2.4, 0.12
# Past these it is a grid, a picture or scribble.
_MOST_LINES, _MOST_LOOSE_MARKS = 40, 900


@dataclass(frozen=True, eq=False)
class Tracing:
    """`curves` is the long ink that is neither line nor circle, and `scraps` the short."""

    plate: Plate
    network: Network
    heads: Sequence[Head]
    arcs: Sequence[Arc]
    ticks: Sequence[Ticks]
    curves: Sequence[Mark]
    scraps: Sequence[Mark]
    labels: Sequence[Label]


def trace(plate: Plate, cancel: Cancel) -> Tracing | None:
    """None for what is no line drawing."""
    size = plate.size
    solid, circles = strokes_in(plate.ink, size)
    if not (solid or circles) or len(solid) > _MOST_LINES or len(plate.loose) > _MOST_LOOSE_MARKS:
        return None
    cancel.check()
    discs = [mark for mark in loose_dots(plate.loose, size) if plate.surrounds(mark)]
    thick = [mark for mark in blots(plate.loose, size) if plate.surrounds(mark) and mark not in discs]
    joined = plate.ink | plate.mask_of(thick)
    ink = joined | plate.mask_of(discs)
    dashed, loose = dashed_lines([mark for mark in plate.loose if mark not in (*discs, *thick)], ink, size)
    lines = [*solid, *dashed]
    rest = without(joined, (*lines, *circles))
    dots = list(dots_on(joined, rest, size))
    rest = without(rest, (Circle(dot.centre, dot.radius / 2, dot.radius + 3) for dot in dots))
    heads = list(heads_of(lines, plate.ink, rest, size))
    for head in heads:
        rest[head.places.imag.astype(int), head.places.real.astype(int)] = 0
    network = network_of(lines, circles, [*(dot.centre for dot in dots), *map(middle_of, discs)], size)

    pieces = [piece for piece in marks_in(rest) if piece.mask.sum() > (_CRUMB * size) ** 2 / 2]
    arcs = arcs_in(network, pieces)
    pieces = _others(pieces, arcs)
    ticks = [each for line in lines for each in ticks_on(line, pieces, size)]
    curves, scraps = _curves_and_scraps(_others(pieces, ticks), plate)
    drawing = ink | plate.mask_of(mark for mark in plate.loose if mark not in loose)
    characters = [scrap for scrap in scraps if _may_be_a_character(scrap, size)]
    labels = labels_on(plate, [*loose, *characters], drawing & (1 - plate.mask_of(characters)), cancel)
    labels = with_sloped(labels, lines, plate, cancel)
    scraps = [s for s in scraps if s not in characters and s.mask.sum() > 2 * (_CRUMB * size) ** 2]
    return Tracing(plate, network, heads, arcs, ticks, curves, scraps, labels)


def _others(pieces: Sequence[Mark], marks: Iterable[Arc | Ticks]) -> list[Mark]:
    used = {piece for mark in marks for piece in mark.ink}
    return [piece for piece in pieces if piece not in used]


def _curves_and_scraps(pieces: Sequence[Mark], plate: Plate) -> tuple[list[Mark], list[Mark]]:
    """The strokes that cross a curve have cut it up, so pieces that nearly touch are taken together."""
    groups = marks_in(widened(plate.mask_of(pieces), 0.2 * plate.size))
    curves = [group for group in groups if max(group.width, group.height) > _SHORTEST_CURVE * plate.size]
    covered = plate.mask_of(curves)
    return curves, [piece for piece in pieces if not covered[piece.top : piece.bottom, piece.left : piece.right].any()]


def _may_be_a_character(scrap: Mark, size: float) -> bool:
    """One that touched a stroke."""
    return 0.5 * size < scrap.height < 1.6 * size and 0.25 * size < scrap.width
