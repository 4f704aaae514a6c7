"""Folding, turning and shifting, which keep every length and angle."""

import itertools
from collections.abc import Iterator

from chalkproof.geometry.measures import Area, Length, Pair
from chalkproof.geometry.relations.images import Motion, Reflection, Rotation, Translation
from chalkproof.geometry.relations.lines import Parallel
from chalkproof.geometry.relations.triangles import Triangle
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import READING_OFF, Theorem, Use, equal
from chalkproof.system.language import Words

_MOST_POINTS = 8


def _images(figure: Structure, motion: Motion) -> list[Pair]:
    """Each image with its source, and the points that stay where they are."""
    fixed = figure.line(*motion.fixed()) if isinstance(motion, Reflection) else motion.fixed()
    return list(dict.fromkeys((*motion.pairs(), *((point, point) for point in fixed))))[:_MOST_POINTS]


def _kept(figure: Structure, motion: Motion) -> Iterator[Use]:
    pairs = _images(figure, motion)
    for (a, b), (c, d) in itertools.combinations(pairs, 2):
        if Length(a, c) != Length(b, d) and a != c and b != d:
            yield equal(Length(a, c), Length(b, d), (motion,))
    for three in itertools.combinations(pairs, 3):
        image, source = zip(*three, strict=True)
        if set(image) != set(source) and len({*image}) == len({*source}) == 3 and Triangle((image,)).holds(figure.at):
            for order in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
                first, second = (figure.angle(*(points[rank] for rank in order)) for points in (image, source))
                if first != second:
                    yield equal(first, second, (motion,))
            if figure.has_areas:
                yield equal(Area(*image), Area(*source), (motion,))


def _folded(figure: Structure) -> Iterator[Use]:
    return (use for motion in figure.given(Reflection) for use in _kept(figure, motion))


def _turned(figure: Structure) -> Iterator[Use]:
    for motion in figure.given(Rotation):
        yield from _kept(figure, motion)
        turns = [figure.angle(source, motion.points[-1], image) for image, source in motion.moved()]
        yield from (equal(*pair, (motion,)) for pair in itertools.combinations(turns, 2))


def _shifted(figure: Structure) -> Iterator[Use]:
    for motion in figure.given(Translation):
        yield from _kept(figure, motion)
        for (a, b), (c, d) in itertools.combinations(motion.pairs(), 2):
            yield equal(Length(a, b), Length(c, d), (motion,))
            for lines in (((a, b), (c, d)), ((a, c), (b, d))):
                if not figure.meeting(*lines):
                    yield Use(figure.as_given(Parallel(lines)), (motion,))


folding = Theorem(Words("a reflection keeps lengths and angles", "折叠（轴对称）的性质"), READING_OFF, _folded)
turning = Theorem(Words("a rotation keeps lengths and angles", "旋转的性质"), READING_OFF, _turned)
shifting = Theorem(Words("a translation keeps lengths and directions", "平移的性质"), READING_OFF, _shifted)
