"""Tells whether numbers are in written-out sets, at every number where that can change."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import product

from chalkproof.checking.findings import CannotTell, cannot_tell
from chalkproof.checking.refusals import too_many_whole_numbers
from chalkproof.checking.search.line import Stretch, cuts, distinct, stretches
from chalkproof.checking.search.systems import Undetermined, solutions
from chalkproof.maths import precise
from chalkproof.maths.errors import UndefinedError, unsupported
from chalkproof.maths.numeric import Value, Values, evaluate, holds, is_member
from chalkproof.maths.operators import INTERVALS
from chalkproof.maths.topics.sets import (
    INCLUSIONS,
    as_one_builder,
    claims_of,
    hidden_letters,
    is_set,
    is_stepwise,
    is_whole,
    reach,
)
from chalkproof.maths.tree import Apply, Node, Symbol, children, contains, flatten, is_a, symbols, walk

_MOST_INTEGERS = 12_000
# Whole numbers are tried this far beyond the last point at which anything else changes.
_BEYOND = 30
_NEAR = Fraction(1, 10**6)


def has(collection: Node, value: Value, known: Values) -> bool:
    parts = children(collection)
    if is_a(collection, "union", "intersection"):
        return (any if collection.operator == "union" else all)(has(part, value, known) for part in parts)
    if is_a(collection, "difference"):
        return has(parts[0], value, known) and not any(has(part, value, known) for part in parts[1:])
    if is_a(collection, "complement"):
        return not has(parts[0], value, known) and all(has(part, value, known) for part in parts[1:])
    if not is_a(collection, "set_builder"):
        return is_member(value, collection, known)
    if not isinstance(parts[1], Symbol):
        raise unsupported("tuple")
    values, claims = {**known, parts[1].name: value}, claims_of(collection)
    if hidden := hidden_letters(collection):
        try:
            return bool(solutions(claims, hidden, values))
        except Undetermined:
            if len(hidden) > 1:
                raise
            return True
    return all(is_true(claim, values) for claim in claims)


def is_true(claim: Node, known: Values) -> bool:
    parts = children(claim)
    if is_a(claim, "and", "or"):
        return (all if claim.operator == "and" else any)(is_true(part, known) for part in parts)
    if is_a(claim, "not"):
        return not is_true(parts[0], known)
    if is_a(claim, "in", "not_in"):
        try:
            return has(parts[1], evaluate(parts[0], known), known) == (claim.operator == "in")
        except UndefinedError:
            return False
    if not is_a(claim, "equal", "not_equal", *INCLUSIONS) or not is_set(parts[0], {}):
        return holds(claim, known)
    first, second = parts[::-1] if claim.operator.startswith("superset") else parts
    sides = {in_first for _, in_first in differences(first, second, known)}
    if claim.operator in ("equal", "not_equal"):
        return bool(sides) == (claim.operator == "not_equal")
    return sides == {False} if claim.operator == "proper_subset" else True not in sides


def differences(first: Node, second: Node, known: Values) -> list[tuple[Sequence[Value], bool]]:
    """The numbers or points that are in just one of two sets, each with whether that is the first."""
    if _holds_points(first) or _holds_points(second):
        ours, theirs = members(first, known), members(second, known)
        return [
            (p, own is ours) for own, other in ((ours, theirs), (theirs, ours)) for p in own if not _among(p, other)
        ]
    inside = ((probe, has(first, probe, known)) for probe in probes([first, second], known))
    return [((probe,), is_in) for probe, is_in in inside if is_in != has(second, probe, known)]


def members(collection: Node, known: Values) -> list[tuple[Value, ...]]:
    """All members of a finite set, as rows of coordinates."""
    collection = as_one_builder(collection)
    if is_a(collection, "empty_set"):
        return []
    if _holds_points(collection):
        rows = _points(collection, known)
        return [row for place, row in enumerate(rows) if not _among(row, rows[:place])]
    candidates: list[Value] = []
    for stretch in _allowed(collection, known):
        if (
            stretch.start is None
            or stretch.end is None
            or (not stretch.is_point and has(collection, stretch.probes[-1], known))
        ):
            raise cannot_tell("The set has no end of members.", "该集合有无穷多个元素。")
        inside = (each for each in _integers([stretch.start, stretch.end], 0) if _is_inside(each, stretch))
        candidates += [stretch.start] if stretch.is_point else inside
    return [(value,) for value in candidates if has(collection, value, known)]


def extreme(collection: Node, direction: int, known: Values) -> Value:
    """The first whole member, going upwards for a direction of 1 and downwards for -1."""
    for stretch in _allowed(collection, known)[::direction]:
        start, end = (stretch.start, stretch.end)[::direction]
        if start is None:
            break
        first = int(precise.floor(direction * start))
        for each in range(first, first + _MOST_INTEGERS):
            if has(collection, Fraction(direction * each), known):
                return Fraction(direction * each)
            if end is not None and precise.compare(Fraction(each), direction * end) > 0:
                break
        else:
            break
    raise cannot_tell("No first integer was found in the set.", "未能找到该集合中最大或最小的整数。")


def probes(sets: Sequence[Node], known: Values) -> list[Value]:
    """Numbers such that sets which agree at all of them are the same."""
    marks = distinct(mark for collection in sets for mark in _marks(collection, known))
    found = [probe for stretch in stretches(marks) for probe in stretch.probes]
    if any(is_a(inner, "set_builder") and hidden_letters(inner) for each in sets for inner in walk(each)):
        # The ends of a formula's range are not among the marks, so look closely on both sides of those that are.
        found += [precise.add((mark, step)) for mark in marks for step in (_NEAR, -_NEAR, Fraction(1000))]
    return [*found, *_integers(marks, _BEYOND)] if any(map(is_stepwise, sets)) else found


def _allowed(collection: Node, known: Values) -> list[Stretch]:
    """The stretches to which the members are confined, whatever is said of whole numbers."""
    line = stretches(_marks(collection, known))
    return [stretch for stretch in line if _may_have(collection, stretch.probes[-1], known)]


def _is_inside(value: Value, stretch: Stretch) -> bool:
    return precise.compare(stretch.start, value) < 0 < precise.compare(stretch.end, value)


def _may_have(collection: Node, value: Value, known: Values) -> bool:
    parts = children(collection)
    if not is_stepwise(collection):
        return has(collection, value, known)
    if is_a(collection, "union", "intersection"):
        return (any if collection.operator == "union" else all)(_may_have(part, value, known) for part in parts)
    if is_a(collection, "complement", "difference"):
        return all(
            _may_have(whole, value, known) for whole in (parts[1:] if is_a(collection, "complement") else parts[:1])
        )
    if is_a(collection, "set_builder") and not hidden_letters(collection):
        values = {**known, symbols(parts[1])[0]: value}
        return all(
            _may_have(claim.arguments[1], value, known)
            if is_a(claim, "in") and claim.arguments[0] == parts[1]
            else is_stepwise(claim) or is_true(claim, values)
            for claim in claims_of(collection)
        )
    return not is_a(collection, "naturals", "positive", "primes") or precise.compare(value, precise.ZERO) >= 0


def _integers(marks: Sequence[Value], beyond: int) -> list[Value]:
    ends = [int(precise.floor(mark)) for mark in marks]
    if max(ends) - min(ends) > _MOST_INTEGERS:
        raise too_many_whole_numbers()
    return [*map(Fraction, range(min(ends) - beyond, max(ends) + beyond + 1))]


def _marks(collection: Node, known: Values) -> list[Value]:
    return distinct([precise.ZERO, *_own_marks(collection, known)])


def _own_marks(node: Node, known: Values) -> Iterator[Value]:
    if is_a(node, "set", *INTERVALS):
        yield from (evaluate(end, known) for end in node.arguments if not contains(end, "infinity"))
    elif is_a(node, "set_builder") and hidden_letters(node):
        yield from _some_members(node, known)
    elif is_a(node, "set_builder") and isinstance(letter := node.arguments[1], Symbol):
        claims = claims_of(node)
        for claim in claims:
            if is_a(claim, "in", "not_in") and claim.arguments[0] == letter:
                yield from _own_marks(claim.arguments[1], known)
            elif not is_stepwise(claim):
                yield from cuts([claim], letter.name, known)
            elif not is_whole(letter.name, claims):
                raise cannot_tell("Nothing bounds the numbers to be tried.", "需要检验的数没有界限。")
    elif is_set(node, {}):
        yield from (mark for part in children(node) for mark in _own_marks(part, known))
    else:
        raise cannot_tell("That is not a set that can be tested.", "无法检验该集合。")


def _some_members(builder: Apply, known: Values) -> Iterator[Value]:
    """All the values of a formula if they are few, and otherwise a spread of them."""
    hidden, claims, (letter,) = hidden_letters(builder), claims_of(builder), symbols(builder.arguments[1])
    with suppress(CannotTell):
        yield from [solution[letter] for solution in solutions(claims, [*hidden, letter], known)]
        return
    if len(hidden) > 1:
        raise Undetermined
    own = [claim for claim in claims if symbols(claim) == (hidden[0],) and not is_stepwise(claim)]
    for value in (*map(Fraction, range(-3, 4)), *cuts(own, hidden[0], known)):
        yield from (solution[letter] for solution in solutions(claims, [letter], {**known, hidden[0]: value}))


def _holds_points(collection: Node) -> bool:
    return contains(collection, "tuple")


def _among(row: Sequence[Value], rows: Sequence[Sequence[Value]]) -> bool:
    return any(len(row) == len(other) and all(map(precise.equal, row, other)) for other in rows)


def _points(collection: Node, known: Values) -> list[tuple[Value, ...]]:
    if is_a(collection, "set"):
        return [tuple(evaluate(part, known) for part in flatten(point, "tuple")) for point in collection.arguments]
    if not is_a(collection, "set_builder"):
        raise unsupported("tuple")
    own, claims = symbols(collection.arguments[1]), claims_of(collection)
    whole, far = [name for name in own if is_whole(name, claims)], reach(claims)
    if (2 * far) ** len(whole) > _MOST_INTEGERS:
        raise cannot_tell("There are too many points to try them all.", "整点太多，无法逐一检验。")
    rest = [name for name in (*own, *hidden_letters(collection)) if name not in whole]
    grid = product(map(Fraction, range(-far, far + 1)), repeat=len(whole))
    found = [row for at in grid for row in solutions(claims, rest, {**known, **dict(zip(whole, at, strict=True))})]
    if any(abs(row[name]) > far - 3 for row in found for name in whole):
        raise cannot_tell("The set has no end of members.", "该集合有无穷多个元素。")
    if len(whole) > 1 and _has_a_point_beyond(claims, whole, far, known):
        raise cannot_tell("The set has points too far out to try them all.", "该集合含有较远的整点，无法逐一检验。")
    return [tuple(row[name] for name in own) for row in found]


def _has_a_point_beyond(claims: Sequence[Node], whole: Sequence[str], far: int, known: Values) -> bool:
    """Follows each line of the grid outwards, since the solver looks no further than the grid either."""
    equations = [claim for claim in claims if is_a(claim, "equal")]
    for sought in whole if equations and set(symbols(*claims)) <= {*whole, *known} else ():
        others = [name for name in whole if name != sought]
        for at in product(map(Fraction, range(-far, far + 1)), repeat=len(others)):
            with suppress(Undetermined):
                rows = solutions(equations, [sought], {**known, **dict(zip(others, at, strict=True))})
                if any(abs(row[sought]) > far and all(is_true(claim, row) for claim in claims) for row in rows):
                    return True
    return False
