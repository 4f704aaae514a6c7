"""Finds which theorems lead from the givens to a goal. It settles what follows from what, and works nothing out."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

import numpy as np

from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.terms import Number, Quantity, Term, Unknown
from chalkproof.solving.geometry.linear import Elimination, Row, row_of
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ADVANCED, ELEMENTARY, READING_OFF, STANDARD, Theorem, Use
from chalkproof.solving.geometry.theorems.registry import THEOREMS

_COST_OF_AUXILIARY_LINE = 1.5
_COST_OF_SOLVING_TOGETHER = 0.4
# A route through a value such as 36.87° is taken only where no exact one is nearly as short.
_COST_OF_UNTIDY_VALUE = 6.0
_COST_OF_UNKNOWN_SQUARED_AND_NOT = 2.0
_MAX_ROUNDS = 150
_MAX_PAIRED = 40
_PROBE = 1e-4


@dataclass(frozen=True, eq=False)
class Instance:
    """A theorem applied in one place."""

    theorem: Theorem
    use: Use
    cost: float

    @cached_property
    def equation(self) -> Equation:
        return Equation(self.use.left, self.use.right)


@dataclass(frozen=True, eq=False)
class Finding:
    """A quantity's value or an equation's truth, from some instances and the earlier findings that they rest on."""

    subject: Quantity | Equation
    instances: tuple[Instance, ...]
    premises: tuple["Finding", ...]
    cost: float

    def in_order(self) -> list["Finding"]:
        """All that it rests on, each before its use, and then itself."""
        ordered: dict[Finding, None] = {}

        def visit(finding: Finding) -> None:
            if finding not in ordered:
                for premise in finding.premises:
                    visit(premise)
                ordered[finding] = None

        visit(self)
        return list(ordered)

    def respelled(self, spell: Callable[[Term], Term]) -> "Finding":
        """With its own lines' measures written as `spell` has them."""

        def spelled(equation: Equation) -> Equation:
            return Equation(spell(equation.left), spell(equation.right))

        def rewritten(use: Use) -> Use:
            return replace(use, left=spell(use.left), right=spell(use.right), needs=tuple(map(spelled, use.needs)))

        subject = spelled(self.subject) if isinstance(self.subject, Equation) else spell(self.subject)
        assert isinstance(subject, Quantity | Equation)
        return replace(self, subject=subject, instances=tuple(replace(i, use=rewritten(i.use)) for i in self.instances))


def instances_in(figure: Structure) -> list[Instance]:
    instances = []
    for theorem in THEOREMS:
        for use in theorem.uses_in(figure):
            auxiliary = sum(len(figure.undrawn(corners)) for corners in use.triangles)
            instances.append(Instance(theorem, use, theorem.cost + _COST_OF_AUXILIARY_LINE * auxiliary))
    return instances


class Search:
    """Cheapest first: one equation in one unknown, then linear systems, then systems with squares or sines."""

    def __init__(self, figure: Structure, instances: Iterable[Instance], goals: Sequence[Quantity | Equation]) -> None:
        self._at = figure.at
        self._waiting = sorted(instances, key=lambda instance: instance.cost)
        self._ready: dict[Instance, tuple[Finding, ...]] = {}
        self._known: dict[Quantity, Finding] = {}
        self._proved: dict[Equation, Finding] = {}
        self._offers: dict[Instance, Finding | None] = {}
        # It may lag behind what is known. That can only delay a proof, never allow a false one.
        self._linear: Elimination[Instance] = Elimination()
        self._goals = goals

    def derive(self) -> Finding | None:
        """A finding for any one of the goals."""
        self._admit()
        self._eliminate(READING_OFF)
        for _ in range(_MAX_ROUNDS):
            if reached := next(filter(None, map(self._reached, self._goals)), None):
                return reached
            finding = self._next()
            if finding is None:
                break
            assert isinstance(finding.subject, Quantity)
            self._known[finding.subject] = finding
            self._admit()
        return next(filter(None, map(self._reached, self._goals)), None)

    def _reached(self, goal: Quantity | Equation) -> Finding | None:
        return self._known.get(goal) if isinstance(goal, Quantity) else self._prove(goal)

    def _next(self) -> Finding | None:
        single = _cheapest(self._singles())
        if single and single.instances[0].cost <= STANDARD:
            return single
        self._eliminate(STANDARD)
        best = _cheapest((*self._singles(), *self._linear_findings()), self._goals)
        if best and (best.subject in self._goals or self._looks_tidy(best.subject)):
            return best
        self._eliminate(math.inf)
        findings = (*filter(None, [best]), *self._singles(), *self._linear_findings(), *self._curved(1))
        return _cheapest(findings, self._goals) or _cheapest(self._curved(2))

    def _admit(self) -> bool:
        """Makes ready the instances whose needs are met, and says whether there were any."""
        before = len(self._ready)
        proofs: dict[Equation, Finding | None] = {}
        for instance in self._waiting:
            met = []
            for need in instance.use.needs:
                if not (proof := proofs[need] if need in proofs else proofs.setdefault(need, self._prove(need))):
                    break
                met.append(proof)
            else:
                self._ready[instance] = tuple(met)
        self._waiting = [instance for instance in self._waiting if instance not in self._ready]
        return len(self._ready) > before

    def _prove(self, equation: Equation) -> Finding | None:
        """For an equation that looks true on the figure: what shows that it must be."""
        if equation not in self._proved:
            row = row_of(equation, self._known, self._at) if self._unknowns(equation) else {}
            if row is None:
                return None
            rest, sources = self._linear.reduce(row)
            if rest:
                return None
            self._proved[equation] = self._finding(equation, sources, equation.quantities)
        return self._proved[equation]

    def _eliminate(self, dearest: float) -> None:
        while True:
            self._linear = Elimination()
            for instance in sorted(self._ready, key=self._full_cost):
                if instance.cost <= dearest and (row := row_of(instance.equation, self._known, self._at)):
                    self._linear.add(row, instance)
            if not self._admit():
                return

    def _full_cost(self, instance: Instance) -> float:
        return instance.cost + sum(finding.cost for finding in self._premises((instance,), ()))

    def _unknowns(self, equation: Equation) -> list[Quantity]:
        return [quantity for quantity in equation.quantities if quantity not in self._known]

    def _singles(self) -> Iterator[Finding]:
        for instance in self._ready:
            if instance not in self._offers and len(unknowns := self._unknowns(instance.equation)) <= 1:
                self._offers[instance] = self._single(instance, unknowns[0]) if unknowns else None
        return (offer for offer in self._offers.values() if offer and offer.subject not in self._known)

    def _single(self, instance: Instance, unknown: Quantity) -> Finding | None:
        if not abs(self._response(instance, {unknown: 1.0}, step=0.05)) > _PROBE:
            return None
        sides = (instance.use.left, instance.use.right)
        repeats = sum(term == unknown for side in sides for term in side.walk()) > 1
        return self._finding(unknown, (instance,), extra=_COST_OF_UNKNOWN_SQUARED_AND_NOT * repeats)

    def _linear_findings(self) -> Iterator[Finding]:
        for quantity in self._linear.quantities():
            rest, sources = self._linear.reduce({quantity: 1.0})
            if not rest:
                yield self._finding(quantity, sources)

    def _curved(self, count: int) -> Iterator[Finding]:
        """From `count` equations that are not linear, where the linear ones leave just as many quantities free."""
        forms: dict[Quantity, tuple[Row, tuple[Instance, ...]]] = {}
        free: dict[Instance, tuple[Quantity, ...]] = {}
        for instance in sorted(self._ready, key=self._full_cost):
            unknowns = self._unknowns(instance.equation)
            forms |= {quantity: self._linear.reduce({quantity: 1.0}) for quantity in unknowns if quantity not in forms}
            parameters = tuple(dict.fromkeys(parameter for quantity in unknowns for parameter in forms[quantity][0]))
            if 0 < len(parameters) <= count and row_of(instance.equation, self._known, self._at) is None:
                free[instance] = parameters
        for group in itertools.combinations(itertools.islice(free, _MAX_PAIRED), count):
            parameters = tuple(dict.fromkeys(parameter for instance in group for parameter in free[instance]))
            if len(parameters) != count:
                continue
            unknowns = list(dict.fromkeys(q for instance in group for q in self._unknowns(instance.equation)))
            motions = [{q: forms[q][0].get(parameter, 0.0) for q in unknowns} for parameter in parameters]
            responses = np.array(
                [[self._response(instance, motion, _PROBE) for motion in motions] for instance in group]
            )
            if np.isfinite(responses).all() and np.linalg.svd(responses, compute_uv=False)[-1] > 20 * _PROBE:
                sources = dict.fromkeys((*(source for q in unknowns for source in forms[q][1]), *group))
                involved = [q for source in sources for q in self._unknowns(source.equation)]
                letters = [q for q in involved if isinstance(q, Unknown) and q in parameters]
                yield self._finding((letters or unknowns)[0], tuple(sources), extra=ADVANCED * (count - 1) + ELEMENTARY)

    def _response(self, instance: Instance, motion: Row, step: float) -> float:
        """How fast an equation breaks as its unknowns move together; 0 where it says nothing about that motion."""
        reach = step / max(abs(rate) / (quantity.size(self._at) or 1) for quantity, rate in motion.items())
        moved = {q: Number(Fraction(q.value(self._at) - rate * reach)) for q, rate in motion.items()}
        left, right = (side.replaced(lambda q: moved.get(q, q)) for side in (instance.use.left, instance.use.right))
        try:
            difference = left.value(self._at) - right.value(self._at)
            return difference / (left.size(self._at) + right.size(self._at)) / step
        except (ArithmeticError, ValueError):
            return math.inf

    def _premises(self, instances: Sequence[Instance], quantities: Sequence[Quantity]) -> tuple[Finding, ...]:
        used = (*quantities, *(quantity for instance in instances for quantity in instance.equation.quantities))
        values = (self._known[quantity] for quantity in used if quantity in self._known)
        return tuple(dict.fromkeys((*(proof for instance in instances for proof in self._ready[instance]), *values)))

    def _finding(
        self,
        subject: Quantity | Equation,
        instances: Sequence[Instance],
        quantities: Sequence[Quantity] = (),
        extra: float = 0,
    ) -> Finding:
        premises = self._premises(instances, quantities)
        cost = extra + sum(item.cost for item in instances) + sum(item.cost for item in premises)
        if isinstance(subject, Quantity):
            # A letter such as x is what a teacher would solve for first.
            cost += _COST_OF_SOLVING_TOGETHER * (len(instances) > 1 and not isinstance(subject, Unknown))
            cost += _COST_OF_UNTIDY_VALUE * (cost > 0 and subject not in self._goals and not self._looks_tidy(subject))
        return Finding(subject, tuple(sorted(instances, key=lambda instance: instance.cost)), premises, cost)

    def _looks_tidy(self, quantity: Quantity | Equation) -> bool:
        if isinstance(quantity, Equation):
            return True
        value = quantity.value(self._at) ** (1 if quantity.is_angle else 2)
        return math.isclose(Fraction(value).limit_denominator(1000), value, rel_tol=1e-10)


def _cheapest(findings: Iterable[Finding], goals: Sequence[Quantity | Equation] = ()) -> Finding | None:
    """A goal is worth one more step than anything else, which would still have to lead on to it."""
    return min(findings, key=lambda finding: finding.cost - ELEMENTARY * (finding.subject in goals), default=None)
