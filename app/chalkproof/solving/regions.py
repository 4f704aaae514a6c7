"""Sets of real numbers: finding one from its boundary points, and writing one down."""

from collections.abc import Callable, Iterable
from itertools import pairwise

import sympy

from chalkproof.maths.claims import equal, every
from chalkproof.maths.operators import interval
from chalkproof.maths.tree import Node, Symbol, apply, joined
from chalkproof.solving.printing import Style, tree_of
from chalkproof.solving.trees import chain, either
from chalkproof.solving.values import ascending


def gaps_between(points: Iterable[sympy.Expr]) -> list[sympy.Interval]:
    """The open intervals into which the points cut the number line."""
    return [sympy.Interval.open(start, end) for start, end in pairwise([-sympy.oo, *ascending(points), sympy.oo])]


def sample(gap: sympy.Interval) -> sympy.Expr:
    """A rational number inside an open interval, as simple as may be."""
    start, end = gap.start, gap.end
    if start < 0 < end:
        return sympy.S.Zero
    scale = sympy.S.One
    while True:
        value = (sympy.floor(start * scale) + 1 if start >= 0 else sympy.ceiling(end * scale) - 1) / scale
        if start < value < end:
            return value
        scale *= 2


def region_where(points: Iterable[sympy.Expr], is_in: Callable[[sympy.Expr], bool]) -> sympy.Set:
    """The set of the numbers that pass a test whose outcome can change only at the points."""
    ordered = ascending(points)
    pieces: list[sympy.Set] = []
    start, left_open = None, True
    for gap in gaps_between(ordered):
        inside, end_inside = is_in(sample(gap)), bool(gap.end.is_finite) and is_in(gap.end)
        if inside and start is None:
            start, left_open = gap.start, True
        if start is not None and not (inside and end_inside):
            end = gap.end if inside else gap.start
            pieces.append(sympy.Interval(start, end, left_open, inside))
            start = None
        if end_inside and start is None:
            start, left_open = gap.end, False
    return sympy.Union(*pieces)


def pieces_of(region: sympy.Set) -> list[sympy.Set]:
    """The intervals and single points of a set, from left to right."""
    parts = region.args if isinstance(region, sympy.Union) else () if region == sympy.EmptySet else (region,)
    pieces = [one for part in parts for one in (map(sympy.FiniteSet, part) if part.is_FiniteSet else (part,))]
    return sorted(pieces, key=lambda piece: float(piece.inf)) if len(pieces) > 1 else pieces


def region_tree(region: sympy.Set, style: Style) -> Node:
    """The set in interval notation."""
    trees = [
        apply("set", tree_of(piece.inf, style))
        if piece.is_FiniteSet
        else interval(
            tree_of(piece.start, style), tree_of(piece.end, style), bool(piece.left_open), bool(piece.right_open)
        )
        for piece in pieces_of(region)
    ]
    return joined("union", trees or [apply("empty_set")])


def region_claim(unknown: str, region: sympy.Set, style: Style) -> Node:
    """The inequalities that put the unknown in the set."""
    letter, pieces = Symbol(unknown), pieces_of(region)
    if not pieces:
        return apply("in", letter, apply("empty_set"))
    if len(pieces) > 1 and pieces[0].inf == -sympy.oo and pieces[-1].sup == sympy.oo:
        holes = [left.sup for left, right in pairwise(pieces) if left.sup == right.inf]
        if len(holes) == len(pieces) - 1:
            return every(*(apply("not_equal", letter, tree_of(hole, style)) for hole in holes))
    return either(_piece_claim(letter, piece, style) for piece in pieces)


def _piece_claim(letter: Symbol, piece: sympy.Set, style: Style) -> Node:
    start, end = tree_of(piece.inf, style), tree_of(piece.sup, style)
    if piece.is_FiniteSet:
        return equal(letter, start)
    below = apply("less" if piece.right_open else "less_equal", letter, end)
    if piece.start == -sympy.oo:
        return apply("in", letter, apply("reals")) if piece.end == sympy.oo else below
    if piece.end == sympy.oo:
        return apply("greater" if piece.left_open else "greater_equal", letter, start)
    return chain(apply("less" if piece.left_open else "less_equal", start, letter), below)
