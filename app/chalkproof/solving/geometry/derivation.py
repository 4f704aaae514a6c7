"""From a case and a goal to the findings that reach it, with their values."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from chalkproof.geometry import writing
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Length
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Bisects, Midpoint, Parallel, Perpendicular
from chalkproof.geometry.survey import Case
from chalkproof.geometry.terms import Number, Placement, Quantity, Term, Unknown, degrees, number
from chalkproof.solving.geometry import closed_forms
from chalkproof.solving.geometry.precise import Precise, evaluate, solve_near
from chalkproof.solving.geometry.search import Finding, Instance, Search, instances_in
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.angles import transversal_angles
from chalkproof.solving.geometry.theorems.base import ELEMENTARY, STANDARD, Theorem, Use
from chalkproof.solving.geometry.theorems.definitions import right_angles_of
from chalkproof.system.language import Words

SUBSTITUTION = Theorem(Words("substituting", "代入求值"), STANDARD, lambda _: ())
CHOICE_OF_SCALE = Theorem(Words("only the shape matters", "结果只与形状有关"), 0, lambda _: ())


@dataclass(frozen=True)
class Asked(Quantity):
    """A target that is an expression, such as sin A or AB + BC, treated as one more quantity to find."""

    term: Term

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(name for quantity in self.term.quantities() for name in quantity.names)

    def value(self, at: Placement) -> float:
        return self.term.value(at)

    def size(self, at: Placement) -> float:
        return self.term.size(at)

    @property
    def is_angle(self) -> bool:
        return self.term.is_angle

    @property
    def dimension(self) -> float:
        return self.term.dimension

    def latex(self) -> str:
        return writing.latex(self.term)

    def formal(self) -> str:
        return writing.formal(self.term)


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
    values: dict[Quantity, Value] = field(default_factory=dict)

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
        sides = [side for given in self.figure.given(Equation) for side in (given.left, given.right)]
        in_decimals = any(isinstance(term, Number) and term.places for side in sides for term in side.walk())
        exact: Term | None = None
        if (fraction := closed_forms.as_fraction(precise)) is not None:
            exact = (closed_forms.as_decimal(fraction) if in_decimals or is_angle else None) or number(fraction)
        elif not is_angle:
            exact = closed_forms.closed_form(precise, [*sides, *(value.amount for value in self.values.values())])
        return Value(precise, exact or _rounded(float(precise)), exact is not None)

    def work_out(self, finding: Finding) -> None:
        if isinstance(finding.subject, Quantity):
            equations = [instance.equation for instance in finding.instances]
            rests_on = [premise.subject for premise in finding.premises]
            known = {quantity: value.precise for quantity, value in self.values.items() if quantity in rests_on}
            near = {q: q.value(self.figure.at) for equation in equations for q in equation.quantities if q not in known}
            precise = solve_near(equations, known, near)[finding.subject]
            self.values[finding.subject] = self.written(precise, finding.subject.is_angle)


def derive_value(case: Case, target: Term) -> Derivation | None:
    for figure, choices in _figures(case, [target], may_choose_scale=not target.dimension):
        goal = figure.renamed(target)
        instances = [*choices, *instances_in(figure)]
        if not isinstance(goal, Quantity):
            goal, expression = Asked(goal), goal
            instances += [_aimed_at(goal, instance) for instance in instances if instance.use.left == expression]
            instances.append(Instance(SUBSTITUTION, Use(goal, expression), SUBSTITUTION.cost))
        if derivation := _derive(figure, instances, [goal]):
            return derivation
    return None


def derive_claim(case: Case, claim: Relation) -> Derivation | None:
    """For a claim that holds on the figure: the findings that end in an equation which says the same."""
    asked = [*(Length(*pair) for pair in claim.segments()), *claim.evidence()]
    for figure, choices in _figures(case, asked, may_choose_scale=True):
        if derivation := _derive(figure, [*choices, *instances_in(figure)], _equations_for(claim, figure)):
            return derivation
    return None


def _derive(figure: Structure, instances: list[Instance], goals: Sequence[Quantity | Equation]) -> Derivation | None:
    reached = Search(figure, instances, goals).derive() if goals else None
    if reached is None:
        return None
    derivation = Derivation(figure, [finding.respelled(figure.renamed) for finding in reached.in_order()])
    try:
        for finding in derivation.findings:
            derivation.work_out(finding)
    except ArithmeticError:
        return None
    return derivation


def _figures(case: Case, asked: list[Term], may_choose_scale: bool) -> Iterator[tuple[Structure, list[Instance]]]:
    """The case's own figure; then, if the givens fix no length, the same at a size that makes one of them 1."""
    relations = case.branch.relations
    figure = Structure(relations, case.at, asked)
    yield figure, []
    lengths = [measure for measure in figure.measures if isinstance(measure, Length)]
    letters = [Unknown(name) for name in case.at if not is_point(name)]
    sides = [Length(*pair) for relation in relations for pair in relation.segments()]
    unit = min(letters or lengths or sides, key=lambda quantity: abs(quantity.value(case.at)), default=None)
    if may_choose_scale and unit and (size := unit.value(case.at)) > 0:
        scaled = {name: place / size for name, place in case.at.items()}
        if all(relation.holds(scaled) for relation in relations):
            yield Structure(relations, scaled, asked), [Instance(CHOICE_OF_SCALE, Use(unit, number(1)), 0)]


def _aimed_at(goal: Asked, instance: Instance) -> Instance:
    use = instance.use
    return Instance(instance.theorem, Use(goal, use.right, use.because, use.needs, use.triangles), ELEMENTARY)


def _equations_for(claim: Relation, figure: Structure) -> list[Equation]:
    """Equations of which any one proves the claim."""
    match claim:
        case Equation(left, right):
            sides = [(left, right)]
        case Perpendicular():
            sides = [(use.left, use.right) for use in right_angles_of(claim, figure)]
        case Parallel():
            sides = [(use.left, use.right) for _, use in transversal_angles(figure, claim.pairs(), ())]
        case Bisects():
            sides = [claim.halves()]
        case Midpoint() if claim.points[0] in figure.line(*claim.groups[1]):
            sides = [claim.halves()]
        case _:
            holding = (option for option in claim.alternatives() if option.holds(figure.at))
            return [equation for option in holding for equation in _equations_for(option, figure)]
    return [Equation(figure.renamed(left), figure.renamed(right)) for left, right in sides]


def _rounded(value: float) -> Number:
    text = writing.decimal(value if math.isfinite(value) else 0)
    return Number(Fraction(text), len(text.partition(".")[2]))
