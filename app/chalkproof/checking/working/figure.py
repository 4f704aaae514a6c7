"""The judge of geometry: each line is tested on the figures that the givens allow."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction

from chalkproof.checking.algebra import evidence
from chalkproof.checking.geometry.part import Part
from chalkproof.checking.working.comparing import Comparer, own_arithmetic
from chalkproof.checking.working.doubts import with_heads
from chalkproof.checking.working.faults import FOLLOWS, UNCHECKED, Ruling, gravest, wrong
from chalkproof.checking.working.formulas import Formula, links_of
from chalkproof.checking.working.judge import Judge
from chalkproof.checking.working.lines import Line
from chalkproof.geometry.cases import Case
from chalkproof.geometry.evidence import measured
from chalkproof.geometry.givens import givens_of
from chalkproof.geometry.notation import Notation, is_relation, parse_formal, points_in
from chalkproof.geometry.relations.base import TOLERANCE, Relation
from chalkproof.maths.numeric import evaluate
from chalkproof.maths.operators import TRIGONOMETRIC
from chalkproof.maths.precise import whole_number
from chalkproof.maths.tree import (
    Apply,
    Node,
    Number,
    Symbol,
    apply,
    contains,
    flatten,
    is_a,
    number,
    symbols,
    transform,
    walk,
)
from chalkproof.spec import ProblemSpec, Question
from chalkproof.system.errors import ChalkproofError
from chalkproof.system.language import Words

_ROUNDED_WORKING = 0.005
_RATIO_AT_A_CORNER = re.compile(r"(sin|cos|tan) ?([A-Z])(?![A-Za-z])")
_SPELLINGS = (
    (re.compile(r"S_?\{?(?:△|\\triangle ?)([A-Z]{3})\}?"), r"area(\1)"),
    (re.compile(r"\b(?:m∠|[Aa]ngle )"), "∠"),
    (re.compile(r"Rt(?=△)"), ""),
    (_RATIO_AT_A_CORNER, r"\1 ∠\2"),
)
_POLYGON = re.compile(r"\w+\(([A-Z]{3,})\)")


class FigureJudge(Judge):
    def __init__(self, problem: ProblemSpec, question: Question) -> None:
        self._part = Part(problem, None, question, givens_of(problem, question), None)
        self._notation = Notation(self._part.givens.unit)
        self._polygons = [found[1] for fact in problem.objects if (found := _POLYGON.fullmatch(fact.formal))]
        self._names: dict[Node, Node] = {}
        self._ends_wrongly = False
        self._false: list[Apply] = []
        """What the pupil has wrongly said, and now goes on from."""

    def parse(self, text: str) -> Sequence[Node]:
        for pattern, replacement in _SPELLINGS:
            text = pattern.sub(replacement, text)
        return [parse_formal(text)]

    def read(self, lines: Sequence[Line]) -> list[list[Formula]]:
        return with_heads(super().read(lines))

    def prepare(self, formulas: Sequence[Formula], *, ends_wrongly: bool) -> None:
        self._ends_wrongly = ends_wrongly

    def test(self, formula: Formula, later: Sequence[Formula]) -> Ruling:
        arithmetic = gravest(own_arithmetic(formula.node))
        if formula.is_tentative or self._naming(formula):
            return arithmetic
        on_figure = gravest([self._on_figure(claim) for claim in self._claims(formula.node)])
        if on_figure.outcome == "failed" and self._false:
            on_figure = FOLLOWS if self._follows_from_a_slip(formula) else UNCHECKED
        # Such lines often run on to the next quantity, as cos A = 0.5 = 60° does.
        may_run_on = formula.continues or _RATIO_AT_A_CORNER.search(formula.source)
        if on_figure.outcome == "failed" and may_run_on and not self._ends_wrongly:
            on_figure = UNCHECKED
        return gravest([arithmetic, on_figure])

    def take(self, formula: Formula, ruling: Ruling) -> None:
        self._names.update(self._naming(formula))
        if ruling.outcome == "failed" or (self._false and len(formula.sides) > 1):
            self._false.append(apply("equal", self._in_full(formula.sides[0]), self._in_full(formula.sides[-1])))

    def target_named(self, node: Node) -> str | None:
        targets = self._part.question.targets
        if node == Symbol("S") and len(targets) == 1 and targets[0].startswith("area("):
            return targets[0]
        with suppress(ChalkproofError):
            term = self._notation.term(self._in_full(node))
            return next((each for each in targets if self._part.givens.term(each) == term), None)
        return None

    def _naming(self, formula: Formula) -> dict[Node, Node]:
        """The x of "let BD = x", with what it stands for."""
        sides = [side.arguments[0] if is_a(side, "degrees", "quantity") else side for side in formula.sides]
        for name, meaning in (sides, sides[::-1]) if len(sides) == 2 else ():
            is_new = name not in self._names and not set(symbols(name)) & set(self._part.givens.names)
            if isinstance(name, Symbol) and name.name.islower() and is_new and _is_a_measure(meaning):
                return {name: self._in_full(meaning)}
        return {}

    def _claims(self, node: Node) -> Iterator[Node]:
        for claim in flatten(node, "list", "and"):
            if is_relation(claim) and symbols(claim):
                yield claim

    def _on_figure(self, node: Node) -> Ruling:
        part = self._part
        try:
            claim = self._notation.relation(self._in_full(node))
        except ChalkproofError:
            return UNCHECKED
        if not part.figures.cases or not claim.names or not {*claim.names} <= part.figures.cases[0].at.keys():
            return UNCHECKED
        numbers = [inner for inner in walk(node) if isinstance(inner, Number)]
        is_rounded = contains(node, "approximately") or not all(each.is_whole for each in numbers)
        tolerance = _ROUNDED_WORKING if is_rounded else TOLERANCE
        if any(_holds(claim, case, tolerance) for case in (*part.figures.cases, *part.figures.rivals)):
            return FOLLOWS
        case = part.figures.cases[0]
        if self._is_to_the_nearest_whole(node, case):
            return UNCHECKED
        # A pupil may choose a size that the givens leave free, and a printed figure may hold more than was read.
        if part.figures.omitted or ((numbers or part.may_lack_givens) and not all(map(case.fixes, claim.evidence()))):
            return UNCHECKED
        shown, found = evidence.maths(node), measured(claim, case.at, part.givens.unit)
        return wrong(
            Words(f"{shown} is false on the figure{found.en}.", f"{shown} 在图形上不成立{found.zh}。"),
            Words(f"{shown} is false on a figure drawn from the givens.", f"按已知条件作图，{shown} 不成立。"),
        )

    def _is_to_the_nearest_whole(self, node: Node, case: Case) -> bool:
        """As is ∠A = 24° on the way, where the angle is 23.96°."""
        if not is_a(node, "equal") or symbols(node.arguments[1]) or contains(node, *TRIGONOMETRIC, "divide", "ratio"):
            return False
        measure, value = map(self._in_full, node.arguments)
        with suppress(ChalkproofError):
            bare = transform(value, lambda inner: inner.arguments[0] if is_a(inner, "degrees") else inner)
            whole = whole_number(evaluate(bare))
            low, high = (number(whole + Fraction(side, 2)) for side in (-1, 1))
            if contains(measure, "angle"):
                low, high = apply("degrees", low), apply("degrees", high)
            bounds = apply("less", low, measure), apply("less", measure, high)
            return all(self._notation.relation(bound).holds(case.at, TOLERANCE) for bound in bounds)
        return False

    def _follows_from_a_slip(self, formula: Formula) -> bool:
        """Whether the value that it gives makes true what the pupil said before."""
        if not links_of(formula.node):
            return False
        name, value = self._in_full(formula.sides[0]), formula.sides[-1]
        earlier = (transform(claim, lambda inner: value if inner == name else inner) for claim in self._false)
        return any(Comparer().agree(*claim.arguments) for claim in earlier if isinstance(claim, Apply))

    def _in_full(self, node: Node) -> Node:
        """With the pupil's own letters put back, and ∠B as ∠ABC where one polygon has that corner."""

        def change(inner: Node) -> Node:
            match inner:
                case Apply("angle", (Symbol(corner),)) if corner.isupper() and len(points_in(corner)) == 1:
                    if len(owners := [polygon for polygon in self._polygons if corner in polygon]) == 1:
                        place = owners[0].index(corner)
                        return apply("angle", Symbol(owners[0][place - 1] + (owners[0] * 2)[place : place + 2]))
            return self._names.get(inner, inner)

        return transform(node, change)


def _is_a_measure(node: Node) -> bool:
    return is_a(node, "angle") or (isinstance(node, Symbol) and node.name.isupper())


def _holds(claim: Relation, case: Case, tolerance: float) -> bool:
    return all(claim.holds(at, tolerance) or claim.holds_as_rounded(at) for at in (case.at, *case.neighbours))
