"""The judge of arithmetic with units, which needs to know nothing of the problem."""

import math
from collections.abc import Sequence
from contextlib import suppress

from chalkproof.checking.working.comparing import Comparer, runs_on, unequal
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, Ruling, Slip, gravest, wrong
from chalkproof.checking.working.formulas import Formula, links_of
from chalkproof.checking.working.judge import Judge
from chalkproof.checking.working.measurements import as_written, in_si, readings_of, unit_in
from chalkproof.maths.numeric import to_float
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.tree import Apply, Node, Number, apply, flatten, is_a, symbols, transform
from chalkproof.maths.units import read_unit
from chalkproof.physics.measures import fits
from chalkproof.system.errors import ChalkproofError

_SCALES = (3.6, 60, 3600, 3.6e6, *(10.0**power for power in (2, 3, 4, 6, 9)))
_ROUNDED = 0.01
# Between the 9.8 and the 10 that schools use.
_GRAVITY = 9.9


class MeasurementJudge(Judge):
    def __init__(self) -> None:
        self._last: Node | None = None

    def parse(self, text: str) -> Sequence[Node]:
        return readings_of(text)

    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        links = self.links(formula)
        meant = [link for link in links[:-1] if not runs_on(link)] + links[-1:]
        return gravest([_arithmetic(link) for link in meant if not symbols(link)])

    def take(self, formula: Formula, ruling: Ruling) -> None:
        if not formula.is_a_mention:
            self._last = formula.sides[-1]

    def links(self, formula: Formula) -> list[Apply]:
        opening = [apply("equal", self._last, formula.sides[0])] if formula.continues and self._last else []
        return [*opening, *(link for chain in flatten(formula.node, "list") for link in links_of(chain))]


def _arithmetic(link: Apply) -> Ruling:
    """A link between numbers, which may have units."""
    before, after = link.arguments
    first, second = unit_in(before), unit_in(after)
    if first and second and (first.is_temperature_scale or second.is_temperature_scale):
        return UNCHECKED
    with suppress(ChalkproofError):
        if first and second and not fits(first, second):
            return UNCHECKED if _is_its_weight(before, after) else wrong(unequal(before, after), slip=Slip.UNIT)
    pairs = [(in_si(before), in_si(after)), *[(as_written(before), as_written(after))] * (not (first and second))]
    rulings = [Comparer().compare(left, right, link.operator) for left, right in pairs]
    sizes = [(to_float(in_degrees(left)), to_float(in_degrees(right))) for left, right in pairs]
    if any(ruling.outcome == "passed" for ruling in rulings) or any(_is_rounded(*pair) for pair in sizes):
        return FOLLOWS
    if first and second:
        return wrong(unequal(before, after), slip=Slip.CONVERSION)
    # Bare numbers may be in any unit.
    return UNCHECKED if any(differ_by_a_unit(*pair) for pair in sizes) else rulings[-1]


def _is_its_weight(mass: Node, force: Node) -> bool:
    """As in 5 kg = 50 N."""
    units = zip(map(unit_in, (mass, force)), map(read_unit, ("kg", "N")), strict=True)
    is_near = math.isclose(to_float(in_si(force)), to_float(in_si(mass)) * _GRAVITY, rel_tol=2 * _ROUNDED)
    return is_near and all(unit and fits(unit, due) for unit, due in units)


def _is_rounded(exact: float, written: float) -> bool:
    return any(math.isclose(float(f"{exact:.{figures}g}"), written) for figures in (2, 3, 4))


def differ_by_a_unit(first: float, second: float) -> bool:
    ratios = (scale**power for scale in _SCALES for power in (1, -1, 2, -2))
    return any(math.isclose(first * ratio, second, rel_tol=_ROUNDED) for ratio in ratios)


def in_degrees(tree: Node) -> Node:
    """In physics the 30 of sin 30 is in degrees."""

    def marked(node: Node) -> Node:
        if is_a(node, *TRIGONOMETRIC) and isinstance(node.arguments[0], Number):
            return apply(node.operator, apply("degrees", *node.arguments))
        return node

    return transform(tree, marked)
