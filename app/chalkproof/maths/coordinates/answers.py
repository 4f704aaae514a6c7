"""An answer or an option as the numbers that it claims, however it is laid out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np

from chalkproof.maths.arrays import Floats
from chalkproof.maths.coordinates.arithmetic import as_complex
from chalkproof.maths.coordinates.cases import Case, cases_of
from chalkproof.maths.coordinates.values import Matrix, meaningless, parts_of
from chalkproof.maths.numeric import Value, evaluate, holds
from chalkproof.maths.operators import INTERVALS, RELATIONS, is_claim
from chalkproof.maths.tree import (
    Apply,
    Node,
    Symbol,
    apply,
    both_signs,
    children,
    contains,
    flatten,
    is_a,
    number,
    symbols,
    transform,
    walk,
)
from chalkproof.system.errors import ChalkproofError

_NEGLIGIBLE = 1e-9


def _not_a_value() -> ChalkproofError:
    return meaningless("The answer is not a value of the kind asked for.", "答案不是所求类型的值。")


def rows_claimed(answer: Node, target: Node, case: Case) -> list[Floats]:
    """A row of numbers for each value that is listed, to set beside the parts of the case."""
    if is_a(answer, "empty_set"):
        return []
    items = (either for item in flatten(answer, "list", "or", "set") for either in both_signs(item))
    return [_row(item, target, case) for item in items]


def _row(item: Node, target: Node, case: Case) -> Floats:
    if case.form in ("curve", "locus"):
        item = apply("curve", item)
    elif is_a(item, "equal"):
        item = item.arguments[1]
    if case.form == "combination":
        units = (apply("tuple", number(1), number(0)), apply("tuple", number(0), number(1)))
        basis = dict(zip(children(target)[1:], units, strict=True))
        item = transform(item, lambda node: basis.get(node, node))
    if len(found := cases_of((), item)) != 1:
        raise _not_a_value()
    value = as_complex(found[0].value) if case.form == "complex" else found[0].value
    row = [part.approximate for part in parts_of(value)]
    is_alike = case.form == "locus" or (type(value) is type(case.value) and len(row) == len(case.parts))
    if None in row or not is_alike or (isinstance(value, Matrix) and value.width != getattr(case.value, "width", 0)):
        raise _not_a_value()
    return comparable(np.array(row, dtype=float), case)


def comparable(row: Floats, case: Case) -> Floats:
    """The equations of one curve differ only by a factor, which this takes out."""
    if case.form not in ("curve", "locus") or not row.any():
        return row
    row = row / np.abs(row).max()
    return np.asarray(row * np.sign(row[np.abs(row) > 1e3 * _NEGLIGIBLE][0]))


def gap_between(first: Floats, second: Floats) -> float:
    return float((np.abs(first - second) / np.maximum(1, np.abs(second))).max())


def distinct(rows: Iterable[Floats], tolerance: float = 1e-6) -> list[Floats]:
    """One for each cluster of rows: its median, as a search may stop a little short."""
    clusters: list[list[Floats]] = []
    for row in rows:
        if home := next((cluster for cluster in clusters if gap_between(row, cluster[0]) < tolerance), None):
            home.append(row)
        else:
            clusters.append([row])
    return [np.median(cluster, axis=0) for cluster in clusters]


@dataclass(frozen=True)
class Region:
    """A set of real numbers, written as intervals or as inequalities in one letter."""

    claim: Node
    letter: str

    @classmethod
    def of(cls, answer: Node) -> Self:
        letter = next(iter(symbols(answer)), "t")
        claims = []
        for item in flatten(answer, "list", "or"):
            item = Apply("interval_open", item.arguments) if is_a(item, "tuple") and len(item.arguments) == 2 else item
            claims.append(item if is_claim(item) else apply("in", Symbol(letter), item))
        return cls(Apply("or", tuple(claims)), letter)

    def __contains__(self, value: Value) -> bool:
        return holds(self.claim, {self.letter: value})

    @property
    def ends(self) -> list[Value]:
        """Where membership can change, in order."""
        holders = (
            node for node in walk(self.claim) if is_a(node, *INTERVALS, *RELATIONS, "set") and not is_a(node, "in")
        )
        sides = [side for node in holders for side in children(node) if not isinstance(side, Symbol)]
        if symbols(*sides):
            raise _not_a_value()
        return sorted((evaluate(side) for side in sides if not contains(side, "infinity")), key=float)


def between(ends: Sequence[float]) -> list[float]:
    """A value in each of the stretches that the ends part the number line into."""
    if not ends:
        return [0.5]
    inner = [(3 * low + 4 * high) / 7 for low, high in pairwise(ends)]
    return [ends[0] - 0.7 - abs(ends[0]) / 3, *inner, ends[-1] + 0.7 + abs(ends[-1]) / 3]
