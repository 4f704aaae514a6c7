"""Sets the values that an answer lists beside those that were recomputed."""

from collections.abc import Sequence
from contextlib import suppress

from chalkproof.checking.algebra import evidence
from chalkproof.checking.algebra.claimed import Row
from chalkproof.checking.algebra.part import Part
from chalkproof.checking.findings import Finding, Test
from chalkproof.checking.search.line import same_point
from chalkproof.maths import precise
from chalkproof.maths.errors import UndefinedError
from chalkproof.maths.numeric import Value, Values, evaluate
from chalkproof.maths.tree import Node, flatten, is_a

Numbers = tuple[Value, ...]
_MOST_SHOWN = 24


def values_of(rows: Sequence[Sequence[Node]], values: Values, *, allow_complex: bool) -> list[Numbers]:
    """The rows worked out, without those that have no value here."""
    found = []
    for row in rows:
        with suppress(UndefinedError):
            found.append(tuple(evaluate(node, values, allow_complex=allow_complex) for node in row))
    return found


def is_in_degrees(rows: Sequence[Row]) -> bool:
    return any(is_a(inner, "degrees") for row in rows for node in row for inner in flatten(node, "negate"))


def mismatch(
    test: Test, part: Part, true: Sequence[Numbers], rows: Sequence[Row], free: Values, *, exact: bool
) -> Finding | None:
    """The first difference, as a failure. Unless `exact`, the true values are those of a numeric search."""
    in_degrees = is_in_degrees(rows)
    claimed = values_of(rows, free, allow_complex=part.is_complex)
    if rounding := part.rounding:
        true = [tuple(rounding.of(value, in_degrees=in_degrees) for value in row) for row in true]
    same = precise.equal if exact or rounding else same_point
    opening = evidence.at(free)
    for row in claimed:
        if not any(all(map(same, row, other)) for other in true):
            said = evidence.listed([row], in_degrees=in_degrees)
            found = evidence.listed(_once(true), in_degrees=in_degrees)
            return test.failed(
                f"{opening.en}The answer has {said}, but the givens lead to {found if true else 'no value'}.",
                f"{opening.zh}答案为 {said}，但由已知条件{f'得 {found}' if true else '得不到任何值'}。",
            )
    for row in true:
        if not any(all(map(same, other, row)) for other in claimed):
            found = evidence.listed([row], in_degrees=in_degrees)
            return test.failed(
                f"{opening.en}The givens also allow {found}, which the answer leaves out.",
                f"{opening.zh}由已知条件还可得 {found}，答案遗漏了它。",
            )
    if len(claimed) < len(rows) and not free:
        return test.failed("Part of the answer has no value.", "答案中有的式子没有意义。")
    return None


def summary(true: Sequence[Numbers], rows: Sequence[Row]) -> str:
    return evidence.listed(_once(true), in_degrees=is_in_degrees(rows))


def _once(rows: Sequence[Numbers]) -> list[Numbers]:
    """The first few different rows."""
    kept: list[Numbers] = []
    for row in rows:
        if len(kept) < _MOST_SHOWN and not any(all(map(same_point, row, other)) for other in kept):
            kept.append(row)
    return kept
