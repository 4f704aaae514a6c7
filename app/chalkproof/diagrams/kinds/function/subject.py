"""What, if anything, a problem gives to graph."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from chalkproof.diagrams.kinds.function.curves import Curve, is_first_degree, read_curve, value_of
from chalkproof.maths.context import context_of
from chalkproof.maths.latex import to_latex
from chalkproof.maths.operators import INEQUALITIES, INTERVALS, TRIGONOMETRIC
from chalkproof.maths.parser import parse
from chalkproof.maths.tree import Apply, Node, Symbol, apply, contains, flatten, is_a, substitute, symbols, walk
from chalkproof.spec import ProblemSpec
from chalkproof.spec.diagrams.function import MAX_CURVES, MAX_FORMULA_CHARACTERS, MAX_SHOWN, Notation
from chalkproof.system.errors import ChalkproofError

Purpose = Literal["equation", "inequality", "system", "sketch"]
# Indices of two curves whose meetings matter; None is the horizontal axis.
Pair = tuple[int, int | None]


@dataclass(frozen=True)
class Subject:
    purpose: Purpose
    variable: str
    ordinate: str
    formulas: tuple[str, ...]
    pairs: tuple[Pair, ...]
    relations: tuple[Apply, ...] = ()
    part: int = 0
    x_from: float | None = None
    x_to: float | None = None
    notation: Notation = "number"

    @property
    def curves(self) -> tuple[Curve, ...]:
        return tuple(read_curve(formula, self.variable, self.ordinate) for formula in self.formulas)


@lru_cache(maxsize=8)
def subject_of(problem: ProblemSpec) -> Subject | None:
    """The first part that has something to graph and can be graphed."""
    parts = range(len(problem.questions) if problem.type == "algebra" else 0)
    return next(filter(None, (subject_of_part(problem, part) for part in parts)), None)


def subject_of_part(problem: ProblemSpec, part: int) -> Subject | None:
    try:
        subject = _of_part(problem, part)
        return subject if subject and _is_modest(subject) and subject.curves else None
    except ChalkproofError:
        # Solving reports what cannot be read or worked out. Here it only means that there is no graph.
        return None


def _is_modest(subject: Subject) -> bool:
    return len(subject.formulas) <= MAX_CURVES and sum(map(len, subject.formulas)) <= MAX_FORMULA_CHARACTERS


def _of_part(problem: ProblemSpec, part: int) -> Subject | None:
    question, context = problem.questions[part], context_of(problem)
    if question.task not in ("solve", "sketch"):
        return None
    targets = _clauses(parse(target, context) for target in question.targets)
    conditions = _clauses(parse(fact.formal, context) for fact in problem.conditions_of(question))
    if question.task == "sketch":
        drawn = [_defined(target, conditions) for target in targets if not is_a(target, *INEQUALITIES, "in")]
        known = _known_values(conditions, unknowns=("x", "y"))
        subject = _sketch([substitute(node, known) for node in drawn])
    else:
        unknowns = symbols(*targets)
        known = _known_values(conditions, unknowns)
        conditions = [substitute(node, known) for node in conditions]
        subject = _solving([node for node in conditions if symbols(node)], unknowns)
    if subject is None:
        return None
    givens = [*conditions, *targets]
    x_from, x_to = _bounds(givens, subject.variable)
    # A bound on one side, such as x > 0, chooses among the roots; the graph should show the rejected ones too.
    if subject.purpose == "system" or (subject.purpose != "sketch" and None in (x_from, x_to)):
        x_from = x_to = None
    return replace(subject, part=part, x_from=x_from, x_to=x_to, notation=_notation(givens, subject.variable))


def _clauses(nodes: Iterable[Node]) -> list[Node]:
    return [clause for node in nodes for clause in flatten(node, "and", "list")]


def _defined(target: Node, conditions: list[Node]) -> Node:
    """The definition of a target that only names a function, such as f(x)."""
    return next((node for node in conditions if is_a(node, "equal") and node.arguments[0] == target), target)


def _known_values(conditions: list[Node], unknowns: tuple[str, ...]) -> dict[str, Node]:
    sides = (node.arguments for node in conditions if is_a(node, "equal"))
    return {
        name.name: value
        for name, value in sides
        if isinstance(name, Symbol) and name.name not in unknowns and not symbols(value)
    }


def _sketch(drawn: list[Node]) -> Subject | None:
    letters = symbols(*drawn)
    named = [node.arguments[0] for node in drawn if is_a(node, "equal") and isinstance(node.arguments[0], Symbol)]
    ordinate = "y" if "y" in letters else next((name for name in symbols(*named) if name != "x"), "y")
    variable = next((name for name in letters if name != ordinate), "x")
    equations = [node if is_a(node, "equal") else apply("equal", Symbol(ordinate), node) for node in drawn]
    count = len(equations)
    pairs = [(first, second) for first in range(count) for second in (None, *range(first + 1, count))]
    return Subject("sketch", variable, ordinate, tuple(map(to_latex, equations)), tuple(pairs)) if drawn else None


def _solving(conditions: list[Node], unknowns: tuple[str, ...]) -> Subject | None:
    equations = [node for node in conditions if is_a(node, "equal")]
    if len(unknowns) == len(equations) == 2:
        variable, ordinate = sorted(unknowns)
        return Subject("system", variable, ordinate, tuple(map(to_latex, equations)), ((0, 1),), tuple(equations))
    if len(unknowns) != 1 or len(equations) > 1:
        return None
    (variable,) = unknowns
    relations = equations or [node for node in conditions if is_a(node, *INEQUALITIES) and not _bound(node, variable)]
    if all(is_first_degree(side, variable) for relation in relations for side in relation.arguments):
        return None
    return _side_by_side("equation" if equations else "inequality", relations, variable)


def _side_by_side(purpose: Purpose, relations: list[Apply], variable: str) -> Subject | None:
    """Each side is a curve, as a pupil would draw it; a side that is zero is the axis."""
    ordinate = "z" if variable == "y" else "y"
    every_side = [side for relation in relations for side in relation.arguments]
    is_out_of_reach = any(not (symbols(side) or abs(value_of(side)) < MAX_SHOWN) for side in every_side)
    if symbols(*every_side) != (variable,) or is_out_of_reach:
        return None
    sides = sorted(
        dict.fromkeys(side for side in every_side if value_of(side) != 0), key=lambda side: not symbols(side)
    )
    pairs: list[Pair] = []
    for relation in relations:
        first, *others = sorted(sides.index(side) for side in relation.arguments if side in sides)
        if first in others:
            return None
        pairs.append((first, others[0] if others else None))
    formulas = tuple(to_latex(apply("equal", Symbol(ordinate), side)) for side in sides)
    return Subject(purpose, variable, ordinate, formulas, tuple(pairs), tuple(relations))


def _bound(node: Node, variable: str) -> tuple[float, float] | None:
    """The stretch that a clause such as x > 0 or x ∈ [0, 2π) keeps the variable to."""
    if is_a(node, "in") and node.arguments[0] == Symbol(variable) and is_a(stretch := node.arguments[1], *INTERVALS):
        low, high = map(value_of, stretch.arguments)
    elif is_a(node, *INEQUALITIES) and Symbol(variable) in node.arguments and len(symbols(node)) == 1:
        smaller, larger = node.arguments if node.operator.startswith("less") else node.arguments[::-1]
        if symbols(smaller) and symbols(larger):
            return None
        low, high = value_of(smaller), value_of(larger)
    else:
        return None
    return low if abs(low) < MAX_SHOWN else -math.inf, high if abs(high) < MAX_SHOWN else math.inf


def _bounds(givens: list[Node], variable: str) -> tuple[float | None, float | None]:
    lows, highs = zip((-math.inf, math.inf), *filter(None, (_bound(node, variable) for node in givens)), strict=True)
    low, high = max(lows), min(highs)
    if low >= high:
        return None, None
    return low if math.isfinite(low) else None, high if math.isfinite(high) else None


def _notation(givens: list[Node], variable: str) -> Notation:
    nodes = [node for given in givens for node in walk(given)]
    waves = [node for node in nodes if is_a(node, *TRIGONOMETRIC) and variable in symbols(node)]
    degrees = [node for node in nodes if is_a(node, "degrees")]
    if not waves or symbols(*degrees):
        return "number"
    if degrees:
        return "degrees"
    # In sin πx the round numbers are whole ones.
    scaled = (node for wave in waves for node in walk(wave) if is_a(node, "multiply") and symbols(node))
    return "number" if any(contains(node, "pi") for node in scaled) else "pi"
