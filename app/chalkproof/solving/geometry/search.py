"""Finds the cheapest chain of theorems from the givens to a goal."""

import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field

from chalkproof.geometry.relations.base import Relation
from chalkproof.geometry.relations.comparisons import Equation
from chalkproof.geometry.relations.lines import Parallel
from chalkproof.geometry.terms import Quantity
from chalkproof.solving.geometry.algebra import Combination, Ledger, Solution
from chalkproof.solving.geometry.findings import Finding, Instance
from chalkproof.solving.geometry.polynomials import Formula, Polynomial, signature
from chalkproof.solving.geometry.structure import Structure
from chalkproof.solving.geometry.theorems.base import ELEMENTARY

_COST_OF_EACH_EQUATION_COMBINED = 0.3
# A route through a value such as 36.87° is taken only where no exact one is nearly as short.
_COST_OF_UNTIDY_ANGLE = 6.0
_COST_OF_UNTIDY_LENGTH = 3.0
_COST_OF_QUADRATIC = 2.0
# Equations are combined afresh each time the cost of what is being found has grown by this factor.
_GROWTH = 1.3
# Counted in equations combined, so that the same request always gets the same reply.
_MOST_EFFORT = 25_000
_LARGEST_TIDY_DENOMINATOR = 2000


@dataclass(eq=False)
class _Need:
    """A relation that is a goal, or that some instances wait for."""

    relation: Relation
    formula: Formula | None
    waiting: list[Instance] = field(default_factory=list)
    proof: Finding | None = None


@dataclass(eq=False)
class _InHand:
    """An instance whose needs are met. `row` is its equation with the known values written in."""

    formula: Formula
    proofs: tuple[Finding, ...]
    row: Polynomial = field(default_factory=dict)
    is_linear: bool = False
    cost: float = 0


class Search:
    """Dijkstra's method over values and relations, with a pause now and then to solve equations together."""

    def __init__(self, figure: Structure, instances: Iterable[Instance], goals: Sequence[Quantity | Relation]) -> None:
        self._figure = figure
        self._ledger = Ledger(figure.at)
        self._atoms = self._ledger.atoms
        self._known: dict[int, Finding] = {}
        self._needs: dict[Hashable, _Need] = {}
        self._needs_of: dict[Instance, list[_Need]] = {}
        self._in_hand: dict[Instance, _InHand] = {}
        self._open: dict[Instance, _InHand] = {}
        self._holding: dict[int, list[Instance]] = defaultdict(list)
        self._offers: list[tuple[float, int, int | _Need, Finding]] = []
        self._best: dict[int | _Need, float] = {}
        self._order = itertools.count()
        self._effort = 0
        for quantity in figure.quantities:
            self._atoms.number(quantity)
        self._goals = {self._atoms.number(g) if isinstance(g, Quantity) else self._need(g) for g in goals}
        self._enter(list(instances))

    def derive(self, dearest: float = math.inf) -> Finding | None:
        """A finding for any one of the goals, if there is one that costs less than `dearest`."""
        level, is_stale = ELEMENTARY, True
        while self._effort < _MOST_EFFORT:
            if is_stale and (not self._offers or self._offers[0][0] > level):
                self._combine()
                is_stale = False
            if not self._offers:
                break
            cost, _, subject, finding = heapq.heappop(self._offers)
            if cost >= dearest - ELEMENTARY:
                break
            if subject in self._goals:
                return finding
            if self._settle(subject, finding):
                level, is_stale = level if cost <= level else cost * _GROWTH + ELEMENTARY, True
        return None

    def _enter(self, instances: list[Instance]) -> None:
        for instance in instances:
            self._needs_of[instance] = needs = list(dict.fromkeys(map(self._need, instance.use.needs)))
            for need in needs:
                need.waiting.append(instance)
        for relation in self._figure.relations:
            # That the sides of a parallelogram are parallel takes a line of its own.
            is_free = not isinstance(relation, Equation | Parallel) or relation in self._figure.stated
            if is_free and (given := self._needs.get(self._figure.key(relation))):
                self._offer(given, Finding(relation))
        for need in self._needs.values():
            if need.formula and not need.formula.polynomial:
                self._offer(need, Finding(need.relation))
        for instance in instances:
            if not instance.use.needs:
                self._admit(instance)

    def _need(self, relation: Relation) -> _Need:
        formula = self._atoms.formula(relation) if isinstance(relation, Equation) else None
        key = signature(formula.polynomial) if formula else self._figure.key(relation)
        return self._needs.get(key) or self._needs.setdefault(key, _Need(relation, formula))

    def _offer(self, subject: int | _Need, finding: Finding) -> None:
        if finding.cost < self._best.get(subject, math.inf):
            self._best[subject] = finding.cost
            # Anything but a goal would need one more step to lead on to it.
            rank = finding.cost - ELEMENTARY * (subject in self._goals)
            heapq.heappush(self._offers, (rank, next(self._order), subject, finding))

    def _settle(self, subject: int | _Need, finding: Finding) -> bool:
        if self._best[subject] < 0:
            return False
        self._best[subject] = -1
        if isinstance(subject, _Need):
            subject.proof = finding
            for instance in subject.waiting:
                if all(need.proof for need in self._needs_of[instance]):
                    self._admit(instance)
        else:
            self._known[subject] = finding
            self._ledger.values[subject] = finding.near[self._atoms.quantity(subject)]
            for instance in self._holding[subject]:
                if instance in self._open:
                    self._update(instance)
        return True

    def _admit(self, instance: Instance) -> None:
        claim = instance.use.claim
        proofs = tuple(need.proof for need in self._needs_of[instance] if need.proof)
        formula = self._atoms.formula(claim) if isinstance(claim, Equation) else None
        key = signature(formula.polynomial) if formula else self._figure.key(claim)
        if (need := self._needs.get(key)) and not need.proof:
            is_rearranged = formula and not self._ledger.is_linear(formula.polynomial)
            self._offer(need, Finding(need.relation if is_rearranged else claim, (instance,), proofs, instance.cost))
        if formula:
            self._in_hand[instance] = self._open[instance] = _InHand(formula, proofs)
            for quantity in formula.quantities:
                self._holding[quantity].append(instance)
            self._update(instance)

    def _update(self, instance: Instance) -> None:
        held = self._open[instance]
        missing = [quantity for quantity in held.formula.quantities if quantity not in self._known]
        if missing:
            held.row = self._ledger.reduced(held.formula.polynomial)
            held.is_linear, held.cost = self._ledger.is_linear(held.row), -1
        if len(missing) > 1:
            return
        del self._open[instance]
        if missing and any(held.row) and (value := self._ledger.root(held.row, missing[0])) is not None:
            self._offer_value(Solution({missing[0]: value}, (instance,)))

    def _combine(self) -> None:
        self._effort += len(self._open) + len(self._needs)
        for instance, held in self._open.items():
            if held.cost < 0:
                held.cost = instance.cost + sum([premise.cost for premise in self._premises((instance,))])
        by_cost = sorted(self._open.items(), key=lambda item: item[1].cost)
        linear, curved = ({i: held.row for i, held in by_cost if held.is_linear == kind} for kind in (True, False))
        combination = Combination(
            self._ledger, linear, curved, {i: held.cost + _COST_OF_EACH_EQUATION_COMBINED for i, held in by_cost}
        )
        for need in self._needs.values():
            if need.formula and not need.proof:
                sources = combination.proof(self._ledger.reduced(need.formula.polynomial))
                if sources is not None:
                    premises = self._premises(sources, need.formula.quantities)
                    self._offer(need, Finding(need.relation, sources, premises, _cost_of(sources)))
        for solution in (*combination.linear_solutions(), *combination.curved_solutions()):
            self._offer_value(solution)
        if all(self._best[subject] < 0 for _, _, subject, _ in self._offers):
            for solution in combination.paired_solutions():
                self._offer_value(solution)

    def _offer_value(self, solution: Solution) -> None:
        (atom, value), sources = next(iter(solution.values.items())), solution.sources
        quantity, cost = self._atoms.quantity(atom), _cost_of(sources)
        cost += _COST_OF_EACH_EQUATION_COMBINED * (len(sources) > 1)
        if cost and atom not in self._goals and not _is_tidy(value, quantity.is_angle):
            cost += _COST_OF_UNTIDY_ANGLE if quantity.is_angle else _COST_OF_UNTIDY_LENGTH
        held = self._in_hand[sources[-1]]
        if not held.is_linear:
            cost += _COST_OF_QUADRATIC * (sum(map(bool, held.row)) > 1) / len(sources)
        near = {self._atoms.quantity(other): amount for other, amount in solution.values.items()}
        self._offer(atom, Finding(quantity, sources, self._premises(sources), cost, near))

    def _premises(self, instances: Sequence[Instance], quantities: Sequence[int] = ()) -> tuple[Finding, ...]:
        held, known = [self._in_hand[instance] for instance in instances], self._known
        used = [*(quantity for one in held for quantity in one.formula.quantities), *quantities]
        proofs = [proof for one in held for proof in one.proofs]
        return tuple(dict.fromkeys([*proofs, *(known[quantity] for quantity in used if quantity in known)]))


def _cost_of(instances: Sequence[Instance]) -> float:
    return sum([instance.cost for instance in instances]) + _COST_OF_EACH_EQUATION_COMBINED * len(instances[1:])


def _is_tidy(value: float, is_angle: bool) -> bool:
    return _is_fraction(value) or (not is_angle and (_is_fraction(value**2) or _is_fraction(value / math.pi)))


def _is_fraction(value: float) -> bool:
    """Whether its continued fraction ends soon."""
    rest, earlier, denominator = value % 1, 0, 1
    while denominator <= _LARGEST_TIDY_DENOMINATOR:
        if min(rest, 1 - rest) < 1e-6:
            return True
        whole, rest = divmod(1 / rest, 1)
        earlier, denominator = denominator, int(whole) * denominator + earlier
    return False
