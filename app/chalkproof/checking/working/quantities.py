"""The judge of physics: a line's arithmetic and units, and its laws and values against what the givens lead to.

A pupil's letter may mean something that the problem has no name for. So a law or a value that fits nothing is called
wrong only where the working does end in a wrong answer.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import islice, product

from chalkproof.checking.algebra import evidence
from chalkproof.checking.physics.dimensions import Mismatch, dimensions_of, of_unit
from chalkproof.checking.physics.recomputing import states_of
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, Ruling, Slip, gravest, wrong
from chalkproof.checking.working.formulas import Formula
from chalkproof.checking.working.measurements import as_written, in_si, unit_in
from chalkproof.checking.working.units import MeasurementJudge, differ_by_a_unit, in_degrees
from chalkproof.maths.numeric import to_float
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
    Symbol,
    children,
    contains,
    symbols,
    walk,
)
from chalkproof.physics.measures import fits
from chalkproof.physics.roles import role_of, symbol_of
from chalkproof.physics.roots import roots
from chalkproof.physics.setting import Setting
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

# Another value of g, or rounding on the way, moves a value by this much.
_NEAR = 0.03
_MOST_MEANINGS = 200
# The letters of the roles that a pupil's letter may also stand for.
_ALSO = {"u": "v", "d": "shr", "x": "sh", "s": "hd", "h": "s", "U": "V", "V": "U", "W": "FE", "G": "F", "f": "F"}
_ALSO |= {"T": "F", "N": "F", "R": "F", "E": "W", "Q": "Eq", "q": "Q", "P": "p", "p": "P", "S": "A", "l": "L"}

Meaning = Mapping[str, str]
"""The role of each of the pupil's letters."""


class QuantityJudge(MeasurementJudge):
    def __init__(self, problem: ProblemSpec, question: Question) -> None:
        super().__init__()
        self._setting = setting = Setting.of(problem, question)
        self._targets = dict(zip(setting.targets, question.targets, strict=True))
        self._values = _all_values(setting)
        self._may_blame = False

    def prepare(self, formulas: Sequence[Formula], *, ends_wrongly: bool) -> None:
        self._may_blame = ends_wrongly

    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        laws = [self._law(link) for link in self.links(formula) if symbols(link)]
        unit = self._unit(formula.sides[0], formula.sides[-1])
        return gravest([*laws, super().test(formula, later), unit])

    def take(self, formula: Formula, ruling: Ruling) -> None:
        super().take(formula, ruling)
        self._may_blame = self._may_blame and ruling.outcome != "failed"

    def target_named(self, node: Node) -> str | None:
        roles = self._roles(node.name) if isinstance(node, Symbol) else []
        own = [role for role in roles if symbol_of(role) == node] or roles
        # At a steady speed, v is also the average speed.
        same = [role for role in roles if any(self._values[role] == self._values[each] for each in own)]
        return next((self._targets[role] for role in (*own, *same) if role in self._targets), None)

    def _roles(self, letter: str) -> list[str]:
        """Those that it may stand for, the likeliest first."""
        stem = letter.partition("_")[0]
        stems = {role: symbol_of(role).name.partition("_")[0] for role in self._values}
        alike = [role for role in stems if stems[role] == stem]
        return [*alike, *(role for role in stems if stems[role] in tuple(_ALSO.get(stem, "")))]

    def _meanings(self, letters: Sequence[str]) -> Iterator[Meaning]:
        choices = islice(product(*map(self._roles, letters)), _MOST_MEANINGS)
        return (dict(zip(letters, roles, strict=True)) for roles in choices if len(set(roles)) == len(roles))

    def _law(self, link: Apply) -> Ruling:
        """A link with letters: a law, a law with some values put in, or a value."""
        if not (meanings := list(self._meanings(symbols(link)))):
            return UNCHECKED
        pairs = [pair for meaning in meanings for pair in self._sides(link, meaning)]
        if any(math.isclose(*pair, rel_tol=_NEAR) for pair in pairs):
            return FOLLOWS
        if not pairs or not self._may_blame:
            return UNCHECKED
        shown = evidence.maths(link)
        words = Words(f"{shown} does not hold in this problem.", f"{shown} 在本题中不成立。")
        is_a_formula = all(map(symbols, link.arguments)) and not _has_values(link)
        if is_a_formula and not any(_is_homogeneous(link, meaning) for meaning in meanings):
            words = Words(f"The two sides of {shown} have different units.", f"{shown} 两边的单位不一致。")
        is_scaled = any(differ_by_a_unit(*pair) for pair in pairs)
        return wrong(words, slip=Slip.LAW if is_a_formula else Slip.CONVERSION if is_scaled else None)

    def _sides(self, link: Apply, meaning: Meaning) -> Iterator[tuple[float, float]]:
        """The two sides in SI units, and in the units in which the problem gives its quantities."""
        givens = self._setting.givens
        true = {letter: self._values[role] for letter, role in meaning.items()}
        stated = {letter: float(givens[role].amount) for letter, role in meaning.items() if role in givens}
        for tree, values in ((in_si(link), true), (as_written(link), {**true, **stated})):
            if values is true or (values != true and not unit_in(link.arguments[1])):
                with suppress(ChalkproofError):
                    exact = {letter: Fraction(value) for letter, value in values.items()}
                    left, right = (to_float(side, exact) for side in children(in_degrees(tree)))
                    yield abs(left), abs(right)

    def _unit(self, name: Node, value: Node) -> Ruling:
        roles = self._roles(name.name) if isinstance(name, Symbol) else []
        unit = unit_in(value)
        if not (unit and roles and self._may_blame) or any(fits(unit, role_of(role).unit) for role in roles):
            return UNCHECKED
        shown, what = evidence.maths(value), role_of(roles[0]).words
        return wrong(Words(f"{shown} is given as the {what.en}.", f"把 {shown} 当作了{what.zh}。"), slip=Slip.UNIT)


def _all_values(setting: Setting) -> dict[str, float]:
    """Also of the quantities that another method would pass through."""
    values = dict(next((state.values for state in states_of(setting) if not state.broken), {}))
    for name, law in setting.route.links:
        if name not in values and set(law.names) - {name} <= set(values) and (found := roots(law, name, values)):
            values[name] = found[0]
    unused = set(setting.known) - set(setting.givens) - setting.route.uses(setting.targets) - {"g"}
    return {name: value for name, value in values.items() if name not in unused}


def _has_values(link: Node) -> bool:
    numbers = (node for node in walk(link) if isinstance(node, Number))
    return contains(link, "quantity") or any(number.digits not in ("1", "2", "3", "4", "0.5") for number in numbers)


def _is_homogeneous(link: Node, meaning: Meaning) -> bool:
    try:
        dimensions_of(link, lambda letter: of_unit(role_of(meaning[letter]).unit))
    except Mismatch:
        return False
    return True
