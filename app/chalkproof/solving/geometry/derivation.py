"""From a case and a goal to the findings that reach it: by the simplest theorems first, then with auxiliary lines."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from chalkproof.geometry import writing
from chalkproof.geometry.cases import Case
from chalkproof.geometry.least_squares import is_point
from chalkproof.geometry.measures import Angle, Length, Measure
from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.triangles import angles_of
from chalkproof.geometry.terms import Placement, Quantity, Term, Unknown, number
from chalkproof.solving.geometry.auxiliary import Construction, constructions_for
from chalkproof.solving.geometry.findings import Finding, Instance
from chalkproof.solving.geometry.layout import CalledAngle
from chalkproof.solving.geometry.search import Search
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ADVANCED, ELEMENTARY, STANDARD, Theorem, Use, equal
from chalkproof.solving.geometry.theorems.registry import COROLLARIES, THEOREMS
from chalkproof.solving.geometry.values import Derivation
from chalkproof.system.language import Words

SUBSTITUTION = Theorem(Words("substituting", "代入求值"), STANDARD, lambda _: ())
CHOICE_OF_SCALE = Theorem(Words("only the shape matters", "结果只与形状有关"), 0, lambda _: ())

_COST_OF_AUXILIARY_LINE = 1.5
_COST_OF_QUOTING_A_COROLLARY = 8.0
# A derivation by the simpler theorems that costs less than this is not worth trying to better.
_SHORT_ENOUGH = 12.0
_SHORT_PROOF = 4.0
_MOST_POINTS = 40
_MOST_INSTANCES = 3000
_MOST_USES_OF_ONE_THEOREM = 300
# Auxiliary lines are tried until the figures searched have had this many triangles in all.
_MOST_TRIANGLES = 250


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


@dataclass(frozen=True)
class _Setting:
    """A figure to derive on. With a `unit`, it is drawn at the size that makes that quantity 1."""

    relations: tuple[Relation, ...]
    at: Placement
    constructions: tuple[Construction, ...] = ()
    unit: Quantity | None = None

    def extended(self, constructions: Sequence[Construction]) -> "_Setting":
        added = [relation for construction in constructions for relation in construction.relations]
        places = {name: place for construction in constructions for name, place in construction.places.items()}
        return _Setting((*self.relations, *added), {**self.at, **places}, (*self.constructions, *constructions))


class _Route(NamedTuple):
    figure: Structure
    finding: Finding
    constructions: tuple[Construction, ...]

    @property
    def is_elementary(self) -> bool:
        """If it is not, an auxiliary line may give a simpler one."""
        instances = (instance for finding in self.finding.in_order() for instance in finding.instances)
        return self.finding.cost < _SHORT_ENOUGH and all(instance.theorem.cost < ADVANCED for instance in instances)


def derive(case: Case, goal: Term | Relation, given: Sequence[Construction] = ()) -> Derivation | None:
    """The value of a term, or the proof of a claim that holds on the figure. `given` are lines already added."""
    if sum(map(is_point, case.at)) > _MOST_POINTS:
        return None
    plain = _Setting(case.branch.relations, case.at).extended(given)
    may_scale = isinstance(goal, Relation) or not goal.dimension
    best: _Route | None = None
    for setting in _with_auxiliary_lines(plain, goal):
        for sized in _sizes(setting) if may_scale else (setting,):
            dearest = best.finding.cost - len(setting.constructions[len(given) :][:1]) if best else math.inf
            if route := _route_on(sized, goal, dearest):
                best = route
                break
        if best and (best.is_elementary or best.figure.is_crowded):
            break
    return _worked_out(best) if best else None


def instances_in(figure: Structure, theorems: Iterable[Theorem] = THEOREMS) -> list[Instance]:
    instances = []
    for theorem in theorems:
        cost = theorem.cost + _COST_OF_QUOTING_A_COROLLARY * (figure.claim is not None and theorem in COROLLARIES)
        for use in itertools.islice(theorem.uses_in(figure), _MOST_USES_OF_ONE_THEOREM):
            auxiliary = sum(len(figure.undrawn(corners)) for corners in use.triangles)
            instances.append(Instance(theorem, use, cost + _COST_OF_AUXILIARY_LINE * auxiliary))
    return sorted(instances, key=lambda instance: instance.cost)[:_MOST_INSTANCES]


def _structure(setting: _Setting, goal: Term | Relation) -> Structure:
    if isinstance(goal, Term):
        return Structure(setting.relations, setting.at, [goal])
    return Structure(setting.relations, setting.at, goal.evidence() if isinstance(goal, Equation) else (), goal)


def _with_auxiliary_lines(plain: _Setting, goal: Term | Relation) -> Iterator[_Setting]:
    yield plain
    figure = _structure(plain, goal)
    affordable = _MOST_TRIANGLES // (len(figure.triangles) or 1)
    yield from map(plain.extended, itertools.islice(constructions_for(figure), max(1, affordable)))


def _sizes(setting: _Setting) -> Iterator[_Setting]:
    """The figure's own size; then, if the givens fix no length, the size that makes one of them 1."""
    yield setting
    relations, at = setting.relations, setting.at
    measures = (quantity for given in relations if isinstance(given, Equation) for quantity in given.quantities)
    lengths: list[Quantity] = [measure for measure in measures if isinstance(measure, Length)]
    letters: list[Quantity] = [Unknown(name) for name in at if not is_point(name)]
    sides: list[Quantity] = [Length(*pair) for relation in relations for pair in relation.segments()]
    unit = min(letters or lengths or sides, key=lambda quantity: round(abs(quantity.value(at)), 6), default=None)
    if unit and (size := unit.value(at)) > 0:
        scaled = {name: place / size for name, place in at.items()}
        doubled = {name: place * 2 for name, place in at.items()}
        if all(relation.holds(scaled) and relation.holds(doubled) for relation in relations):
            yield replace(setting, at=scaled, unit=unit)


def _route_on(setting: _Setting, wanted: Term | Relation, dearest: float) -> _Route | None:
    figure = _structure(setting, wanted)
    goal = _goal(wanted, figure)
    instances = [Instance(CHOICE_OF_SCALE, equal(setting.unit, number(1)), 0)] if setting.unit else []
    best: Finding | None = None
    for is_late in (False, True) if dearest == math.inf else (False,):
        theorems = (theorem for theorem in THEOREMS if (theorem.is_late or theorem.cost >= ADVANCED) == is_late)
        is_short = best and (figure.is_crowded or best.cost < (_SHORT_PROOF if figure.claim else _SHORT_ENOUGH))
        if not is_short and (more := instances_in(figure, theorems)):
            instances += more
            aimed = _aimed_at(goal, instances) if isinstance(goal, Asked) else []
            best = Search(figure, [*instances, *aimed], [goal]).derive(best.cost if best else dearest) or best
    return _Route(figure, best, setting.constructions) if best else None


def _spelling(route: _Route) -> Callable[[Term], Term]:
    """As the problem has it; an angle that the problem does not name is named from the triangle that it is used in."""
    figure = route.figure
    places = [instance.use.triangles for finding in route.finding.in_order() for instance in finding.instances]
    corners = (angle for triangles in sorted(places, key=len) for one in triangles for angle in angles_of(one))
    names: dict[Quantity, Angle] = {figure.angle(*angle.points): angle for angle in corners}

    def named(quantity: Quantity) -> Quantity:
        is_unnamed = type(quantity) is Angle and quantity in names and quantity not in figure.quantities
        return CalledAngle(quantity, names[quantity]) if is_unnamed and isinstance(quantity, Angle) else quantity

    return lambda term: figure.renamed(term).replaced(named)


def _worked_out(route: _Route) -> Derivation | None:
    spell = _spelling(route)
    findings = [finding.respelled(spell) for finding in route.finding.in_order()]
    if isinstance(claim := route.figure.claim, Equation):
        findings[-1] = findings[-1].turned_to(claim, route.figure.renamed)
    derivation = Derivation(route.figure, findings, route.constructions)
    try:
        for finding in findings:
            derivation.work_out(finding)
    except ArithmeticError:
        return None
    return derivation


def _goal(wanted: Term | Relation, figure: Structure) -> Quantity | Relation:
    if isinstance(wanted, Equation):
        return Equation(figure.renamed(wanted.left), figure.renamed(wanted.right))
    if isinstance(wanted, Relation):
        return wanted
    term = figure.renamed(wanted)
    return term if isinstance(term, Measure | Unknown) else Asked(term)


def _aimed_at(goal: Asked, instances: Sequence[Instance]) -> list[Instance]:
    """The ways to an expression: from its parts, or straight from a theorem that gives it, such as tan A = BC / AC."""
    aimed = [Instance(SUBSTITUTION, equal(goal, goal.term), SUBSTITUTION.cost)]
    for instance in instances:
        claim = instance.use.claim
        if isinstance(claim, Equation) and goal.term in (claim.left, claim.right):
            other = claim.right if claim.left == goal.term else claim.left
            use: Use = replace(instance.use, claim=Equation(goal, other))
            aimed.append(Instance(instance.theorem, use, ELEMENTARY))
    return aimed
