"""Works out the values of a derivation from the givens, and writes each exactly where it can."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from chalkproof.geometry import writing
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import TRIGONOMETRY, Number, Operation, Quantity, Term, degrees, number
from chalkproof.solving.geometry import closed_forms
from chalkproof.solving.geometry.auxiliary import Construction
from chalkproof.solving.geometry.findings import Finding
from chalkproof.solving.geometry.precise import Precise, evaluate, solve_near
from chalkproof.solving.geometry.rearranging import isolated
from chalkproof.solving.geometry.structure import Structure

# Sines of the multiples of these angles are sums of surds that a school would write.
_SPECIAL_ANGLES = (15, 22.5)
_AGREES_WITH_SEARCH = 1e-5


class Value(NamedTuple):
    """`amount` is the value as it is written, with no degree sign: exactly if it can be, or else rounded."""

    precise: Precise
    amount: Term
    is_exact: bool


@dataclass
class Derivation:
    """`findings` are in order, the goal last. Their values come from the givens through their own equations."""

    figure: Structure
    findings: list[Finding]
    constructions: Sequence[Construction] = ()
    values: dict[Quantity, Value] = field(default_factory=dict)
    _seen: list[Term] = field(default_factory=list)
    # Once a value such as sin 35° is in play, the slow search for a sum of surds is not worth making.
    _is_transcendental: bool = False

    @property
    def result(self) -> Value:
        goal = self.findings[-1].subject
        assert isinstance(goal, Quantity)
        return self.values[goal]

    def precise(self, term: Term) -> Precise:
        return evaluate(term, {quantity: value.precise for quantity, value in self.values.items()})

    def shown(self, quantity: Quantity) -> Term:
        amount = self.values[quantity].amount
        return degrees(amount) if quantity.is_angle else amount

    def written(self, precise: Precise, is_angle: bool = False) -> Value:
        exact: Term | None = None
        if (fraction := closed_forms.as_fraction(precise)) is not None:
            is_decimal = self._givens_have_decimals or is_angle
            exact = (closed_forms.as_decimal(fraction) if is_decimal else None) or number(fraction)
        elif self._is_transcendental and not is_angle:
            exact = closed_forms.simple_form(precise)
        elif not is_angle:
            exact = closed_forms.closed_form(precise, [*self._seen, *(value.amount for value in self.values.values())])
        if exact and self._givens_have_decimals and _is_unwieldy(exact):
            exact = None
        return Value(precise, exact or _rounded(float(precise)), exact is not None)

    def work_out(self, finding: Finding) -> None:
        subject = finding.subject
        if isinstance(subject, Relation):
            return
        equations = [instance.equation for instance in finding.instances]
        rests_on = {premise.subject for premise in finding.premises}
        known = {quantity: value.precise for quantity, value in self.values.items() if quantity in rests_on}
        self._note([side for equation in equations for side in (equation.left, equation.right)])
        solved = isolated(equations[0], subject) if len(equations) == 1 else None
        if solved and solved.left == subject:
            precise = evaluate(solved.right, known)
        else:
            unknowns = dict.fromkeys(q for equation in equations for q in equation.quantities if q not in known)
            near = {q: finding.near[q] if q in finding.near else q.value(self.figure.at) for q in unknowns}
            precise = solve_near(equations, known, near)[subject]
        if not math.isclose(
            precise.real, finding.near[subject], rel_tol=_AGREES_WITH_SEARCH, abs_tol=_AGREES_WITH_SEARCH
        ):
            raise ArithmeticError("A step has another root than the one that the search took.")
        self.values[subject] = self.written(precise.real, subject.is_angle)

    @cached_property
    def _givens_have_decimals(self) -> bool:
        sides = (side for given in self.figure.given(Equation) for side in (given.left, given.right))
        return any(isinstance(term, Number) and term.places for side in sides for term in side.walk())

    def _note(self, sides: Sequence[Term]) -> None:
        self._seen += sides
        for term in (term for side in sides for term in side.walk()):
            if isinstance(term, Operation) and term.name in TRIGONOMETRY:
                angle = term.operands[0]
                if all(q in self.values and self.values[q].is_exact for q in angle.quantities()):
                    size = round(float(self.precise(angle)), 9)
                    self._is_transcendental |= all(size % special for special in _SPECIAL_ANGLES)


def _is_unwieldy(exact: Term) -> bool:
    """Such as √35321 / 10, which nobody would write for measurements in decimals."""
    numbers = [term.exact for term in exact.walk() if isinstance(term, Number) and not term.places]
    return any(amount.denominator > 100 or (isinstance(exact, Operation) and amount > 200) for amount in numbers)


def _rounded(value: float) -> Number:
    text = writing.decimal(value if math.isfinite(value) else 0)
    return Number(Fraction(text), len(text.partition(".")[2]))
